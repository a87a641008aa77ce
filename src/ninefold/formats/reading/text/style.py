"""What holds for a whole text. Its blank is that of most of its first rows, and so is its size."""

from __future__ import annotations

import re
from collections import Counter
from typing import TypeVar

from ninefold.formats.reading.marks import DIGITS, blank_among, plain
from ninefold.formats.reading.sizes import LARGEST
from ninefold.formats.reading.text.lines import read_line
from ninefold.formats.reading.text.rows import is_whole, marks_in, pencil_marks, without_label
from ninefold.grid import BLANKS, SIZE_OF_AREA
from ninefold.rules import CLASSIC, SIZES

_QUOTE = r"^(?: ?>)+ |^>+(?=[\d.|+-]|$)"  # of a forum or an e-mail
_BULLET = r"^ *- (?=[^\s|]{4,}\s*$)"  # before one word; among several, it may be a blank
_TAG = r"</?[a-z]{1,9} ?/?>(?![<>^])"  # more arrows would make it part of a killer's string
_COMMENT = r"\s*#.*[^\W\d_]{2}"  # with a word, since "#" may be the blank
_SPACED_ROW = r" {9,}|(?=.*\d)[ \d]{0,9}[^\s#]?[ \d]{0,9} *"  # with at most one typo
_CLUE = r"[^\W0_xX]"
_NO_BLANKS = dict.fromkeys(map(ord, DIGITS + " \t|,"))
_SAMPLE = 64  # lines
_Vote = TypeVar("_Vote")


class Style:
    def __init__(self, head: list[str]) -> None:
        lines = [line for line in map(_unmarked, head) if line and not re.match(_COMMENT, line)]
        lines = ([line for line in lines if re.search(_CLUE, line)] or lines)[:_SAMPLE]
        self._padded = Counter(len(line) for line in lines if re.fullmatch(r" *\d[ \d]* ", line))
        rows = [(line, _blank_of(line)) for line in lines]
        sizes = [_size_of(self._dotted(line, blank)) for line, blank in rows]
        rows = [row for row, size in zip(rows, sizes, strict=True) if size]
        self.blank = _commonest([blank for _, blank in rows], ".")
        self.size = _commonest([size for size in sizes if size], CLASSIC.size)
        if self.size != CLASSIC.size and 2 * sum(len(line) for line, _ in rows) < self.size**2:
            self.size, self.blank = CLASSIC.size, "."  # less than half a grid is likelier damage
        # The blanks that rules are also drawn with, as far as rows use them.
        self.blanks = {mark for line, _ in rows for mark in line if mark in BLANKS}
        self.blanks |= {" " for line, _ in rows if _is_framed_with_spaces(line)}

    def normal(self, typed: str) -> str:
        """A line in ASCII, without markup, and with dots for blanks."""
        return self._dotted(_unmarked(typed), self.blank)

    def _dotted(self, text: str, blank: str) -> str:
        if blank == " " and re.fullmatch(_SPACED_ROW, text):
            # Editors strip the spaces at the ends of all rows, or leave them all alike.
            is_usual = self._padded[len(text)] == max(self._padded.values(), default=0)
            return (text.rstrip(" ").ljust(CLASSIC.size) if is_usual else text).replace(" ", ".")
        if blank in " ." or re.match(_COMMENT, text):
            return text
        pairs = ((word, word.replace(blank, ".")) for word in re.split(r"([ \t,])", text))
        return "".join(new if sum(map(str.isalpha, new)) < 2 else old for old, new in pairs)


def _unmarked(line: str) -> str:
    text = plain(line)
    is_marked = ">" in text or "\\" in text or "- " in text
    return re.sub(rf"{_QUOTE}|{_BULLET}|{_TAG}|\\", "", text) if is_marked else text


def _blank_of(line: str) -> str:
    """Its commonest symbol; its only letter; or the space, between digits that it does not part."""
    others = line.translate(_NO_BLANKS)
    if not others and " " in line and not re.fullmatch(r"\d( \d)* ?", line):
        return " " if re.fullmatch(r"[ \d]{2,9} *", line) else "."
    blank = blank_among(others) or "."
    is_text = blank.isalpha() and (len(set(others)) > 1 or others == line)
    return "." if is_text or pencil_marks(line) else blank


def _size_of(line: str) -> int | None:
    """That at which a line is a puzzle or a whole row."""
    if pencil_marks(line):
        return CLASSIC.size
    puzzle = read_line(line, min(SIZE_OF_AREA))  # 16 spaced blanks are rather an empty row
    if isinstance(puzzle, bytes) and (any(puzzle) or line.count(" ") < CLASSIC.size):
        return SIZE_OF_AREA[len(puzzle)]
    marks = marks_in(without_label(line.partition("#")[0]))
    is_row = len(marks) in (*SIZES, LARGEST) and is_whole(marks, len(marks))
    if is_row and not re.fullmatch(r"[-_*]+|[A-Z]?[a-z]+", "".join(marks)):  # a rule, or a word
        return len(marks)
    return CLASSIC.size if _is_framed_with_spaces(line) else None


def _is_framed_with_spaces(line: str) -> bool:
    return "|" in line and len(marks := marks_in(line)) < CLASSIC.size and set(marks) <= set(DIGITS)


def _commonest(votes: list[_Vote], usual: _Vote) -> _Vote:
    """A tie goes to the usual one."""
    counts = Counter({usual: 0})
    counts.update(votes)
    return max(counts, key=counts.__getitem__)
