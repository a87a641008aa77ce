"""The rest of a table's rows, which travels with its puzzles from the reader to the writer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

Fields: TypeAlias = dict[str, Any]  # one row, by column; any text is the user's
Piece: TypeAlias = memoryview | list[str]  # lines as the kernel took them, or one row's fields
SPARE = "extra_fields"  # the key for those of a row's fields that lie past the header's last


class Heading(NamedTuple):
    """What is known of a table as a whole. Objects in JSON have none."""

    puzzle: str  # the name of the puzzles' column
    types: Mapping[str, Any] = {}  # Arrow's, for the columns of a Parquet file
    labels: Sequence[str] = ()  # a CSV file's header as it stood, with any blanks and repeats
    bom: bool = False  # whether its text needs a byte-order mark to open again where it was saved


class Columns:
    """A row for each record of a chunk, the puzzle's own field included."""

    def __init__(
        self, rows: list[Fields], heading: Heading | None = None, names: Sequence[str] = ()
    ) -> None:
        self._rows = rows
        self.heading = heading
        self._names = names

    def names(self) -> Sequence[str]:
        return self._names or list(dict.fromkeys(chain.from_iterable(self._rows)))

    def rows(self) -> list[Fields]:
        return self._rows

    def select(self, indices: Sequence[int]) -> "Columns":
        rows = self.rows()
        return Columns([rows[index] for index in indices], self.heading, self.names())


class CsvColumns(Columns):
    """Rows that are split only when asked for. `plain` ones may be copied from CSV to CSV.

    `pieces` holds each piece after its number of rows.
    """

    heading: Heading

    def __init__(
        self,
        pieces: list[tuple[int, Piece]],
        split: Callable[[Piece], Iterable[list[str]]],
        heading: Heading,
        plain: bool,
    ) -> None:
        super().__init__([], heading, distinct(heading.labels))
        self.pieces = pieces
        self.plain = plain
        self._split = split

    def rows(self) -> list[Fields]:
        self._rows = self._rows or [row for _, piece in self.pieces for row in self.rows_of(piece)]
        return self._rows

    def rows_of(self, piece: Piece) -> list[Fields]:
        return [fields_of(self._names, row) for row in self._split(piece)]


def fields_of(keys: Sequence[str], row: Sequence[Any]) -> Fields:
    fields = dict(zip(keys, row, strict=False))
    if any(spare := row[len(keys) :]):
        fields[SPARE] = list(spare)
    return fields


def text_of(value: Any) -> str:
    """A field as CSV has it: nothing for a missing one, and JSON for a list or an object."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple | dict):
        import json

        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=text_of)
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return "" if value is None else str(value)


def distinct(names: Sequence[str]) -> list[str]:
    """A key for each column: `columnN` for one without a name, and `NAME_N` for a repeat."""
    keys: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        key = name or f"column{number}"
        while key in keys:
            key = f"{key}_{number}"
        keys[key] = None
    return list(keys)


def column_called(names: Sequence[str], wanted: str, width: int = 0) -> int | None:
    """The index of the column that a user means: by its name, in any case, or its number."""
    lowered = [name.strip().lower() for name in names]
    numbers = [str(number) for number in range(1, (width or len(names)) + 1)]
    spellings = ((names, wanted), (lowered, wanted.lower()), (numbers, wanted))
    return next((known.index(word) for known, word in spellings if word in known), None)
