"""What a bracketed value may be on its own: a cell, a row or a clue; and the grids they make."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from ninefold._kernel.text import rows_clash
from ninefold.formats.chunk import Game
from ninefold.formats.reading.base import Found
from ninefold.formats.reading.clues import Clue, order_of, puzzle_of_clues
from ninefold.formats.reading.documents.brackets import Item, Word, as_json, is_object
from ninefold.formats.reading.marks import (
    DIGITS,
    MARKS,
    cells_from,
    mark_of,
    plain,
    puzzle_of,
    symbols_of,
)
from ninefold.formats.reading.text.grids import Row, grid_of
from ninefold.formats.reading.text.rows import marks_in
from ninefold.grid import NOT_A_CELL, SIZE_OF_AREA
from ninefold.rules import CLASSIC, SIZES

_WIDTHS = range(min(SIZES), 26)  # of rows, be their size supported or not
_LONGEST_ROW = 200  # characters
_MOST_KEYS = 20  # of an object that is a cell or a clue
_CELL_OF: dict[Any, int] = {None: 0, -1: 0, "": 0, ".": 0}
_CELL_OF |= {key: digit for digit in (0, *CLASSIC.digits) for key in (digit, str(digit))}
_NOTES = r"\w+PencilMarks|highlight|cArray|c"  # all that an empty cell of f-puzzles may have
_GIVEN = r"(is_?)?(given|fixed|clue|initial|original|locked|read_?only)|(is_?)?(editable)"


def mark(value: Any) -> str:
    """A value as the mark of a cell. What is none has more than two characters."""
    if value is None or value != value:
        return "."
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict | bytes):
        if not value and (isinstance(value, dict) or getattr(value, "bracket", "") == "{"):
            return "."
        return _mark_in(as_json(value)) if is_object(value) and len(value) < _MOST_KEYS else "[...]"
    return mark_of(str(value), max(SIZES)) or str(value)


def _mark_in(fields: dict[str, Any]) -> str:
    """That of an object which is one cell, and does not say where it stands."""
    key = next((key for key in fields if re.fullmatch("val(ue)?|digit", key, re.I)), None)
    if all(re.fullmatch(_NOTES, name) and not str(held).isdigit() for name, held in fields.items()):
        return "."
    if key is None or order_of(tuple(fields)) or any(len(str(v)) > 64 for v in fields.values()):
        return "[...]"
    return "." if _is_placed(fields, key) else mark(fields[key])


def _is_placed(fields: dict[str, Any], digit_key: str) -> bool:
    flags = (
        (re.fullmatch(_GIVEN, key, re.I), on) for key, on in fields.items() if key != digit_key
    )
    return any(flag and bool(on) == bool(flag[4]) for flag, on in flags)


def plain_cells(value: list[Any]) -> bytes | None:
    """A quick way for 81 cells, or 9 rows of 9, that are all written in the usual ways."""
    with suppress(KeyError, TypeError):
        if len(value) == CLASSIC.size and set(map(len, value)) == {CLASSIC.size}:
            value = [*chain.from_iterable(value)] if dict not in map(type, value) else []
        if len(value) == CLASSIC.area and bool not in map(type, value):
            return bytes(map(_CELL_OF.__getitem__, value))
    return None


def plain_strings(values: list[Any]) -> list[bytes]:
    """A quick way for a list of nothing but 9x9 puzzles in line form."""
    if not all(type(value) is str and len(value) == CLASSIC.area for value in values):
        return []
    puzzles = [*map(cells_from, values)]
    return [] if NOT_A_CELL in b"".join(puzzles) or any(map(is_table, puzzles[:1])) else puzzles


def is_cell(value: Any) -> bool:
    return len(mark(value)) <= 2


def marks_of(value: Any) -> Sequence[str]:
    if isinstance(value, str):
        text = plain(value).strip("\r\n")
        if text.count(",") >= min(SIZES) - 1 and re.search(r",\s*,|^\s*,", text):
            return [*map(mark, text.split(","))]
        has_spaces_as_blanks = len(text) == CLASSIC.size and not text.strip(DIGITS + " ")
        return text.replace(" ", ".") if has_spaces_as_blanks else marks_in(text)
    if isinstance(value, int):
        return str(value)
    if is_object(value):
        return (
            [mark(cell) for _, cell in sorted(as_json(value).items())]
            if _is_keyed_by_column(value)
            else ""
        )
    return [*map(mark, value)] if isinstance(value, list) else ""


def _is_keyed_by_column(fields: Any) -> bool:
    """Whether an object is a row, as in `{"A": 6, "B": 0, ...}` or `{"c1": 6, "c2": 0, ...}`."""
    keys = as_json(fields) if len(fields) == CLASSIC.size else ()
    return bool(keys) and all(re.fullmatch(r"[A-Za-z]|\D*\d", key) for key in keys)


def is_row(value: Any) -> bool:
    """Whether nearly all of its marks are digits, or one blank."""
    if isinstance(value, str | list) and len(value) > _LONGEST_ROW:
        return False
    marks = marks_of(value)
    is_bare = isinstance(value, int | Word)  # a short one is a number, or a range as in 1..9
    if len(marks) not in _WIDTHS or (is_bare and len(marks) < CLASSIC.size - 1):
        return False
    if 3 * sum(len(each) > 2 for each in marks) > len(marks):
        return False
    digits = symbols_of(len(marks) + 1) if len(marks) > CLASSIC.size else MARKS
    odd = {each for each in marks if each not in digits and not each.isdigit()}
    is_word = isinstance(value, str) and not re.search(r"[\d.]|^[A-Y]{12,}$", value)
    return len(set(marks)) <= 2 and not is_bare if is_word else len(odd) <= 2


def is_table(found: Found) -> bool:
    """Whether a grid is empty or full of repeats, as the look-up tables of a solver are."""
    if not isinstance(found, bytes):
        return False
    if len(found) == CLASSIC.area and not rows_clash(found):
        return not any(found)
    size = SIZE_OF_AREA[len(found)]
    rows = (found[at : at + size].replace(b"\0", b"") for at in range(0, len(found), size))
    return sum(len(row) - len(set(row)) for row in rows) > size or not any(found)


def grids_in(items: Sequence[Item]) -> Iterator[tuple[int, Found]]:
    """Rows make one grid, unless there are just enough for several. Each comes after its line."""
    rows = [Row(marks_of(item.value), (0, item.line)) for item in items]
    width = sorted(len(row.marks) for row in rows)[len(rows) // 2]
    if width == min(SIZE_OF_AREA):  # as wide as a row of the largest size
        small = [puzzle_of(row.marks) for row in rows]
        if 2 * sum(isinstance(found, bytes) and any(found) for found in small) > len(rows):
            yield from zip((item.line for item in items), small, strict=True)
            return
    size = width if width in SIZES and len(rows) != CLASSIC.size else CLASSIC.size
    step = len(rows) if len(rows) % size else size
    for start in range(0, len(rows), step):
        yield items[start].line, grid_of(rows[start : start + step], size)


def clue_of(value: Any) -> Clue | None:
    """Three numbers, or an object that names them. Then comes whether a player placed the digit."""
    if not isinstance(value, list | dict) or not 3 <= len(value) <= _MOST_KEYS:
        return None
    parts, is_placed = value, False
    if is_object(value):
        fields = as_json(value)
        if _is_keyed_by_column(value) or not (order := order_of(tuple(fields))):
            return None
        parts = [[*fields.values()][index] for index in order]
        is_placed = _is_placed(fields, [*fields][order[2]])
    marks = [*map(mark, parts[:2]), mark(parts[2]).replace(".", "0")] if len(parts) == 3 else []
    if not (marks and all(len(each) < 3 and not each.strip("0" + DIGITS) for each in marks)):
        return None
    return *map(int, marks), is_placed


def game_of(clues: Sequence[Clue]) -> Found:
    position = puzzle_of_clues([clue[:3] for clue in clues])
    if not isinstance(position, bytes) or not any(clue[3] for clue in clues):
        return position
    first = int(all(row and column for row, column, *_ in clues))
    cells, size = bytearray(position), SIZE_OF_AREA[len(position)]
    for row, column, _, is_placed in clues:
        cells[size * (row - first) + column - first] *= not is_placed
    return Game(bytes(cells), position=position)
