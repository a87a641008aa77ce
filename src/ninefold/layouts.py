"""Regions and cages: their checks, and their text in the line form."""

import operator
from collections.abc import Hashable, Iterable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ninefold.errors import MalformedPuzzle

SYMBOLS = "123456789ABCDEFG"


class Cage(NamedTuple):
    """Cells whose digits differ and add up to `total`."""

    total: int
    cells: tuple[int, ...]


@cache
def cell_names(size: int) -> tuple[str, ...]:
    lines = range(1, size + 1)
    return tuple(f"r{row}c{column}" for row in lines for column in lines)


@cache
def _cells_by_place(size: int) -> dict[str, int]:
    return {name[1:]: cell for cell, name in enumerate(cell_names(size))}


def checked_regions(size: int, labels: Iterable[Hashable]) -> tuple[int, ...]:
    """Each cell's region, numbered from 0 in reading order, whatever the labels were."""
    numbers: dict[Hashable, int] = {}
    regions = tuple([numbers.setdefault(label, len(numbers)) for label in labels])
    if len(regions) != size * size:
        raise _bad(f"the regions have {len(regions)} labels, expected {size * size}, one a cell")
    for label, number in numbers.items():
        if (count := regions.count(number)) != size:
            cells = [cell for cell, region in enumerate(regions) if region == number]
            raise _bad(f"region {label!s:.20} has {count} cells, expected {size}", *cells)
    return regions


def checked_cages(size: int, cages: Iterable[tuple[int, Iterable[int] | str]]) -> tuple[Cage, ...]:
    """The cages in reading order. Their cells come as indices, or as names such as "r1c1r1c2"."""
    kept, taken = [], set[int]()
    for stated, members in cages:
        cells = _named_cells(size, members) if isinstance(members, str) else _indices(size, members)
        cells.sort()
        total, count, before = operator.index(stated), len(cells), len(taken)
        cage = Cage(total, tuple(cells))
        taken.update(cells)
        if len(taken) < before + count:
            raise _overlap(size, cage, kept)
        if total not in _totals(size, count) and (total, count) != (0, 1):
            raise _impossible(size, cage)
        kept.append(cage)
    kept.sort(key=operator.itemgetter(1))
    return tuple([cage for cage in kept if cage.total])  # published killers write 0 for no sum


@cache
def _totals(size: int, count: int) -> range:
    """What so many different digits can add up to."""
    if not 0 < count <= size:
        return range(0)
    return range(count * (count + 1) // 2, count * (2 * size - count + 1) // 2 + 1)


def _overlap(size: int, cage: Cage, earlier: list[Cage]) -> MalformedPuzzle:
    names = cell_names(size)
    for other in earlier:
        for cell in sorted({*cage.cells} & {*other.cells}):
            cause = f"the cages of {other.total} and {cage.total} overlap at {names[cell]}"
            return _bad(cause, cell)
    cell = next(cell for cell, after in pairwise(cage.cells) if cell == after)
    return _bad(f"the cage of {cage.total} names {names[cell]} twice", cell)


def _impossible(size: int, cage: Cage) -> MalformedPuzzle:
    total, cells = cage
    if not cells:
        return _bad(f"the cage of {total} has no cells")
    fault = f"{len(cells)} cells, but there are only {size} digits"
    if totals := _totals(size, len(cells)):
        fault = f"an impossible sum: {len(cells)} different digits make {totals[0]} to {totals[-1]}"
    return _bad(f"the cage of {total} at {cell_names(size)[cells[0]]} has {fault}", *cells)


def cages_in(text: str) -> list[tuple[int, str]]:
    """What follows `cages=`, for `checked_cages`."""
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


def _named_cells(size: int, text: str) -> list[int]:
    known = _cells_by_place(size)
    before, *places = text.lower().split("r")
    try:
        if not before:
            return [*map(known.__getitem__, places)]
    except KeyError as error:
        before = f"r{error.args[0]}"
    raise _bad(f"found {before!r:.40} in a cage; its cells are r1c1 to r{size}c{size}")


def _indices(size: int, members: Iterable[int]) -> list[int]:
    cells = list(map(operator.index, members))
    for cell in cells:
        if not 0 <= cell < size * size:
            raise _bad(f"found cell {cell} in a cage; its cells are 0 to {size * size - 1}")
    return cells


def _bad(cause: str, *cells: int) -> MalformedPuzzle:
    return MalformedPuzzle(cause, cells=cells, topic="layout")
