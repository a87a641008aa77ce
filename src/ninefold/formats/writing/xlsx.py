"""Writing Excel's .xlsx. Text stays text: no formula runs, and no long number is rounded."""

from __future__ import annotations

import math
import tempfile
from collections.abc import Iterable
from datetime import date, datetime
from itertools import chain
from typing import Any

import xlsxwriter

from ninefold.errors import InvalidOption
from ninefold.formats.columns import Fields, text_of
from ninefold.formats.writing.spool import SpooledWriter
from ninefold.system.archives import zipped_texts

# Excel's own limits.
_MOST_ROWS, _MOST_COLUMNS, _LONGEST_TEXT, _EXACT = 1_048_575, 16_384, 32_767, 10**15
_WIDEST = 100  # characters


class Writer(SpooledWriter):
    def write(self, rows: Iterable[Fields]) -> None:
        super().write(rows)
        if self.length > _MOST_ROWS or len(self.names) > _MOST_COLUMNS:
            raise _too_much(f"{_MOST_ROWS:,} rows of {_MOST_COLUMNS:,} columns")

    def finish(self) -> None:
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
            zipped_texts(self.out) as out,
        ):
            book = xlsxwriter.Workbook(out, {"constant_memory": True, "tmpdir": scratch})
            book.set_properties({"created": datetime(2000, 1, 1)})  # the same rows, the same bytes
            self._fill(book)
            try:
                book.close()
            except xlsxwriter.exceptions.FileCreateError as error:
                raise error.args[0] from None

    def _fill(self, book: Any) -> None:
        sheet = book.add_worksheet("Puzzles")
        text, day, moment = (
            book.add_format({"num_format": code})
            for code in ("@", "yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss")
        )
        sheet.freeze_panes(1, 0)
        widths = [0] * len(self.names)
        body = ([*map(row.get, self.names)] for batch in self.batches() for row in batch)
        rows: Iterable[list[Any]] = chain([self.names], body)
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                shown = text_of(value).encode(errors="backslashreplace").decode()
                widths[column] = max(widths[column], len(shown))
                if isinstance(value, bool):
                    sheet.write_boolean(row, column, value)
                elif _is_exact(value):
                    sheet.write_number(row, column, value)
                elif (
                    isinstance(value, date)
                    and value.year > 1900
                    and not getattr(value, "tzinfo", 0)
                ):
                    sheet.write_datetime(row, column, value, moment if len(shown) > 10 else day)
                elif len(shown) > _LONGEST_TEXT:
                    raise _too_much(f"{_LONGEST_TEXT:,} characters in a cell")
                elif shown:
                    _write_text(sheet, row, column, shown, text)
        for column, width in enumerate(widths):
            sheet.set_column(column, column, min(width + 4, _WIDEST))


def _write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for markup
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)


def _is_exact(value: Any) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, int) and abs(value) < _EXACT


def _too_much(limit: str) -> InvalidOption:
    return InvalidOption(f"Excel's limit is {limit}; write CSV, JSON Lines or Parquet instead")
