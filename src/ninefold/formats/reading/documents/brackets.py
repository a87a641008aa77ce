"""Parsing bracketed values: JSON, and the literals in code of any language.

Neither `json` nor `ast` will do alone. This tells the line of each value, steps over the code
and comments around it, and keeps what comes before and after a syntax error.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import repeat
from typing import Any, NamedTuple

from ninefold.errors import UnreadableInput
from ninefold.formats.reading.limits import BYTES_FOR_A_VALUE, DEEPEST_NESTING, MOST_VALUES
from ninefold.formats.reading.sources.decoding import decode
from ninefold.grid import FROM_TEXT
from ninefold.rules import CLASSIC

_ROW = rb"\[ (?: \s*+ \d \s*+ , ){8} \s*+ \d \s*+ \]"
_TOKEN = re.compile(
    rb"""(?P<gap> (?:
        (?: (?<=[a-zA-Z)]) [ ]? // | (?<=[\w)\]]) [ ]? %% )  # an operator, and no comment
        (?=[ ]?(?:[\d(] | \w+[ ]?[-+*/=\]),:;]))
      | (?<=[\w\]]) \[\w*\] | (?<=[)\]]) \. | \\. | ``` | \+(?!\w) | /(?![/*])
      | https?://[^\s"'`)\]}]*+ | \#(?:2[aA]|(?=define|\())
      | [^-\w.+*$?"'`\[\](){}\#%%/<\x80-\xff] | <(?!>) | (?<=\w)< )*+ )
    (?: (?P<digits> \[ (?: (?: \s*+ \d \s*+ , ){80} \s*+ \d | (?: \s*+ %b \s*+ ,? ){9} ) \s*+ \] )
      | (?P<open> [\[({] )
      | (?P<close> [\])}] )
      | (?P<comment> (?: [\#%%] | // | --[ ] ) [^\r\n]* | /\* .*? (?: \*/ | \Z ) )
      | (?: (?P<string> \"\"\".*?\"\"\" | '''.*?''' | `[^`]*+`
                      | "(?:[^"\\\r\n]++|\\.)*+" | (?<![a-zA-Z]{2}) '(?:[^'\\\r\n]++|\\.)*+' )
          | (?P<word> [-\w.+*$?\x80-\xff]++ | <> )
        ) (?P<key> [ \t]*+ (?: :(?![-:=]) | (?:\[\w*\])*+ [ \t]*+ :?=(?!=) ) )?
      | . | \Z )"""
    % _ROW,
    re.VERBOSE | re.DOTALL,
)
_PYTHON_ROW = re.compile(r"\[(?:\s*+(?:-?\d|None|[\"'][\d.][\"']),?){4,81}\s*+\]")
_WINDOW = 1 << 13  # bytes, within which `json` may read a whole value, many times faster
_STRETCH = 1 << 18  # bytes between two pauses
_LARGE = 1 << 20  # bytes; in a smaller document, each part of a value keeps its own line
_SHARES = (b"[", 2), (b"{", 1), (b'"', 8), (b",", 16)  # how many take the room of one value
_ONLY_BRACKETS = bytes.maketrans(b"{}", b"[]"), bytes(set(range(256)) - set(b"[]{}"))
_ENDS_VALUE = re.compile(rb"[ \t]*+(?:[,;|\])}\r\n]|\Z)")
NOTHING = ("null", "none", "nil", "nan", "na", "undefined", "nothing", "<>")
_CONSTANTS = {"true": True, "false": False} | dict.fromkeys(NOTHING)
_OPENING = {b")": "(", b"]": "[", b"}": "{"}
_PIECE = 70  # characters; a shorter string may be continued by the next
scan_json = json.JSONDecoder().raw_decode


class Item(NamedTuple):
    key: str | None
    value: Any  # as `json` gives them; or a Group, a Word, or the cells of a 9x9 grid as bytes
    line: int


class Word(str):
    """Text without quotes."""

    __slots__ = ()


class Square(bytes):
    """Cells that were written in rows."""

    __slots__ = ()


class Group(list[Any]):
    """The values between two brackets. `is_code` if statements or names stand among them.

    A long list is searched while it grows. `earlier` is what its first values held.
    """

    __slots__ = ("bracket", "earlier", "is_code", "keys", "line", "lines", "start")

    def __init__(self, bracket: str, line: int, start: int = 0) -> None:
        self.bracket, self.line, self.start, self.is_code = bracket, line, start, False
        self.earlier: list[Any] = []
        self.keys: list[str | None] = []
        self.lines: list[int] = []

    def add(self, key: str | None, value: Any, line: int) -> None:
        self.append(value)
        self.keys.append(key)
        self.lines.append(line)

    def first(self, count: int) -> Group:
        part = Group(self.bracket, self.line)
        part[:], part.keys, part.lines = self[:count], self.keys[:count], self.lines[:count]
        return part

    def drop(self, count: int) -> None:
        del self[:count], self.keys[:count], self.lines[:count]


def items_of(value: list[Any] | dict[str, Any], line: int) -> list[Item]:
    if isinstance(value, Group):
        return [*map(Item, value.keys, value, value.lines)]
    keys: Iterable[str | None] = value if isinstance(value, dict) else repeat(None)
    return [*map(Item, keys, value.values() if isinstance(value, dict) else value, repeat(line))]


def is_object(value: Any) -> bool:
    if isinstance(value, Group):
        return value.bracket == "{" and not value.is_code and any(value.keys)
    return isinstance(value, dict)


def as_json(value: Any) -> Any:
    """A value in the types that `json` gives."""
    if isinstance(value, Group):
        if is_object(value):
            return {k: as_json(v) for k, v in zip(value.keys, value, strict=True) if k is not None}
        return [*map(as_json, value)]
    if isinstance(value, Square):
        return [list(value[at : at + CLASSIC.size]) for at in range(0, len(value), CLASSIC.size)]
    if isinstance(value, bytes):
        return list(value)
    return str(value) if isinstance(value, Word) else value


def is_deep(text: bytes | bytearray) -> bool:
    """Whether JSON may be nested deeper than the limit."""
    brackets = text.translate(*_ONLY_BRACKETS)
    for _ in range(DEEPEST_NESTING // 2):
        if len(brackets) <= DEEPEST_NESTING:
            return False
        brackets = brackets.replace(b"[]", b"")
    return True


class Parser:
    """`path` holds a root, whose values are the outermost ones, and the brackets still open."""

    def __init__(self, document: bytes | bytearray, line: int = 1) -> None:
        self.path = [Group("", line)]
        self.has_code = False
        self.loose_quote: int | None = None  # the line of the first that belongs to no string
        self._document = document
        self._key: str | None = None
        self._key_line = 0
        self._commas = 0  # since the last value
        self.values = 0  # that count towards the limit

    def parse(self) -> Iterator[int]:
        """Pauses now and then with the offset reached, so that the caller may thin out `path`."""
        document, at, start, pause, line = self._document, 0, 0, _STRETCH, self.path[0].line
        newline = b"\n" if b"\n" in document else b"\r"
        after_string = False
        if len(document) > MOST_VALUES:  # brackets with next to nothing in them count at once
            signs = sum(document.count(sign) for sign in b"[]{},")
            self.values = max(0, signs - 10 * (len(document) - signs)) // 3
        while at < len(document) and (token := _TOKEN.match(document, at)):
            kind, gap, at = token.lastgroup, token["gap"], token.end()
            line += document.count(newline, start, start := token.end("gap"))
            self._commas += gap.count(b",")
            if b'"' in gap or (kind == "gap" and token[0].endswith(b'"')):
                self.loose_quote = self.loose_quote or (line - gap.count(newline, gap.find(b'"')))
            if b";" in gap:
                self._found_code()
            if kind == "key":
                self._take_key(token, line)
            elif kind == "digits":
                cells = bytes(token[kind]).translate(FROM_TEXT, b"[], \t\r\n\f\v")
                self._add(Square(cells) if token[kind].count(b"[") > 1 else cells, line)
            elif kind == "open":
                at = self._open(start, line)
            elif kind == "close":
                self._close(_OPENING[bytes(token[kind])])
            elif kind == "string":
                self._take_string(_text(token), line, after_string and not self._commas)
            elif kind == "word":
                self._take_word(decode(token[kind]), line, at)
            after_string = kind == "string" or (after_string and kind == "comment")
            self.values += 1
            if self.values > MOST_VALUES + at // BYTES_FOR_A_VALUE:
                raise UnreadableInput(
                    f"the document is over the limit of {MOST_VALUES:,} values without a puzzle; "
                    "write one puzzle a line, as text, CSV or JSON Lines",
                    line=line,
                )
            if at > pause:
                pause = at + _STRETCH
                yield at

    def _add(self, value: Any, line: int) -> None:
        """Two commas with nothing between them leave a hole."""
        group = self.path[-1]
        if self._commas > bool(group) and not group.is_code and self._key is None:
            self._add_holes(group, line)
        group.add(self._key, value, line)
        self._key, self._commas = None, 0

    def _add_holes(self, group: Group, line: int) -> None:
        for _ in range(min(self._commas - bool(group), MOST_VALUES)):
            group.add(None, None, line)
        self.values += self._commas - bool(group)

    def _found_code(self) -> None:
        self.has_code = self.path[-1].is_code = True

    def _take_key(self, token: re.Match[bytes], line: int) -> None:
        is_assigned = token["key"].endswith(b"=")
        if is_assigned:
            self._found_code()
        # In `solution: Grid = ...`, the first name is the one that counts.
        if not (is_assigned and self._key and self._key_line == line):
            self._key = _text(token) if token["string"] else decode(token["word"])
            self._key_line = line

    def _take_string(self, text: str, line: int, follows_string: bool) -> None:
        """Strings side by side, or joined by a plus, are the lines of one text."""
        group = self.path[-1]
        before = group[-1].rstrip("\n") if follows_string else ""
        if 0 < len(before) < _PIECE**2 and max(len(before.rpartition("\n")[2]), len(text)) < _PIECE:
            group[-1] = f"{before}\n{text}"
        else:
            self._add(text, line)

    def _take_word(self, word: str, line: int, end: int) -> None:
        if word.lower() in _CONSTANTS:
            self._add(_CONSTANTS[word.lower()], line)
        elif re.fullmatch(r"-?(0|[1-9][0-9]{0,999})", word):
            self._add(int(word), line)
        elif re.fullmatch(r"-?(0|[1-9][0-9]{0,18})(\.[0-9]{1,20})?([eE][-+]?[0-9]{1,3})?", word):
            self._add(float(word), line)
        elif re.fullmatch(r"\d_?[ui](8|16|32|64|size)", word):  # Rust's
            self._add(int(word[0]), line)
        elif word == "-" and len(self.path) == 1:
            pass  # YAML's bullet
        elif word.isalpha() and self._document[end : end + 2].lstrip()[:1] in (b"(", b"/"):
            self._found_code()
        elif len(word) == 1 or not word[0].isalpha() or _ENDS_VALUE.match(self._document, end):
            self._add(Word(word), line)
        else:
            self._found_code()

    def _open(self, start: int, line: int) -> int:
        """Returns where to go on."""
        if self._document[start] != ord("(") and (size := self._take_json(start, line)):
            return start + size
        self._add(Group(chr(self._document[start]), line, start), line)
        self.path.append(self.path[-1][-1])
        if len(self.path) > DEEPEST_NESTING + 1:
            cause = f"brackets are nested deeper than the limit of {DEEPEST_NESTING}"
            raise UnreadableInput(cause, line=line)
        return start + 1

    def _take_json(self, start: int, line: int) -> int:
        """Take a short value whole, and return its size. All its parts count as on one line."""
        window = self._document[start : start + _WINDOW].decode("latin-1")
        if row := _PYTHON_ROW.match(window):
            window = row[0].replace("'", '"').replace("None", "null")
        try:
            value, size = scan_json(window)
            text = self._document[start : start + size]
            value = value if text.isascii() else json.loads(decode(bytes(text)))
        except (ValueError, RecursionError) as error:
            self.values += getattr(error, "pos", _WINDOW) >> 10
            return 0
        loses_lines = not row and len(self._document) < _LARGE and len(text.splitlines()) > 1
        if loses_lines or is_deep(text):
            return 0
        self._add(value, line)
        self.values += sum(text.count(sign) // share for sign, share in _SHARES)
        return size

    def _close(self, bracket: str) -> None:
        """Brackets left open inside this one end with it."""
        while any(group.bracket == bracket for group in reversed(self.path)):
            group = self.path.pop()
            if self._commas and not group.is_code and not any(group.keys):
                self._add_holes(group, group.lines[-1] if group else group.line)
                if None in group and len(group) + 1 in (CLASSIC.size, CLASSIC.area):
                    group.add(None, None, group.lines[-1])  # its last comma stood before a hole
            is_numbered = (
                len(group) == 2 and isinstance(group[0], int) and isinstance(group[1], list)
            )
            if group.bracket == "(" and (len(group) == 1 or is_numbered) and not any(group.keys):
                self.path[-1][-1] = group[-1]  # as in `Some(5)`, `array([...])` or `row(1, [...])`
            self._key, self._commas = None, 0
            if group.bracket == bracket:
                return


def parsed(text: str, line: int) -> Parser:
    parser = Parser(text.encode(errors="replace"), line)
    for _ in parser.parse():
        pass
    return parser


def _text(token: re.Match[bytes]) -> str:
    string = token["string"]
    quotes = 3 if len(string) >= 6 and string[:3] in (b'"""', b"'''") else 1
    text = decode(string[quotes:-quotes])
    if "\\" in text:
        with suppress(ValueError):
            return str(json.loads(f'"{text}"', strict=False))
    return text
