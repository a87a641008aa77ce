"""Where a board shows that it cannot be completed."""

from __future__ import annotations

from functools import lru_cache

from ninefold.solver.faults import Contradiction
from ninefold.techniques.board import Board
from ninefold.techniques.geometry import Geometry


def dead_end(board: Board) -> Contradiction | None:
    """The first cell that has no candidate, or else the first digit that has no place."""
    geometry, marked = board.geometry, board.with_at_least[1]
    if marked.bit_count() < board.cells.count(0):
        empty = (cell for cell, digit in enumerate(board.cells) if not digit)
        return Contradiction(cells=(next(cell for cell in empty if not marked >> cell & 1),))
    # While all is well, each unit has places for as many digits as it has empty cells.
    placeable = sum([_spread_of(geometry, places)[0] for places in board.places])
    if placeable == _spread_of(geometry, marked)[1]:
        return None
    homeless = (
        Contradiction(unit=unit, digit=digit)
        for unit in geometry.units
        for digit in board.rules.digits
        if not board.places[digit] & geometry.unit_cells[unit]
        if all(board.cells[cell] != digit for cell in board.rules.units[unit])
    )
    return next(homeless, None)


@lru_cache(maxsize=4096)
def _spread_of(geometry: Geometry, cells: int) -> tuple[int, int]:
    """How many units have any of some cells, and how many they have between them."""
    counts = [(cells & unit).bit_count() for unit in geometry.unit_cells]
    return len(counts) - counts.count(0), sum(counts)
