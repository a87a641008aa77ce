"""Noticing that an input states rules which its puzzles do not carry, and so would lose."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache

from ninefold.errors import MalformedPuzzle, UnreadableInput
from ninefold.rules import PLAIN_NAMES

# These name a variant wherever they stand. Each holds one of the stems, which are quick to find.
_NAMES = (
    r"anti[-_ ]?(?:knight|king)|thermo(?:s|meters?)?(?![a-z])|windoku|kropki|renban"
    r"|(?:jigsaw|samurai)(?:[-_ ]?(?:sudoku|regions?|puzzles?))?\b|disjoint[-_ ]?groups?"
    r"|non[-_ ]?consecutive|german[-_ ]?whispers?|killer[-_ ]?cages?"
    r"|little[-_ ]?killer|girandola|nonomino|extra[-_]?regions?|between[-_]?lines?"
    r"|(?:killer|diagonal|arrow|sandwich|hyper|irregular|consecutive|fortress|asterisk|\bxv"
    r"|odd[-/ ]?even|greater[-_ ]?than)[-_ ]?sudoku"
    r"|sudoku[-_ ]?x\b|\bx[-_ ]sudoku|(?:杀手|对角线|锯齿|无马|无缘|窗口|不连续)数独"
)
_STEMS = (
    "anti thermo doku kropki renban jigsaw samurai consecutive whisper killer cage arrow diagonal "
    "region sandwich palindrome 数独 disjoint knight king variant girandola nonomino between "
    "quadruple odd even"
)
# These are also everyday words. They count only as a key, or after one such as "variant".
_WORDS = (
    r"killer|cages?|arrows?|(?:anti[-_ ]?)?diagonals?[-+]?|regions|sandwich(?:es|sum)?|whispers?"
    r"|palindromes?|knights?|kings?|(?:odd|even)(?:[-_]?cells?)?|sum[-_]?arrows?|quadruple"
    r"|consecutive[-_]?pairs?|(?:region[-_]?sum|entropic)[-_]?lines?"
)
# These are commoner still. As a key, they count only if it is true, or lists lists or objects.
_SWITCHES = r"xv|hyper|consecutive|fortress|asterisk|clones?|odds|evens|quadruples"
_SWITCHES += r"|difference|ratio|minimum|maximum"
_ON = r"\s*(?:true|\[\s*[\[{])"
_BARE_TITLE = r"^(?:diagonal|arrow|sandwich|palindrome)(?=[ \d]*$)"  # no level is called so
_KINDS = r"variants?|rules?(?:et)?|constraints?|type|kind|mode"
_TITLES = r"title|name|description"
_OFF = r"(?:false|no|off|none|null|0|\[\s*\]|\{\s*\})(?![\w.])"
_KILLER_STRING = r"\dx\d:\w*:?k:|[<^]{2}\w[<^]"
_SYNONYMS = {"sudokux": "diagonal", "xsudoku": "diagonal", "hyper": "windoku", "窗口": "windoku"}
_SYNONYMS |= {"对角线": "diagonal", "无马": "antiknight", "无缘": "antiking", "x": "diagonal"}
_SYNONYMS |= {"knight": "antiknight", "king": "antiking", "杀手": "cage", "锯齿": "region"}
_SYNONYMS |= {"killer": "cage", "killercage": "cage", "jigsaw": "region", "irregular": "region"}


@lru_cache(256)
def may_state_rule(key: str) -> bool:
    return bool(re.search(rf"{_NAMES}|^(?:{_WORDS}|{_SWITCHES}|{_KINDS}|{_TITLES})$", key, re.I))


def stated_in(key: str, value: str, added: Collection[str]) -> MalformedPuzzle | None:
    """The fault of a field that states a rule, other than those that the user has `added`."""
    if not may_state_rule(key) or re.match(rf"[\s\"']*(?:{_OFF}|$)", value, re.I):
        return None
    if re.fullmatch(_SWITCHES, key, re.I) and not re.match(_ON, value, re.I):
        return None
    if key.lower() == "killer" and re.match(r"\s*[\d.]{81}", value):
        return None  # the name of a level, before its puzzle
    if re.fullmatch(_KINDS, key, re.I):
        names = rf"{_NAMES}|\b(?:{_WORDS})\b|(?<![\w ])(?:x$|(?:{_SWITCHES})(?![\w ]|\W*:))"
        return _fault(_named(names, value.strip()), added)
    return _fault(_named(_NAMES, value) if re.fullmatch(_TITLES, key, re.I) else [key], added)


def first_statement(
    lines: list[str], added: Collection[str], start: str = ""
) -> tuple[int, UnreadableInput] | None:
    """The index of the first title, comment or setting that names a variant, and the refusal.

    Rules that puzzles carry, among the lines or at the `start` of their file, may be named.
    """
    lowered = "\n".join(lines).lower()
    stems = [stem for stem in _STEMS.split() if stem in lowered]
    carried: set[str] | None = None
    for index, line in enumerate(lines if stems else ()):
        if any(stem in line.lower() for stem in stems) and _stated_on(line, added):
            if carried is None:
                carried = _carried(start.lower() + lowered)
            if fault := _stated_on(line, {*added, *carried}):
                return index, UnreadableInput(fault.cause, topic=fault.topic, found=fault.found)
    return None


def _stated_on(line: str, added: Collection[str]) -> MalformedPuzzle | None:
    line = re.sub(r"(?<=[\w.]{16}) *~[^#]*", "", line)
    key, _, value = line.strip("#/*->% \t").partition(":")
    return _fault(_named(rf"{_NAMES}|{_BARE_TITLE}", line), added) or stated_in(
        key.strip(), value, added
    )


def _carried(text: str) -> set[str]:
    names = {name.removesuffix("s") for name in re.findall("~([a-z]+)", text)}
    return names | ({"cage", "diagonal"} if re.search(_KILLER_STRING, text) else set())


def _named(names: str, text: str) -> list[str]:
    return re.findall(rf"(?>{names})(?![\"']?\s*[:=]\s*{_OFF})", text, re.I)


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
