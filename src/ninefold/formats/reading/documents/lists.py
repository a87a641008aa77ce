"""Puzzles in JSON, JSON Lines and the literals in code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ninefold.errors import MalformedPuzzle, SudokuError, UnreadableInput
from ninefold.formats.reading.base import Reader
from ninefold.formats.reading.documents.brackets import (
    NOTHING,
    Group,
    Parser,
    as_json,
    is_deep,
    is_object,
    items_of,
    parsed,
    scan_json,
)
from ninefold.formats.reading.documents.literals import is_cell, is_row, is_table
from ninefold.formats.reading.documents.search import Entry, Search, no_puzzle, strongest
from ninefold.formats.reading.limits import LARGEST_DOCUMENT, LONGEST_LINE
from ninefold.formats.reading.sources.feed import Feed, Place
from ninefold.formats.reading.statements import may_state_rule, stated_in
from ninefold.formats.reading.tables.choice import SAMPLE
from ninefold.formats.reading.tables.typed import add_rows
from ninefold.grid import FROM_TEXT, NOT_A_CELL
from ninefold.rules import CLASSIC

_LONG = 1 << 17  # bytes; no list of the clues of one puzzle is as long
_WHOLE_GRIDS = 1296  # so many rows or cells make whole grids, at any size
_NOTES = ("#", "//", "```")
_CELL = rb"""(?:-?\d(?:[ui]\d+|[.0]*)|["'].?["']|[._?]|(?i:%b))""" % "|".join(NOTHING).encode()
_REMARKS = rb"\s*+(?:(?:#|//|%|/\*)[^\r\n]{0,200}+\s++){0,9}+"
# A line that opens a list of lists, of strings or of objects, perhaps after `board = np.array(`.
_OPENING = (
    rb"(?m)(?:^|\r)[ \t]*(?:[A-Za-z_][\w.:<>\[\] ]{0,80}=[\w. \[\]]{0,40}|[a-z.]{0,20}array)?"
    rb"(?:[\[({]%b){1,9}+(?:[\"'\[{]|\w+ ?: |\d+, ?\"[\d.]{81})"
) % _REMARKS
_LITERAL = b"(?m)" + b"|".join(
    (
        # Cells in brackets, unless those are the field of a table.
        rb"""(?<![;|"])(?<!\S\t)(?<![;|"]\[)(?<!\S\t\[)[\[({](?=[^\])}]{0,4000}+[\])}])"""
        rb"""[|/]?(?: ?&)?%b(?:(?:\w+\()?%b\)?[,;\s]++|,[,\s]*+){3}[-\w.,<?"']"""
        % (_REMARKS, _CELL),
        rb"(?:[\[(]\d, ?\d, ?\d[])][^\d\[(]{0,12}){4}",  # clues in brackets
        rb"^ *- (- \S{1,4}\r?\n +- |(\d, ?){8})",  # the lists of YAML
        rb"(?i:\bdata\b)[^/\r\n]{0,60}/?[\s&+]*(?:\d, ?){8}",  # Fortran's DATA
        rb"""\w(?: *= *|\( *)["'`]{1,3}\s*(?:[\[{]|[-\d._*+| ,]{9})""",  # a string that is passed
        rb'"[-\d._|+ ]{9,40}\\n',  # a string of several rows
        rb"""(?:^[^"'\r\n]{0,40}["'][^"'\r\n]{9,40}["'][ ,+)\\]*\r?\n){4}""",  # rows in quotes
    )
)
_STATEMENT = rb"(?m)\) ?[;:{][ }]*\r?$"  # in a long file, the literal may lie past the head
# A row of a grid, or of a table.
_PLAIN_ROW = (
    rb"(?m)(^|\r)([ \t|]*([\d.$?_][ |]*){9,}+(?!\s*[,\];\"'])|(\d?,){8,}+\d?\r?$"
    rb"|[^\][{}()=:\r\n]{1,80}[,;]\"?[\d.]{81})"
)


def _comments(lines: list[bytes]) -> list[bytes]:
    """Keys are checked as they are parsed."""
    return [line for line in lines if re.match(rb"\s*(#|%|//|/?\*)", line)]


class ListReader(Reader):
    """A whole document."""

    takes_column = True
    may_list_states = True
    remarks = staticmethod(_comments)

    @staticmethod
    def recognises(feed: Feed, column: str | None) -> bool:
        """False if the brackets are only in titles or remarks, among plain puzzles."""
        head = re.sub(
            rb"""(?s)/\*.*?(\*/|\Z)|(\"\"\"|'''|(?<!`)`(?!`)).*?(\2|\Z)""", b"", feed.head
        )
        is_long_code = len(re.findall(_STATEMENT, head)) > SAMPLE
        if not (is_long_code or re.search(_OPENING, feed.head) or re.search(_LITERAL, feed.head)):
            return False
        row = re.search(_PLAIN_ROW, head)
        before = head[: row.start()] if row else b""
        opened, closed = (sum(map(before.count, pair)) for pair in (b"[{", b"]}"))
        return not row or opened > closed or bool(re.search(rb"(%b[,\s]+){8}" % _CELL, before))

    def read(self) -> Iterator[None]:
        parser = Parser(self.feed.take_document())
        search, root = Search(self.column, self.keeps_columns, self.added_rules), parser.path[0]
        for offset in parser.parse():
            self._thin_out(parser, search, offset)
            if root.keys == [None] and len(parser.path) > 1:  # the document is this list
                yield from self._add_all(parser.path[1].earlier)
        if (
            len(root) == 1
            and len(parser.path) == 1
            and (table := _split_table(root[0], root.lines[0]))
        ):
            yield from add_rows(self, *table)
            return
        entries = strongest(search.within(root, 1))
        if parser.has_code and len(entries) > 1:
            entries = [entry for entry in entries if not (entry.is_weak and is_table(entry.found))]
        is_cut = len(parser.path) > 1 and not parser.has_code
        if is_cut and not (entries and isinstance(entries[-1].found, MalformedPuzzle)):
            entries.append(Entry(parser.path[-1].line, _never_closed(parser.path[-1])))
        if self.column and not entries:
            raise UnreadableInput(no_puzzle(self.column).cause, topic="no-puzzle")
        elif parser.loose_quote and not parser.has_code:
            cause = "a quote here opens or closes no string; is the text damaged?"
            self.warn(SudokuError(cause, line=parser.loose_quote))
        del parser, root
        yield from self._add_all(entries)

    def _thin_out(self, parser: Parser, search: Search, offset: int) -> None:
        """Keep only the puzzles of a long list. Enough stays to show what kind of list it is."""
        for depth, group in enumerate(parser.path[1:]):
            # A shorter one may be the field of a row, and wanted as it stands.
            shortest = LONGEST_LINE if depth and self.keeps_columns else _LONG
            if offset - group.start < shortest or group.is_code or any(group.keys):
                continue
            step = _WHOLE_GRIDS if group and (is_cell(group[0]) or is_row(group[0])) else SAMPLE
            count = (len(group) // step - 1) * step
            if count <= 0 or "columns" in parser.path[depth].keys:
                continue
            if entries := search.within(group.first(count), group.line):
                group.earlier += entries
                group.drop(count)
                parser.values = 0
            else:
                group.start = LARGEST_DOCUMENT  # it is not searched again

    def _add_all(self, entries: list[Entry]) -> Iterator[None]:
        for line, found, _, fields in entries:
            self.add(line, found, fields)
            yield
        entries.clear()


class JsonLinesReader(Reader):
    """A value on each line, or several."""

    takes_column = True
    may_list_states = True
    remarks = staticmethod(_comments)

    @staticmethod
    def recognises(feed: Feed, column: str | None) -> bool:
        lines = _first_lines(feed)
        whole = [line for line in lines if len(line) > CLASSIC.area and _is_whole(line)]
        opened = all(line[0] in "{[" and line[-1] not in ",[{" for line in lines[:1])
        is_document = len(lines) == 1 and (feed.ended or not feed.pauses)
        return opened and 2 * len(whole) >= len(lines) > 0 and not is_document

    def start(self) -> None:
        self._search = Search(self.column, self.keeps_columns, self.added_rules)
        values = [value for line in _first_lines(self.feed) for value in parsed(line, 1).path[0]]
        objects = [*filter(is_object, values)]
        self._keys = self._search.keys_for(objects) if len(objects) > 1 or self.column else None
        self._key = self._keys[0] if self._keys else None if self.column else "puzzle"

    def scan(self) -> None:
        """Take the lines that are one object with a classic puzzle in a string."""
        feed, key, keeps_columns = self.feed, self._key, self.keeps_columns
        while feed.has_line and not self._ready:
            place, text = feed.place, feed.take_line()
            try:
                row, end = scan_json(text)
                cells = row[key].encode().translate(FROM_TEXT)
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                self.take(text, place)
                continue
            is_plain = end == len(text) and len(cells) == CLASSIC.area and NOT_A_CELL not in cells
            if text.count("{") > 1:  # the settings within may state a rule
                inner = (value for value in row.values() if type(value) is dict)
                is_plain = is_plain and not any(_stating_keys(tuple(value)) for value in inner)
            is_kept = keeps_columns and len(row) > 1
            if is_plain and self._is_harmless(row) and not (is_kept and is_deep(text.encode())):
                self.add(place[1], cells, row if is_kept else None)
            else:
                self.take(text, place)

    def _is_harmless(self, row: dict[str, Any]) -> bool:
        """Whether its own fields plainly state no rule."""
        for key in _stating_keys(tuple(row)):
            if type(row[key]) not in (str, int) or stated_in(key, str(row[key]), self.added_rules):
                return False
        return True

    def take(self, text: str, place: Place) -> None:
        text, line = text.strip("\ufeff\x1a \t"), place[1]
        if not text or text.startswith(_NOTES):
            return
        path = parsed(text, line).path
        entries = [] if len(path) > 1 else [e for v in path[0] for e in self._entries(v, line)]
        fault = _never_closed(path[-1]) if len(path) > 1 else no_puzzle(self.column)
        for _, found, _, fields in entries or [Entry(line, fault)]:
            self.add(line, found, fields)

    def _entries(self, value: Any, line: int) -> list[Entry]:
        if not is_object(value):
            return strongest(self._search.within(value, line))
        fields = as_json(value) if self.keeps_columns else None
        entries = strongest(self._search.in_object(value, line, self._keys))
        return entries or [Entry(line, no_puzzle(self.column), fields=fields)]


def _first_lines(feed: Feed) -> list[str]:
    lines = (line.strip() for line in feed.head_lines(SAMPLE))
    return [line for line in lines if line and not line.startswith(_NOTES)]


def _is_whole(line: str) -> bool:
    return line[0] + line[-1] in ("{}", "[]") and line.count(line[0]) == line.count(line[-1])


@lru_cache(64)
def _stating_keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(may_state_rule, keys))


def _split_table(value: Any, line: int) -> tuple[list[str], Iterator[tuple[int, list[Any]]]] | None:
    """The header and rows of what pandas writes with `orient="split"`."""
    parts = {item.key: item for item in items_of(value, line)} if is_object(value) else {}
    if not all(key in parts and isinstance(parts[key].value, list) for key in ("columns", "data")):
        return None
    rows = items_of(*parts["data"][1:])
    if not all(isinstance(row.value, list | bytes) and not is_row(row.value) for row in rows):
        return None  # with a cell in each field, the table is one grid
    return [*map(str, parts["columns"].value)], ((row.line, as_json(row.value)) for row in rows)


def _never_closed(group: Group) -> MalformedPuzzle:
    return MalformedPuzzle(f"the {group.bracket!r} here is never closed; is the text cut short?")
