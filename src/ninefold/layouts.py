"""Regions and cages: their checks, and their text in the line form.

The kernel reads text that is sound. Whatever it declines is read here, where each fault is named.
"""

import operator
from collections.abc import Hashable, Iterable, Sequence
from functools import cache, partial
from itertools import chain, count
from types import ModuleType
from typing import NamedTuple

from ninefold.errors import MalformedPuzzle

SYMBOLS = "123456789ABCDEFG"


class Cage(NamedTuple):
    """Cells whose digits differ and add up to `total`."""

    total: int
    cells: tuple[int, ...]


class _Checked(list[Cage]):
    """Cages that the kernel has checked and put in order."""


_TOTAL, _CELLS = operator.itemgetter(0), operator.itemgetter(1)
_new_cage = partial(tuple.__new__, Cage)  # a third of the time that `Cage(...)` takes


@cache
def _kernel() -> ModuleType:
    """Classic puzzles never load it."""
    from ninefold._kernel import general

    return general


@cache
def cell_names(size: int) -> tuple[str, ...]:
    lines = range(1, size + 1)
    return tuple(f"r{row}c{column}" for row in lines for column in lines)


@cache
def _cells_by_place(size: int) -> dict[str, int]:
    return {name[1:]: cell for cell, name in enumerate(cell_names(size))}


def checked_regions(size: int, labels: Iterable[Hashable]) -> tuple[int, ...]:
    """Each cell's region, numbered from 0 in reading order, whatever the labels were."""
    if type(labels) is str and labels.isascii():
        sound: tuple[int, ...] | None = _kernel().regions_in(size, labels)
        if sound:
            return sound
    labels = [*labels]
    numbers = dict(zip(dict.fromkeys(labels), count(), strict=False))
    regions = tuple(map(numbers.__getitem__, labels))
    if len(regions) != size * size:
        raise _bad(f"the regions have {len(regions)} labels, expected {size * size}, one a cell")
    if sorted(regions) != _numbered(size):
        label = next(label for label, number in numbers.items() if regions.count(number) != size)
        cells = [cell for cell, region in enumerate(regions) if region == numbers[label]]
        cause = f"region {label!s:.20} has {len(cells)} cells, expected {size}"
        raise _bad(f"{cause}: {_listed(size, cells)}", *cells, kind="-region")
    return regions


@cache
def _numbered(size: int) -> list[int]:
    return sorted([*range(size)] * size)


def checked_cages(size: int, cages: Iterable[tuple[int, Iterable[int] | str]]) -> tuple[Cage, ...]:
    """The cages in reading order. Their cells come as indices, or as names such as "r1c1r1c2"."""
    if type(cages) is _Checked:
        return tuple(cages)
    kept, totals = [], _totals(size)
    for total, members in cages:
        cells = _named_cells(size, members) if isinstance(members, str) else _indices(size, members)
        kept.append(cage := _new_cage((operator.index(total), cells)))
        # Published killers write 0 for a cell that has no sum.
        if total not in totals.get(len(cells), ()) and (total, len(cells)) != (0, 1):
            _check_overlaps(size, kept)
            raise _impossible(size, cage)
    _check_overlaps(size, kept)
    return tuple(sorted(filter(_TOTAL, kept), key=_CELLS))


@cache
def _totals(size: int) -> dict[int, range]:
    """What so many different digits can add up to."""
    return {n: range(n * (n + 1) // 2, n * (2 * size - n + 1) // 2 + 1) for n in range(1, size + 1)}


def _check_overlaps(size: int, cages: list[Cage]) -> None:
    cells = [*chain.from_iterable(map(_CELLS, cages))]
    if len(set(cells)) < len(cells):
        cell = next(cell for at, cell in enumerate(cells) if cell in cells[:at])
        one, *others = (cage.total for cage in cages if cell in cage.cells)
        name = cell_names(size)[cell]
        if others:
            raise _bad(
                f"the cages of {one} and {others[0]} overlap at {name}", cell, kind="-overlap"
            )
        raise _bad(f"the cage of {one} names {name} twice", cell)


def _impossible(size: int, cage: Cage) -> MalformedPuzzle:
    total, cells = cage
    if not cells:
        return _bad(f"the cage of {total} has no cells")
    fault = f"{len(cells)} cells, but there are only {size} digits"
    if totals := _totals(size).get(len(cells)):
        fault = f"an impossible sum: {len(cells)} different digits make {totals[0]} to {totals[-1]}"
    return _bad(f"the cage of {total} at {_listed(size, cells)} has {fault}", *cells, kind="-sum")


def _listed(size: int, cells: Sequence[int]) -> str:
    names = [cell_names(size)[cell] for cell in cells[: 2 * size]]
    return " ".join(names) + " ..." * (len(cells) > len(names))


def cages_in(size: int, text: str) -> list[Cage] | list[tuple[int, str]]:
    """What follows `cages=`, for `checked_cages`."""
    if text.isascii() and (sound := _kernel().cages_in(size, text)):
        return _Checked(map(_new_cage, sound))
    cages = []
    for part in text.split("/"):
        total, colon, cells = part.partition(":")
        if not (colon and total.isascii() and total.isdigit() and len(total) < 10):
            raise _bad(f"found the cage {part!r:.40}; write its sum and cells, as in 9:r1c1r1c2")
        cages.append((int(total), cells))
    return cages


def cages_text(size: int, cages: Iterable[Cage]) -> str:
    name = cell_names(size).__getitem__
    return "/".join([f"{total}:{''.join(map(name, cells))}" for total, cells in cages])


def _pieces(size: int, cells: Iterable[int]) -> list[int]:
    """The first cell of each part of a cage or a region that hangs together by its sides."""
    left, firsts = set(cells), []
    while left:
        firsts.append(min(left))
        reached = {firsts[-1]}
        while reached:
            left -= reached
            beside = {c + step for c in reached for step in (-1, 1) if 0 <= c % size + step < size}
            reached = left & (beside | {c + step for c in reached for step in (-size, size)})
    return firsts


def corner_signs(size: int, cages: Sequence[Cage], regions: Sequence[int] | None) -> dict[int, str]:
    """What a board shows in corners: each cage's sum, and a letter in each piece of a cage or a
    region that has several."""
    signs = {cells[0]: str(total) for total, cells in cages}
    groups: list[Iterable[int]] = [*map(_CELLS, cages)]
    if regions:
        groups += ([c for c, own in enumerate(regions) if own == k] for k in range(size))
    split = (firsts for group in groups if len(firsts := _pieces(size, group)) > 1)
    for number, firsts in enumerate(split):
        for cell in firsts:
            signs[cell] = signs.get(cell, "") + chr(ord("a") + number % 26) * (1 + number // 26)
    return signs


def _named_cells(size: int, text: str) -> tuple[int, ...]:
    known = _cells_by_place(size)
    before, *places = text.lower().split("r")
    try:
        if not before:
            return tuple(sorted(map(known.__getitem__, places)))
    except KeyError as error:
        before = f"r{error.args[0]}"
    raise _bad(f"found {before!r:.40} in a cage; its cells are r1c1 to r{size}c{size}")


def _indices(size: int, members: Iterable[int]) -> tuple[int, ...]:
    cells = tuple(sorted(map(operator.index, members)))
    for cell in cells:
        if not 0 <= cell < size * size:
            raise _bad(f"found cell {cell} in a cage; its cells are 0 to {size * size - 1}")
    return cells


def _bad(cause: str, *cells: int, kind: str = "") -> MalformedPuzzle:
    return MalformedPuzzle(cause, cells=cells, topic=f"layout{kind}")
