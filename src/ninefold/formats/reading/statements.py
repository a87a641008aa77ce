"""Noticing that an input states rules which its puzzles do not carry, and so would lose."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache

from ninefold.errors import MalformedPuzzle, UnreadableInput
from ninefold.grid import SIZE_OF_AREA
from ninefold.rules import CLASSIC, PLAIN_NAMES

# Names of variants count wherever they stand.
_NAMES = (
    r"anti[-_ ]?(?:knight|king)|thermo(?:s|meters?)?(?![a-z])|windoku|kropki|renban|girandola"
    r"|nonomino|disjoint[-_ ]?groups?|non[-_ ]?consecutive|german[-_ ]?whispers?"
    r"|killer[-_ ]?cages?|little[-_ ]?killer|extra[-_]?regions?|between[-_]?lines?"
    r"|(?:killer|diagonal|arrow|sandwich|hyper|irregular|jigsaw|samurai|consecutive|fortress"
    r"|asterisk|\bxv|odd[-/ ]?even|greater[-_ ]?than)[-_ ]?sudoku|jigsaw[-_ ]?regions?"
    r"|sudoku(?!(?-i: x) \d)[-_ ]?x\b(?![- ]?(?:wing|chain|cycle))|(?<!\d )\bx[-_ ]sudoku"
    r"|(?:杀手|对角线|锯齿|无马|无缘|窗口|不连续)数独"
)
# Everyday words count as a key, or in the value of a key such as "rules".
_WORDS = (
    r"killer|cages?|(?:sum[-_]?)?arrows?|(?:anti[-_ ]?)?diagonals?[-+]?(?![-_ ]?symmetr)|jigsaw"
    r"|samurai|sandwich(?:es|sum)?|whispers?|palindromes?|knights?|kings?|quadruple"
    r"|(?:odd|even)[-_]?cells?|consecutive[-_]?pairs?|(?:region[-_]?sum|entropic)[-_]?lines?"
)
# Commoner ones count in the value of "variant", or as a key that is true or has a list.
_COMMON = r"odds?|evens?|xv|hyper|consecutive|fortress|asterisk|clones?|quadruples|regions"
# Keys of f-puzzles count if they list cells. Its setters draw the rules that it has no key for.
_FPUZZLES = r"difference|ratio|minimum|maximum|xsum|lockout|line|circle|rectangle|text"
_FURTHER_RULE = r"(?is)rules apply\W+(?=.{0,200}?(?:digit|cell|number))(.{1,40})"
# Each name and word holds one of these, which are quick to find.
_STEMS = (
    "anti thermo doku kropki renban jigsaw samurai consecutive whisper killer cage arrow diagonal "
    "region sandwich palindrome 数独 disjoint knight king girandola nonomino between quadruple "
    "odd even variant xv hyper fortress asterisk clone entropic"
)
_KINDS = r"variants?|rules?(?:et)?|constraints?|type|kind|mode"
_TITLES = r"title|name|description"
_TITLE_WORD = r"^(?:diagonal|arrow|sandwich|palindrome)(?=[ \d]*$)"  # no level is called so
_TITLE_WORD += r"|^[^\w:]*+(?:[a-z]+ )?(jigsaw|samurai)\b"
_FLAG = r"(?i)^(?:is|has|use|with)[-_]?"  # as in is_diagonal
_OFF = r"(?:false|no?|off|none|null|nan|0(?:\.0)?|\[\s*\]|\{\s*\})(?![\w.])"
_DENIAL = r"(?i)\bnot? (?:an? )?[a-z][\w-]*(?: sudoku)?(?: n?or [\w-]+)*(?=\s*(?:$|[,;.)\"]))"
_KILLER_STRING = r"\dx\d:\w*:?k:|[<^]{2}\w[<^]"
_SYNONYMS = {"sudokux": "diagonal", "xsudoku": "diagonal", "hyper": "windoku", "窗口": "windoku"}
_SYNONYMS |= {"对角线": "diagonal", "无马": "antiknight", "无缘": "antiking", "x": "diagonal"}
_SYNONYMS |= {"knight": "antiknight", "king": "antiking", "杀手": "cage", "锯齿": "region"}
_SYNONYMS |= {"killer": "cage", "killercage": "cage", "jigsaw": "region", "irregular": "region"}


@lru_cache(256)
def names_rule(key: str) -> bool:
    """Whether a key is itself the name of a rule."""
    is_word = re.fullmatch(_WORDS, re.sub(_FLAG, "", key), re.I)
    return bool(is_word or re.search(rf"{_NAMES}|^(?:{_COMMON})$", key, re.I))


@lru_cache(256)
def may_state_rule(key: str) -> bool:
    return names_rule(key) or bool(re.fullmatch(f"{_KINDS}|{_TITLES}|{_FPUZZLES}", key, re.I))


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
    value = value.strip()
    if re.fullmatch(_TITLES, key, re.I):
        return _fault(_named(f"{_NAMES}|{_TITLE_WORD}", value), added)
    if re.fullmatch("variants?", key, re.I):
        return _fault(_named(rf"{_NAMES}|\b(?:{_WORDS}|{_COMMON}|(?<!\d )x)\b", value), added)
    if re.fullmatch(_KINDS, key, re.I):
        whole = rf"(?:^|(?<=\"))(?:{_COMMON}|x)(?=$|\"(?!\s*:))"
        further = re.findall(_FURTHER_RULE, value) if key == "ruleset" else []
        return _fault(_named(rf"{_NAMES}|\b(?:{_WORDS})\b|{whole}", value) or further, added)
    key = re.sub(_FLAG, "", key)
    return _fault([key], added) if _is_on(key.lower(), value.lower(), is_assigned) else None


def _is_on(key: str, value: str, is_assigned: bool) -> bool:
    """Whether a key that names a rule has a value such as the rule would have."""
    if key == "regions":
        labels = len(re.findall(r"\w", value[:2000]))
        is_layout = labels in SIZE_OF_AREA or labels > CLASSIC.area // 2
        return value == "true" or (is_layout and not _are_boxes(value))
    if re.fullmatch(_FPUZZLES, key):
        return bool(re.match(r"(?s)\[\s*\{.{0,200}?\"r\d+c\d+\"", value))
    if is_assigned and re.fullmatch(f"{_COMMON}|arrows?|knights?|kings?", key):
        return bool(re.match(r"true|\[\s*[\[{]", value))  # programs have other uses for these
    if re.fullmatch(_COMMON, key):
        return value.startswith(("true", "["))
    return not (key == "killer" and re.match(r"[\d.]{81}", value))  # a level, before its puzzle


def first_statement(
    lines: list[str], added: Collection[str], start: bytes = b""
) -> tuple[int, UnreadableInput] | None:
    """The index of the first title, comment or setting that names a variant, and the refusal.

    Rules that puzzles carry, among the lines or at the `start` of their file, may be named.
    """
    stems = stems_in(text := "\n".join(lines))
    carried: set[str] | None = None
    for index, line in enumerate(lines if stems else ()):
        if any(stem in line.lower() for stem in stems) and _stated_on(line, added):
            if carried is None:
                carried = _carried((start.decode("latin-1") + text).lower())
            if fault := _stated_on(line, {*added, *carried}):
                return index, UnreadableInput(fault.cause, topic=fault.topic, found=fault.found)
    return None


def _stated_on(line: str, added: Collection[str]) -> MalformedPuzzle | None:
    line = re.sub(r"(?<=[\w.]{16}) *~[^#]*", "", line)
    fault = _fault(_named(f"{_NAMES}|{_TITLE_WORD}", line), added)
    if not fault and (field := re.match("([^:=]*)([:=])(.*)", line.strip("#/*->% \t"))):
        return stated_in(field[1].strip(), field[3], added, is_assigned=field[2] == "=")
    return fault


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
    stated = rf"(?>{names})(?![\"']?\s*[:=]\s*{_OFF})"
    matches = re.finditer(stated, re.sub(_DENIAL, "", text), re.I)
    return [match[match.lastindex or 0] for match in matches]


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
