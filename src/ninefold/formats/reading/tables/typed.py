"""What tables of typed values share: Parquet, arrays, workbooks and rows in JSON."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from ninefold.errors import MalformedPuzzle
from ninefold.formats.columns import Heading, distinct, fields_of, text_of
from ninefold.formats.reading.base import Found, Reader
from ninefold.formats.reading.marks import cells_from, mark_of, stray_fault
from ninefold.formats.reading.sizes import count_fault
from ninefold.formats.reading.statements import may_state_rule, stated_in
from ninefold.formats.reading.tables.choice import SAMPLE, Choice, Sample
from ninefold.formats.reading.text.lines import read_field
from ninefold.grid import Grid, parts_of
from ninefold.rules import CLASSIC


class Table:
    """Adds rows to a reader, once a sample has shown which column holds their puzzles."""

    def __init__(self, reader: Reader, sample: Sample, types: Mapping[str, Any] = {}) -> None:
        self.choice = sample.choose(reader.column)
        self._reader = reader
        self._keys = distinct(sample.names(self.choice))
        self.keeps_columns = reader.keeps_columns and len(self._keys) > 1
        self.stating = stating_columns(sample, self.choice)
        reader.heading = Heading(self._keys[self.choice.column], types)

    def add(self, line: int, row: Sequence[Any]) -> None:
        column, span = self.choice
        own = row[column : column + span]
        found = puzzle_in_cells(own) if span > 1 else puzzle_in(own[0] if own else None)
        found = unless_ruled(found, row, self.stating, self._reader.added_rules)
        kept = self.keeps_columns and fields_of(self._keys, with_cells_joined(row, self.choice))
        self._reader.add(line, found, kept or None)


def stating_columns(sample: Sample, choice: Choice) -> list[tuple[int, str]]:
    """Those whose values may state a rule, each after its index."""
    header = enumerate(sample.header)
    return [(k, key) for k, key in header if k != choice.column and may_state_rule(key)]


def unless_ruled(
    found: Found, row: Sequence[Any], stating: list[tuple[int, str]], added: Collection[str]
) -> Found:
    """A puzzle without rules is a fault if its row states one."""
    for index, key in stating if isinstance(found, bytes) else ():
        found = stated_in(key, text_of(row[index]) if index < len(row) else "", added) or found
    return found


def add_rows(
    reader: Reader, header: list[str], rows: Iterable[tuple[int, Sequence[Any]]]
) -> Iterator[None]:
    """Add a table's rows, each of which comes after its line."""
    rest = iter(rows)
    if first := list(islice(rest, SAMPLE)):
        table = Table(reader, sample_of(header, [row for _, row in first]))
        for line, row in chain(first, rest):
            table.add(line, row)
            yield


def sample_of(header: list[str], rows: Sequence[Sequence[Any]]) -> Sample:
    texts = [[_as_field(value) for value in row] for row in rows]
    return Sample(header, texts, len(header) or max(map(len, rows)))


def puzzle_in(value: Any) -> Found:
    """The puzzle in a field that has to hold one."""
    if not isinstance(value, list):
        return read_field(text_of(value))
    try:
        return parts_of([text_of(item) if isinstance(item, bytes) else item for item in value])[0]
    except MalformedPuzzle as fault:
        return fault.with_traceback(None)


def puzzle_in_cells(values: Sequence[Any]) -> Found:
    if len(values) != CLASSIC.area:
        return count_fault(len(values))
    marks = [*map(_mark, values)]
    if None in marks:
        return stray_fault(text_of(values[marks.index(None)]), marks.index(None))
    return cells_from("".join(map(str, marks)))


def with_cells_joined(row: Sequence[Any], choice: Choice) -> list[Any]:
    """The row with its puzzle in one field."""
    column, span = choice
    if span == 1:
        return list(row)
    marks = (_mark(value) or text_of(value) for value in row[column : column + span])
    return [*row[:column], "".join(marks).replace("0", "."), *row[column + span :]]


def _mark(value: Any) -> str | None:
    return mark_of(text_of(value if value == value else None))  # NaN is an empty cell


def _as_field(value: Any) -> str:
    """A value as the rule for columns sees it, which is a puzzle in line form."""
    if isinstance(value, list) and isinstance(found := puzzle_in(value), bytes):
        return str(Grid(found))
    return text_of(value)
