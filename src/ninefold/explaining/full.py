"""The `full` method: Sudoku Explainer's path, with a trial wherever it would nest chains."""

from __future__ import annotations

from ninefold.grid import Grid
from ninefold.rating.steps import next_step
from ninefold.techniques.board import Board
from ninefold.techniques.forcing import trial
from ninefold.techniques.keys import Technique
from ninefold.techniques.step import Step


def full_step(board: Board, only_solution: Grid | None, uniqueness: bool) -> Step | None:
    """Uniqueness and trial need a puzzle proven unique."""
    step = next_step(board, uniqueness=uniqueness and only_solution is not None)
    if step or only_solution is None:
        return step
    return next(trial(board, only_solution)).step(board)._replace(rating=Technique.TRIAL.lowest)
