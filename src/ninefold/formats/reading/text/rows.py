"""One line of a grid. Its cells are what is left without labels, frames and remarks."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ninefold.formats.reading.marks import DIGITS, mark_of, symbols_of
from ninefold.rules import CLASSIC

_FRAME = str.maketrans(dict.fromkeys("|!,;[]{}", " "))
_NAME = r"(?:[rR](?:ow |OW )?\d\d?|[A-Ja-j])(?=[\s|:]):?|[1-9][:)]"  # r1, Row 1:, A, 1)
_ASSIGNED = r"[A-Za-z_][^=]{0,60}=(?=[ \w.(]{0,20}[\[{])[ \w.(]*"  # board = np.array([[
_LABEL = rf"\s*(?:{_ASSIGNED}|{_NAME}|(?P<number>\d\d?)(?=\s*\|))"
_BEFORE_REMARK = r"(.{9,}?)\s[(\[]?[^\W\d_xX]{2}"
_WALLED = r"([:+*])(...)\1(...)\1(...)\1|(...)([:+])(...)\6(...)"  # *53.*.7.*...* or 53.+.7.+...
_WIDE_CELLS = r"\s*\|(?:(?:(?!\|) *+\d{0,2} *+\|){4}){3,4}\s*"
_CANDIDATES = "|".join(
    (
        r"[*#@A-H]?(?:-?[1-9]){1,9}",  # 158; HoDoKu marks a step as *158, and a removal as 1-58
        "".join(f"[{digit}.0]" for digit in DIGITS),  # 1...5..8.
        r"u[1-9]",  # SudoCue's digit that the player placed
    )
)
_WORD = r"[^\W\d_xXoO].?[^\W\d_xX]{2}|[^\0-\x7f]{2}"  # letters that are neither blanks nor zeros
_DATE = r"(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d{4})([\sT].*)?"
_NUMBER = "|".join(
    (
        r"\d{1,3}|[1-9]\d{3,6}",  # a puzzle's own
        r"\d\d?(?:\s*+[x,]\s*+|\s++)\d\d?|9 3 3",  # a size
        r"[A-Z] ?\d{3,6}",  # a move in Simple Sudoku
        r"20[0-4]\d(0[1-9]|1[0-2])[0-3]\d",  # a date
    )
)
_HEADING = rf"[-=*\s(\[]*(?:{_NUMBER})([.):\]]?|[-=*\s]+)"
_RULE_MARKS = "-_*=+~.:'`/<>^\" "


def marks_in(text: str) -> Sequence[str]:
    """A line's characters without its frame, or its words if those are numbers like 12 or -1."""
    if _has_wide_cells(text):
        return [field.strip() or "." for field in text.split("|")[1:-1]]
    words = text.translate(_FRAME).split()
    characters = "".join(words)
    if len(words) == len(characters) or len(words) <= 2:
        return characters
    numbers = [mark_of(word) if word not in ".-*_xX" else None for word in words]
    is_long = len(words) > CLASSIC.size and all(len(word) <= 2 for word in words)
    if is_long or all(numbers) or ("0" in words and "-" in characters):  # a grid has one blank
        return [number or word for number, word in zip(numbers, words, strict=True)]
    return characters


def pencil_marks(text: str) -> list[str]:
    """Nine lists of candidates, as in `| 1589 7 3 | ...`; or nearly nine, if the row is broken."""
    words = text.replace("|", " ").replace(":", " ").split()
    if abs(len(words) - CLASSIC.size) > 2 or len(words) == len("".join(words)):
        return []
    lists = [] if _has_wide_cells(text) else [*filter(is_candidates, words)]
    is_broken = not len(lists) == len(words) == CLASSIC.size
    several = sum(len(word) > 1 and word != "-1" for word in lists)
    return words if several > is_broken and len(words) - len(lists) <= 1 else []


def is_candidates(word: str) -> bool:
    return bool(re.fullmatch(_CANDIDATES, word))


def row_in(text: str, size: int) -> Sequence[str]:
    """The marks of a line, in the first way that makes them a whole row, if any does."""
    text = without_label(text, size)
    marks = _cells_in(text, size)
    if not is_whole(marks, size) and (before := re.match(_BEFORE_REMARK, text)):
        return rest if is_whole(rest := _cells_in(before[1], size), size) else marks
    return marks


def is_whole(marks: Sequence[str], size: int) -> bool:
    return len(marks) == size and set(marks) - symbols_of(size) <= {" "}


def is_drawing(marks: Sequence[str], size: int) -> bool:
    """Whether these may be a rule or a border. Dots alone are cells, unless they are few."""
    joined = "".join(marks)
    return not joined.strip(_RULE_MARKS) and (bool(joined.strip(".")) or len(marks) <= size // 3)


def is_title(text: str, marks: Sequence[str], size: int, is_inside: bool) -> bool:
    """Whether a line that is no whole row is a date, a number or words, and no broken row."""
    odd = [mark for mark in marks if mark not in symbols_of(size) and mark not in " oO"]
    is_as_wide = len(marks) == size and len(text.split()) in (1, size)
    if re.fullmatch(_DATE, text):
        return True
    if is_as_wide and len(set(odd)) == 1:  # it has a typo, or a blank of its own
        return False
    if is_inside and (is_as_wide or not odd):  # of a grid, which needs it
        return False
    if re.fullmatch(_HEADING, text) or 3 * len(odd) > len(marks):
        return True
    has_word = size == CLASSIC.size and re.search(_WORD, text)
    return bool(odd and (has_word or len(marks) < min(size, 6)))


def without_label(text: str, size: int | None = None) -> str:
    """`text` with spaces in place of a row's name, as in `A 5 3 ...` or `1 | 5 3 | ...`."""
    if not (label := re.match(_LABEL, text)):
        return text
    rest = " " * label.end() + text[label.end() :]
    is_named = not label["number"] and len(marks_in(rest)) == size
    return rest if is_named or _is_framed(rest) else text


def _has_wide_cells(text: str) -> bool:
    """Whether it has 12 or 16 cells, each between bars, as in `|16|  | 7|`."""
    return text.count("|") > 12 and bool(re.fullmatch(_WIDE_CELLS, text))


def _is_framed(text: str) -> bool:
    """Whether a bar opens the row. One that only parts its first cell from the rest does not."""
    before, *boxes = text.split("|")
    if before.strip() or len(boxes) < 3:
        return False
    return len(boxes) == 3 or len(boxes[0]) > 3 or not boxes[-1].strip()


def _cells_in(text: str, size: int) -> Sequence[str]:
    """Too many marks may include walls, and too few may have spaces as blanks."""
    marks = marks_in(text)
    if len(marks) > size == CLASSIC.size:
        return _between_walls("".join(marks)) or marks
    if (
        len(marks) < size
        and "|" in text
        and re.fullmatch(r"[1-9]*[^\W\d_xX]?[1-9]*", "".join(marks))
    ):
        spaced = _between_bars(text, size)
        return spaced if len(spaced) == size and spaced.replace(" ", "") == marks else marks
    return marks


def _between_walls(marks: str) -> str:
    walled = re.fullmatch(_WALLED, marks)
    cells = "".join(part for part in walled.groups("") if len(part) == 3) if walled else ""
    return cells if cells.strip("-_*") else ""  # else it is a rule


def _between_bars(text: str, size: int) -> str:
    """Bars part cells or boxes. In a box, a digit belongs to the third that it stands in."""
    parts = text.replace("||", "|").replace("[", " ").replace("]", " ").split("|")
    if len(parts) == 3:  # without outer bars, the outer spaces may be missing
        width = len(parts[1])
        parts = [parts[0].rjust(width)[-width:], parts[1], parts[2].ljust(width)[:width]]
    elif len(parts) != size:
        parts = parts[1:-1]
    if len(parts) == 3 and len(set(map(len, parts))) == 1 and (third := round(len(parts[0]) / 3)):
        cuts = slice(third), slice(third, -third), slice(-third, None)
        parts = [box[cut] for box in parts for cut in cuts]
    return "".join(part.strip() or " " for part in parts) if len(parts) == size else ""
