"""How hard the teacher finds a puzzle, under any rules."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from ninefold.explaining import ladder
from ninefold.explaining.teacher import Teacher
from ninefold.grid import Grid
from ninefold.rating.scale import LEVELS, Level
from ninefold.techniques.bits import union
from ninefold.techniques.board import Board
from ninefold.techniques.cages import sweep_with_cages
from ninefold.techniques.deduction import Deduction
from ninefold.techniques.forcing import refuted
from ninefold.techniques.keys import Technique


class Grade(NamedTuple):
    """A full grid needs no step, so its `hardest` is None."""

    level: Level
    hardest: Technique | None
    techniques: frozenset[Technique]

    @classmethod
    def of(cls, used: Collection[Technique]) -> Grade:
        hardest = max(used, key=lambda key: (ladder.rank(key), key), default=None)
        return cls(ladder.level_of(hardest), hardest, frozenset(used))


def grade(puzzle: Grid, ceiling: Level | None = None, *, uniqueness: bool = True) -> Grade | None:
    """The level of a puzzle known to have one solution; None if it is above `ceiling`.

    This is the level of the teacher's path, found without the work of making that path short.
    """
    levels = list(LEVELS)
    allowed = levels[: levels.index(ceiling) + 1] if ceiling else levels
    known = [key for key in ladder.TECHNIQUES if ladder.level_of(key) in allowed]
    used = _techniques_used(puzzle, known, uniqueness)
    if Technique.TRIAL in used and Technique.TRIAL not in known:
        return None
    return Grade.of(used)


def teachers_techniques(puzzle: Grid, solution: Grid) -> set[Technique]:
    """Those on the teacher's path through a puzzle."""
    known = ladder.sound_techniques(ladder.TECHNIQUES, puzzle.rules.names, unique=True)
    return {step.technique for step in Teacher(known, solution).path(Board.of(puzzle))}


def has_hardest(puzzle: Grid, solution: Grid, hardest: Technique) -> bool:
    """Whether the easier techniques do not suffice, and the teacher needs none that is harder."""
    known = ladder.TECHNIQUES[: ladder.rank(hardest) + 1]
    used = _techniques_used(puzzle, known, uniqueness=True, last=hardest)
    if not used or max(map(ladder.rank, used)) != ladder.rank(hardest):
        return False
    return max(map(ladder.rank, teachers_techniques(puzzle, solution))) == ladder.rank(hardest)


def _techniques_used(
    puzzle: Grid, known: Collection[Technique], uniqueness: bool, last: Technique | None = None
) -> set[Technique]:
    """Make every step of the easiest technique that has any, again and again. Where they run out,
    that counts as a trial. The `last` technique waits for all forms of the others."""
    sound = ladder.sound_techniques(known, puzzle.rules.names, unique=True, uniqueness=uniqueness)
    rows = [row for rung in ladder.LADDER for row in rung.finders.items() if row[0] in sound]
    finders = [find for _, find in sorted(rows, key=lambda row: row[0] is last)]
    board, used = Board.of(puzzle), set[Technique]()
    while not board.solved:
        found: list[Deduction] = next(filter(None, (list(find(board)) for find in finders)), [])
        if not found:
            return used | {Technique.TRIAL}
        used.add(found[0].technique)
        if found[0].technique is Technique.DYNAMIC_FORCING_CHAINS and not board.rules.is_classic:
            board = board.removing(union(refuted(board)))  # their finder gives one at a time
        board = board.removing(union(each.removes for each in found))
        board = board.placing(union(each.places for each in found))
        if Technique.HIDDEN_SINGLE in used:
            board = sweep_with_cages(board, naked=Technique.NAKED_SINGLE in used)
    return used
