"""A table with a puzzle in each row: in one column, or in one for each cell."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ninefold._kernel.text import scan_table
from ninefold.errors import MalformedPuzzle, UnreadableInput
from ninefold.formats.chunk import Chunk
from ninefold.formats.columns import CsvColumns, Heading, distinct
from ninefold.formats.reading.base import Found, Reader
from ninefold.formats.reading.limits import LONGEST_LINE
from ninefold.formats.reading.marks import REMARK, is_comment
from ninefold.formats.reading.sizes import count_fault
from ninefold.formats.reading.sources.decoding import decode
from ninefold.formats.reading.sources.feed import Feed, Place
from ninefold.formats.reading.statements import names_rule, stems_in
from ninefold.formats.reading.tables.choice import Choice, is_puzzle_like
from ninefold.formats.reading.tables.delimiters import survey
from ninefold.formats.reading.tables.fields import closes_quote, split_fields
from ninefold.formats.reading.tables.typed import (
    puzzle_in_cells,
    stating_columns,
    unless_ruled,
    with_cells_joined,
)
from ninefold.formats.reading.text.lines import read_field


class _Layout(NamedTuple):
    delimiter: str
    width: int
    column: int
    span: int


class TableReader(Reader):
    takes_column = True

    @staticmethod
    def recognises(feed: Feed, column: str | None) -> bool:
        table = survey(feed.head_lines())
        return table is not None and (column is not None or table.is_convincing())

    def start(self) -> None:
        table = survey(self.feed.head_lines())
        if table is None:
            raise UnreadableInput("no puzzles found: no column holds a puzzle")
        choice = table.choose(self.column, table.first_line - bool(table.header))
        self._layout = _Layout(table.delimiter, table.width, *choice)
        self._header = table.header
        self._first_line = table.first_line
        self._names = table.names(choice)
        keys = distinct(self._names)
        self.heading = Heading(keys[choice.column], labels=self._names, bom=self._needs_bom())
        self._pieces: list[tuple[int, memoryview | list[str]]] = []
        self._open: list[tuple[int, str]] = []  # the lines of a row whose quotes are still open
        self._open_size = 0
        self._stating = stating_columns(table, choice)
        self._has_rule_column = any(names_rule(key) for _, key in self._stating)
        self._judges_rows = self._has_rule_column or any(map(self._states_rule, table.rows))

    def remarks(self, lines: list[bytes]) -> list[bytes]:
        """A rule in a column that is meant for one costs only its row. The kernel cannot tell."""
        if not (self._stating and stems_in(b" ".join(lines).decode(errors="replace"))):
            return lines
        remarks = []
        for line in lines:
            if not stems_in(text := decode(line)):
                continue
            row = split_fields(text, self._layout.delimiter)[0]
            if self._is_row(row) and self._states_rule(row):
                self._judges_rows = True
            elif not (self._has_rule_column and self._is_header(row)):
                remarks.append(line)
        return remarks

    def _states_rule(self, row: list[str]) -> bool:
        return bool(unless_ruled(b"", row, self._stating, self.added_rules))

    def scan(self) -> None:
        if not (self._open or self._judges_rows) and self.feed.number >= self._first_line:
            self.add_scanned(partial(scan_table, *self._layout), self.feed.place)

    def scanned(self, text: memoryview, count: int) -> None:
        self._pieces.append((count, text))

    def take(self, text: str, place: Place) -> None:
        if place[1] < self._first_line:
            return
        fields, closed = split_fields(text, self._layout.delimiter)
        # A quote that is never closed must not swallow the rows after it.
        if self._open and self._is_row(fields) and not closes_quote(text, self._layout.delimiter):
            self.finish()
        if self._open_size > LONGEST_LINE:
            cause = f"the quoted field is longer than the limit of {LONGEST_LINE >> 20} MiB"
            raise UnreadableInput(cause, line=self._open[0][0])
        if not self._open and closed:
            self._add_row(place[1], fields)
            return
        self._open.append((place[1], text))
        self._open_size += len(text) + 1
        if len(self._open) > 1 and split_fields(f'"{text}', self._layout.delimiter)[1]:
            lines, self._open, self._open_size = self._open, [], 0
            row = "\n".join(line for _, line in lines)
            self._add_row(lines[0][0], split_fields(row, self._layout.delimiter)[0])

    def finish(self) -> None:
        lines, self._open, self._open_size = self._open, [], 0
        for number, line in lines:
            self._add_row(number, split_fields(line, self._layout.delimiter)[0])

    def close_chunk(self) -> Chunk | None:
        chunk = super().close_chunk()
        if chunk and len(self._names) > 1:
            assert self.heading
            plain = self._layout.delimiter == "," and self._layout.span == 1
            chunk.columns = CsvColumns(self._pieces, self._split, self.heading, plain)
        self._pieces = []
        return chunk

    def _split(self, piece: memoryview | list[str]) -> Iterator[list[str]]:
        """A piece's rows, with the cells of a puzzle joined into one field."""
        delimiter, _, column, span = self._layout
        lines = () if isinstance(piece, list) else filter(None, bytes(piece).splitlines())
        rows = [split_fields(decode(line), delimiter)[0] for line in lines]
        for row in [piece] if isinstance(piece, list) else rows:
            yield with_cells_joined(row, Choice(column, span))

    def _needs_bom(self) -> bool:
        """Only a spreadsheet saves a mark or a code page, and it reads UTF-8 only by the mark."""
        whole_lines = self.feed.head[: self.feed.head.rfind(b"\n") + 1]
        return self.feed.had_bom or whole_lines.decode(errors="ignore").encode() != whole_lines

    def _is_row(self, fields: list[str]) -> bool:
        _, width, column, span = self._layout
        if span > 1:
            return len(fields) == width
        return len(fields) > column and is_puzzle_like(fields[column])

    def _add_row(self, number: int, fields: list[str]) -> None:
        found = self._read_fields(fields)
        if (isinstance(found, bytes) and any(found)) or self._is_record(fields):
            self._pieces.append((1, fields))
            self.add(number, unless_ruled(found, fields, self._stating, self.added_rules))

    def _is_record(self, fields: list[str]) -> bool:
        """False for an empty row, a repeated header, a comment or a remark."""
        filled = _filled(fields)
        if not filled or self._is_header(fields) or is_comment(filled[0]):
            return False
        return len(filled) > 1 or not re.match(REMARK, filled[0])

    def _is_header(self, fields: list[str]) -> bool:
        return _filled(fields) == _filled(self._header)

    def _read_fields(self, fields: list[str]) -> Found:
        _, width, column, span = self._layout
        uneven = MalformedPuzzle(f"row has {len(fields)} fields, expected {width}")
        if span > 1:
            if len(fields) != width:
                return uneven if width > span else count_fault(len(fields))
            return puzzle_in_cells(fields[column : column + span])
        if len(fields) <= column:
            return uneven
        found = read_field(fields[column])
        # With a field too many or too few, the solution may have moved into the puzzle's place.
        if len(fields) != width and isinstance(found, bytes) and all(found):
            return uneven
        return found


def _filled(fields: list[str]) -> list[str]:
    return [text for field in fields if (text := field.strip("\ufeff\x1a \t"))]
