"""Excel's .xlsx. Each sheet is a table or holds grids. A row's number stands for its line."""

from __future__ import annotations

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, BinaryIO, TypeAlias

from ninefold.errors import SudokuError, UnreadableInput
from ninefold.formats.columns import text_of
from ninefold.formats.reading.base import Reader
from ninefold.formats.reading.limits import LARGEST_DOCUMENT
from ninefold.formats.reading.statements import first_statement
from ninefold.formats.reading.tables.archives import whole_file
from ninefold.formats.reading.tables.blocks import grids_on
from ninefold.formats.reading.tables.choice import MANY
from ninefold.formats.reading.tables.headers import Survey
from ninefold.formats.reading.tables.typed import Table
from ninefold.rules import CLASSIC
from ninefold.system.extras import require_extra

_Row: TypeAlias = tuple[int, tuple[Any, ...]]  # its number and its cells

_HEAD = 200  # rows from which a table is told
_LARGEST_SHEETS = 4 * LARGEST_DOCUMENT  # they stream; the other parts are read whole
_MOST_CELLS = 1_000_000  # of a sheet that is no table
_CLUES = 17  # a row with fewer is part of a grid, beside some far note
_LAST_ROW = 1 << 20
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SyntaxError)
_NONSENSE = (LookupError, ValueError, TypeError, AttributeError, ArithmeticError)


class WorkbookReader(Reader):
    takes_column = True

    def read(self) -> Iterator[None]:
        stream = whole_file(self.feed)
        try:
            for sheet in _open(stream).worksheets:
                sheet.reset_dimensions()  # what a file says of its own size is often wrong
                self.close_chunk()
                yield from self._add_sheet(_rows(sheet))
        except SudokuError:
            raise
        except (*_DAMAGE, *_NONSENSE) as error:
            raise UnreadableInput(f"broken .xlsx: {error}") from None

    def _add_sheet(self, rows: Iterator[_Row]) -> Iterator[None]:
        head = list(islice(rows, _HEAD))
        used = [k for _, cells in head for k, cell in enumerate(cells) if cell.value is not None]
        left, width = min(used, default=0), max(used, default=0) + 1
        if wide := width - left >= MANY:  # a column for each cell, of which the outer may be empty
            left, width = 0, max(width, CLASSIC.area)

        def values(cells: tuple[Any, ...]) -> list[Any]:
            return [*map(_value, cells[left:])] + [None] * (width - max(len(cells), left))

        texts = ((number, [*map(text_of, values(cells))]) for number, cells in head)
        survey = Survey((number, row[: width - left]) for number, row in texts)
        titles = ((n, cells) for n, cells in head if n < survey.first_line or not survey.rows)
        self._refuse_statements([(n, c.value) for n, cells in titles for c in cells], survey.rows)
        if not survey.rows or (wide and max(len("".join(row)) for row in survey.rows) < _CLUES):
            yield from self._add_grids(chain(head, rows))
            return
        table = Table(self, survey)
        for number, cells in chain(head, rows):
            row = values(cells)
            if number >= survey.first_line and any(value is not None for value in row):
                table.add(number, row)
                yield

    def _refuse_statements(self, cells: list[tuple[int, Any]], rows: list[list[str]]) -> None:
        texts = [(number, value) for number, value in cells if isinstance(value, str)]
        start = " ".join(chain.from_iterable(rows)).encode(errors="replace")
        if stated := first_statement([text for _, text in texts], self.added_rules, start):
            index, refusal = stated
            refusal.line = texts[index][0]
            raise refusal

    def _add_grids(self, rows: Iterator[_Row]) -> Iterator[None]:
        texts, framed = {}, set()
        for number, cells in rows:
            for column, cell in enumerate(cells, 1):
                if text := text_of(cell.value).strip():
                    texts[number, column] = text
                if (edge := cell.border) and any(
                    side and side.style for side in (edge.top, edge.left, edge.bottom, edge.right)
                ):
                    framed.add((number, column))
            if len(texts) + len(framed) > _MOST_CELLS:
                raise UnreadableInput(
                    f"a sheet of grids is over the limit of {_MOST_CELLS:,} cells"
                )
        for line, found in grids_on(texts, framed):
            self.add(line, found)
            yield


def _value(cell: Any) -> Any:
    """XML has no control characters, so Excel writes one as `_x0001_`."""
    if isinstance(cell.value, str) and "_x" in cell.value:
        return re.sub("_x(00[01][0-9A-F]|005F|FFF[EF])_", lambda m: chr(int(m[1], 16)), cell.value)
    return cell.value


def _rows(sheet: Any) -> Iterator[_Row]:
    numbered = enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1)
    return (row for row in numbered if row[1])


def _open(stream: BinaryIO) -> Any:
    parts = zipfile.ZipFile(stream).infolist()
    if not any(part.filename == "xl/workbook.xml" for part in parts):
        raise UnreadableInput("binary data (a zip archive or an Office file, but no workbook)")
    sheets = sum(part.file_size for part in parts if part.filename.startswith("xl/worksheets/"))
    others = sum(p.file_size for p in parts if p.filename.endswith((".xml", ".rels"))) - sheets
    for size, limit in ((sheets, _LARGEST_SHEETS), (others, LARGEST_DOCUMENT)):
        if size > limit:
            raise UnreadableInput(
                f"unpacked, it is over the limit of {limit >> 20} MiB; save as CSV"
            )
    require_extra("xlsx")
    import openpyxl

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of styles and extensions, which do not matter here
        return openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False)
