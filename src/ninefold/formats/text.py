"""Plain text: puzzles on one line or in nine rows, with titles, frames and remarks around."""

from __future__ import annotations

import re
from functools import partial

from ninefold._kernel.text import scan_text
from ninefold.errors import MalformedPuzzle, SudokuError
from ninefold.formats.feed import Place
from ninefold.formats.lines import SHORTEST, read_field, read_line
from ninefold.formats.marks import REMARK, plain, strays
from ninefold.formats.reader import Found, Reader
from ninefold.formats.rows import pencil_row, read_row
from ninefold.formats.stacking import BLANK, TITLE, Row, Stack

_SHORT_TITLE = r"[ \t]*([A-NP-WYZa-np-wyz][A-WYZa-wyz]|[^\0-\x7f])"
# What a SadMan file keeps of a game in progress, under headings like [State].
_PROGRESS = r"\[(state|pencil ?marks|colou?rs|solution|moves|history|time\w*|options)\]"


class TextReader(Reader):
    may_list_states = True
    takes_lines = True
    takes_grids = True

    def start(self) -> None:
        self._stack = Stack(self)
        self._titled = False
        self._in_progress = False
        self._line_before = 0  # the latest that held a puzzle of its own
        self._announced: tuple[int, int] | None = None  # a count, and its line
        self._may_rescan = False

    def scan(self) -> None:
        rows = self._stack.rows
        if self._in_progress or (rows and not self._may_rescan):
            return
        self._may_rescan = False
        scanner = partial(scan_text, self.takes_lines, self.takes_grids, self._titled)
        total = self.total
        # Rows that were read only to look ahead go back to the kernel.
        if self.add_scanned(scanner, rows[0].place if rows else self.feed.place):
            self._stack.forget()
        if self.total > total:
            self._line_before = self.last_line

    def take(self, text: str, place: Place) -> None:
        total = self.total
        self._take(text, place)
        self._may_rescan = self.total > total

    def settle(self) -> None:
        self._stack.settle()

    def finish(self) -> None:
        self._stack.add_gap(TITLE)
        if self._announced and self.total and self._announced[0] != self.total:
            count, line = self._announced
            cause = f"the count says {count} puzzles, but the file has {self.total}"
            self.warn(SudokuError(cause, line=line))

    def _take(self, typed: str, place: Place) -> None:
        text, number = plain(typed), place[1]
        bare = text.strip()
        if bare.startswith("[") and bare.endswith("]"):
            self._in_progress = bool(re.fullmatch(_PROGRESS, bare.lower()))
        if self._in_progress:
            self._stack.add_gap(TITLE)
        elif not bare or bare.startswith(("#", "//")):
            self._stack.add_gap(BLANK)
        elif len(bare) < 10 and self._is_count(bare):
            self._announced = int(bare), number
        elif len(typed) <= 40 and not self._stack.unfinished and re.match(_SHORT_TITLE, text):
            self._take_title(text, number)
        elif self.takes_grids and " " in bare and (row := pencil_row(bare)):
            self._stack.push(row, place)
        elif (len(text) >= SHORTEST or "+" in text) and (found := read_line(text)) is not None:
            if not self.takes_lines:
                found = MalformedPuzzle("a whole puzzle on one line, expected a row of 9 cells")
            self._add_line(number, found)
        elif not self.takes_grids:
            self._take_title(text, number)
        elif isinstance(part := read_row(text, self._stack.unfinished), Row):
            self._stack.push(part, place)
        elif part == TITLE:
            self._take_title(text, number)
        else:
            self._stack.add_gap(part)

    def _is_count(self, bare: str) -> bool:
        """Whether this is a number above all puzzles, and the only one: else they are titles."""
        if self.total or self._titled or self._stack.rows or self._announced:
            return False
        if not (bare.isascii() and bare.isdigit()) or bare[0] == "0" or len(bare) > 7:
            return False
        return len(re.findall(rb"(?<![^\r\n])\d{1,7} *[\r\n]", self.feed.head)) <= 1

    def _take_title(self, text: str, number: int) -> None:
        # In a file that has had no titles, words in the place of a puzzle are a broken puzzle.
        in_place = self._line_before == number - 1 > 0 and not self._titled
        if not self.takes_grids or (in_place and not re.match(REMARK, text)):
            self._add_line(
                number, read_field(text if strays(text.replace(" ", "")) else text.replace(" ", ""))
            )
        else:
            self._titled = True
            self._stack.add_gap(TITLE)

    def _add_line(self, number: int, found: Found) -> None:
        self._stack.add_gap(TITLE)
        self.add(number, found)
        self._line_before = number


class LineReader(TextReader):
    """Every line but a blank one or a comment is a puzzle."""

    takes_grids = False


class BlockReader(TextReader):
    """Every puzzle has nine rows."""

    takes_lines = False
