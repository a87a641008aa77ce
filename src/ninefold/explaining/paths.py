"""The step loop: take the step that a method chooses, and ask again."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ninefold.grid import Grid
from ninefold.techniques.board import Board
from ninefold.techniques.contradiction import dead_end
from ninefold.techniques.step import Step

Chooser: TypeAlias = Callable[[Board], Step | None]


class Branch(NamedTuple):
    """One of several solutions, and the steps to it from where the rules stopped."""

    steps: tuple[Step, ...]
    solution: Grid


class Path:
    """The steps taken in a puzzle from some board on, and the `board` that they have reached."""

    def __init__(self, puzzle: Grid, board: Board, *, may_fail: bool) -> None:
        self._may_fail = may_fail
        self.puzzle = puzzle
        self.board = board
        self.steps: list[Step] = []

    def take(self, step: Step) -> None:
        self.steps.append(step._replace(board=self.board, puzzle=self.puzzle))
        self.board = self.board.after(step)

    def follow(self, choose: Chooser, until: Callable[[Step], object] = lambda _: False) -> None:
        """Go on until the board is full, contradicts itself or offers no step, at the latest."""
        while not (self.board.solved or (self._may_fail and dead_end(self.board))):
            if not (step := choose(self.board)):
                return
            self.take(step)
            if until(step):
                return
