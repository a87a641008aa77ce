"""A clue on each line."""

from __future__ import annotations

import re

from ninefold.errors import MalformedPuzzle
from ninefold.formats.reading.base import Reader
from ninefold.formats.reading.clues import Clue, order_of, puzzle_of_clues
from ninefold.formats.reading.marks import mark_of, plain
from ninefold.formats.reading.sources.feed import Feed, Place
from ninefold.rules import CLASSIC, SIZES

_PARTS = 3


class ClueReader(Reader):
    """After a blank line or a title, a group that names a cell again is the next puzzle."""

    @staticmethod
    def recognises(feed: Feed, column: str | None) -> bool:
        rows = [fields for line in feed.head_lines() if (fields := _fields(line))]
        if any(len(field) > CLASSIC.area // 2 for row in rows for field in row):
            return False
        named = next(filter(None, map(order_of, rows)), None)
        clues = [row for row in rows if _clue(row, named)]
        return 3 * len(clues) > 2 * len(rows)

    def start(self) -> None:
        self._is_tight = False  # whether the last clue was written as `138`
        self._order: list[int] | None = None
        self._puzzle: list[tuple[int, Clue]] = []  # each after its line; a broken one is empty
        self._group: list[tuple[int, Clue]] = []

    def take(self, text: str, place: Place) -> None:
        fields = _fields(text)
        clue = _clue(fields, self._order)
        if clue == (0, 0, 0) and self._group:
            self.finish()  # as contests end their input
        elif clue or not self._is_heading(fields):
            self._group.append((place[1], clue))
            self._is_tight = text.strip().isdigit()
        else:
            self._end_group()
            self._order = order_of(fields or _fields(text.lstrip("# "))) or self._order
        if len(self._group) > max(SIZES) ** 2:
            self.finish()

    def _is_heading(self, fields: tuple[str, ...]) -> bool:
        """Whether a line that is no clue is a count, a size or a title, and no broken clue."""
        text = " ".join(fields)
        if re.fullmatch(r"\d\d?( \d\d?)?", text):
            return not self._group or (len(fields) == 1 and not self._is_tight)
        numbers = re.findall(r"[\d.]+", text)
        return not numbers or (len(numbers) == 1 and bool(re.search(r"[^\W\d]{2}", text)))

    def finish(self) -> None:
        self._end_group()
        self._end_puzzle()

    def _end_group(self) -> None:
        if {clue[:2] for _, clue in self._puzzle} & {clue[:2] for _, clue in self._group}:
            self._end_puzzle()
        self._puzzle += self._group
        self._group = []

    def _end_puzzle(self) -> None:
        listed, self._puzzle = self._puzzle, []
        if broken := [line for line, clue in listed if not clue]:
            fault = MalformedPuzzle("expected a clue: its row, column and digit", line=broken[0])
            self.add(listed[0][0], fault)
        elif listed:
            self.add(listed[0][0], puzzle_of_clues([clue for _, clue in listed]))


def _fields(line: str) -> tuple[str, ...]:
    """Those of `1 3 8`, `1,3,8`, `138` or `r1c3=8`, without a comment."""
    text = re.sub(r"(?i)^r(\d+)c", r"\1 ", plain(line).replace('"', "").strip("> \t"))
    text = re.sub(r"(^|\s)#(?![A-Z/0]+[!?]|N/A).*", "", text)
    text = re.sub(r"^(\d)(\d)(\d)\s*$", r"\1 \2 \3", text)
    return tuple(re.split(r"\s*[,;:=]\s*|\s+", text)) if text.strip(",; ") else ()


def _clue(fields: tuple[str, ...], order: list[int] | None) -> Clue:
    """Under a header that names them, there may be other fields too."""
    if len(fields) <= max(order) if order else len([*filter(None, fields)]) != _PARTS:
        return ()
    row, column, digit = (fields[k] for k in order) if order else filter(None, fields)
    marks = [mark_of(part, max(SIZES)) or "" for part in (row or "?", column or "?", digit or "0")]
    return tuple(map(int, marks)) if all(mark.isdigit() for mark in marks) else ()
