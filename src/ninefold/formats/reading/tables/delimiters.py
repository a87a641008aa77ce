"""Telling from its first lines whether text is a table, and what splits its fields."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ninefold.formats.reading.tables.choice import MANY, is_puzzle_like, is_unsolved
from ninefold.formats.reading.tables.fields import closes_quote, split_fields
from ninefold.formats.reading.tables.headers import Survey
from ninefold.formats.reading.text.lines import read_line
from ninefold.rules import CLASSIC

_CELLS = r"^[ |]*([.\d][ |]*){9}|\d[-_*xX.\d]{26}"  # a row of a grid, or a puzzle


class DelimitedSurvey(Survey):
    def __init__(self, lines: list[str], delimiter: str) -> None:
        super().__init__(_rows(lines, delimiter))
        self.delimiter = delimiter
        heading = (line for line in lines[: self.first_line - 1] if not line.startswith("#"))
        self._skips_cells = any(re.search(_CELLS, line) for line in heading)

    def is_convincing(self) -> bool:
        """False for what is better read as lines: a puzzle, then a comment or a rating."""
        if self.width < 2 or self._skips_cells or (self.delimiter == "|" and not self.header):
            return False
        if self.header or self.width >= MANY:
            return self.width >= CLASSIC.area or bool(self.header) or not self._is_line()
        even = sum(len(row) == self.width for row in self.rows) >= 0.8 * len(self.rows)
        first = self.mostly(0, is_puzzle_like)
        several = sum(self.mostly(k, is_unsolved) for k in range(self.width)) > 1
        return even and (self.delimiter == "," or not first or several)

    def _is_line(self) -> bool:
        """Whether too few fields for cells are a puzzle after all, with its rows parted by dots."""
        return isinstance(read_line(self.delimiter.join(self.rows[0])), bytes)


def survey(lines: list[str]) -> DelimitedSurvey | None:
    """The table in these lines, under the delimiter that suits them best."""
    present = [mark for mark in ",;\t|" if any(mark in line for line in lines)]
    tables = [table for mark in present or "," if (table := DelimitedSurvey(lines, mark)).rows]
    return max(tables, key=lambda t: (t.width > 1, len(t.rows), t.width), default=None)


def _rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and fields. A quoted field may span lines."""
    end = 0
    while (start := end) < len(lines):
        fields, closed = split_fields(lines[start], delimiter)
        end += 1
        quoted = (k for k in range(end, len(lines)) if '"' in lines[k].replace('""', ""))
        while not closed and (last := next(quoted, 0)) and closes_quote(lines[last], delimiter):
            end = last + 1
            fields, closed = split_fields("\n".join(lines[start:end]), delimiter)
        yield start + 1, fields
