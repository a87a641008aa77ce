"""The one rule by which every kind of table chooses its puzzles' column.

It is the one that `--column` gives, or else the one that holds unsolved grids. Among several
such, the name decides. A table without any may have a column for each cell.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ninefold.errors import MalformedPuzzle, UnreadableInput
from ninefold.formats.chunk import Game
from ninefold.formats.columns import column_called
from ninefold.formats.reading.marks import SCIENTIFIC, mark_of, plain, strays
from ninefold.formats.reading.names import UNKNOWN, is_solution_name, puzzle_rank
from ninefold.formats.reading.text.lines import read_field
from ninefold.grid import SIZE_OF_AREA
from ninefold.rules import CLASSIC

SAMPLE = 20  # rows
MANY = 60  # fields; a row of as many has one for each cell
_AREA = CLASSIC.area
_PACKAGING = dict.fromkeys(map(ord, "'\"=[], \n"))


class Choice(NamedTuple):
    """The puzzle is in `span` fields from index `column`: one, or one for each cell."""

    column: int
    span: int = 1


class Sample:
    """A table's header, which may be empty, and its first rows as text."""

    def __init__(self, header: list[str], rows: list[list[str]], width: int) -> None:
        self.header = header
        self.rows = rows
        self.width = width

    def choose(self, wanted: str | None, line: int | None = None) -> Choice:
        if wanted is not None:
            return Choice(self._column_called(wanted))
        columns = range(self.width)
        likely = [k for k in columns if self.mostly(k, is_puzzle_like)]
        unsolved = [
            k for k in likely if not (self.mostly(k, _is_full) or is_solution_name(self._name(k)))
        ]
        if not unsolved and self.width >= MANY:
            return self._cells()
        best = min(map(self._rank, unsolved), default=None)
        unsolved = [k for k in unsolved if self._rank(k) == best]
        if len(unsolved) > 1 and not self.mostly(unsolved[0], _is_rounded):
            names = " and ".join(self._name(k) or str(k + 1) for k in unsolved)
            cause = f"columns {names} could each be the puzzle; choose one with --column"
            raise UnreadableInput(cause, line=line)
        # The puzzles may all be damaged, which is no reason to read the solutions instead.
        named = sorted((k for k in columns if puzzle_rank(self._name(k)) < UNKNOWN), key=self._rank)
        surely = [k for k in named if puzzle_rank(self._name(k)) == 0]
        if found := unsolved or surely or likely or named or [0] * (self.width == 1):
            return Choice(found[0])
        raise UnreadableInput(f"no column holds puzzles; give --column {self._choices()}")

    def names(self, choice: Choice) -> list[str]:
        """A name for each column that is worth keeping. The cells' columns count as one."""
        column, span = choice
        count = max(self.width, len(self.header))
        while count > column + span and self._is_unused(count - 1):
            count -= 1
        names = [self._name(k) if self.header else f"column{k + 1}" for k in range(count)]
        if span > 1 or not self.header:
            names[column : column + span] = ["puzzle"]
        return names

    def mostly(self, column: int, test: Callable[[str], object]) -> bool:
        fields = [row[column] for row in self.rows if column < len(row)]
        return 2 * sum(map(bool, map(test, fields))) >= len(fields) > 0

    def _rank(self, column: int) -> tuple[int, bool, bool]:
        """Our own output has the input's column beside the one called "puzzle". A short field
        is as likely an id as a small grid."""
        is_short = self.mostly(column, lambda field: len(field) < _AREA // 2)
        return puzzle_rank(self._name(column)), self._name(column) != "puzzle", is_short

    def _cells(self) -> Choice:
        """Find the cells among any ids, ratings and solutions."""
        if self.header:
            is_cell = [bool(re.search(r"\d$", self._name(k))) for k in range(self.width)]
        else:
            is_cell = [self.mostly(k, mark_of) for k in range(self.width)]
            if self.width > _AREA and self._is_numbered():
                is_cell[0] = False
            elif self.width > _AREA and self._is_unused(self.width - 1):
                is_cell[-1] = False
        for run in re.finditer(b"\1+", bytes(is_cell)):
            if len(run[0]) in (_AREA, 2 * _AREA):
                return Choice(run.start(), _AREA)
        self.width = _AREA
        return Choice(0, _AREA)

    def _is_numbered(self) -> bool:
        firsts = [row[0].strip() for row in self.rows]
        counts = [[str(start + k) for k in range(len(firsts))] for start in (0, 1)]
        return firsts in counts and len(firsts) > 1 and self.width != 2 * _AREA

    def _is_unused(self, column: int) -> bool:
        fields = ("".join(row[column : column + 1]).strip() for row in self.rows)
        return not self._name(column) and not any(fields)

    def _name(self, column: int) -> str:
        return self.header[column] if column < len(self.header) else ""

    def _column_called(self, wanted: str) -> int:
        if (column := column_called(self.header, wanted, self.width)) is not None:
            return column
        raise UnreadableInput(f"no column {wanted!r}; give {self._choices()}")

    def _choices(self) -> str:
        known = f"one of {', '.join(filter(None, self.header))}, or " if self.header else ""
        return f"{known}a number from 1 to {self.width}"


def is_puzzle_like(field: str) -> bool:
    """Whether a field holds a puzzle and nothing else, even one that a spreadsheet damaged."""
    text = plain(field).strip()
    if len(text) != _AREA or strays(text):
        found = (
            read_field(text)
            if len(text) >= min(SIZE_OF_AREA) and " " not in text.replace(", ", "")
            else None
        )
        if (isinstance(found, Game) and found.rules) or (
            isinstance(found, bytes) and _is_whole(text, found)
        ):
            return True
        if isinstance(found, MalformedPuzzle) and str(found.topic).startswith(
            ("layout", "unknown-rule")
        ):
            return True
    if len(text) < 50:
        return "+" in text and _is_rounded(text)
    marks = text.translate(_PACKAGING)
    return (
        len(text.split()) in (1, CLASSIC.size, _AREA)
        and len(strays(marks)) < 3
        and bool(marks.strip("-_*"))
    )


def _is_whole(text: str, cells: bytes) -> bool:
    """Whether these cells, of any size and with any blank, are all that the text holds."""
    return len(text.translate(_PACKAGING)) == len(cells) or text[0] + text[-1] == "[]"


def _is_rounded(field: str) -> bool:
    return bool(re.fullmatch(SCIENTIFIC, field.strip()))


def _is_full(field: str) -> bool:
    found = read_field(field)
    cells = found.cells if isinstance(found, Game) else found
    return isinstance(cells, bytes) and all(cells)


def is_unsolved(field: str) -> bool:
    return is_puzzle_like(field) and not _is_full(field)
