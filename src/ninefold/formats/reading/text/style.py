"""What holds for a whole text: the size and the blank that most of its first lines have."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ninefold.formats.reading.marks import DIGITS, MARKS, blank_among, plain, symbols_of
from ninefold.formats.reading.sizes import LARGEST
from ninefold.formats.reading.text.lines import read_line
from ninefold.formats.reading.text.rows import is_whole, marks_in, pencil_marks, without_label
from ninefold.grid import BLANKS, SIZE_OF_AREA
from ninefold.rules import CLASSIC, SIZES

_MARKUP = r"^(?: ?>)+ |^>+(?=[\d.|+-]|$)|\\|</?[a-z]{1,9} ?/?>(?![<>^])"  # quotes, Markdown, HTML
_SPACED_ROW = r" {9,}|(?=.*\d)[ \d]{0,9}[^\s#]?[ \d]{0,9} *"  # with at most one typo
_NO_BLANKS = dict.fromkeys(map(ord, DIGITS + " \t|,"))
_VOTER = r"(?!#.*[a-z]{2}).*?([\d.]|[A-Z]\W*[A-Z]|-\W*[a-p])"  # it has cells, and is no comment
_SAMPLE = 64  # lines


class Style:
    """A line votes for its first reading; one without clues only shows what is possible."""

    def __init__(self, lines: list[str]) -> None:
        lines = [*map(_unmarked, lines)]
        self._padding = Counter(len(line) for line in lines if re.fullmatch(r" *\d[ \d]* ", line))
        self.blanks: set[str] = set()  # all that stand in rows with clues
        votes, cells = Counter[tuple[int, str]](), Counter({CLASSIC.size: CLASSIC.area})
        for line in [line for line in lines if re.match(_VOTER, line)][:_SAMPLE]:
            has_clue = bool(line.strip(BLANKS + " |"))
            for size, blank, count in self._readings(line):
                votes[size, blank] += has_clue
                cells[size] += count
                self.blanks.update(set(line) & set(BLANKS + blank.strip(". ")) if has_clue else ())
                if has_clue:
                    break
        likely = [(size, blank) for size, blank in votes if 2 * cells[size] >= size * size]
        likely.sort(key=lambda style: (-votes[style], style != (CLASSIC.size, "."), -style[0]))
        self.size, self.blank = likely[0] if likely else (CLASSIC.size, ".")

    def normal(self, typed: str) -> str:
        """A line in ASCII, without markup, and with dots for blanks."""
        return self._dotted(_unmarked(typed), self.blank)

    def _dotted(self, text: str, blank: str) -> str:
        if blank == " " and re.fullmatch(_SPACED_ROW, text):
            # Editors strip the spaces at the ends of all rows, or leave them all alike.
            is_whole = self._padding[len(text)] == max(self._padding.values(), default=0)
            return (text.rstrip(" ").ljust(CLASSIC.size) if is_whole else text).replace(" ", ".")
        if blank in " ." or re.match(r"\s*#.*[^\W\d_]{2}", text):
            return text
        pairs = ((word, word.replace(blank, ".")) for word in re.split(r"([ \t,])", text))
        return "".join(new if sum(map(str.isalpha, new)) < 2 else old for old, new in pairs)

    def _readings(self, line: str) -> Iterator[tuple[int, str, int]]:
        """A size, a blank and a count of cells, by which a line is a puzzle or a whole row."""
        own = blank_among(line.translate(_NO_BLANKS)) or "."
        if pencil_marks(line):
            yield CLASSIC.size, ".", CLASSIC.size
        if isinstance(found := read_line(line, min(SIZE_OF_AREA)), bytes):
            size = SIZE_OF_AREA[len(found)]
            yield size, "." if own in symbols_of(size) else own, len(found)
        may_be_spaces = " " in line and not re.search(r"0|^\d( \d)*$", line)
        for blank in dict.fromkeys((".", own, " " if may_be_spaces else ".")):
            marks = marks_in(without_label(self._dotted(line, blank).partition("#")[0]))
            if len(marks) in (*SIZES, LARGEST) and is_whole(marks, len(marks)):
                yield len(marks), blank, len(marks)
        if MARKS.issuperset(marks := marks_in(line)) and re.search(r"\d", line) and "|" in line:
            self.blanks.add(" ")
            yield CLASSIC.size, ".", len(marks)


def _unmarked(line: str) -> str:
    text = plain(line)
    return re.sub(_MARKUP, "", text) if ">" in text or "\\" in text else text
