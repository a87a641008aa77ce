"""Explaining a puzzle to the end, and listing the steps on offer."""

from __future__ import annotations

from dataclasses import replace

from ninefold.errors import NoSolution
from ninefold.explaining.approach import Approach, Names
from ninefold.explaining.explanation import Explanation
from ninefold.explaining.one_guess import guess_on
from ninefold.explaining.positions import Marks, PencilMarks, position_of
from ninefold.explaining.wording import language
from ninefold.explaining.wording.verdicts import mistake_lines
from ninefold.grid import Grid, GridLike
from ninefold.options import Method, whole_number
from ninefold.rating.rater import quick_rating, rating_of
from ninefold.solver.faults import repeats, suspect_clues
from ninefold.solver.single import solve
from ninefold.techniques.board import Board
from ninefold.techniques.contradiction import dead_end
from ninefold.techniques.keys import Technique
from ninefold.techniques.step import Step

SOLUTION_LIMIT = 10


def explain(
    puzzle: GridLike,
    position: GridLike | None = None,
    *,
    candidates: PencilMarks | None = None,
    marks: Marks = "complete",
    method: Method = "full",
    techniques: Names | None = None,
    uniqueness: bool = True,
    limit: int = SOLUTION_LIMIT,
) -> Explanation:
    """Every step through a puzzle, with its reason. The arguments are those of `hint`.

    A puzzle with no solution or several is explained as far as the method goes; the result's
    `verdict` says which it is. `limit` is the most solutions that the one-guess method shows.
    """
    limit = whole_number("limit", limit, 1)
    from_clues = position is None and candidates is None
    start = position_of(Grid(puzzle) if from_clues else puzzle, position, candidates, marks)
    approach = Approach.of(start, method, techniques, uniqueness)
    grid, checked, verdict = start.puzzle, start.checked, start.checked.verdict
    result = Explanation(
        grid,
        approach.method,
        verdict,
        outcome=start.mistake or verdict,
        solution=start.only_solution,
        differing=checked.cells if verdict == "multiple" else (),
        more_solutions=verdict == "multiple",
        suspects=() if checked.solution else suspect_clues(grid),
        start=None if start.board == Board.of(grid) else start.board,
        mistakes=start.mistakes,
    )
    if verdict == "conflict":
        return replace(result, contradictions=repeats(grid))
    if start.mistake:
        return result

    path = approach.path()
    result = replace(result, steps=tuple(path.steps))
    if contradiction := dead_end(path.board):
        return replace(result, contradictions=(contradiction,))
    if approach.method == "one-guess":
        if path.board.solved:
            return replace(result, outcome="rules")
        return guess_on(result, path.board, limit)
    if not start.only_solution:
        return result

    if approach.method == "full" and not result.start:
        result = replace(result, rating=rating_of((s.rating, s.technique) for s in path.steps))
    elif grid.rules.is_classic:
        result = replace(result, rating=quick_rating(grid.cells, uniqueness=uniqueness))
    if not path.board.solved:
        return replace(result, outcome="stuck", needs=approach.missing_technique(path.board))
    tried = any(step.technique is Technique.TRIAL for step in path.steps)
    return replace(result, outcome="trial" if tried else "logic")


def steps(
    puzzle: GridLike,
    position: GridLike | None = None,
    *,
    candidates: PencilMarks | None = None,
    marks: Marks = "complete",
    techniques: Names | None = None,
    uniqueness: bool = True,
) -> list[Step]:
    """Every step that the teacher sees in a position, the easiest first.

    The arguments are those of `hint`. Raises NoSolution if the puzzle has none, or if an entry or
    a missing pencil mark has ruled it out.
    """
    start = position_of(puzzle, position, candidates, marks)
    approach = Approach.of(start, "teacher", techniques, uniqueness)
    if start.mistake:
        words = language("en", start.puzzle.rules)
        lines = mistake_lines(start.mistake, start.mistakes, words, tell_digits=False)
        raise NoSolution(" ".join(lines), cells=tuple(cell for cell, _ in start.mistakes))
    if not start.only_solution:
        solve(start.board.grid if start.checked.solution else start.puzzle)  # raises the cause
    if start.board.solved:
        return []
    return [step._replace(puzzle=start.puzzle) for step in approach.teacher().on_offer(start.board)]
