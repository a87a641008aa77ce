"""One line of a grid. Its cells are what is left without labels, frames and remarks."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ninefold.formats.reading.marks import DIGITS, mark_of, strays, symbols_of
from ninefold.rules import CLASSIC

_FRAME = str.maketrans(dict.fromkeys("|!,;[]{}", " "))
_LABEL = r"\s*(?:(?:[rR](?:ow |OW )?\d\d?|[A-Ja-j])(?=[\s|:]):?|[1-9][:)]|(\d\d?)(?=\s*\|))"
_WALLED = r"([:+*])(...)\1(...)\1(...)\1|(...)([:+])(...)\6(...)"
# HoDoKu marks the cells of a step as *12, #12, @12 or A12, and what it removes as 1-2.
# SudoCue writes u5 for a digit that the player placed.
CANDIDATES = r"u[1-9]|[*#@A-H]?(?:-?[1-9]){1,9}|" + "".join(f"[{digit}.0]" for digit in DIGITS)
# Titles without a word: a number, a size such as 9x9, Simple Sudoku's moves (I242), or a date.
_NUMBER = (
    r"[-=*\s(\[]*(\d{1,3}|[1-9]\d{3,6}|\d\d?\s*[x, ]\s*\d\d?|9 3 3)([.):\]]?|[-=*\s]+)"
    r"|[A-Z] ?\d{3,6}|20[0-4]\d(0[1-9]|1[0-2])[0-3]\d"
)
_DATE = r"(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d{4})([\sT].*)?"
_WORD = r"[^\W\d_xXoO].?[^\W\d_xX]{2}|[^\0-\x7f]{2}"


def marks_in(text: str) -> Sequence[str]:
    """A line's characters without its frame, or its words if those are numbers like 12 or -1."""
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
    lists = [word for word in words if re.fullmatch(CANDIDATES, word)]
    is_broken = not len(lists) == len(words) == CLASSIC.size
    several = sum(len(word) > 1 and word != "-1" for word in lists)
    return words if several > is_broken and len(words) - len(lists) <= 1 else []


def row_in(text: str, size: int) -> Sequence[str]:
    """The marks of a line, in the first reading that makes them a whole row, if any does."""
    text = without_label(text, size)
    if is_whole(marks := _unwalled(text, size), size):
        return marks
    remarked = re.match(r"(.{9,}?)\s[(\[]?[^\W\d_xX]{2}", text)
    return rest if remarked and is_whole(rest := _unwalled(remarked[1], size), size) else marks


def is_whole(marks: Sequence[str], size: int) -> bool:
    return len(marks) == size and set(marks) - symbols_of(size) <= {" "}


def without_label(text: str, size: int | None = None) -> str:
    """`text` with spaces in place of a row's name, as in `A 5 3 ...` or `1 | 5 3 | ...`."""
    if not (label := re.match(_LABEL, text)):
        return text
    rest = " " * label.end() + text[label.end() :]
    before, *boxes = rest.split("|")
    is_closed = len(boxes) == 3 or (len(boxes) > 3 and (len(boxes[0]) > 3 or not boxes[-1].strip()))
    is_named = not label[1] and len(marks_in(rest)) == size
    return rest if is_named or (is_closed and not before.strip()) else text


def _unwalled(text: str, size: int) -> Sequence[str]:
    """The marks between walls that are drawn with `:+*`, or between bars with spaces as blanks."""
    if len(marks := marks_in(text)) == size:
        return marks
    if size == CLASSIC.size and (walled := re.fullmatch(_WALLED, "".join(marks))):
        inner = "".join(part for part in walled.groups("") if len(part) == 3)
        return inner if inner.strip("-_*") else marks  # else it is a rule
    if len(marks) > size or "|" not in text or len(strays("".join(marks))) > 1:
        return marks
    boxes = text.replace("||", "|").replace("[", " ").replace("]", " ").split("|")
    if len(boxes) == 3:  # without outer bars, the outer spaces may be missing
        width = len(boxes[1])
        boxes = ["", boxes[0].rjust(width)[-width:], boxes[1], boxes[2].ljust(width)[:width], ""]
    cells = boxes[1:-1] if len(boxes) != size else boxes
    if len(cells) == 3 and len(set(map(len, cells))) == 1 and (third := round(len(cells[0]) / 3)):
        cuts = slice(third), slice(third, -third), slice(-third, None)
        cells = [box[cut] for box in cells for cut in cuts]
    spaced = "".join(cell.strip() or " " for cell in cells)
    is_own = spaced.replace(" ", "") == marks and not set(marks) & set(".0_*-=+:xX")
    return spaced if len(spaced) == len(cells) == size and is_own else marks


def is_title(text: str, marks: Sequence[str], size: int, is_inside: bool) -> bool:
    """Whether a line that is no whole row is a title. Inside a grid, few are."""
    odd = [mark for mark in marks if mark not in symbols_of(size) and mark not in " oO"]
    if re.fullmatch(_DATE, text):
        return True
    is_as_wide = len(marks) == size and len(text.split()) in (1, size)
    if (is_inside and (is_as_wide or not odd)) or (is_as_wide and len(set(odd)) == 1):
        return False
    has_word = size == CLASSIC.size and re.search(_WORD, text)
    is_wordy = len(marks) < 3 * len(odd) or (odd and (len(marks) < min(size, 6) or has_word))
    return bool(is_wordy or re.fullmatch(_NUMBER, text))
