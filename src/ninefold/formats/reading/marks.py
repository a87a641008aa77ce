"""The characters that people write cells with, and the puzzles that they make."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache

from ninefold.errors import MalformedPuzzle
from ninefold.formats.chunk import Game
from ninefold.formats.reading.base import Found
from ninefold.formats.reading.sizes import count_fault
from ninefold.grid import BLANKS, FROM_TEXT, SIZE_OF_AREA
from ninefold.rules import CLASSIC, rules_of

DIGITS = "123456789"
MARKS = frozenset(BLANKS + DIGITS)
FEWEST_CLUES = 17  # of any classic puzzle with one solution
SCIENTIFIC = r"\d([.,]\d+)?[eE]\+?[2-8]\d"

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_WITHOUT_MARKS = dict.fromkeys(map(ord, MARKS))

# Remarks that qqwing and chat programs put among puzzles.
REMARK = (
    r"\s*(```|~~~|\[/?code\]|end\s*$|The solution to|There (is|are) .*solutions?|No solve"
    r"|Puzzle (has no|is not)|\d+ puzzles? (generated|solved)|(\d+\. )?Round: "
    r"|[^\W\d][\w /]{0,40}: )"
)


def plain(text: str) -> str:
    """`text` with full-width, typographic and box-drawing characters as their ASCII kin."""
    return text.rstrip("\x1a") if text.isascii() else text.translate(_ascii_kin())


@cache
def _ascii_kin() -> dict[int, str]:
    kin = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    kin |= dict.fromkeys(range(0x2500, 0x2580), "+")
    kin |= dict.fromkeys(range(0x2000, 0x200B), " ")
    for others, ascii in (
        ("\u00a0\u202f\u3000", " "),
        ("\ufeff\u200b", ""),
        ("‐‑‒–—―−", "-"),
        ("·•∙⋅・。□☐○〇×", "."),
        ("…", "..."),
        ("─━═┄┅┈┉╌╍", "="),
        ("│┃║┆┇┊┋╎╏¦", "|"),
        ("“”", '"'),
        ("‘’", "'"),
    ):
        kin |= dict.fromkeys(map(ord, others), ascii)
    return kin


def is_comment(text: str) -> bool:
    """Whether a table's row starts with "#", other than as a spreadsheet's error value does."""
    return bool(re.match(r"\s*#(?![A-Z/0]+[!?]|N/A)", text))


def strays(text: str) -> str:
    """The characters of `text` that are neither digits nor the usual blanks."""
    return text.translate(_WITHOUT_MARKS)


def cells_from(marks: str) -> bytes:
    return marks.encode().translate(FROM_TEXT)


def mark_of(field: str, size: int = CLASSIC.size) -> str | None:
    """The mark for a cell that stands in a field of its own, as "4", "4.0" or ""."""
    field = plain(field).strip()
    if len(field) > 1 and (number := re.fullmatch(r"(-1|[0-9]+?)([.,]0*)?([eE]\+?0+)?", field)):
        field = number[1]
    if field in ("", "-1"):
        return "."
    return field if field in MARKS or field in symbols_of(size) else None


@cache
def symbols_of(size: int) -> frozenset[str]:
    """The usual blanks, and the digits in every alphabet."""
    return frozenset(_alphabet(size, "1")).union(_alphabet(size, "A") if size > len(DIGITS) else ())


@cache
def _alphabet(size: int, first: str) -> dict[str, int]:
    """What each mark stands for, where the digits start at "1", "0" or "A"."""
    if first == "A":
        spellings = [_LETTERS, _LETTERS.lower()]
        digits = {mark: k for marks in spellings for k, mark in enumerate(marks[:size], 1)}
    else:
        digits = {}
        for digit, number in enumerate(range(int(first), int(first) + size), 1):
            symbol = f"0{DIGITS}{_LETTERS}"[number]
            digits |= dict.fromkeys((str(number), symbol, symbol.lower()), digit)
            digits |= {f"{number:02}": digit, "..": 0} if size > len(DIGITS) else {}
    return dict.fromkeys(BLANKS, 0) | digits


def _alphabet_of(marks: Sequence[str], size: int) -> dict[str, int]:
    """Above 9x9, 0 is a digit if it is as rare as one, and the highest digit is missing."""
    usual = _alphabet(size, "1")
    if size > len(DIGITS) and set(DIGITS).isdisjoint(marks) and any(map(str.isalpha, marks)):
        return _alphabet(size, "A")
    if size > len(DIGITS) and 0 < marks.count("0") <= size and size not in map(usual.get, marks):
        return _alphabet(size, "0")
    return usual


def blank_among(others: Sequence[str]) -> str | None:
    """Of the marks that are no digits, the commonest is the blank, unless a usual one is there.

    A digit, a quote or a bracket is never the blank, and what stands only once is a typo.
    """
    if not others or not MARKS.isdisjoint(others):
        return None
    [(blank, count)] = Counter(others).most_common(1)
    is_symbol = blank.isprintable() and bool(blank.strip(DIGITS + " \"'()[]{}"))
    return blank if is_symbol and (count > 1 or blank in ("$", "?")) else None


def puzzle_of(marks: Sequence[str], size: int | None = None) -> bytes | MalformedPuzzle:
    """The puzzle with these marks in reading order, or the first thing wrong with them."""
    if len(marks) == CLASSIC.area and size in (None, CLASSIC.size) and MARKS.issuperset(marks):
        return cells_from("".join(marks))
    own = SIZE_OF_AREA.get(len(marks))
    if own is None or size not in (None, own):
        return count_fault(len(marks), size or CLASSIC.size)
    digits = _alphabet_of(marks, own)
    others = [mark for mark in marks if not digits.get(mark)]
    if len(others) < len(marks) and (blank := blank_among(others)):
        digits = digits | {blank: 0}
    cell = next((cell for cell, mark in enumerate(marks) if mark not in digits), None)
    if cell is None:
        return bytes([digits[mark] for mark in marks])
    fault = stray_fault(marks[cell], cell, size=own)
    # Without a known size, this may as well be a classic puzzle that was cut short.
    return fault if size or own >= CLASSIC.size else count_fault(len(marks), otherwise=fault)


def with_candidates(candidates: list[int], placed: Collection[int] = ()) -> Found:
    """A puzzle whose givens are its cells with one candidate, except those a player `placed`."""
    position = bytes(mask.bit_length() * (mask.bit_count() == 1) for mask in candidates)
    cells = bytes(digit * (cell not in placed) for cell, digit in enumerate(position))
    if not any(cells):
        return MalformedPuzzle(
            "a puzzle of candidates with no solved cell; "
            "its restrictions cannot be written as classic givens"
        )
    return Game(cells, tuple(candidates), position)


def mask_of(marks: str) -> int:
    return sum(1 << index for index, digit in enumerate(DIGITS) if digit in marks)


def stray_fault(
    stray: str, cell: int, column: int | None = None, size: int = CLASSIC.size
) -> MalformedPuzzle:
    return MalformedPuzzle(
        f"found {stray!r:.40} at {rules_of(size).cell_name(cell)}, which is neither a digit nor a "
        f"blank; write 1-{size} for a clue, or '.' or '0' for an empty cell",
        column=column,
        cells=(cell,),
        topic="stray",
        found=stray[:40],
    )
