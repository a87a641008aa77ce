"""Plain text: puzzles on one line or in rows, with titles, frames and remarks around."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from ninefold._kernel.text import scan_text
from ninefold.formats.reading.base import Reader
from ninefold.formats.reading.sources.feed import Place
from ninefold.rules import CLASSIC

if TYPE_CHECKING:
    from ninefold.formats.reading.text.freeform import Freeform

_EMPTY_LOOKING = {
    b" " * CLASSIC.size: rb"(?<![^\r\n]) {9,}+[\r\n]",
    b"#": rb"# ?[1-9][ 1-9]{0,16}+#[ #]{0,40}+[1-9]",
}


class TextReader(Reader):
    """The kernel reads what it can. The general reader is loaded at the first line it leaves."""

    may_list_states = True
    takes_lines = True
    takes_grids = True

    def start(self) -> None:
        self._general: Freeform | None = None
        self._between_records = True
        # The kernel would take a row of spaces for a blank line, and of "#" for a comment.
        head = self.feed.head
        if any(sign in head and re.search(row, head) for sign, row in _EMPTY_LOOKING.items()):
            self._load()

    def scan(self) -> None:
        general = self._general
        rows = general.stack.rows if general else []
        if (general and general.in_progress) or (rows and not self._between_records):
            return
        size, blank = (general.style.size, general.style.blank) if general else (CLASSIC.size, ".")
        if size != CLASSIC.size or blank in " #!":
            return
        titles = bool(general and general.titled and not blank.isalpha())
        blank = blank if blank.isascii() and not blank.isalpha() else "."
        seconds = bool(general and general.skips_seconds)
        rules = self.takes_lines, self.takes_grids, titles, seconds, self.feed.ended, blank
        scanner = partial(scan_text, *rules)
        # Rows that were read only to look ahead go back to the kernel.
        if self.add_scanned(scanner, rows[0].place if rows else self.feed.place) and general:
            general.stack.forget()

    def take(self, text: str, place: Place) -> None:
        total = self.total
        (self._general or self._load()).take(text, place)
        self._between_records = self.total > total

    def settle(self) -> None:
        if self._general:
            self._general.stack.settle()

    def finish(self) -> None:
        if self._general:
            self._general.finish()

    def _load(self) -> Freeform:
        from ninefold.formats.reading.text.freeform import Freeform

        self._general = Freeform(self, self.takes_lines, self.takes_grids)
        return self._general


class LineReader(TextReader):
    """Every line but a blank one or a comment is a puzzle."""

    takes_grids = False


class BlockReader(TextReader):
    """Every puzzle is in rows."""

    takes_lines = False
