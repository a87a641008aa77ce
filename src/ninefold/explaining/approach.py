"""Which method explains, with which techniques, and the steps that it takes from a position."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple, TypeAlias

from ninefold.errors import InvalidOption
from ninefold.explaining.full import full_step
from ninefold.explaining.ladder import TECHNIQUES, known_techniques, rank, sound_techniques
from ninefold.explaining.one_guess import by_the_rules
from ninefold.explaining.paths import Path
from ninefold.explaining.positions import Position
from ninefold.explaining.teacher import Teacher
from ninefold.options import METHODS, Method, one_of
from ninefold.techniques.board import Board
from ninefold.techniques.keys import Technique

Names: TypeAlias = str | Iterable[str]


class Approach(NamedTuple):
    position: Position
    method: Method
    known: frozenset[Technique]
    uniqueness: bool

    @classmethod
    def of(
        cls, position: Position, method: Method, techniques: Names | None, uniqueness: bool
    ) -> Approach:
        """Sudoku Explainer's path has all its techniques and only classic rules. With a choice of
        techniques, or other rules, `full` means `teacher`."""
        method = one_of("method", method, METHODS)
        if method == "one-guess" and techniques is not None:
            raise InvalidOption("the one-guess method has its own rules; name no techniques")
        if method == "one-guess" and position.puzzle.rules.cages:
            raise InvalidOption("the one-guess method knows no cages; use the teacher")
        if method == "full" and (techniques is not None or not position.puzzle.rules.is_classic):
            method = "teacher"
        return cls(position, method, known_techniques(techniques), uniqueness)

    def teacher(self, known: Iterable[Technique] | None = None) -> Teacher:
        solution, rules = self.position.only_solution, self.position.puzzle.rules.names
        sound = sound_techniques(
            set(known or self.known), rules, unique=bool(solution), uniqueness=self.uniqueness
        )
        return Teacher(sound, solution)

    def path(self, *, to_placement: bool = False, to_step: bool = False) -> Path:
        """From the position on, as far as deduction or trial goes; one-guess stops at its guess."""
        solution = self.position.only_solution
        path = Path(self.position.puzzle, self.position.board, may_fail=not solution)
        if self.method == "teacher":
            teacher = self.teacher()
            steps = teacher.path(path.board, to_placement=to_placement or to_step)
            if to_step and not steps:  # even a step that fills no cell can be noted
                steps = [*filter(None, [teacher.first_step(path.board)])]
            for step in steps[:1] if to_step else steps:
                path.take(step)
        else:
            full = partial(full_step, only_solution=solution, uniqueness=self.uniqueness)
            choose = full if self.method == "full" else by_the_rules
            path.follow(choose, until=lambda step: to_step or (to_placement and step.placements))
        return path

    def missing_technique(self, stuck: Board) -> Technique | None:
        """The hardest unknown technique on the way to the next placement."""
        steps = self.teacher(TECHNIQUES).path(stuck, to_placement=True)
        unknown = [step.technique for step in steps if step.technique not in self.known]
        return max(unknown, key=rank, default=None)
