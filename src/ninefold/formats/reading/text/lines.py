"""A puzzle on one line, among whatever else stands there.

It is the first word that looks like one, or else the whole line in equal groups. A full grid
comes last, as it may be the solution of a damaged puzzle.
"""

from __future__ import annotations

import re

from ninefold.errors import MalformedPuzzle
from ninefold.formats.chunk import Game
from ninefold.formats.reading.base import Found
from ninefold.formats.reading.clues import clues_in
from ninefold.formats.reading.marks import (
    DIGITS,
    SCIENTIFIC,
    blank_among,
    cells_from,
    mask_of,
    plain,
    puzzle_of,
    stray_fault,
    strays,
    with_candidates,
)
from ninefold.formats.reading.text.programs import LINK, link_fault, read_packed
from ninefold.grid import SIZE_OF_AREA
from ninefold.rules import CLASSIC, RULE_NAMES, rules_of

SHORTEST = 26  # marks; fewer are taken for a row of a grid, not for a damaged puzzle

_SIZE, _AREA = CLASSIC.size, CLASSIC.area
_LONG = 70  # characters; no id or hash is as long
_SEPARATORS = r"""\s,;:|=?&/#"'`()\[\]{}<>"""
# A space ends the rules, unless more of them plainly follow.
_NEXT_RULE = rf" +(?=~(?i:{'|'.join(RULE_NAMES)}|regions=|cages=))"
_WITH_RULES = (
    rf"(?<![^{_SEPARATORS}])([^{_SEPARATORS}~]{{12,}}+)(?:{_NEXT_RULE})?"
    rf"(~[A-Za-z](?:[\w~=:/-]|{_NEXT_RULE}| +(?=[/ ]{{0,2}}(?:\d+:)?[rR]\d+[cC]\d))*)"
)


def read_line(text: str, shortest: int = SHORTEST) -> Found | None:
    """The puzzle in a line or field of plain text, or None if nothing in it looks like one."""
    if len(text) == _AREA and not strays(text) and not _is_rule(text):
        return cells_from(text)
    if "~" in text and (match := re.search(_WITH_RULES, text)):
        return _with_rules(_read_word(match[1], match.start()), re.sub(" +~", "~", match[2]))
    if len(text) < shortest and "+" not in text:
        return None
    text = _with_rows_apart(text)
    return read_packed(text) or _read_whole(text) or _read_among_words(text, shortest)


def read_field(field: str) -> Found:
    """The puzzle in a field or string that has to hold one."""
    text = plain(field).strip()
    found = read_line(text, min(SIZE_OF_AREA))
    if isinstance(found, MalformedPuzzle):
        found.column = None  # it counts from the start of the field, not of the line
    if found is not None:
        return found
    if not text:
        return MalformedPuzzle(f"the puzzle is missing: 0 cells, expected {_AREA}")
    if link := re.search(LINK, text):
        return link_fault(link[0])
    if strays(text):
        cause = f"found {text!r:.40}, expected a puzzle of {_AREA} cells"
        return MalformedPuzzle(cause, topic="no-puzzle")
    return _read_word(text, 0)


def puzzles_in(text: str, size: int) -> list[bytes]:
    """The words of a line that are whole puzzles with both clues and blanks."""
    found = (puzzle_of(word, size) for word in re.findall(rf"[^{_SEPARATORS}]{{16,}}", text))
    return [cells for cells in found if isinstance(cells, bytes) and any(cells) and 0 in cells]


def _with_rules(cells: Found, suffix: str) -> Found:
    if not isinstance(cells, bytes):
        return cells
    try:
        return Game(cells, rules=rules_of(SIZE_OF_AREA[len(cells)], suffix))
    except MalformedPuzzle as fault:
        return fault.with_traceback(None)


def _read_whole(text: str) -> Found | None:
    """A line of just the right length, whose blank or typo may be what would split it."""
    body = text.strip()
    odd = strays(body[:-3]) if len(body) == _AREA else ""  # a rating may follow too few cells
    blank = blank_among(odd)
    typos = odd.replace(blank, "") if blank and blank not in ",;|" else odd
    is_meant = odd and len(typos) <= 1 and re.search(r"\d", body)
    return _read_word(body, text.index(body)) if is_meant else None


def _with_rows_apart(text: str) -> str:
    """A dot or a dash is no blank if it stands only between nine rows of equal length."""
    for mark in ".-" if len(text) > _AREA else "":
        if text.count(mark) == _SIZE - 1 and len(set(map(len, text.strip().split(mark)))) == 1:
            return text.replace(mark, " ")
    return text


def _read_among_words(text: str, shortest: int) -> Found | None:
    """The first long word that is no full grid; else groups; else the first word with cells."""
    words = [w for w in re.finditer(rf"[^{_SEPARATORS}]+", text) if _is_puzzle(w[0], shortest)]
    full = [word for word in words if len(word[0]) == _AREA and not word[0].strip(DIGITS)]
    if long := [word for word in words if len(word[0]) >= _LONG and word not in full]:
        return _read_word(long[0][0], long[0].start())
    before = text[: full[0].start()] if full else text
    if "+" in before and re.search(rf"(?<![\w.]){SCIENTIFIC}(?!\w)", before):
        return MalformedPuzzle(
            "the puzzle is a number in scientific notation; a spreadsheet rounded it and the "
            "digits are lost, so import that column as text"
        )
    grouped = _read_groups(before, shortest)
    if words and not isinstance(grouped, bytes):
        return _read_word(words[0][0], words[0].start())
    return grouped


def _is_rule(word: str) -> bool:
    return not word.strip("-_*+~.") and bool(word.strip(".")) and word != word[0] * _AREA


def _is_puzzle(word: str, shortest: int) -> bool:
    """Whether a word is a puzzle, or can only be meant as one. The longer, the more damage."""
    if len(word) < shortest or _is_rule(word):
        return False
    is_damaged = len(strays(word)) <= len(word) * (0.1 if len(word) < _LONG else 0.75)
    return is_damaged or getattr(puzzle_of(word), "topic", None) in (None, "unsupported")


def _read_word(word: str, start: int) -> Found:
    odd = strays(word)
    if len(word) == _SIZE * _AREA and not odd:
        if any(mark in DIGITS and mark != DIGITS[k % _SIZE] for k, mark in enumerate(word)):
            cause = f"{len(word)} characters, but not nine candidates in order for each cell"
            return MalformedPuzzle(cause)
        return with_candidates([mask_of(word[k : k + _SIZE]) for k in range(0, len(word), _SIZE)])
    found = puzzle_of(word)
    if isinstance(found, bytes):
        return found
    if found.cells:
        found.column = start + found.cells[0] + 1
    elif len(odd) == 1 and abs(len(word) - _AREA) < _SIZE and (at := word.index(odd)) < _AREA:
        return stray_fault(odd, at, start + at + 1)
    elif len(word) < _AREA and word.isdigit() and word[0] != "0" and "0" in word:
        found.cause += "; a spreadsheet may have dropped its leading zeros"
    return found


def _read_groups(text: str, shortest: int) -> Found | None:
    """A puzzle in equal groups, such as rows, cells or clues; or what is left of one."""
    text = text.partition("#")[0].rpartition(":")[2]
    groups = re.findall(rf"[^{_SEPARATORS}+]+", text)
    while groups and strays(groups[-1]) and len(groups[-1]) > max(1, len(groups[0])):
        groups.pop()
    marks, widths = "".join(groups), set(map(len, groups))
    is_cells = len(groups) > _AREA and widths <= {1, 2}
    if len(groups) < 2 or len(marks) < shortest or not (is_cells or re.search(r"[\d.]", marks)):
        return None
    found = (widths <= {1, 3} and clues_in(marks)) or puzzle_of(groups if is_cells else marks)
    if is_cells or (len(widths) == 1 and (isinstance(found, bytes) or len(marks) == _AREA)):
        return found
    is_mostly_cells = len(strays(marks)) <= len(marks) // 10 and re.search(r"\d", marks)
    if len(marks) < 2 * SHORTEST or not is_mostly_cells:
        return None
    if len(marks) == _AREA:
        return MalformedPuzzle(f"{_AREA} cells in uneven groups; one group may have lost a cell")
    return puzzle_of(groups if len(groups) == _AREA else marks, _SIZE)
