"""The teacher's techniques from easy to hard, in rungs of like difficulty."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ninefold.errors import InvalidOption
from ninefold.rating.scale import Level
from ninefold.rating.steps import shortest_forcing_chain
from ninefold.techniques.almost_locked import als_xy_wing, als_xz, sue_de_coq
from ninefold.techniques.areas import innies_and_outies, law_of_leftovers, rule_of_45
from ninefold.techniques.board import Board
from ninefold.techniques.cages import cage_combination, cage_overlap, cage_remainder
from ninefold.techniques.chains import aic, x_chain, xy_chain
from ninefold.techniques.colouring import remote_pair, simple_colouring
from ninefold.techniques.deduction import Deduction, Finder
from ninefold.techniques.fish import finned_fish, fish
from ninefold.techniques.forcing import contradiction_chain, deduction_of
from ninefold.techniques.intersections import claiming, pointing
from ninefold.techniques.keys import Technique, technique_named
from ninefold.techniques.singles import full_house, hidden_single, naked_single
from ninefold.techniques.subsets import hidden_subset, naked_subset
from ninefold.techniques.turbots import empty_rectangle, skyscraper, turbot_fish, two_string_kite
from ninefold.techniques.uniqueness import bug, hidden_rectangle, unique_rectangle
from ninefold.techniques.wings import w_wing, xy_wing, xyz_wing


class Rung(NamedTuple):
    """Techniques of like difficulty, the easiest first."""

    level: Level
    finders: dict[Technique, Finder]


def forcing_chain(board: Board) -> Iterator[Deduction]:
    """What follows from every candidate of a cell, or from every place of a digit in a unit, is
    true. An assumption that leads to a statement and its opposite is false."""
    if not board.rules.is_classic:
        yield from contradiction_chain(board)
    elif step := shortest_forcing_chain(board):
        yield deduction_of(step, board)


def _subsets(size: int, naked: Technique, hidden: Technique) -> Rung:
    finders = partial(naked_subset, size=size), partial(hidden_subset, size=size)
    return Rung("hard", dict(zip((naked, hidden), finders, strict=True)))


_SHORT, _LONG = 5, 8  # strong links

SINGLES = (
    Rung(
        "easy",
        {
            Technique.FULL_HOUSE: full_house,
            Technique.HIDDEN_SINGLE: hidden_single,
            Technique.CAGE_REMAINDER: cage_remainder,
        },
    ),
    Rung("medium", {Technique.NAKED_SINGLE: naked_single}),
)
# What a player clears away unasked. To weigh a harder step, the teacher looks as far as these go.
BASICS = (
    Rung("medium", {Technique.CAGE_COMBINATION: cage_combination}),
    Rung("medium", {Technique.RULE_OF_45: rule_of_45}),
    Rung("medium", {Technique.POINTING: pointing, Technique.CLAIMING: claiming}),
    Rung("medium", {Technique.CAGE_OVERLAP: cage_overlap}),
    _subsets(2, Technique.NAKED_PAIR, Technique.HIDDEN_PAIR),
    Rung(
        "hard",
        {
            Technique.INNIES_AND_OUTIES: innies_and_outies,
            Technique.LAW_OF_LEFTOVERS: law_of_leftovers,
        },
    ),
    _subsets(3, Technique.NAKED_TRIPLE, Technique.HIDDEN_TRIPLE),
    _subsets(4, Technique.NAKED_QUAD, Technique.HIDDEN_QUAD),
)
ADVANCED = (
    Rung(
        "hard",
        {
            Technique.X_WING: partial(fish, size=2),
            Technique.SKYSCRAPER: skyscraper,
            Technique.TWO_STRING_KITE: two_string_kite,
            Technique.TURBOT_FISH: turbot_fish,
            Technique.XY_WING: xy_wing,
            Technique.REMOTE_PAIR: remote_pair,
            Technique.W_WING: w_wing,
            Technique.XYZ_WING: xyz_wing,
            Technique.UNIQUE_RECTANGLE: unique_rectangle,
            Technique.BUG: bug,
            Technique.SWORDFISH: partial(fish, size=3),
        },
    ),
    Rung(
        "diabolical",
        {
            Technique.FINNED_X_WING: partial(finned_fish, size=2),
            Technique.EMPTY_RECTANGLE: empty_rectangle,
            Technique.SIMPLE_COLOURING: simple_colouring,
            Technique.HIDDEN_RECTANGLE: hidden_rectangle,
            Technique.JELLYFISH: partial(fish, size=4),
            Technique.FINNED_SWORDFISH: partial(finned_fish, size=3),
        },
    ),
    Rung(
        "diabolical",
        {
            Technique.X_CHAIN: partial(x_chain, longest=_SHORT),
            Technique.XY_CHAIN: partial(xy_chain, longest=_SHORT),
            Technique.FINNED_JELLYFISH: partial(finned_fish, size=4),
            Technique.SUE_DE_COQ: sue_de_coq,
            Technique.ALS_XZ: als_xz,
        },
    ),
    Rung("diabolical", {Technique.ALS_XY_WING: als_xy_wing}),
    Rung(
        "diabolical",
        {
            Technique.X_CHAIN: x_chain,
            Technique.XY_CHAIN: partial(xy_chain, longest=_LONG),
            Technique.AIC: partial(aic, nodes="groups", longest=_LONG),
        },
    ),
    Rung("diabolical", {Technique.XY_CHAIN: xy_chain, Technique.AIC: partial(aic, nodes="sets")}),
    Rung("diabolical", {Technique.AIC: partial(aic, nodes="fish")}),
)
FORCING = Rung("diabolical", {Technique.FORCING_CHAIN: forcing_chain})
LADDER = (*SINGLES, *BASICS, *ADVANCED, FORCING)

# From easy to hard. Each stands where it first comes.
TECHNIQUES = (*dict.fromkeys(key for rung in LADDER for key in rung.finders), Technique.TRIAL)
_ASSUMING_ONE_SOLUTION = {Technique.UNIQUE_RECTANGLE, Technique.HIDDEN_RECTANGLE, Technique.BUG}
_NEEDING = {
    Technique.CAGE_REMAINDER: "killer",
    Technique.CAGE_COMBINATION: "killer",
    Technique.CAGE_OVERLAP: "killer",
    Technique.RULE_OF_45: "killer",
    Technique.INNIES_AND_OUTIES: "killer",
    Technique.LAW_OF_LEFTOVERS: "jigsaw",
}
_FORCING_KINDS = (
    Technique.NISHIO,
    Technique.CELL_FORCING_CHAINS,
    Technique.UNIT_FORCING_CHAINS,
    Technique.DYNAMIC_FORCING_CHAINS,
)


def taught_as(technique: Technique) -> Technique:
    """The ladder has one place for all kinds of forcing chains."""
    return Technique.FORCING_CHAIN if technique in _FORCING_KINDS else technique


def rank(technique: Technique) -> int:
    return TECHNIQUES.index(taught_as(technique))


def level_of(technique: Technique | None) -> Level:
    """The level of a puzzle whose hardest step this is."""
    if technique is None:
        return LADDER[0].level
    return next((rung for rung in LADDER if technique in rung.finders), FORCING).level


def taught(name: str) -> Technique:
    """The technique with this name, if the teacher has it."""
    if not name.isascii():
        from ninefold.explaining.wording import language

        titles = language("zh").names.items()  # some end in a second name, in brackets
        keys_of = {short: key for key, title in titles for short in (title, title.split("（")[0])}
        name = keys_of.get(name.strip(), name)
    technique = taught_as(technique_named(name, TECHNIQUES))
    if technique not in TECHNIQUES:
        keys = ", ".join(TECHNIQUES)
        raise InvalidOption(f"the teacher does not use {technique}; choose from {keys}")
    return technique


def known_techniques(names: str | Iterable[str] | None) -> frozenset[Technique]:
    """Those named, in a list or with commas between them, and singles. By default, all."""
    if names is None:
        return frozenset(TECHNIQUES)
    if not isinstance(names, Iterable):
        raise InvalidOption(f"techniques is {names!r:.40}; expected a list of names")
    text = names if isinstance(names, str) else ",".join(map(str, names))
    listed = re.split("[,，、]", re.sub(r"(?i)locked[-_ ]?candidates?", "pointing,claiming", text))
    singles = (key for rung in SINGLES for key in rung.finders)
    return frozenset((*singles, *(taught(name) for name in listed if name.strip())))


def sound_techniques(
    known: Collection[Technique],
    further_rules: Collection[str],
    *,
    unique: bool,
    uniqueness: bool = True,
) -> frozenset[Technique]:
    """Trial needs a puzzle proven unique. So do the uniqueness techniques, and any further rule
    may forbid the swap on which they rest."""
    unsound = set() if unique else {Technique.TRIAL}
    if not (unique and uniqueness) or further_rules:
        unsound |= _ASSUMING_ONE_SOLUTION
    unsound |= {key for key, name in _NEEDING.items() if name not in further_rules}
    return frozenset(known) - unsound


def finders_on(rungs: Iterable[Rung], known: Collection[Technique]) -> list[list[Finder]]:
    """Rung by rung, those of the known techniques."""
    kept = ([find for key, find in rung.finders.items() if key in known] for rung in rungs)
    return [finders for finders in kept if finders]
