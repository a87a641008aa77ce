"""The step loop: take the first step on offer, and start again from the top."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ninefold.grid import Grid
from ninefold.techniques.board import Board
from ninefold.techniques.contradiction import dead_end
from ninefold.techniques.step import Step

StepFinder: TypeAlias = Callable[[Board], Iterator[Step]]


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

    def take_all(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.take(step)

    def follow(self, order: Sequence[StepFinder], *, to_placement: bool = False) -> None:
        """Go on until the board is full, contradicts itself, or offers no step."""
        while self.advance(order) and not (to_placement and self.steps[-1].placements):
            pass

    def advance(self, order: Sequence[StepFinder]) -> bool:
        """Take one step, if there is one."""
        if self.board.solved or (self._may_fail and dead_end(self.board)):
            return False
        step = first_step(self.board, order)
        if step:
            self.take(step)
        return step is not None


def first_step(board: Board, order: Iterable[StepFinder]) -> Step | None:
    """The first step of the first finder that has one."""
    return next((step for finder in order for step in finder(board)), None)
