"""Every technique's key, and its place on the scale of Sudoku Explainer 1.2.1."""

from __future__ import annotations

from enum import StrEnum
from math import inf

from ninefold.errors import InvalidOption


class Technique(StrEnum):
    """A key such as "x-wing", with the lowest and highest rating that its steps can have."""

    lowest: float
    highest: float

    def __new__(cls, key: str, lowest: float, highest: float | None = None) -> Technique:
        technique = str.__new__(cls, key)
        technique._value_ = key
        technique.lowest = lowest
        technique.highest = highest or lowest
        return technique

    FULL_HOUSE = "full-house", 1.0
    HIDDEN_SINGLE = "hidden-single", 1.2, 1.5
    DIRECT_POINTING = "direct-pointing", 1.7
    DIRECT_CLAIMING = "direct-claiming", 1.9
    DIRECT_HIDDEN_PAIR = "direct-hidden-pair", 2.0
    NAKED_SINGLE = "naked-single", 2.3
    DIRECT_HIDDEN_TRIPLE = "direct-hidden-triple", 2.5
    POINTING = "pointing", 2.6
    CLAIMING = "claiming", 2.8
    NAKED_PAIR = "naked-pair", 3.0
    X_WING = "x-wing", 3.2
    HIDDEN_PAIR = "hidden-pair", 3.4
    NAKED_TRIPLE = "naked-triple", 3.6
    SWORDFISH = "swordfish", 3.8
    HIDDEN_TRIPLE = "hidden-triple", 4.0
    XY_WING = "xy-wing", 4.2
    XYZ_WING = "xyz-wing", 4.4
    UNIQUE_RECTANGLE = "unique-rectangle", 4.5, 4.8
    UNIQUE_LOOP = "unique-loop", 4.6, 5.3
    NAKED_QUAD = "naked-quad", 5.0
    JELLYFISH = "jellyfish", 5.2
    HIDDEN_QUAD = "hidden-quad", 5.4
    BUG = "bug", 5.6, 6.2
    ALIGNED_PAIR = "aligned-pair-exclusion", 6.2
    X_CYCLE = "x-cycle", 6.5, inf
    XY_CYCLE = "xy-cycle", 6.5, inf
    SKYSCRAPER = "skyscraper", 6.6
    TWO_STRING_KITE = "two-string-kite", 6.6
    TURBOT_FISH = "turbot-fish", 6.6
    X_CHAIN = "x-chain", 6.6, inf
    XY_CHAIN = "xy-chain", 7.0, inf
    MIXED_CYCLE = "mixed-cycle", 7.0, inf
    FORCING_CHAIN = "forcing-chain", 7.0, inf
    ALIGNED_TRIPLE = "aligned-triple-exclusion", 7.5
    NISHIO = "nishio", 7.5, inf
    CELL_FORCING_CHAINS = "cell-forcing-chains", 8.0, inf
    UNIT_FORCING_CHAINS = "unit-forcing-chains", 8.0, inf
    DYNAMIC_FORCING_CHAINS = "dynamic-forcing-chains", 8.5, inf
    # Not deductions: where the techniques end, and the one-guess method's own two moves.
    TRIAL = "trial", 9.0
    GUESS = "guess", 0.0
    SEARCH = "search", 0.0


_OTHER_NAMES = {
    "kite": Technique.TWO_STRING_KITE,
    "2stringkite": Technique.TWO_STRING_KITE,
    "ywing": Technique.XY_WING,
    "ycycle": Technique.XY_CYCLE,
    "bivalueuniversalgrave": Technique.BUG,
    "regionforcingchains": Technique.UNIT_FORCING_CHAINS,
}


def technique_named(name: str) -> Technique:
    """The technique with this key or English name, whatever its case, spaces and hyphens."""
    known = {_letters(technique): technique for technique in Technique} | _OTHER_NAMES
    try:
        return known[_letters(name).replace("triplet", "triple")]
    except KeyError:
        keys = ", ".join(technique for technique in Technique if technique.lowest)
        raise InvalidOption(f"unknown technique {name!r}; choose from {keys}") from None


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
