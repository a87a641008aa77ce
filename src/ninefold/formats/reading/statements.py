"""Noticing that an input states rules which its puzzles do not carry, and so would lose."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache

from ninefold.errors import MalformedPuzzle, UnreadableInput
from ninefold.formats.reading.sources.decoding import decode
from ninefold.formats.reading.sources.feed import Feed
from ninefold.rules import PLAIN_NAMES

# These name a variant wherever they stand. Each holds one of the stems, which are quick to find.
_NAMES = (
    r"anti[-_ ]?(?:knight|king|diagonal)|thermo(?:s|meters?)?(?![a-z])|windoku|kropki|renban"
    r"|jigsaw|samurai|non[-_ ]?consecutive|german[-_ ]?whispers?|killer[-_ ]?cages?"
    r"|(?:killer|diagonal|arrow|sandwich|hyper|irregular)[-_ ]?sudoku"
    r"|sudoku[-_ ]?x\b|\bx[-_ ]sudoku|(?:杀手|对角线|锯齿|无马|无缘|窗口|不连续)数独"
)
_STEMS = (
    "anti thermo doku kropki renban jigsaw samurai consecutive whisper killer cage arrow diagonal "
    "region sandwich palindrome 数独"
)
# These are also everyday words. They count only as a key, or after one such as "variant".
_WORDS = r"killer|cages?|arrows?|diagonals?[-+]?|regions|sandwich(?:es|sum)?|whispers?|palindromes?"
_KINDS = r"variants?|rules?(?:et)?|constraints?|type|kind|mode"
_TITLES = r"title|name|description"
_OFF = r"(?:false|no|off|none|null|0|\[\s*\]|\{\s*\})(?![\w.])"
_CARRIED = rb"(?i)[\w.]{16}(?:~[a-z]{4}| +~(?:diag|wind|anti|regi|cage))"
_CARRIED += rb"|\dx\d:\w*:?k:|[<^]{2}\w[<^]"
_SYNONYMS = {"sudokux": "diagonal", "xsudoku": "diagonal", "hyper": "windoku", "窗口": "windoku"}
_SYNONYMS |= {"对角线": "diagonal", "无马": "antiknight", "无缘": "antiking"}


@lru_cache(256)
def may_state_rule(key: str) -> bool:
    return bool(re.search(rf"{_NAMES}|^(?:{_WORDS}|{_KINDS}|{_TITLES})$", key, re.I))


def stated_in(key: str, value: str, added: Collection[str]) -> MalformedPuzzle | None:
    """The fault of a field that states a rule, other than those that the user has `added`."""
    if not may_state_rule(key) or re.match(rf"[\s\"']*(?:{_OFF}|$)", value, re.I):
        return None
    if re.fullmatch(_KINDS, key, re.I):
        return _fault(_named(rf"{_NAMES}|\b(?:{_WORDS})\b", value), added)
    return _fault(_named(_NAMES, value) if re.fullmatch(_TITLES, key, re.I) else [key], added)


def refuse_statements(
    feed: Feed, wordy: bytes, added: Collection[str], *, only_comments: bool
) -> None:
    """Refuse a text in which a title, a comment or a setting names a variant.

    `wordy` are the lines to look at. Where puzzles carry their rules, words are only about those.
    """
    lowered = decode(wordy).lower()
    stems = [stem for stem in _STEMS.split() if stem in lowered]
    for typed in wordy.splitlines() if stems else ():
        line = decode(typed)
        if only_comments and not re.match(r"\s*(#|%|//|/?\*)", line):
            continue
        if any(stem in line.lower() for stem in stems):
            key, _, value = line.strip("#/*->% \t").partition(":")
            fault = _fault(_named(_NAMES, line), added) or stated_in(key.strip(), value, added)
            if fault and re.search(_CARRIED, wordy + feed.head):
                return
            if fault:
                number = feed.number_of(typed)
                raise UnreadableInput(
                    fault.cause, line=number, topic=fault.topic, found=fault.found
                )


def _named(names: str, text: str) -> list[str]:
    return re.findall(rf"(?>{names})(?![\"']?\s*[:=]\s*{_OFF})", text, re.I)


def _fault(stated: list[str], added: Collection[str]) -> MalformedPuzzle | None:
    for words in stated:
        name = re.sub(r"[_ ]|-(?!$)|数独", "", words.lower())
        name = name if name in _SYNONYMS else name.removesuffix("sudoku").removesuffix("s")
        if (name := _SYNONYMS.get(name, name)) in added:
            continue
        advice = "is not supported"
        if name in PLAIN_NAMES:
            advice = f"applies only with --rules {name}, or ~{name} after the cells"
        elif re.match("killer|cage|jigsaw|region|irregular|杀手|锯齿", name):
            advice = "is read only from the line form, as ~cages= or ~regions="
        cause = (
            f"this states the rule {words!r:.40}, which {advice}; for classic Sudoku, take it out"
        )
        return MalformedPuzzle(cause, topic="unknown-rule", found=words[:40])
    return None
