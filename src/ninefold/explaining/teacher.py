"""The `teacher` method: the easiest honest way through.

The path is made from the top down. The advanced steps are chosen first, with all that is easier
swept up between them; then the basic steps that lead from one to the next; then the singles. Each
of the first two rounds ends by dropping every step that the rest can do without.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import TypeAlias

from ninefold.explaining.ladder import ADVANCED, BASICS, FORCING, SINGLES, finders_on, rank
from ninefold.grid import Grid
from ninefold.techniques.areas import rule_of_45
from ninefold.techniques.bits import union
from ninefold.techniques.board import Board
from ninefold.techniques.cages import sweep_with_cages
from ninefold.techniques.contradiction import dead_end
from ninefold.techniques.deduction import Deduction, Finder
from ninefold.techniques.forcing import trial
from ninefold.techniques.keys import Technique
from ninefold.techniques.step import Step

Sweep: TypeAlias = Callable[[Board], Board]

_FINDERS = {key: find for rung in (*BASICS, *ADVANCED) for key, find in rung.finders.items()}
_MOST_ADDED = 3  # candidates; looking again costs time, and seldom pays beyond this


class Teacher:
    """One who may use singles and the `known` techniques. `solution` is the only one, if any is."""

    def __init__(self, known: Collection[Technique], solution: Grid | None = None) -> None:
        self._singles = [find for rung in SINGLES for find in rung.finders.values()]
        self._basics = finders_on(BASICS, known)
        self._advanced = finders_on(ADVANCED, known)
        self._last_resorts = finders_on([FORCING], known)
        if solution and Technique.TRIAL in known:
            self._last_resorts.append([partial(trial, solution=solution)])
        self._knows_sums = Technique.RULE_OF_45 in known
        self._may_fail = solution is None
        # Weighing steps and dropping them meet the same boards again and again.
        self._after_singles = lru_cache(None)(sweep_with_cages)
        self._after_basics = lru_cache(None)(self._sweep_basics)

    def path(self, board: Board, *, to_placement: bool = False) -> list[Step]:
        """The steps to the end, or to one placement, or as far as the techniques fill cells."""
        enough = board.cells.count(0) - 1 if to_placement else 0

        def left(later: Board) -> int:
            """How many cells are still to fill. A contradiction is an end too."""
            empty = later.cells.count(0) - enough
            return 0 if empty <= 0 or (self._may_fail and dead_end(later)) else empty

        # A sum that fills a cell at once is no harder than the combinations that would lead there.
        if to_placement and self._knows_sums and left(board) and not _first(board, self._singles):
            for found in rule_of_45(board):
                if found.places:
                    return [found.step(board)]
        plan = _planned(board, self._advanced + self._last_resorts, self._after_basics, left, [])
        plan = _planned(board, self._basics, self._after_singles, left, plan)
        steps, script = [], iter(plan)
        while left(board) and (taken := _first(board, self._singles) or _next(script, board)):
            steps.append(taken.step(board))
            board = taken.applied(board)
        return steps

    def first_step(self, board: Board) -> Step | None:
        """The best step of the lowest rung, whether or not it leads to a placement."""
        rungs = [self._singles, *self._basics, *self._advanced, *self._last_resorts]
        found = _most_telling(board, rungs, self._after_basics)
        return found.step(board) if found else None

    def on_offer(self, board: Board) -> list[Step]:
        """Every step, the easiest first, but for one that only spells an easier pattern anew.
        A forcing chain or a trial comes only if there is nothing else."""
        shown: dict[object, int] = {}  # by pattern, what it has been shown to change
        steps = []
        for find in chain(self._singles, *self._basics, *self._advanced):
            for found in find(board):
                pattern = (found.technique, found.pattern) if found.places else found.pattern
                changes = found.places | found.removes & board.marks
                if changes & ~shown.get(pattern, 0):
                    shown[pattern] = shown.get(pattern, 0) | changes
                    steps.append(found.step(board))
        if not steps and (last := _first(board, chain(*self._last_resorts))):
            steps.append(last.step(board))
        return sorted(steps, key=lambda step: rank(step.technique))

    def _sweep_basics(self, board: Board) -> Board:
        board = self._after_singles(board)
        for rung in self._basics if board.marks else ():
            if removes := union(found.removes for find in rung for found in find(board)):
                return self._after_basics(board.removing(removes))
        return board


def _planned(
    board: Board,
    rungs: Sequence[Sequence[Finder]],
    sweep: Sweep,
    left: Callable[[Board], int],
    harder: Iterable[Deduction],
) -> list[Deduction]:
    """Steps from the lowest rung that has any, or else the next of the `harder` ones."""
    plan, boards, script = [], [sweep(board)], iter(harder)
    while left(now := boards[-1]):
        if not (taken := _most_telling(now, rungs, sweep) or _next(script, now)):
            break
        plan.append(taken)
        boards.append(sweep(taken.applied(now)))

    goal, kept = left(boards[-1]), list[Deduction]()
    for taken, before in reversed(list(zip(plan, boards, strict=False))):
        replay = _replayed(before, kept, sweep)
        kept = replay[0] if replay and left(replay[1]) <= goal else [taken, *kept]
    return kept


def _most_telling(
    board: Board, rungs: Sequence[Sequence[Finder]], sweep: Sweep
) -> Deduction | None:
    """Of the lowest rung's steps, the one after which the fewest candidates are left."""
    for rung in rungs:
        best, fewest = None, board.marks.bit_count()
        for found in (found for find in rung for found in find(board)):
            if (left := sweep(found.applied(board)).marks.bit_count()) < fewest:
                best, fewest = found, left
                if not left:
                    break
        if best:
            return best
    return None


def _replayed(
    board: Board, plan: Iterable[Deduction], sweep: Sweep
) -> tuple[list[Deduction], Board] | None:
    """The plan as it reads on a board with more candidates, and where it ends, if it holds."""
    replayed = []
    for planned in plan:
        if not (taken := planned if planned.holds(board) else _widened(planned, board)):
            return None
        replayed.append(taken)
        board = sweep(taken.applied(board))
    return replayed, board


def _widened(planned: Deduction, board: Board) -> Deduction | None:
    """The same pattern on a board with a few more candidates. A triple, a fish or a set may have
    room for them, and a link may hold in another unit."""
    wider = planned.pattern | planned.grounds & board.marks
    added = wider ^ planned.pattern
    if planned.technique not in _FINDERS or added.bit_count() > _MOST_ADDED:
        return None
    sets = [marks for name, marks in planned.roles if name.startswith(("set", "core"))]
    if (sets or planned.finish) and added & ~union(map(board.geometry.spanned, sets)):
        return None  # a set has no room for a further digit, and a chain has none but in its sets
    for found in _FINDERS[planned.technique](board):
        alike = found.pattern in (wider, planned.pattern)
        if alike and not found.removes & ~planned.removes & board.marks:
            return found
    return None


def _first(board: Board, finders: Iterable[Finder]) -> Deduction | None:
    return next((found for find in finders for found in find(board)), None)


def _next(script: Iterator[Deduction], board: Board) -> Deduction | None:
    return next((taken for taken in script if taken.holds(board)), None)
