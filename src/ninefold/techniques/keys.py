"""Every technique's key."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum

from ninefold import doors
from ninefold.errors import InvalidOption


class Technique(StrEnum):
    """A key such as "x-wing". How hard it is, each method says for itself."""

    FULL_HOUSE = "full-house"
    HIDDEN_SINGLE = "hidden-single"
    DIRECT_POINTING = "direct-pointing"
    DIRECT_CLAIMING = "direct-claiming"
    DIRECT_HIDDEN_PAIR = "direct-hidden-pair"
    NAKED_SINGLE = "naked-single"
    DIRECT_HIDDEN_TRIPLE = "direct-hidden-triple"
    POINTING = "pointing"
    CLAIMING = "claiming"
    NAKED_PAIR = "naked-pair"
    X_WING = "x-wing"
    HIDDEN_PAIR = "hidden-pair"
    NAKED_TRIPLE = "naked-triple"
    SWORDFISH = "swordfish"
    HIDDEN_TRIPLE = "hidden-triple"
    XY_WING = "xy-wing"
    XYZ_WING = "xyz-wing"
    UNIQUE_RECTANGLE = "unique-rectangle"
    UNIQUE_LOOP = "unique-loop"
    NAKED_QUAD = "naked-quad"
    JELLYFISH = "jellyfish"
    HIDDEN_QUAD = "hidden-quad"
    BUG = "bug"
    ALIGNED_PAIR = "aligned-pair-exclusion"
    X_CYCLE = "x-cycle"
    XY_CYCLE = "xy-cycle"
    SKYSCRAPER = "skyscraper"
    TWO_STRING_KITE = "two-string-kite"
    TURBOT_FISH = "turbot-fish"
    X_CHAIN = "x-chain"
    XY_CHAIN = "xy-chain"
    MIXED_CYCLE = "mixed-cycle"
    FORCING_CHAIN = "forcing-chain"
    ALIGNED_TRIPLE = "aligned-triple-exclusion"
    NISHIO = "nishio"
    CELL_FORCING_CHAINS = "cell-forcing-chains"
    UNIT_FORCING_CHAINS = "unit-forcing-chains"
    DYNAMIC_FORCING_CHAINS = "dynamic-forcing-chains"
    NESTED_FORCING_CHAINS = "nested-forcing-chains"
    # Those that only the teacher knows.
    W_WING = "w-wing"
    REMOTE_PAIR = "remote-pair"
    FINNED_X_WING = "finned-x-wing"
    FINNED_SWORDFISH = "finned-swordfish"
    FINNED_JELLYFISH = "finned-jellyfish"
    EMPTY_RECTANGLE = "empty-rectangle"
    SIMPLE_COLOURING = "simple-colouring"
    HIDDEN_RECTANGLE = "hidden-rectangle"
    SUE_DE_COQ = "sue-de-coq"
    ALS_XZ = "als-xz"
    ALS_XY_WING = "als-xy-wing"
    AIC = "aic"
    # Those of killers and jigsaws.
    CAGE_REMAINDER = "cage-remainder"
    CAGE_COMBINATION = "cage-combination"
    CAGE_OVERLAP = "cage-overlap"
    RULE_OF_45 = "rule-of-45"
    INNIES_AND_OUTIES = "innies-and-outies"
    LAW_OF_LEFTOVERS = "law-of-leftovers"
    # Not deductions: where the techniques end, and the one-guess method's own two moves.
    TRIAL = "trial"
    GUESS = "guess"
    SEARCH = "search"

    @property
    def lowest(self) -> float:
        """The lowest rating that Sudoku Explainer gives its steps, if it knows the technique."""
        return doors.place_on_scale(self)[0]

    @property
    def highest(self) -> float:
        return doors.place_on_scale(self)[1]


_OTHER_NAMES = {
    "kite": Technique.TWO_STRING_KITE,
    "2stringkite": Technique.TWO_STRING_KITE,
    "ywing": Technique.XY_WING,
    "ycycle": Technique.XY_CYCLE,
    "bivalueuniversalgrave": Technique.BUG,
    "simplecoloring": Technique.SIMPLE_COLOURING,
    "alternatinginferencechain": Technique.AIC,
    "regionforcingchain": Technique.UNIT_FORCING_CHAINS,
}


_KEYS = [key for key in Technique if key not in (Technique.GUESS, Technique.SEARCH)]


def technique_named(name: str, choices: Iterable[Technique] = _KEYS) -> Technique:
    """The technique with this key or English name, whatever its case, spaces, hyphens and number.
    An error offers the `choices`."""
    known = {_letters(key): key for key in Technique} | _OTHER_NAMES
    try:
        return known[_letters(name).replace("triplet", "triple").replace("sashimi", "finned")]
    except KeyError:
        keys = ", ".join(choices)
        raise InvalidOption(f"unknown technique {name.strip()!r}; choose from {keys}") from None


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower())).removesuffix("s")
