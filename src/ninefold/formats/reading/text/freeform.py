"""The general reader of plain text. A line is a puzzle, a row of a grid, a gap or a title."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ninefold.errors import MalformedPuzzle, SudokuError, UnreadableInput
from ninefold.formats.reading.base import Found, Reader
from ninefold.formats.reading.marks import REMARK, strays
from ninefold.formats.reading.sizes import unsupported
from ninefold.formats.reading.sources.feed import Place
from ninefold.formats.reading.text.grids import Row
from ninefold.formats.reading.text.lines import SHORTEST, puzzles_in, read_field, read_line
from ninefold.formats.reading.text.programs import LINK, link_fault
from ninefold.formats.reading.text.rows import (
    is_candidates,
    is_drawing,
    is_title,
    is_whole,
    pencil_marks,
    row_in,
)
from ninefold.formats.reading.text.stacking import BLANK, RULE, TITLE, Stack
from ninefold.formats.reading.text.style import Style
from ninefold.rules import CLASSIC, SIZES, rules_of

_STARTS_WITH_WORD = r"[ \t=]*(?!(?i:row ))([A-NP-WYZa-np-wyz][A-WYZa-wyz]|[^\0-\x7f])"
# What a SadMan file keeps of a game in progress, under headings like [State].
_PROGRESS = r"\[(state|pencil ?marks|colou?rs|solution|moves|history|timer?|options)\]"
_COMMENT = re.compile("#|//|<-|:=")
_COUNTING = "".join(map(str, range(max(SIZES) + 1)))  # as the labels of columns do
_ROOM_FOR_PUZZLE = rf"\S{{81}}|^(\D*+\d){{{SHORTEST}}}"
_LONGEST_TITLE = 80  # of those that the kernel knows too


class Freeform:
    """Takes the lines that the kernel leaves, and adds their records to the reader."""

    def __init__(self, reader: Reader, takes_lines: bool, takes_grids: bool) -> None:
        self.style = Style(reader.feed.head_lines())
        if self.style.size not in SIZES:
            raise UnreadableInput(unsupported(self.style.size).cause, topic="unsupported")
        self.stack = Stack(reader, self.style.size)
        self.titled = False  # whether any line so far was a title
        self.skips_seconds = False  # whether any held a second puzzle
        self.in_progress = False  # whether this is a part of a saved game other than its clues
        self._section, self._section_digits = "", 0
        self._reader, self._takes_lines, self._takes_grids = reader, takes_lines, takes_grids
        self._announced: tuple[int, int] | None = None  # a count, and its line

    def finish(self) -> None:
        self.stack.add_gap(TITLE)
        total, size = self._reader.total, self.style.size
        count, line = self._announced or (total, None)
        is_size = total == 1 and count in (size, *rules_of(size).box_shape)
        if total and count != total and not is_size:
            cause = f"the count says {count} puzzles, but the file has {total}"
            self._reader.warn(SudokuError(cause, line=line))

    def take(self, typed: str, place: Place) -> None:
        text, number, size = self.style.normal(typed), place[1], self.style.size
        bare = text.strip()
        self._follow_sections(text)
        if self.in_progress or (number == 1 and bare in ("puzzle", "quizzes", "question")):
            self.stack.add_gap(TITLE)  # the header of a table with one column makes no `titled`
        elif not bare or _is_comment(bare):
            self.stack.add_gap(BLANK)
        elif self._takes_grids and size == CLASSIC.size and (words := pencil_marks(text)):
            row = Row(["." if is_candidates(word) else word for word in words], place, text)
            row.candidates = words
            self.stack.push(row)
        elif self._is_count(bare):
            self._announced = int(bare), number
        elif size == CLASSIC.size and not self.stack.is_open and _is_short_title(typed, text):
            self._take_title(text, number)
        elif (found := read_line(text, min(SHORTEST, size * size - size))) is not None:
            cause = f"a whole puzzle on one line, expected a row of {size} cells"
            self._add_line(number, found if self._takes_lines else MalformedPuzzle(cause))
            self._notice_second(text, number)
        elif self._takes_grids:
            self._take_row(text, place)
        else:
            self._take_title(text, number)

    def _follow_sections(self, text: str) -> None:
        """A section ends at the next heading or title, and a solution also with its last digit."""
        bare = text.strip().lower()
        if bare.startswith("[") and bare.endswith("]"):
            self.in_progress = bool(re.fullmatch(_PROGRESS, bare))
            self._section, self._section_digits = bare, 0
        elif self.in_progress:
            is_solved = self._section == "[solution]" and self._section_digits >= CLASSIC.area
            self.in_progress = not (re.match(_STARTS_WITH_WORD, text) or is_solved)
            self._section_digits += sum(map(str.isdigit, bare))

    def _take_row(self, line: str, place: Place) -> None:
        text, size, is_inside = _COMMENT.split(line, 1)[0], self.style.size, self.stack.is_open
        marks = row_in(text, size)
        if is_drawing(marks, size):
            self._take_drawing(marks, place)
        elif is_whole(marks, size):
            may_be_labels = "".join(marks) in _COUNTING and " " in text.strip() and not is_inside
            self.stack.push(Row(marks, place, text, doubtful=may_be_labels))
        elif is_title(text.strip(), marks, size, is_inside):
            self._take_title(line, place[1])
        else:
            self.stack.push(Row(marks, place, text))

    def _take_drawing(self, marks: Sequence[str], place: Place) -> None:
        """A rule, unless it is a row's worth of a blank that this text uses."""
        size, blanks = self.style.size, self.style.blanks
        if is_whole(marks, size) and len(set(marks)) == 1 and (not blanks or marks[0] in blanks):
            self.stack.push(Row("." * size, place, doubtful=True))
        else:
            self.stack.add_gap(RULE)

    def _is_count(self, bare: str) -> bool:
        """Whether this is a number above all puzzles, and the only one: else they are titles."""
        if self._reader.total or self.titled or self.stack.rows or self._announced:
            return False
        if not re.fullmatch("[1-9][0-9]{0,6}", bare) or len(bare) == self.style.size:
            return False
        numbers = re.findall(rb"(?<![^\r\n])(\d{1,7}) *[\r\n]", self._reader.feed.head)
        return sum(len(number) != self.style.size for number in numbers) <= 1

    def _take_title(self, text: str, number: int) -> None:
        """In a file that has had no titles, words in the place of a puzzle are a broken puzzle."""
        in_place = self._reader.last_line == number - 1 > 0 and not self.titled
        if not self._takes_grids or (in_place and not re.match(REMARK, text)):
            marks = text.replace(" ", "")
            self._add_line(number, read_field(text if strays(marks) else marks))
            return
        self.titled = True
        self.stack.add_gap(TITLE)
        if "." in text and (link := re.search(LINK, text.partition("#")[0])):
            warning = link_fault(link[0])
            warning.line = number
            self._reader.warn(warning)
        elif re.search(_ROOM_FOR_PUZZLE, text, re.A) and not re.match(REMARK, text):
            cause = "skipped this line as a title; if it is a puzzle, its layout is not known"
            self._reader.warn(SudokuError(cause, line=number))

    def _notice_second(self, text: str, number: int) -> None:
        if self.skips_seconds or len(text) <= 2 * self.style.size**2:
            return
        if len(puzzles_in(text.partition("#")[0], self.style.size)) > 1:
            self.skips_seconds = True
            cause = "this line holds several puzzles; of each such line only the first is read"
            self._reader.warn(SudokuError(cause, line=number))

    def _add_line(self, number: int, found: Found) -> None:
        self.stack.add_gap(TITLE)
        self._reader.add(number, found)


def _is_comment(bare: str) -> bool:
    """A line that starts with "#", unless that is the blank of a whole puzzle."""
    marks = re.sub(r"[ \t|]", "", bare) if bare.count("#") > 1 else ""
    is_puzzle = len(marks) == CLASSIC.area and re.fullmatch("#*+[1-9][#1-9]*", marks)
    return bare.startswith(("#", "//")) and not is_puzzle


def _is_short_title(typed: str, text: str) -> bool:
    """The titles that the kernel knows too: a word, and then no room for a puzzle or a link."""
    if (
        len(typed) > _LONGEST_TITLE
        or not re.match(_STARTS_WITH_WORD, text)
        or re.search("/[/?]", text)
    ):
        return False
    return len(typed) - len(strays(typed)) < SHORTEST and not typed.endswith(",")
