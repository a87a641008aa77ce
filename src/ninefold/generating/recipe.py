"""What kind of puzzle is asked for, checked for what cannot exist."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from numbers import Real
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from ninefold.errors import InvalidOption
from ninefold.generating.patterns import pattern_cells, swappable_lines
from ninefold.grid import GridLike
from ninefold.options import one_of
from ninefold.rating.scale import LEVELS, RATINGS, Level
from ninefold.rules import CLASSIC, PLAIN_NAMES, SIZES, Rules, rule_names, rules_of
from ninefold.solver.target import engine
from ninefold.techniques.keys import Technique, technique_named

RangeLike: TypeAlias = float | str | Sequence[float]
Symmetry: TypeAlias = Literal["none", "rotational", "quarter", "mirror", "diagonal"]


class _Mapping(NamedTuple):
    image: Callable[[int, int], tuple[int, int]]  # of (row, column); ~ counts from the far side
    most_minimal_clues: int  # under 2% of its minimal puzzles have more: too few to wait for


SYMMETRIES: dict[Symmetry, _Mapping] = {
    "none": _Mapping(lambda row, column: (row, column), 27),
    "rotational": _Mapping(lambda row, column: (~row, ~column), 31),
    "quarter": _Mapping(lambda row, column: (column, ~row), 36),
    "mirror": _Mapping(lambda row, column: (row, ~column), 31),
    "diagonal": _Mapping(lambda row, column: (column, row), 30),
}

FEWEST_CLUES = 17  # McGuire, Tugemann and Civario proved it by exhaustion
_FEWEST_BY_SIZE = {4: 4, 6: 8, 9: FEWEST_CLUES}
_HIGHEST_KNOWN_RATING = 11.9

# Few minimal puzzles lie at the foot of the scale. Up to each rating: the clues to leave instead.
_CLUES_FOR_RATING = ((1.1, 68), (1.4, 32))
_CLUES_FOR_HARDEST: dict[Technique | None, int] = {
    Technique.FULL_HOUSE: 68,
    Technique.HIDDEN_SINGLE: 32,
    Technique.NAKED_SINGLE: 32,
}

# With fewer than four empty cells, some row or column always lacks just one digit.
_ONLY_FULL_HOUSES = 78
# Each full house uses up one unit's equation, and only 21 of the 27 are independent.
_FEWEST_FOR_FULL_HOUSES = 60

# Shorter ones are found earlier, under other names.
_SHORTEST_CHAINS = {Technique.X_CHAIN: 6.7, Technique.XY_CHAIN: 7.2}

# Puzzles beyond these are not ruled out, but chance does not bring them.
_HIGHEST_BY_CHANCE = 9.4
_MOST_CLUES_BEYOND_SINGLES = 66

_NEVER_ON_A_PATH = {
    Technique.DIRECT_CLAIMING: "direct pointing always finds the same placement first",
    Technique.GUESS: "it belongs to the one-guess method",
    Technique.SEARCH: "it belongs to the one-guess method",
}

# A fish or a subset has a complement of the same kind, which is smaller below these sizes.
_SMALLEST_SIZE: dict[Technique | None, int] = {
    Technique.JELLYFISH: 8,
    Technique.NAKED_QUAD: 8,
    Technique.HIDDEN_QUAD: 8,
}

_NUMBER = r"(\d+\.?\d*)"
_RANGE = re.compile(rf"\s*{_NUMBER}\s*(?:[-–]\s*{_NUMBER}|([-–+]))?\s*")


@dataclass(frozen=True)
class Recipe:
    """Make one with `recipe_for`. Ranges include both ends."""

    level: Level | None
    rating: tuple[float, float] | None
    technique: Technique | None
    clues: tuple[int, int]
    symmetry: Symmetry
    pattern: tuple[int, ...] | None = None  # the clues' cells
    hardest: Technique | None = None
    size: int = CLASSIC.size
    rules: tuple[str, ...] = ()  # their names

    @property
    def is_classic(self) -> bool:
        return self.size == CLASSIC.size and not self.rules

    @property
    def plain_rules(self) -> Rules:
        """Without the regions and cages, which each puzzle has its own of."""
        return rules_of(
            self.size, "".join(f"~{name}" for name in self.rules if name in PLAIN_NAMES)
        )

    @property
    def on_the_scale(self) -> Technique | None:
        """The technique asked for, if Sudoku Explainer's path is the one to have it."""
        return self.technique if self.technique in RATINGS else None

    @property
    def only_taught(self) -> Technique | None:
        """The technique asked for, if the teacher's path is the one to have it."""
        return None if self.on_the_scale else self.technique

    @property
    def graded(self) -> bool:
        return any((self.level, self.rating, self.on_the_scale))

    @property
    def ratings(self) -> tuple[float, float]:
        """What the level and the rating range both allow."""
        ranges = [LEVELS[self.level] if self.level else None, self.rating, (0.0, math.inf)]
        lows, highs = zip(*filter(None, ranges), strict=True)
        return max(lows), min(highs)

    @property
    def least_rating(self) -> float:
        """That of the range, or of the technique if it is higher."""
        technique = self.on_the_scale
        lowest = _SHORTEST_CHAINS.get(technique, technique.lowest) if technique else 0
        return max(self.ratings[0], lowest)

    @property
    def out_of_reach(self) -> str | None:
        """Why a search would not end, though such puzzles may exist."""
        if self.pattern or not self.is_classic:  # some patterns are rich in hard puzzles
            return None
        for needed in (self.technique, self.hardest):
            if needed in (Technique.TRIAL, Technique.NESTED_FORCING_CHAINS):
                return f"random puzzles next to never need {needed}"
        if self.least_rating > _HIGHEST_BY_CHANCE:
            return f"random puzzles do not rate above {_HIGHEST_BY_CHANCE}"
        if self.clues[0] > _MOST_CLUES_BEYOND_SINGLES and self.least_rating > LEVELS["medium"][1]:
            return f"singles solve random puzzles of more than {_MOST_CLUES_BEYOND_SINGLES} clues"
        return None

    def clues_to_leave(self, seed: int, span: range) -> bytes:
        """Where carving stops for each candidate: at 0 for a minimal puzzle.

        A range above the minimal puzzles is covered evenly, its counts taking turns. One
        without an upper end is not, since it would end in full grids.
        """
        minimal = SYMMETRIES[self.symmetry].most_minimal_clues
        counts = self.clue_counts
        if self.clues[0] <= minimal or self.clues[1] == self.size**2:
            eased = next((clues for top, clues in _CLUES_FOR_RATING if self.ratings[1] <= top), 0)
            clues = min(max(eased, _CLUES_FOR_HARDEST.get(self.hardest, 0)), counts[-1])
            clues = max(clues, self.clues[0])
            return bytes([clues if clues > minimal else 0]) * len(span)
        return in_turns(counts, seed, span)

    @property
    def clue_counts(self) -> list[int]:
        """Those in the range that the symmetry can make."""
        fewest, most = self.clues
        return sorted(
            count for count in _clue_counts(self.symmetry, self.size) if fewest <= count <= most
        )

    @property
    def usual_clue_counts(self) -> list[int]:
        """Those at which minimal puzzles of every level are common."""
        if not self.is_classic:
            raise InvalidOption("outside classic 9x9, say which numbers of clues to match")
        most = SYMMETRIES[self.symmetry].most_minimal_clues
        return replace(self, clues=(most - 3, most - 1)).clue_counts

    def with_clues(self, count: int) -> Recipe:
        return _possible(replace(self, clues=(count, count)))


def in_turns(counts: Iterable[int], seed: int, span: range) -> bytes:
    """One of the counts for each candidate, in an order that the seed picks."""
    order = sorted(counts, key=lambda count: Random(f"{seed} {count}").random())
    return bytes(order[candidate % len(order)] for candidate in span)


def images(symmetry: Symmetry, size: int) -> bytes:
    """Where the symmetry sends each cell."""
    places = (SYMMETRIES[symmetry].image(*divmod(cell, size)) for cell in range(size * size))
    return bytes(size * (row % size) + column % size for row, column in places)


def orbits(symmetry: Symmetry, size: int = CLASSIC.size) -> bytes:
    """For each cell, the first of the cells that the symmetry ties it to: four at most."""
    image = images(symmetry, size)
    return bytes(min(cell, to, image[to], image[image[to]]) for cell, to in enumerate(image))


def _clue_counts(symmetry: Symmetry, size: int) -> set[int]:
    counts = {0}
    for cells in Counter(orbits(symmetry, size)).values():
        counts |= {count + cells for count in counts}
    return counts


def recipe_for(
    *,
    level: Level | None = None,
    rating: RangeLike | None = None,
    technique: str | None = None,
    hardest: str | None = None,
    clues: RangeLike | None = None,
    symmetry: Symmetry | None = None,
    pattern: GridLike | None = None,
    size: int = CLASSIC.size,
    rules: str | Iterable[str] = (),
) -> Recipe:
    """The recipe for users' options. Raises InvalidOption if no puzzle can follow it."""
    size, names = one_of("size", size, SIZES), rule_names(rules)
    plain = Rules(size, windoku="windoku" in names)
    least = FEWEST_CLUES if plain.is_classic and not names else 0
    recipe = Recipe(
        level=None if level is None else one_of("level", level, LEVELS),
        rating=None if rating is None else _rating_range(rating),
        technique=None if technique is None else technique_named(str(technique)),
        clues=(least, plain.area) if clues is None else _clue_range(clues, plain.area),
        symmetry="none" if symmetry is None else one_of("symmetry", symmetry, SYMMETRIES),
        pattern=None if pattern is None else pattern_cells(pattern, plain),
        size=size,
        rules=names,
        hardest=None if hardest is None else _taught(str(hardest)),
    )
    return _possible(recipe)


def _possible(recipe: Recipe) -> Recipe:
    own = (_grade_at_fault, _lesson_at_fault) if recipe.is_classic else (_variant_at_fault,)
    for at_fault in (_pattern_at_fault, _clues_at_fault, *own):
        if cause := at_fault(recipe):
            raise InvalidOption(f"impossible: {cause}", topic="impossible")
    return recipe


def _range(name: str, value: RangeLike, example: str) -> tuple[float, float]:
    """Reads 5, (5, 7), "5", "5-7" and the open "5-" or "5+"."""
    ends: Sequence[object] = ()
    if not isinstance(value, str):
        ends = value if isinstance(value, tuple | list) else (value, value)
    elif match := _RANGE.fullmatch(value):
        first, last, open_end = match.groups()
        ends = float(first), float(last or (math.inf if open_end else first))
    match [float(end) if isinstance(end, Real) else math.nan for end in ends]:
        case [low, high] if 0 <= low <= high and low < math.inf:
            return low, high
    raise InvalidOption(
        f"{name} is {value!r}; expected a number or a rising range, as in {example}"
    )


def _rating_range(rating: RangeLike) -> tuple[float, float]:
    """Ratings come in tenths, so the ends move inwards to tenths."""
    low, high = (round(10 * end, 6) for end in _range("rating", rating, "2.5-4.0"))
    return -(-low // 1) / 10, high if high == math.inf else high // 1 / 10


def _clue_range(clues: RangeLike, area: int) -> tuple[int, int]:
    low, high = _range("clues", clues, "24-30")
    high = min(high, max(low, area))
    if low % 1 or high % 1:
        raise InvalidOption(f"clues is {clues!r}; expected whole numbers")
    return int(low), int(high)


def _pattern_at_fault(recipe: Recipe) -> str | None:
    if recipe.pattern is None:
        return None
    cells, (fewest, most) = set(recipe.pattern), recipe.clues
    fewest = max(fewest, _fewest_clues(recipe))
    if not fewest <= len(cells) <= most:
        return f"the pattern has {len(cells)} clues, not {fewest} to {most}"
    tied = orbits(recipe.symmetry, recipe.size)
    if any((cell in cells) != (first in cells) for cell, first in enumerate(tied)):
        return f"the pattern has no {recipe.symmetry} symmetry"
    return None if recipe.rules else swappable_lines(cells, recipe.plain_rules)


def _fewest_clues(recipe: Recipe) -> int:
    """Without sums, two digits that are never given could be swapped."""
    if "killer" in recipe.rules:
        return 0
    return max(recipe.size - 1, 0 if recipe.rules else _FEWEST_BY_SIZE.get(recipe.size, 0))


def _variant_at_fault(recipe: Recipe) -> str | None:
    plain = recipe.plain_rules
    if recipe.rating:
        return "ratings are only for classic 9x9 puzzles; ask for a level"
    if "killer" in recipe.rules and (recipe.pattern or recipe.clues[0]):
        return "a killer has no clues, unless an easy level needs a few"
    if plain.size == 4 and not recipe.rules and recipe.level not in (None, "easy"):
        return "hidden singles solve every 4x4 puzzle, so all are easy"  # known by exhaustion
    if recipe.clues[0] > plain.area - 4 and recipe.level not in (None, "easy"):
        return "a puzzle with fewer than four empty cells needs only full houses"
    for technique in (recipe.technique, recipe.hardest):
        if plain.size < _SMALLEST_SIZE.get(technique, 0):
            return f"at size {plain.size}, a smaller pattern always does the work of {technique}"
    if recipe.technique or recipe.hardest:
        from ninefold.generating.practice import out_of_place

        if cause := out_of_place(recipe.technique, recipe.hardest, recipe.level, recipe.rules):
            return cause
    # Beyond 9x9, even this question can take very long.
    if plain.size <= CLASSIC.size and not engine(plain).count(bytes(plain.area), 1):
        boxes = " with boxes, from which regions are made" if "jigsaw" in recipe.rules else ""
        return f"no {plain.title} grid exists{boxes}"
    return None


def _clues_at_fault(recipe: Recipe) -> str | None:
    (fewest, most), least, area = recipe.clues, _fewest_clues(recipe), recipe.size**2
    if most < least:
        return f"a puzzle with one solution has at least {least} clues"
    if fewest > area:
        return f"a puzzle has at most {area} clues"
    counts = [count for count in _clue_counts(recipe.symmetry, recipe.size) if count >= least]
    if not any(fewest <= count <= most for count in counts):
        nearest = min(count for count in counts if count > most)
        return f"{recipe.symmetry} symmetry allows no such number of clues; {nearest} is the next"
    return None


def _grade_at_fault(recipe: Recipe) -> str | None:
    low, high = recipe.ratings
    technique = recipe.on_the_scale
    if recipe.level and low > high:
        return f"the rating range lies outside the level {recipe.level}"
    if low > _HIGHEST_KNOWN_RATING:
        return f"no known puzzle rates above {_HIGHEST_KNOWN_RATING}"
    if not any(_can_rate(each, low, high) for each in RATINGS):
        return "no technique has a rating in that range"
    if technique in _NEVER_ON_A_PATH:
        return f"no solving path uses {technique}: {_NEVER_ON_A_PATH[technique]}"
    if (least := recipe.least_rating) > high:
        return f"a puzzle that uses {technique} rates at least {least}, not {high}"
    if high < Technique.HIDDEN_SINGLE.lowest and recipe.clues[1] < _FEWEST_FOR_FULL_HOUSES:
        return f"full houses alone solve no puzzle with fewer than {_FEWEST_FOR_FULL_HOUSES} clues"
    if recipe.clues[0] == 81 and least > 0:
        return "a full grid needs no technique"
    if recipe.clues[0] >= _ONLY_FULL_HOUSES and least > Technique.FULL_HOUSE.lowest:
        return f"a puzzle with {_ONLY_FULL_HOUSES} clues or more needs only full houses"
    return None


def _lesson_at_fault(recipe: Recipe) -> str | None:
    if not (recipe.hardest or recipe.only_taught):
        return None
    from ninefold.generating.practice import at_odds  # the teacher is slow to load

    if recipe.clues[0] >= _ONLY_FULL_HOUSES and recipe.hardest is not Technique.FULL_HOUSE:
        return f"a puzzle with {_ONLY_FULL_HOUSES} clues or more needs only full houses"
    if recipe.clues[0] == recipe.clues[1] == 81:
        return "a full grid needs no technique"
    return at_odds(recipe.technique, recipe.hardest, *recipe.ratings)


def _taught(name: str) -> Technique:
    from ninefold.explaining.ladder import taught

    return taught(name)


def _can_rate(technique: Technique, low: float, high: float) -> bool:
    if technique is Technique.HIDDEN_SINGLE:  # in a box or in a line, with nothing between
        return low <= technique.lowest <= high or low <= technique.highest <= high
    overlap = max(low, technique.lowest) <= min(high, technique.highest)
    return overlap and technique not in _NEVER_ON_A_PATH
