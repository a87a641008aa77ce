"""A puzzle as a list of its clues, each a row, a column and a digit."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from ninefold._kernel.text import rows_clash
from ninefold.errors import MalformedPuzzle
from ninefold.formats.reading.marks import FEWEST_CLUES, cells_from
from ninefold.rules import CLASSIC, SIZES, rules_of

Clue = tuple[int, ...]  # a row, a column and a digit

_SMALL = 6  # no 9x9 puzzle has all its rows, columns and digits within so few
_ROW, _COLUMN = "r|y|i|行|row(_?(index|idx|id))?", "c|x|j|列|col(umn)?(_?(index|idx|id))?"
_DIGIT = "[dnv]|digit|val(ue)?|num(ber)?|clue|数字|值"


@lru_cache(64)
def order_of(names: tuple[str, ...]) -> list[int] | None:
    """Where a clue's row, column and digit are among named fields."""
    order = [
        next((k for k, name in enumerate(names) if re.fullmatch(part, name, re.I)), -1)
        for part in (_ROW, _COLUMN, _DIGIT)
    ]
    return None if -1 in order else order


def puzzle_of_clues(clues: Sequence[Clue]) -> bytes | MalformedPuzzle:
    """Rows and columns count from 0 if any is 0. Only a list of all cells may hold empty ones.

    The size is 9, unless the last row, the last column and the highest digit all say otherwise,
    or all stop at a small size.
    """
    rows, columns, digits = zip(*clues, strict=True)
    first = int(0 not in rows + columns)
    reach = {max(rows) + 1 - first, max(columns) + 1 - first, max(digits)}
    is_other = max(reach) in SIZES and (len(reach) == 1 or max(reach) <= _SMALL)
    rules = rules_of(max(reach)) if is_other else CLASSIC
    lines, cells = range(first, first + rules.size), bytearray(rules.area)
    for row, column, digit in clues:
        cause = f"the clue {row} {column} {digit}"
        if row not in lines or column not in lines:
            cause += f" is outside rows and columns {first} to {lines[-1]}"
            return MalformedPuzzle(cause + "; they count from 0, as one of them is 0" * (not first))
        cell = rules.cell_at(row - first, column - first)
        if digit not in rules.digits and (digit or len(clues) != rules.area):
            return MalformedPuzzle(f"{cause} has no digit from 1 to {rules.size}", cells=(cell,))
        if cells[cell] not in (0, digit):
            cause += f" is a second digit for {rules.cell_name(cell)}"
            return MalformedPuzzle(cause, cells=(cell,))
        cells[cell] = digit
    return bytes(cells)


def clues_in(digits: str) -> bytes | None:
    """The 9x9 puzzle that these digits list in threes, unless they are a grid as they stand."""
    if len(digits) % 3 or len(digits) < 3 * FEWEST_CLUES or not re.fullmatch("[0-9]+", digits):
        return None
    if len(digits) == CLASSIC.area and not rows_clash(cells_from(digits)):
        return None
    cells = puzzle_of_clues(
        [tuple(map(int, digits[at : at + 3])) for at in range(0, len(digits), 3)]
    )
    if isinstance(cells, bytes) and len(cells) == CLASSIC.area and not rows_clash(cells):
        return cells
    return None
