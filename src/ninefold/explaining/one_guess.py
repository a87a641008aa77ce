"""The one-guess method: singles and pairs, and when they run out, one guess that is not nested."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from ninefold.explaining.paths import Branch, Path
from ninefold.grid import Grid
from ninefold.rating.scale import RATINGS
from ninefold.solver.single import check, count
from ninefold.techniques.board import Board
from ninefold.techniques.deduction import Deduction
from ninefold.techniques.keys import Technique
from ninefold.techniques.singles import hidden_single, naked_single, sweep_singles
from ninefold.techniques.step import Candidate, Step
from ninefold.techniques.subsets import hidden_subset, naked_subset

if TYPE_CHECKING:
    from ninefold.explaining.explanation import Explanation, Outcome


def by_the_rules(board: Board) -> Step | None:
    found = next(chain(naked_single(board), hidden_single(board), _pairs(board)), None)
    if not found:
        return None
    lowest, highest = RATINGS[found.technique] if board.rules.is_classic else (0.0, 0.0)
    in_box = found.units and found.units[0] in board.rules.boxes
    return found.step(board)._replace(rating=lowest if in_box else highest)


def _pairs(board: Board) -> Iterator[Deduction]:
    """Here a pair clears only the unit in which it is found."""
    for find in (naked_subset, hidden_subset):
        for pair in find(board, 2):
            if removes := pair.removes & board.marks & board.geometry.unit_marks[pair.units[0]]:
                yield pair._replace(removes=removes)


def guess_on(so_far: Explanation, stuck: Board, limit: int) -> Explanation:
    """Carry on an explanation whose rules are stuck."""
    puzzle = so_far.puzzle
    # No more solutions can be reached than there are guesses.
    total = count(stuck.grid, limit=min(limit, stuck.marks.bit_count()) + 1)
    reached: dict[Grid, Branch] = {}
    tried = 0
    for guess in _guesses(stuck):
        tried += 1
        end = _settled(stuck.after(guess))
        if end.solved and end.grid not in reached:
            reached[end.grid] = _branch(puzzle, stuck, guess)
            if len(reached) == min(total, limit):
                break

    branches = tuple(reached.values())
    if total and not branches:
        solution = check(so_far.start.grid if so_far.start else puzzle).solution
        assert solution is not None
        branches = (_branch(puzzle, stuck, _search(stuck, solution)),)
    if so_far.verdict == "unique":
        outcome: Outcome = "one-guess" if reached else "beyond"
        steps = so_far.steps + branches[0].steps
        return replace(so_far, outcome=outcome, steps=steps, guesses=tried)
    return replace(so_far, guesses=tried, branches=branches, more_solutions=total > len(branches))


def next_guess(stuck: Board, solution: Grid) -> Step:
    """The first guess from which the rules fill the grid, or else the search."""
    working = (guess for guess in _guesses(stuck) if _settled(stuck.after(guess)).solved)
    return next(working, None) or _search(stuck, solution)


def _guesses(board: Board) -> Iterator[Step]:
    for cell, digit in board.geometry.candidates(board.marks):
        placements = (Candidate(cell, digit),)
        yield Step(Technique.GUESS, 0.0, placements, cells=(cell,), digits=(digit,))


def _settled(scratch: Board) -> Board:
    """Where the rules lead, without the record of how. Their order does not change the result."""
    while True:
        scratch = sweep_singles(scratch)
        if scratch.with_at_least[1].bit_count() < scratch.cells.count(0):
            return scratch  # a cell has lost its last candidate
        if not (pair := next(_pairs(scratch), None)):
            return scratch
        scratch = pair.applied(scratch)


def _search(board: Board, solution: Grid) -> Step:
    rest = (Candidate(cell, digit) for cell, digit in enumerate(solution) if not board.cells[cell])
    return Step(Technique.SEARCH, 0.0, placements=tuple(rest))


def _branch(puzzle: Grid, stuck: Board, opening: Step) -> Branch:
    path = Path(puzzle, stuck, may_fail=False)
    path.take(opening)
    path.follow(by_the_rules)
    return Branch(tuple(path.steps), path.board.grid)
