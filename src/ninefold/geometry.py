"""Cells and units. A cell is its index, 0 to 80, in reading order."""

from __future__ import annotations

from collections.abc import Iterable

CELLS = range(81)
DIGITS = range(1, 10)

ROWS = tuple(tuple(range(9 * row, 9 * row + 9)) for row in range(9))
COLUMNS = tuple(tuple(range(column, 81, 9)) for column in range(9))
BOXES = tuple(
    tuple(corner + step for step in (0, 1, 2, 9, 10, 11, 18, 19, 20))
    for corner in (0, 3, 6, 27, 30, 33, 54, 57, 60)
)
UNITS = ROWS + COLUMNS + BOXES
UNIT_KINDS = ("row", "column", "box")


def cell_name(cell: int) -> str:
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def cell_names(cells: Iterable[int]) -> str:
    return " ".join(map(cell_name, cells))


def unit_name(unit: int) -> str:
    """The English name of `UNITS[unit]`."""
    return f"{UNIT_KINDS[unit // 9]} {unit % 9 + 1}"
