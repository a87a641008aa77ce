"""One language's table, and the small grammar that every sentence needs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ninefold.rules import CLASSIC, Rules
from ninefold.techniques.keys import Technique

# Chinese templates set a blank off with spaces, in case it is filled with Latin letters or digits.
# These two are compiled when first used, which spares a start in English.
_NEEDLESS_SPACE = r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])|(?<=[，。：；、（）]) | (?=[，。：；、（）])"
_LATIN_AFTER_HANZI = r"(?<=[\u4e00-\u9fff])(?=[A-Z] )"
_SENTENCE_START = re.compile(r"(?:^|(?<=\. ))(?!r\d)[a-z]", re.MULTILINE)


class Phrasebook(NamedTuple):
    names: dict[Technique, str]
    levels: dict[str, str]
    phrases: dict[str, str]  # templates for str.format; every language has the same keys
    space: str  # between sentences
    rules: Rules = CLASSIC  # which name the cells, units and digits

    def say(self, key: str, /, **fields: object) -> str:
        text = self.phrases[key].format(**fields)
        if self.space:
            return text
        return re.sub(_NEEDLESS_SPACE, "", re.sub(_LATIN_AFTER_HANZI, " ", text))

    def sentences(self, key: str, /, **fields: object) -> str:
        """The same with a capital letter wherever a blank starts a sentence."""
        text = self.say(key, **fields)
        return _SENTENCE_START.sub(lambda start: start[0].upper(), text) if self.space else text

    def counted(self, things: str, number: int) -> str:
        return self.say(f"{things}-one" if number == 1 else things, number=number)

    def listed(self, items: Iterable[object], conjunction: str = "and") -> str:
        """As in "1, 2 and 3"; the conjunction is "and" or "or"."""
        *others, last = [str(item) for item in items] or [""]
        if not others:
            return last
        return self.phrases["comma"].join(others) + self.phrases[conjunction] + last

    def cell(self, cell: int) -> str:
        return self.rules.cell_name(cell)

    def cells(self, cells: Iterable[int], conjunction: str = "and") -> str:
        return self.listed(map(self.cell, cells), conjunction)

    def digit(self, digit: int) -> str:
        return self.rules.symbol(digit)

    def digits(self, digits: Iterable[int], conjunction: str = "and") -> str:
        return self.listed(map(self.digit, digits), conjunction)

    def unit(self, unit: int) -> str:
        kind, number = self.rules.unit_kind(unit), self.rules.unit_number(unit)
        return self.say(f"{kind}-{number}" if kind == "diagonal" else kind, number=number)

    def units(self, units: Sequence[int]) -> str:
        """Some units of one kind, as in "rows 1 and 4"."""
        kind = self.rules.unit_kind(units[0])
        if len(units) == 1 or kind not in ("row", "column"):
            return self.listed(map(self.unit, units))
        numbers = [str(self.rules.unit_number(unit)) for unit in units]
        listed = self.listed(numbers) if self.space else self.phrases["comma"].join(numbers)
        return self.say(f"{kind}s", numbers=listed)

    def tie(self, one: int, other: int) -> str:
        """Why two peers differ, as in "both in row 1" or "a knight's move apart"."""
        tie = self.rules.tie(one, other)
        if isinstance(tie, int):
            return self.say("tie-unit", unit=self.unit(tie))
        cage = self.rules.cage_of[one]
        return self.say(f"tie-{tie}", total=cage and cage.total)

    def role(self, name: str) -> str:
        """A name from `Step.roles`, such as "fins" or "set A"."""
        kind, _, letter = name.partition(" ")
        return self.say(f"role-{kind}", letter=letter)
