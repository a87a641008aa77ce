"""Puzzles for practising a technique, as the teacher judges them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from math import inf

from ninefold.explaining.ladder import (
    BASICS,
    SINGLES,
    TECHNIQUES,
    level_of,
    rank,
    sound_techniques,
    taught,
    taught_as,
)
from ninefold.explaining.levels import has_hardest, teachers_techniques
from ninefold.grid import Grid
from ninefold.rating.rater import rate_cells
from ninefold.rating.scale import LEVELS, RATINGS, Level
from ninefold.rating.scale import TECHNIQUES as SCALE
from ninefold.techniques.board import Board
from ninefold.techniques.colouring import remote_pair
from ninefold.techniques.fish import finned_fish
from ninefold.techniques.keys import Technique
from ninefold.techniques.singles import sweep_singles

_ROUTINE = [key for rung in (*SINGLES, *BASICS) for key in rung.finders if key in RATINGS]
# Too rare to ask the teacher about every puzzle. They are sought where the scale needs them too.
_RARE = (Technique.JELLYFISH, Technique.TRIAL)
_SOUGHT_BY_SIGHT = (Technique.REMOTE_PAIR, Technique.FINNED_JELLYFISH)  # the scale lacks these


def practises(
    puzzle: Grid, solution: Grid, uses: Technique | None, hardest: Technique | None
) -> bool:
    """Whether the teacher's path `uses` one technique, and has another as its `hardest`."""
    if not all(_shows(puzzle, key) for key in (uses, hardest) if key in _SOUGHT_BY_SIGHT):
        return False
    if hardest and not has_hardest(puzzle, solution, hardest):
        return False
    return uses is None or taught_as(uses) in map(taught_as, teachers_techniques(puzzle, solution))


def _shows(puzzle: Grid, technique: Technique) -> bool:
    """Whether the pattern is on the board once singles run out."""
    board = sweep_singles(Board.of(puzzle))
    if technique is Technique.REMOTE_PAIR:
        return any(remote_pair(board))
    # With fewer than eight open lines, a smaller fish would do a jellyfish's work.
    open_lines = puzzle.size - min(map(board.cells.count, puzzle.rules.digits))
    return open_lines >= 8 and any(finned_fish(board, 4))


def worth_asking(puzzles: Sequence[bytes], hardest: Technique | None) -> list[bool]:
    """For classic puzzles, the scale's kernel rules most out far sooner than the teacher."""
    if hardest in _RARE:
        ratings = rate_cells(b"".join(puzzles), nested=False, ceiling=RATINGS[hardest][1])
        return [bool(rating and hardest in rating.techniques) for rating in ratings]
    known = TECHNIQUES[: rank(hardest) + 1] if hardest else TECHNIQUES
    easier = {key for key in _ROUTINE if key in known[:-1]}
    # Beyond the routine techniques, the scale needs chains that cost more than they save.
    ceiling = max(RATINGS[key][1] for key in _ROUTINE if key in known)
    may_be_harder = known[-1] not in _ROUTINE
    return [
        not easier.issuperset(key.removeprefix("direct-") for key in rating.techniques)
        if rating
        else may_be_harder
        for rating in rate_cells(b"".join(puzzles), nested=False, ceiling=ceiling)
    ]


def at_odds(
    uses: Technique | None, hardest: Technique | None, low: float, high: float
) -> str | None:
    """Why no puzzle rated from `low` to `high` can have these techniques, if that is plain."""
    known = TECHNIQUES[: rank(hardest) + 1] if hardest else TECHNIQUES
    for needed in {uses, hardest}.intersection(TECHNIQUES) - sound_techniques(
        TECHNIQUES, (), unique=True
    ):
        return f"{needed} is for killers or jigsaws"
    known = tuple(sound_techniques(known, (), unique=True))
    if uses in TECHNIQUES and uses not in known:
        return f"{uses} is harder than {hardest}"
    for needed in filter(None, (hardest, None if uses in RATINGS else uses)):
        before = TECHNIQUES[: rank(needed)]
        least = min(RATINGS[key][0] for key in SCALE if key.removeprefix("direct-") not in before)
        if least > high:
            return f"a puzzle that needs {needed} rates at least {least}, not {high}"
    if hardest in _RARE and RATINGS[hardest][1] < low:
        return f"puzzles for {hardest} are sought up to a rating of {RATINGS[hardest][1]}"
    if (most := max(RATINGS.get(key, (0, inf))[1] for key in known)) < low:
        return f"a puzzle with nothing harder than {hardest} rates at most {most}, not {low}"
    return None


def out_of_place(
    uses: Technique | None, hardest: Technique | None, level: Level | None, rules: Collection[str]
) -> str | None:
    """The same for other sizes and rules, where the level is the teacher's."""
    uses = uses and taught(uses)
    if uses and hardest and rank(uses) > rank(hardest):
        return f"{uses} is harder than {hardest}"
    for needed in filter(None, (hardest, uses)):
        if needed not in sound_techniques([needed], rules, unique=True):
            return f"{needed} does not hold under these rules"
        above = list(LEVELS).index(level_of(needed)) - list(LEVELS).index(level or level_of(needed))
        if above > 0 or (above and needed is hardest):
            return f"{needed} is a step of the level {level_of(needed)}, not {level}"
    return None
