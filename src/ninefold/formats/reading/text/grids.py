"""Rows of marks, and the puzzle that they make."""

from __future__ import annotations

from collections.abc import Sequence

from ninefold.errors import MalformedPuzzle
from ninefold.formats.reading.base import Found
from ninefold.formats.reading.marks import DIGITS, mask_of, puzzle_of, with_candidates
from ninefold.formats.reading.sizes import LARGEST, SAMURAI, unsupported
from ninefold.formats.reading.sources.feed import Place
from ninefold.rules import SIZES


class Row:
    """The marks on one line. A doubtful row, like `---------`, may be empty or mere decoration."""

    candidates: Sequence[str] = ()  # each cell's, as written
    gap = 0  # before this row

    def __init__(
        self, marks: Sequence[str], place: Place, text: str = "", doubtful: bool = False
    ) -> None:
        self.marks = marks.replace(" ", ".") if isinstance(marks, str) else marks
        self.place, self.text, self.doubtful = place, text, doubtful


def grid_of(rows: list[Row], size: int) -> Found:
    """The puzzle in these rows, or the first thing wrong with them."""
    widths = [len(row.marks) for row in rows]
    if set(widths) == {size + 1} and "".join(r.marks[0] for r in rows) in (DIGITS, "-" * size):
        return grid_of([Row(row.marks[1:], row.place) for row in rows], size)  # numbers, or bullets
    for width in set(widths).difference(SIZES):
        if widths.count(width) > 2 and (width in (SAMURAI, LARGEST) or widths == [width] * width):
            return unsupported(width)
    for row, width in zip(rows, widths, strict=True):
        if width != size:
            cause = f"row has {width} cell{'s' * (width != 1)}, expected {size}"
            return MalformedPuzzle(cause, line=row.place[1], topic="row-length", found=width)
    if len(rows) != size:
        cause = (
            f"the grid that starts here has {len(rows)} row{'s' * (len(rows) > 1)} "
            f"and ends at line {rows[-1].place[1]}, expected {size}"
        )
        return MalformedPuzzle(cause, topic="row-count", found=len(rows))
    found = puzzle_of([mark for row in rows for mark in row.marks], size)
    if isinstance(found, MalformedPuzzle):
        row = rows[found.cells[0] // size]
        found.line, found.column = row.place[1], row.text.find(str(found.found)) + 1 or None
    elif any(row.candidates for row in rows):
        words = [word for row in rows for word in row.candidates or row.marks]
        placed = [cell for cell, word in enumerate(words) if word[0] == "u"]
        return with_candidates([mask_of(word) or mask_of(DIGITS) for word in words], placed)
    return found
