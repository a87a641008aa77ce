"""A grid typed into a spreadsheet: a field for each cell, perhaps with labels around."""

from __future__ import annotations

import re
from collections import Counter

from ninefold.errors import UnreadableInput
from ninefold.formats.reading.base import Reader
from ninefold.formats.reading.marks import is_comment, mark_of, plain, strays
from ninefold.formats.reading.sources.feed import Feed, Place
from ninefold.formats.reading.tables.fields import split_fields
from ninefold.formats.reading.text.grids import Row
from ninefold.formats.reading.text.stacking import BLANK, RULE, TITLE, Stack
from ninefold.rules import CLASSIC, SIZES

_LABEL = r"(?i)(?:r|c|row|col|column|第)?[ _]?([0-9a-j])(?:[行列]|\.0)?"
_IN_BRACKETS = r"\s*[\[{].*[\]}]"  # the row of a list, which no spreadsheet writes
_SEQUENCES = ("123456789", "012345678", "abcdefghi", "abcdefghj")


class SheetReader(Reader):
    @staticmethod
    def recognises(feed: Feed, column: str | None) -> bool:
        lines = [plain(line) for line in feed.head_lines() if not re.match(_IN_BRACKETS, line)]
        _, rows = _sample(lines)
        compact = sum(len(bare := line.strip()) == 9 and not strays(bare) for line in lines)
        return len(rows) >= 3 and len(rows) > compact and sum(map(any, rows)) > 0

    def start(self) -> None:
        self._delimiter, rows = _sample([plain(line) for line in self.feed.head_lines()])
        widths = Counter(map(len, rows))
        self._width = max(widths, key=widths.__getitem__, default=9)
        # Some editors strip the delimiters at the end of a row, as they would spaces.
        self._trimmed = len(widths) > 1 and all(row[-1] for row in rows) and not all(map(all, rows))
        if self._trimmed:
            self._width = max(9, *widths)
        self._size = _size_of(rows, self._width)
        self._stack = Stack(self, self._size)
        self._label = _label_column(rows) if self._width > self._size else None
        self._columns = self._find_columns([row for row in rows if len(row) <= self._width])

    def take(self, text: str, place: Place) -> None:
        text = plain(text)
        if self._trimmed and not text.strip():
            text = self._delimiter
        is_note = is_comment(text) and not re.fullmatch(r"(.[,;\t]){3,}.", text)  # "#" as the blank
        if is_note or (not text.strip() and self._delimiter not in text):
            self._stack.add_gap(BLANK)
            return
        fields = _fields(text, self._delimiter)
        if self._trimmed:
            fields += [""] * (self._width - len(fields))
        label = "" if self._label is None else "".join(fields[self._label : self._label + 1])
        if len(fields) == self._width:
            inside = [fields[column] for column in self._columns]
        else:
            inside = fields[self._columns[0] : len(fields) - (self._width - 1 - self._columns[-1])]
        if _is_title(fields, inside, label) or (
            self._label is not None and not re.fullmatch(_LABEL, label) and _are_labels(inside)
        ):
            self._stack.add_gap(TITLE)
        elif self._label is not None and not any(fields):
            self._stack.add_gap(RULE)
        else:
            marks = [mark_of(field, self._size) or field for field in inside]
            is_bare = len(inside) == self._size and not label
            doubtful = is_bare and (not any(inside) or _are_labels(inside))
            self._stack.push(Row(marks, place, doubtful=doubtful))

    def settle(self) -> None:
        self._stack.settle()

    def finish(self) -> None:
        self._stack.add_gap(TITLE)

    def _find_columns(self, rows: list[list[str]]) -> list[int]:
        """Which fields of a row are its nine cells; all of them if there are not nine."""
        left = 0 if self._label is None else self._label + 1
        used = {k for row in rows for k, field in enumerate(row) if field and k >= left}
        for shape in (range(9), (0, 1, 2, 4, 5, 6, 8, 9, 10)) if self._size == 9 else ():
            starts = range(left, self._width - shape[-1])
            fits = [[start + k for k in shape] for start in starts]
            fits = [columns for columns in fits if used <= set(columns)]
            # A grid that touches an edge of the sheet starts or ends there.
            if len(fits) == 1 or (fits and (left or 0 in used)):
                return fits[0]
            if fits and self._width - 1 in used:
                return fits[-1]
            if fits:
                raise UnreadableInput(
                    f"the rows have {self._width} fields, and it is unclear which nine are the "
                    "grid; delete the empty columns around it"
                )
        return list(range(left, self._width))


def _size_of(rows: list[list[str]], width: int) -> int:
    """Another size fills its sheet. A smaller one has no higher digits, and a larger one has."""
    marks = [mark_of(field, width) for row in rows for field in row] if width in SIZES else [None]
    digits = [mark for mark in marks if mark]
    is_wider = any(mark_of(mark) is None for mark in digits)
    fits = (
        is_wider
        if width > CLASSIC.size
        else sum(m.isdigit() and int(m) > width for m in digits) < 2
    )
    return width if digits and fits else CLASSIC.size


def _fields(text: str, delimiter: str) -> list[str]:
    return [field.strip() for field in split_fields(text, delimiter)[0]]


def _sample(lines: list[str]) -> tuple[str, list[list[str]]]:
    """The likeliest delimiter, and the lines that it splits into cells."""

    def rows(delimiter: str) -> list[list[str]]:
        split = (_fields(line, delimiter) for line in lines if 3 <= line.count(delimiter) < 60)
        return [row for row in split if _is_mostly_cells(row)]

    return max(((delimiter, rows(delimiter)) for delimiter in ",;\t"), key=lambda d: len(d[1]))


def _is_mostly_cells(row: list[str]) -> bool:
    others = [field for field in row if len(field) > 2 and mark_of(field) is None]
    return len(others) <= 1 and len("".join(others)) < 26 and not _is_title(row, row, "")


def _labels(fields: list[str]) -> str:
    matches = (re.fullmatch(_LABEL, field) for field in fields)
    return "".join(match[1].lower() if match else "?" for match in matches)


def _are_labels(fields: list[str]) -> bool:
    return _labels(fields) in _SEQUENCES


def _label_column(rows: list[list[str]]) -> int | None:
    """The first column in use, if it counts the rows off."""
    column = min(k for row in rows for k, field in enumerate([*row, "end"]) if field)
    labels = _labels([row[column] for row in rows if len(row) > column])
    return (
        column if any(order[:4] in labels or order[4:] in labels for order in _SEQUENCES) else None
    )


def _is_title(fields: list[str], inside: list[str], label: str) -> bool:
    if re.fullmatch(_LABEL, label):
        return False
    cells = sum(bool(field) and mark_of(field) is not None for field in inside)
    if len(fields) == 1 or (cells < 2 and _are_labels(inside)):
        return len(fields) > 1 or bool(strays(fields[0].replace(" ", ""))) or len(fields[0]) < 8
    first = next(filter(None, fields), "")
    return cells < 2 and bool(re.match(r"(?!#).*?([^\W\d_]{2}|[^\0-\x7f]|\d\d[-/.]\d)", first))
