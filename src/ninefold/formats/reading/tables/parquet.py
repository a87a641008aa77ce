"""Parquet. It has no lines, so a record's number stands for one.

A few bytes of Parquet can stand for gigabytes, so every size is known before it is unpacked.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any

from ninefold.errors import UnreadableInput
from ninefold.formats.reading.base import Reader
from ninefold.formats.reading.limits import LONGEST_LINE
from ninefold.formats.reading.tables.archives import whole_file
from ninefold.formats.reading.tables.choice import SAMPLE
from ninefold.formats.reading.tables.typed import Table, puzzle_in, sample_of
from ninefold.grid import FROM_TEXT, NOT_A_CELL
from ninefold.rules import CLASSIC
from ninefold.system.extras import require_extra

require_extra("parquet")

import pyarrow as pa  # noqa: E402
import pyarrow.compute as pc  # noqa: E402
import pyarrow.parquet as pq  # noqa: E402

_BATCH = 16384  # rows
_BATCH_BYTES = 2 * LONGEST_LINE
_LONGEST_PUZZLE = 1 << 16
_VALUE = 8  # bytes that a value takes at least, once it is unpacked


class ParquetReader(Reader):
    takes_column = True

    def read(self) -> Iterator[None]:
        try:
            yield from self._add_file(_File(whole_file(self.feed)))
        except (pa.ArrowException, OSError, UnicodeError, KeyError) as error:
            raise UnreadableInput(f"broken Parquet: {str(error).strip()}") from None

    def _add_file(self, file: _File) -> Iterator[None]:
        names = file.schema.names
        first = [*islice(next(file.rows(names, SAMPLE), ()), SAMPLE)]
        if not first:
            return
        types = dict(zip(names, file.schema.types, strict=True))
        table = Table(self, sample_of(names, first), types)
        column, span = table.choice
        whole_rows = table.keeps_columns or span > 1 or table.stating
        for batch in file.rows(names if whole_rows else [names[column]], _BATCH):
            own = [row[column if whole_rows else 0] for row in batch]
            if any(isinstance(v, str | bytes | list) and len(v) > _LONGEST_PUZZLE for v in own):
                raise _too_long(f"a field of {names[column]}", f"{_LONGEST_PUZZLE >> 10} KiB")
            if whole_rows:
                for row in batch:
                    table.add(self.total + 1, row)
            else:
                self._add_values(own)
            yield

    def _add_values(self, values: list[Any]) -> None:
        if set(map(type, values)) == {str} and set(map(len, values)) == {CLASSIC.area}:
            cells = "".join(values).encode("ascii", "replace").translate(FROM_TEXT)
            if NOT_A_CELL not in cells:
                self.add_many(cells)
                return
        for value in values:
            self.add(self.total + 1, puzzle_in(value))


class _File:
    def __init__(self, stream: Any) -> None:
        plain = pq.ParquetFile(stream)
        self.schema = plain.schema_arrow
        groups = map(plain.metadata.row_group, range(plain.num_row_groups))
        self._parts = [
            (group.num_rows, group.column(k)) for group in groups for k in range(group.num_columns)
        ]
        # Text from a dictionary stays in it until its size has been added up.
        texts = [part for _, part in self._parts if part.physical_type == "BYTE_ARRAY"]
        coded = {part.path_in_schema for part in texts if part.has_dictionary_page}
        self._file = pq.ParquetFile(stream, read_dictionary=coded, buffer_size=1 << 20)

    def rows(self, names: list[str], most: int) -> Iterator[list[tuple[Any, ...]]]:
        size = min(most, self._rows_that_fit(names))
        for batch in self._file.iter_batches(size, columns=names, use_threads=False):
            for piece in _small_pieces(batch):
                yield list(zip(*map(_values, piece.columns), strict=True))

    def _rows_that_fit(self, names: list[str]) -> int:
        widest: dict[str, int] = {}
        for rows, part in self._parts:
            path = part.path_in_schema
            if path in names or path.partition(".")[0] in names:
                size = max(part.total_uncompressed_size, _VALUE * part.num_values)
                # Where each text extends the one before, any of them may be as long as them all.
                sharers = min(rows, 64) if "DELTA_BYTE_ARRAY" in part.encodings else rows
                widest[path] = max(widest.get(path, 0), size // max(sharers, 1))
                if size > LONGEST_LINE * max(rows, 1):
                    raise _too_long(f"a field of {path}", f"{LONGEST_LINE >> 20} MiB")
        return max(1, _BATCH_BYTES // max(sum(widest.values()), 1))


def _small_pieces(batch: Any) -> Iterator[Any]:
    size = sum(map(_size, batch.columns))
    if batch.num_rows == 1 and size > LONGEST_LINE:
        raise _too_long("a row", f"{LONGEST_LINE >> 20} MiB")
    if size <= _BATCH_BYTES:
        yield batch
    else:
        half = batch.num_rows // 2
        yield from _small_pieces(batch[:half])
        yield from _small_pieces(batch[half:])


def _size(array: Any) -> int:
    """In bytes, with every dictionary's text written out."""
    if pa.types.is_dictionary(array.type):
        return int(pc.sum(pc.binary_length(array.dictionary).take(array.indices)).as_py() or 0)
    if pa.types.is_struct(array.type):
        return sum(map(_size, array.flatten()))
    if type(array) in (pa.ListArray, pa.LargeListArray, pa.FixedSizeListArray):
        return _size(array.flatten())
    return int(array.nbytes)


def _values(array: Any) -> list[Any]:
    if pa.types.is_dictionary(array.type):
        array = array.dictionary_decode()
    try:
        return list(array.to_pylist())
    except (ValueError, OverflowError):  # a time that Python's own types cannot hold
        return list(array.cast(pa.string()).to_pylist())


def _too_long(what: str, limit: str) -> UnreadableInput:
    return UnreadableInput(f"{what} is longer than the limit of {limit}")
