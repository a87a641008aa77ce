"""Finding the puzzles among parsed values.

Whatever stands in a list of puzzles keeps its place, if only as a fault. In an object, one key
holds the puzzle. In code, each literal counts for itself.
"""

from __future__ import annotations

import io
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from ninefold.errors import MalformedPuzzle, UnreadableInput
from ninefold.formats.chunk import Game
from ninefold.formats.columns import Fields, text_of
from ninefold.formats.reading.base import Found
from ninefold.formats.reading.clues import clues_in
from ninefold.formats.reading.documents.brackets import (
    Group,
    Item,
    Square,
    Word,
    as_json,
    is_object,
    items_of,
    parsed,
)
from ninefold.formats.reading.documents.literals import (
    clue_of,
    game_of,
    grids_in,
    is_cell,
    is_row,
    is_table,
    mark,
    marks_of,
    plain_cells,
    plain_strings,
)
from ninefold.formats.reading.marks import FEWEST_CLUES, cells_from, plain, puzzle_of, strays
from ninefold.formats.reading.names import UNKNOWN, is_solution_name, puzzle_rank
from ninefold.formats.reading.sources.feed import Feed
from ninefold.formats.reading.statements import may_state_rule, stated_in
from ninefold.formats.reading.tables.choice import SAMPLE, is_puzzle_like
from ninefold.formats.reading.tables.typed import puzzle_in, puzzle_in_cells, sample_of
from ninefold.formats.reading.text.lines import SHORTEST, read_field, read_line
from ninefold.formats.reading.text.plain import TextReader
from ninefold.grid import SIZE_OF_AREA
from ninefold.rules import CLASSIC, SIZES

_FEWEST_CELLS = min(SIZE_OF_AREA)
_SETTINGS = ("options", "settings", "config", "meta", "metadata", "info")
_NEAR = CLASSIC.size + 2  # cells; a literal that misses a 9x9 grid by more is something else


class Entry(NamedTuple):
    """A weak one may be any other table or number, and counts only where there is nothing else."""

    line: int
    found: Found
    is_weak: bool = False
    fields: Fields | None = None


def strongest(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.is_weak] or entries


class Search:
    def __init__(self, column: str | None, keeps_columns: bool, added: Collection[str]) -> None:
        self._column, self._keeps_columns, self._added = column, keeps_columns, added

    def within(self, value: Any, line: int) -> list[Entry]:
        entries = self._within(value, line)
        return [*value.earlier, *entries] if isinstance(value, Group) and value.earlier else entries

    def _within(self, value: Any, line: int) -> list[Entry]:
        if isinstance(value, bytes):
            is_odd = is_table(value) and not isinstance(value, Square)
            return _flat([*map(str, value)], line) if is_odd else [_entry(line, bytes(value))]
        if isinstance(value, str | int):
            return self._in_text(str(value), line)
        if not value or not isinstance(value, list | dict):
            return []
        if is_object(value):
            return self.in_object(value, line, self._column and self.keys_for([value]))
        if isinstance(value, list) and (cells := plain_cells(value)) and not is_table(cells):
            return [Entry(line, cells)]
        if isinstance(value, Group) and (value.is_code or any(value.keys)):
            items = items_of(value, line)
            return self._unless_ruled(self._in_code(items), items, value.is_code)
        if isinstance(value, Group) and (puzzles := plain_strings(value)):
            return [*map(Entry, value.lines, puzzles)]
        return self._in_list(
            items_of(value, line), line, getattr(value, "bracket", "[") in ("[", "{")
        )

    def keys_for(self, objects: Sequence[Any]) -> list[str]:
        """Where objects hold their puzzles, by the rule for tables. None if they are no table."""
        rows = [*map(as_json, objects[:SAMPLE])]
        header = [*dict.fromkeys(chain.from_iterable(rows))]
        if not header or len(header) > SAMPLE * CLASSIC.area:
            return []
        sample = sample_of(header, [[*map(row.get, header)] for row in rows])
        held = [key for k, key in enumerate(header) if sample.mostly(k, is_puzzle_like)]
        if self._column is None and "puzzle" in held:
            return ["puzzle"]
        if self._column is None and all(map(is_solution_name, held)) and len(header) < CLASSIC.area:
            return []
        try:
            column, span = sample.choose(self._column)
        except UnreadableInput:
            return []  # several keys hold puzzles, or `column` names one further in
        return header[column : column + span] if span == 1 or len(header) >= span else []

    def in_object(self, value: Any, line: int, keys: Sequence[str] | None) -> list[Entry]:
        items = [item for item in items_of(value, line) if item.key is not None]
        chosen = [item for item in items if keys and item.key in keys]
        if len(chosen) > 1 and keys and len(keys) > 1:
            entries = [Entry(line, puzzle_in_cells([item.value for item in chosen]))]
        elif chosen:
            inner = Search(None, self._keeps_columns, self._added)
            entries = [entry for item in chosen for entry in inner._required(item)]
        elif self._column is not None:
            inner_items = (item for item in items if _holds_objects(item.value))
            return [entry for item in inner_items for entry in self.within(*item[1:])]
        else:
            chosen, entries = self._by_name(items)
        is_row_of_table = len(entries) == 1 and not _holds_objects(chosen[0].value)
        if self._keeps_columns and is_row_of_table and len(items) > len(chosen):
            entries = [entries[0]._replace(fields=as_json(value))]
        return self._unless_ruled(entries, items)

    def _by_name(self, items: list[Item]) -> tuple[list[Item], list[Entry]]:
        """The best named items that hold puzzles. Full grids come last, unless under "puzzle"."""
        named = [item for item in items if item.key == "puzzle"]
        if entries := [entry for item in named for entry in self.within(*item[1:])]:
            return named, _alike(entries, False)
        held = [
            (not any(map(_is_open, entries)), puzzle_rank(item.key or ""), item, entries)
            for item in items
            if item.key != "puzzle" and not is_solution_name(item.key or "")
            if (entries := self.within(item.value, item.line))
        ]
        if not held:
            values = [item for item in named if not isinstance(item.value, Word)]  # not variables
            return named, [entry for item in values for entry in self._required(item)]
        best = min(each[:2] for each in held)
        chosen = [each[2:] for each in held if each[:2] == best]
        entries = [entry for _, found in chosen for entry in found]
        if best[1] < UNKNOWN and not best[0]:
            entries = _alike(entries, False)
        return [item for item, _ in chosen], entries

    def _unless_ruled(
        self, entries: list[Entry], items: list[Item], is_code: bool = False
    ) -> list[Entry]:
        """Rules that are stated beside puzzles make one fault of them all."""
        if entries and (line := _upright_boxes(items)):
            cause = "the boxes stand upright, which is read only from the line form, as ~regions="
            return [Entry(line, MalformedPuzzle(cause, topic="unknown-rule"))]
        settings = (item for item in items if item.key in _SETTINGS and is_object(item.value))
        inner = (each for item in settings for each in items_of(item.value, item.line))
        for key, value, line in chain(items, inner) if entries else ():
            if key and may_state_rule(key) and not _is_level(key, value):
                fault = stated_in(key, text_of(as_json(value)), self._added, is_code)
                if fault and not any(map(_has_rules, entries)):
                    is_weak = all(entry.is_weak for entry in entries)
                    return [Entry(line, fault, is_weak, entries[0].fields)]
        return entries

    def _in_list(self, items: list[Item], line: int, keeps_places: bool) -> list[Entry]:
        values = [item.value for item in items]
        if len(values) >= _FEWEST_CELLS and _mostly(is_cell, values):
            return _flat([*map(mark, values)], line)
        if len(values) > 2 and all(isinstance(v, str) and v.endswith("\n") for v in values[:-1]):
            is_source = not any(value.count("\n") > 1 for value in values[:-1])
            if is_source and (entries := self._in_text("".join(map(str, values)), line)):
                return entries  # the lines of a notebook's cell
        if _is_list_of_clues(values):
            rows = [row if isinstance(row, list) and not clue_of(row) else [row] for row in values]
            clues = [clue_of(clue) for row in rows for clue in row]
            if not (clues and all(clues)):
                return [
                    Entry(line, MalformedPuzzle("expected clues, each a row, a column and a digit"))
                ]
            found = game_of([clue for clue in clues if clue])
            return [Entry(line, found, len(clues) < FEWEST_CLUES or _entry(line, found).is_weak)]
        if len(values) > 2 and _mostly(is_row, values):
            grids = [*grids_in([item for item in items if not _is_rule(item.value)])]
            entries = [_entry(line if len(grids) == 1 else at, found) for at, found in grids]
            is_weak = all(entry.is_weak for entry in entries)
            return _alike(
                entries, is_weak or (len(grids) == 1 and _are_indices(grids[0][1], values))
            )
        objects = [value for value in values[:SAMPLE] if is_object(value)]
        keys = self.keys_for(objects) if len(objects) > 1 or (objects and self._column) else None
        each = [
            self.in_object(value, at, keys) if is_object(value) else self.within(value, at)
            for _, value, at in items
        ]
        hits = [value for value, entries in zip(values, each, strict=True) if entries]
        is_weak = all(entry.is_weak for entry in chain.from_iterable(each))
        # A lone puzzle in a string may stand beside its name or rating.
        keeps_places = keeps_places and not (len(hits) == 1 and isinstance(hits[0], str))
        for index, item in enumerate(items if hits else ()):
            is_cells = isinstance(item.value, str) and item.value[7:] and not strays(item.value)
            if not each[index] and (keeps_places or is_cells):
                each[index] = self._required(item)
        entries = [*chain.from_iterable(each)]
        return _alike(entries, is_weak) if keeps_places else entries

    def _in_code(self, items: list[Item]) -> list[Entry]:
        """Cells, rows or clues in a run under one name are taken together, as YAML lists them."""
        entries: list[Entry] = []
        for name, kind, run in _runs(items):
            is_list = kind and len(run) > 2
            for part in [run] if is_list else ([item] for item in run):
                line = part[0].line
                found = self._in_list(part, line, False) if is_list else self.within(*part[0][1:])
                if is_solution_name(name):
                    found = [e if _is_open(e) else e._replace(is_weak=True) for e in found]
                entries += found
        return entries

    def _in_text(self, text: str, line: int) -> list[Entry]:
        if len(text) < _FEWEST_CELLS:
            return []
        if len(text) == CLASSIC.area and not strays(text) and text.strip("-_*"):
            return [_entry(line, cells_from(text))]
        if text.count("[") + text.count("{") > 2:  # such as JSON inside a script
            with suppress(UnreadableInput):
                if entries := self.within(parsed(text, line).path[0], line):
                    return entries
        text = plain(text).strip("\r\n")
        if "\n" not in text:
            found = read_line(text, _FEWEST_CELLS)
            if isinstance(found, MalformedPuzzle):
                found.column = None  # it counts from the start of the string
            if isinstance(found, MalformedPuzzle) and _is_cut_puzzle(text):
                return [Entry(line, found)]
            return [] if found is None else [_entry(line, found)]
        entries = [*_in_lines(text, line)] if len(text) - len(strays(text)) > CLASSIC.size else []
        if all(isinstance(entry.found, MalformedPuzzle) for entry in entries):
            joined = read_line(re.sub(r"[\s,]", "", text))
            return [_entry(line, joined)] if isinstance(joined, bytes) else entries
        return entries

    def _required(self, item: Item) -> list[Entry]:
        """The puzzles in a value that stands where one should."""
        _, value, line = item
        if entries := self.within(value, line):
            return _alike(entries, False)
        if is_object(value):
            fields = as_json(value) if self._keeps_columns else None
            return [Entry(line, no_puzzle(self._column), fields=fields)]
        return [
            Entry(
                line,
                puzzle_in(as_json(value))
                if isinstance(value, list)
                else read_field(text_of(value)),
            )
        ]


def no_puzzle(column: str | None) -> MalformedPuzzle:
    cause = f'no puzzle here; expected one under the key "{column or "puzzle"}"'
    return MalformedPuzzle(cause, topic="no-puzzle")


def _entry(line: int, found: Found) -> Entry:
    """Strong if it is a 9x9 puzzle, or nearly one."""
    if isinstance(found, MalformedPuzzle):
        missed = found.found if isinstance(found.found, int) else None
        scale = {"cell-count": 1, "row-count": CLASSIC.size, "row-length": CLASSIC.size}
        if found.topic == "row-count" and missed in range(CLASSIC.size // 2 + 1, CLASSIC.size):
            return Entry(line, found, not found.cause.endswith(f"expected {CLASSIC.size}"))
        if missed is not None and found.topic in scale:
            return Entry(line, found, abs(missed * scale[found.topic] - CLASSIC.area) > _NEAR)
        return Entry(
            line, found, found.topic == "unsupported" or (found.topic, found.cells) == (None, ())
        )
    if isinstance(found, Game):
        return Entry(line, found)
    return Entry(line, found, len(found) != CLASSIC.area or is_table(found))


def _is_cut_puzzle(text: str) -> bool:
    """Whether a string is cells of many digits and blanks, if too few of them."""
    is_varied = len(set(text)) > CLASSIC.size // 2 and bool(set(text) & set(".0"))
    return SHORTEST <= len(text) < CLASSIC.area and is_varied and not strays(text)


def _alike(entries: list[Entry], is_weak: bool) -> list[Entry]:
    return [e if e.is_weak == is_weak else e._replace(is_weak=is_weak) for e in entries]


def _is_open(entry: Entry) -> bool:
    return not entry.is_weak and not (isinstance(entry.found, bytes) and all(entry.found))


def _has_rules(entry: Entry) -> bool:
    return isinstance(entry.found, Game) and entry.found.rules is not None


def _upright_boxes(items: list[Item]) -> int | None:
    """The line that says a box is higher than wide, as in `"boxWidth": 2, "boxHeight": 3`."""
    sizes = {k.lower().replace("_", ""): (v, line) for k, v, line in items if k and type(v) is int}
    width, height = sizes.get("boxwidth"), sizes.get("boxheight")
    return height[1] if width and height and width[0] < height[0] else None


def _is_level(key: str, value: Any) -> bool:
    """Some collections call their hardest puzzles "killer". Cages would have a sum."""
    is_list = key.lower() == "killer" and isinstance(value, str | bytes | list)
    return is_list and not re.search("sum|total|cells", text_of(as_json(value))[:1000], re.I)


def _holds_objects(value: Any) -> bool:
    return is_object(value) or (isinstance(value, list) and any(map(is_object, value[:SAMPLE])))


def _is_rule(value: Any) -> bool:
    return isinstance(value, str) and len(value) > CLASSIC.size and not value.strip("-+=| \r\n")


def _mostly(test: Any, values: Sequence[Any]) -> bool:
    sample = values[: CLASSIC.area]
    return 2 * sum(map(bool, map(test, sample))) > len(sample)


def _is_list_of_clues(values: Sequence[Any]) -> bool:
    """They may also be objects in the rows of a grid."""
    if len(values) > 3 and _mostly(clue_of, values):
        return True
    rows = [
        row for row in values[: max(SIZES) + 1] if isinstance(row, list) and len(row) == len(values)
    ]
    return len(rows) == len(values) > 3 and all(is_object(r[0]) and clue_of(r[0]) for r in rows)


def _are_indices(found: Found, rows: Sequence[Any]) -> bool:
    """Whether a broken grid has more distinct marks than typos would explain."""
    marks = (mark for row in rows for mark in marks_of(row))
    return isinstance(found, MalformedPuzzle) and len(set(marks)) > 2 * max(SIZES)


def _flat(marks: list[str], line: int) -> list[Entry]:
    if len(digits := "".join(marks)) == len(marks) and (cells := clues_in(digits)):
        return [Entry(line, cells)]
    step = len(marks) if len(marks) % CLASSIC.area else CLASSIC.area
    entries = [_entry(line, puzzle_of(marks[at : at + step])) for at in range(0, len(marks), step)]
    if len(set(marks)) > CLASSIC.size + 3:  # these are indices, or of a larger size
        return _alike(entries, True)
    return entries


def _runs(items: list[Item]) -> Iterator[tuple[str, str, list[Item]]]:
    """Each run after its name and the kind of its items. `row1` and `row2` are one name."""
    name, kind, run = "", "", list[Item]()
    for item in items:
        value = item.value
        its = (
            "cell"
            if is_cell(value)
            else "row"
            if is_row(value)
            else "clue"
            if clue_of(value)
            else ""
        )
        if isinstance(value, Word) and not its and len(value) < _FEWEST_CELLS:
            continue
        called = re.sub(r"\d+$", "", item.key) if item.key else name if its and its == kind else ""
        if run and (its != kind or called != name or (item.key and its == "cell")):
            yield name, kind, run
            run = []
        name, kind = called, its
        run.append(item)
    yield name, kind, run


def _in_lines(text: str, line: int) -> Iterator[Entry]:
    """The records of a string that has several lines."""
    with suppress(UnreadableInput):
        feed = Feed(io.BytesIO(text.encode(errors="replace")))
        for chunk in TextReader(feed, "", None, lambda _: None).chunks():
            for grid, _, _, fault, *_ in chunk.records():
                if fault:
                    fault.line = fault.column = None
                own = Game(grid.cells, rules=grid.rules) if grid.rules.names else grid.cells
                yield _entry(line, fault or own)
