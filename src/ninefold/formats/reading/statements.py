"""Noticing that an input states rules which its puzzles do not carry, and so would lose."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache

from ninefold.errors import MalformedPuzzle, UnreadableInput
from ninefold.rules import CLASSIC, PLAIN_NAMES

# These name a variant wherever they stand. Each holds one of the stems, which are quick to find.
_NAMES = (
    r"anti[-_ ]?(?:knight|king)|thermo(?:s|meters?)?(?![a-z])|windoku|kropki|renban|girandola"
    r"|nonomino|disjoint[-_ ]?groups?|non[-_ ]?consecutive|german[-_ ]?whispers?"
    r"|killer[-_ ]?cages?|little[-_ ]?killer|extra[-_]?regions?|between[-_]?lines?"
    r"|(?:killer|diagonal|arrow|sandwich|hyper|irregular|jigsaw|samurai|consecutive|fortress"
    r"|asterisk|\bxv|odd[-/ ]?even|greater[-_ ]?than)[-_ ]?sudoku|jigsaw[-_ ]?regions?"
    r"|sudoku(?:[-_]?x|(?-i: X)| x$)\b(?![- ]?(?:wing|chain|cycle))|\b(?:x[-_]|(?-i:X ))sudoku"
    r"|(?:杀手|对角线|锯齿|无马|无缘|窗口|不连续)数独"
)
_STEMS = (
    "anti thermo doku kropki renban jigsaw samurai consecutive whisper killer cage arrow diagonal "
    "region sandwich palindrome 数独 disjoint knight king girandola nonomino between quadruple "
    "odd even variant"
)
# These are also everyday words. They count as a key, or anywhere after one such as "variant".
_WORDS = (
    r"killer|cages?|(?:sum[-_]?)?arrows?|(?:anti[-_ ]?)?diagonals?[-+]?(?![-_ ]?symmetr)|jigsaw"
    r"|samurai|sandwich(?:es|sum)?|whispers?|palindromes?|knights?|kings?|quadruple"
    r"|(?:odd|even)[-_]?cells?|consecutive[-_]?pairs?|(?:region[-_]?sum|entropic)[-_]?lines?"
)
# These count as a key, or as the whole of a value.
_PLAIN_WORDS = r"regions|odd|even"
# These do too, but as a key only if they are `_ON`, which all must be that code assigns to.
_SWITCHES = r"xv|hyper|consecutive|fortress|asterisk|clones?|odds|evens|quadruples"
_SWITCHES += r"|difference|ratio|minimum|maximum"
_ON = r"\s*(?:true|\[\s*[\[{]\s*[\w\"\[])"
_OFF = r"(?:false|no|off|none|null|0|\dx\d|\[\s*\]|\{\s*\})(?![\w.])"
_KINDS = r"variants?|rules?(?:et)?|constraints?|type|kind|mode"
_TITLES = r"title|name|description"
_FLAG = r"(?i)^(?:is|has|use|with)[-_]?"  # as in is_diagonal
_BARE_TITLE = r"^(?:diagonal|arrow|sandwich|palindrome)(?=[ \d]*$)"  # no level is called so
_BARE_TITLE += r"|(?:jigsaw|samurai)(?=(?: puzzles?)?[\W\d]*$)"
_DENIAL = r"(?i)\b(?:no|not|without) (?:an? )?[a-z][\w-]*(?: n?or [\w-]+)*"
_KILLER_STRING = r"\dx\d:\w*:?k:|[<^]{2}\w[<^]"
_SYNONYMS = {"sudokux": "diagonal", "xsudoku": "diagonal", "hyper": "windoku", "窗口": "windoku"}
_SYNONYMS |= {"对角线": "diagonal", "无马": "antiknight", "无缘": "antiking", "x": "diagonal"}
_SYNONYMS |= {"knight": "antiknight", "king": "antiking", "杀手": "cage", "锯齿": "region"}
_SYNONYMS |= {"killer": "cage", "killercage": "cage", "jigsaw": "region", "irregular": "region"}


@lru_cache(256)
def names_rule(key: str) -> bool:
    """Whether a key is itself the name of a rule."""
    keys = rf"{_NAMES}|^(?:{_WORDS}|{_PLAIN_WORDS}|{_SWITCHES})$"
    return bool(re.search(keys, re.sub(_FLAG, "", key), re.I))


@lru_cache(256)
def may_state_rule(key: str) -> bool:
    return names_rule(key) or bool(re.fullmatch(f"{_KINDS}|{_TITLES}", key, re.I))


def stems_in(text: str) -> list[str]:
    """A quick look: a text with none of these names no rule."""
    lowered = text.lower()
    return [stem for stem in _STEMS.split() if stem in lowered]


def stated_in(
    key: str, value: str, added: Collection[str], is_assigned: bool = False
) -> MalformedPuzzle | None:
    """The fault of a field that states a rule, other than those that the user has `added`."""
    if not may_state_rule(key) or re.match(rf"[\s\"']*(?:{_OFF}|$)", value, re.I):
        return None
    if re.fullmatch(_TITLES, key, re.I):
        return _fault(_named_in_title(value), added)
    if re.fullmatch(_KINDS, key, re.I):
        whole = rf"(?:^|(?<=[\"']))(?:x$|(?:{_PLAIN_WORDS}|{_SWITCHES})(?=$|[\"'](?!\s*:)))"
        return _fault(_named(rf"{_NAMES}|\b(?:{_WORDS})\b|{whole}", value.strip()), added)
    key = re.sub(_FLAG, "", key)
    is_everyday = is_assigned and not re.search(f"{_NAMES}|cage|diagonal", key, re.I)
    if (is_everyday or re.fullmatch(_SWITCHES, key, re.I)) and not re.match(_ON, value, re.I):
        return None
    if key.lower() == "killer" and re.match(r"\s*[\d.]{81}", value):
        return None  # the name of a level, before its puzzle
    return None if key.lower() == "regions" and _are_boxes(value) else _fault([key], added)


def first_statement(
    lines: list[str], added: Collection[str], start: str = ""
) -> tuple[int, UnreadableInput] | None:
    """The index of the first title, comment or setting that names a variant, and the refusal.

    Rules that puzzles carry, among the lines or at the `start` of their file, may be named.
    """
    stems = stems_in(text := "\n".join(lines))
    carried: set[str] | None = None
    for index, line in enumerate(lines if stems else ()):
        if any(stem in line.lower() for stem in stems) and _stated_on(line, added):
            if carried is None:
                carried = _carried((start + text).lower())
            if fault := _stated_on(line, {*added, *carried}):
                return index, UnreadableInput(fault.cause, topic=fault.topic, found=fault.found)
    return None


def _stated_on(line: str, added: Collection[str]) -> MalformedPuzzle | None:
    line = re.sub(r"(?<=[\w.]{16}) *~[^#]*", "", line)
    key, sign, value, *_ = *re.split("([:=])", line.strip("#/*->% \t"), maxsplit=1), "", ""
    found = _fault(_named_in_title(line), added)
    return found or stated_in(key.strip(), value, added, is_assigned=sign == "=")


def _named_in_title(text: str) -> list[str]:
    is_short = len(text) < 40 and len(re.findall(r"[^\W\d]+", text)) <= 3 and ":" not in text
    return _named(f"{_NAMES}|{_BARE_TITLE}" if is_short else _NAMES, text)


def _are_boxes(regions: str) -> bool:
    """Whether these are the usual ones, as a label for each cell or as the cells of each."""
    numbers = [*map(int, re.findall(r"\d{1,2}", regions[:2000]))]
    counted = [number - min(numbers) for number in numbers]
    boxes = [CLASSIC.units[box] for box in CLASSIC.boxes]
    cells = [cell for box in boxes for cell in box]
    return counted in (cells, [cells.index(cell) // CLASSIC.size for cell in CLASSIC.cells])


def _carried(text: str) -> set[str]:
    names = {name.removesuffix("s") for name in re.findall("~([a-z]+)", text)}
    return names | ({"cage", "diagonal"} if re.search(_KILLER_STRING, text) else set())


def _named(names: str, text: str) -> list[str]:
    return re.findall(rf"(?>{names})(?![\"']?\s*[:=]\s*{_OFF})", re.sub(_DENIAL, "", text), re.I)


def _fault(stated: list[str], added: Collection[str]) -> MalformedPuzzle | None:
    for words in stated:
        name = re.sub(r"[_ ]|-(?!$)|数独", "", words.lower())
        name = (
            name if name in _SYNONYMS else re.sub("(sudoku|(?<=w)regions?|puzzles?|s)$", "", name)
        )
        if (name := _SYNONYMS.get(name, name)) in added:
            continue
        advice = "is not supported"
        if name in PLAIN_NAMES:
            advice = f"applies only with --rules {name}, or ~{name} after the cells"
        elif name in ("cage", "region"):
            advice = "is read only from the line form, as ~cages= or ~regions="
        cause = (
            f"this states the rule {words!r:.40}, which {advice}; for classic Sudoku, take it out"
        )
        return MalformedPuzzle(cause, topic="unknown-rule", found=words[:40])
    return None
