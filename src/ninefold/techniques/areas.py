"""What whole units say together: the rule of 45, and the law of leftovers.

A step's `units` are the area. Its `cells` are the *innies*, which lie in the area, then the
*outies*.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ninefold.solver.general import general_engine
from ninefold.techniques.bits import bitset, members, union
from ninefold.techniques.board import Board
from ninefold.techniques.deduction import Deduction, resting_on
from ninefold.techniques.geometry import Geometry
from ninefold.techniques.keys import Technique

# kernel/general/player.hpp has the first two as well.
_FEW = 2  # innies or outies, for the plain rule of 45
_MOST_EMPTY = 4
_MOST_CELLS = 9


class _Balance(NamedTuple):
    """The innies add up to `total` more than the outies."""

    units: tuple[int, ...]
    innies: int
    outies: int
    total: int

    @property
    def is_plain(self) -> bool:
        return not (self.innies and self.outies) and (self.innies | self.outies).bit_count() <= _FEW


def rule_of_45(board: Board) -> Iterator[Deduction]:
    """Every unit has the same sum, 45 for nine digits. Take the cages inside some units from
    theirs, and the rest is that of the innies. Or take theirs from the cages that cover them, and
    the rest is that of the outies. Here those are one or two cells."""
    return _balanced(board, Technique.RULE_OF_45)


def innies_and_outies(board: Board) -> Iterator[Deduction]:
    """The rule of 45 for more cells, or for the difference between innies and outies. A candidate
    that is in no filling with that sum is false."""
    return _balanced(board, Technique.INNIES_AND_OUTIES)


def law_of_leftovers(board: Board) -> Iterator[Deduction]:
    """Some lines hold each digit as often as the same number of regions do. So the lines' cells
    outside those regions hold the same digits as the regions' cells outside the lines. A digit that
    one side cannot have, nor can the other."""
    geometry = board.geometry
    for units, innies, outies in _leftovers(geometry) if board.rules.regions else ():
        for variant, side, other in (("innies", innies, outies), ("outies", outies, innies)):
            held = union(board.options[cell] | 1 << board.cells[cell] for cell in members(side))
            removes = geometry.marks(other, geometry.all_digits & ~held)
            if removes & board.marks:
                yield Deduction(
                    Technique.LAW_OF_LEFTOVERS,
                    *resting_on(board, geometry.in_cells(side)),
                    removes,
                    cells=members(innies) + members(outies),
                    units=units,
                    variant=variant,
                    roles=_roles(board, innies, outies),
                )


def _balanced(board: Board, technique: Technique) -> Iterator[Deduction]:
    if not board.rules.cages:
        return
    geometry, filled = board.geometry, board.cells.__getitem__
    for units, innies, outies, total in _balances(geometry)[technique]:
        empty = (innies | outies) & board.with_at_least[1]
        if not 0 < empty.bit_count() <= _MOST_EMPTY:
            continue
        total += sum(map(filled, members(outies))) - sum(map(filled, members(innies)))
        marks, grounds = resting_on(board, geometry.in_cells(innies | outies))
        kept = _fillings(geometry, marks, outies, total)
        if kept != marks:
            found = Deduction(
                technique,
                marks,
                grounds,
                removes=marks ^ kept,
                cells=members(innies) + members(outies),
                units=units,
                roles=_roles(board, innies, outies),
            )
            if kept.bit_count() == 1:  # the last empty cell, whatever its other candidates
                others = grounds & ~geometry.in_cells(empty)
                found = found._replace(
                    pattern=kept, grounds=others, removes=0, places=kept, roles=()
                )
            yield found


def _roles(board: Board, innies: int, outies: int) -> tuple[tuple[str, int], ...]:
    """Only both kinds at once need telling apart."""
    roles = tuple(
        (name, board.marks & board.geometry.in_cells(cells))
        for name, cells in (("innies", innies), ("outies", outies))
    )
    return roles if all(marks for _, marks in roles) else ()


@lru_cache(maxsize=8192)
def _fillings(geometry: Geometry, marks: int, outies: int, total: int) -> int:
    """The candidates of the fillings that make the total. Only peers must differ."""
    options: dict[int, list[int]] = {}
    for cell, digit in geometry.candidates(marks):
        options.setdefault(cell, []).append(-digit if outies >> cell & 1 else digit)
    cells, (*others, last) = list(options), options.values()
    pairs = combinations(range(len(cells)), 2)
    peers = [(i, j) for i, j in pairs if geometry.peers[cells[i]] >> cells[j] & 1]
    ways = [(*way, rest) for way in product(*others) if (rest := total - sum(way)) in last]
    for i, j in peers:
        ways = [way for way in ways if abs(way[i]) != abs(way[j])]
    return union(
        geometry.marks(1 << cell, bitset({abs(way[at]) for way in ways}))
        for at, cell in enumerate(cells)
    )


@lru_cache(maxsize=16)
def _balances(geometry: Geometry) -> dict[Technique, list[_Balance]]:
    """Those with the fewest cells first."""
    engine = general_engine(geometry.rules, as_stated=True)
    found = [
        _Balance(_units_of(geometry, bitset(area)), bitset(innies), bitset(outies), total)
        for area, innies, outies, total in engine.balances(_MOST_CELLS)
    ]
    found.sort(key=lambda each: ((each.innies | each.outies).bit_count(), len(each.units)))
    return {
        Technique.RULE_OF_45: [each for each in found if each.is_plain],
        Technique.INNIES_AND_OUTIES: [each for each in found if not each.is_plain],
    }


@lru_cache(maxsize=16)
def _leftovers(geometry: Geometry) -> list[tuple[tuple[int, ...], int, int]]:
    """Lines and then as many regions, with their innies and outies. Between one line and one
    region, the law is that of locked candidates."""
    rules, found = geometry.rules, {}
    pairs = general_engine(rules, as_stated=True).leftovers(2 * rules.size // 3)
    for lines, regions in sorted(pairs, key=lambda pair: len(pair[0])):
        one, other = bitset(lines), bitset(regions)
        if len(lines) > rules.size and one ^ other not in found:
            units = (*_units_of(geometry, one), *_inside(geometry, other, rules.boxes))
            found[one ^ other] = units, one & ~other, other & ~one
    return sorted(found.values(), key=lambda each: each[1].bit_count())


def _units_of(geometry: Geometry, area: int) -> tuple[int, ...]:
    """The units of one kind that make up an area."""
    rules = geometry.rules
    kinds = (rules.rows, rules.columns, rules.boxes, rules.diagonals, rules.windows)
    choices = (_inside(geometry, area, kind) for kind in kinds)
    return next(units for units in choices if geometry.cells_in(bitset(units)) == area)


def _inside(geometry: Geometry, area: int, units: range) -> tuple[int, ...]:
    return tuple(unit for unit in units if not geometry.unit_cells[unit] & ~area)
