"""Where a board shows that it cannot be completed."""

from __future__ import annotations

from typing import NamedTuple

from ninefold.geometry import DIGITS, UNITS
from ninefold.techniques.bits import SCAN_ORDER, UNIT_CELLS
from ninefold.techniques.board import Board


class Contradiction(NamedTuple):
    """A cell without candidates (no `unit`), a digit without a place in a unit (no `cells`), or
    cells that repeat a digit in a unit."""

    cells: tuple[int, ...] = ()
    unit: int | None = None
    digit: int | None = None


def repeats(cells: bytes) -> tuple[Contradiction, ...]:
    """Each group of filled cells that repeat a digit, once."""
    found: dict[tuple[int, ...], Contradiction] = {}
    for unit, members in enumerate(UNITS):
        for digit in DIGITS:
            copies = tuple(cell for cell in members if cells[cell] == digit)
            if len(copies) > 1:
                found.setdefault(copies, Contradiction(copies, unit, digit))
    return tuple(found.values())


def dead_end(board: Board) -> Contradiction | None:
    """The first cell that has no candidate, or else the first digit that has no place."""
    for cell, digit in enumerate(board.cells):
        if not digit and not board.with_at_least[1] >> cell & 1:
            return Contradiction(cells=(cell,))
    for unit in SCAN_ORDER:
        placed = [board.cells[cell] for cell in UNITS[unit]]
        for digit in DIGITS:
            if digit not in placed and not board.places[digit] & UNIT_CELLS[unit]:
                return Contradiction(unit=unit, digit=digit)
    return None
