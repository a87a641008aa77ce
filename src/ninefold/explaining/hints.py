"""The next step from a player's own position, or the mistake that stands in its way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from ninefold import doors
from ninefold.explaining.approach import Approach, Names
from ninefold.explaining.one_guess import next_guess
from ninefold.explaining.positions import Marks, Mistake, PencilMarks, position_of
from ninefold.explaining.wording import describe, json_form, language, step_title
from ninefold.explaining.wording.verdicts import (
    mistake_lines,
    no_solution,
    not_enough,
    several_solutions,
)
from ninefold.grid import Grid, GridLike
from ninefold.options import TECHNIQUE, WHERE, WHOLE_STEP, Method, whole_number
from ninefold.solver.faults import repeats, suspect_clues
from ninefold.solver.single import count
from ninefold.techniques.board import Board
from ninefold.techniques.keys import Technique
from ninefold.techniques.step import Candidate, Step

HintKind: TypeAlias = Literal["step", "solved", "stuck", Mistake, "none", "conflict", "multiple"]


@dataclass(frozen=True, repr=False)
class Hint:
    """What to tell a player. By `kind`, `cells` are:

    - "step", "solved": none; `units` say where to look
    - "stuck": none; the techniques named are not enough, and the next placement `needs` another
    - "wrong-entry", "crossed-out": those at fault
    - "none", "conflict": the clues whose removal alone gives the puzzle a solution
    - "multiple": those in which two solutions differ; any `steps` hold in every solution
    """

    puzzle: Grid
    board: Board
    kind: HintKind
    cells: tuple[int, ...] = ()
    steps: tuple[Step, ...] = ()
    mistakes: tuple[Candidate, ...] = ()  # the digits wrongly entered, or wrongly crossed out
    needs: Technique | None = None

    @property
    def step(self) -> Step | None:
        return self.steps[0] if self.steps else None

    @property
    def units(self) -> tuple[int, ...]:
        """Where to look: the unit that the step starts from."""
        if not self.step:
            return ()
        cell = (*self.step.cells, *(cell for cell, _ in self.step.placements))[0]
        return self.step.units[:1] or self.puzzle.rules.units_of[cell][:1]

    def text(self, depth: int = WHOLE_STEP, lang: str = "en") -> str:
        """Depth 1 says where to look, 2 adds the technique, and 3 gives the whole step."""
        depth = whole_number("depth", depth, WHERE, WHOLE_STEP)
        words = language(lang, self.puzzle.rules)
        lines = list(self._findings(depth, lang))
        if self.step and depth == WHOLE_STEP:
            lines += [describe(step, lang) for step in self.steps]
        elif self.step:
            key = "look" if depth == WHERE else "look-for"
            name = step_title(self.step, lang)
            lines.append(words.say(key, unit=words.unit(self.units[0]), name=name))
        return "\n".join(lines)

    def _findings(self, depth: int, lang: str) -> Iterator[str]:
        words = language(lang, self.puzzle.rules)
        if self.kind in ("none", "conflict"):
            yield no_solution(repeats(self.puzzle), self.cells, words)
        elif self.kind == "multiple":
            yield several_solutions(self.cells, words)
        elif self.kind == "solved":
            yield words.say("solved")
        elif self.kind == "stuck":
            yield not_enough(self.needs, words)
        yield from mistake_lines(self.kind, self.mistakes, words, tell_digits=depth == WHOLE_STEP)

    def to_dict(self, depth: int = WHOLE_STEP, lang: str = "en") -> dict[str, Any]:
        """The object that `sudoku hint --json` prints. It gives away no more than `text`."""
        text, rules = self.text(depth, lang), self.puzzle.rules
        return {
            "version": json_form.VERSION,
            "puzzle": str(self.puzzle),
            "kind": self.kind,
            "depth": depth,
            "text": text,
            "cells": json_form.cells(self.cells, rules),
            "units": json_form.units(self.units, rules),
            "technique": str(self.step.technique) if self.step and depth >= TECHNIQUE else None,
            "steps": json_form.steps(self.steps, lang) if depth == WHOLE_STEP else [],
            "needs": self.needs and str(self.needs),
        }

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Hint {self.kind}{f' {self.step}' if self.step else ''}>"

    def _repr_svg_(self) -> str:
        return doors.notebook_picture(self)


def hint(
    puzzle: GridLike,
    position: GridLike | None = None,
    *,
    candidates: PencilMarks | None = None,
    marks: Marks = "complete",
    method: Method = "full",
    techniques: Names | None = None,
    uniqueness: bool = True,
) -> Hint:
    """A hint for a player who has reached `position`, which may leave the givens out.

    `candidates` are the player's pencil marks: the digits of each cell, and none for a cell that
    is not marked. A position or puzzle written out as pencil marks brings its own. If `marks` are
    "complete", a digit left out of a marked cell has been ruled out; "notes" rule nothing out.
    Without complete marks, the hint runs on to the next placement, since the player has nowhere
    to note an elimination. `techniques` keeps the teacher to those named, and singles.
    """
    start = position_of(puzzle, position, candidates, marks)
    approach = Approach.of(start, method, techniques, uniqueness)
    grid, board, checked = start.puzzle, start.board, start.checked
    if start.mistake:
        cells = tuple(cell for cell, _ in start.mistakes)
        return Hint(grid, board, start.mistake, cells, mistakes=start.mistakes)
    if not checked.solution:
        return Hint(
            grid, board, "none" if checked.verdict == "none" else "conflict", suspect_clues(grid)
        )
    if checked.verdict == "multiple":
        steps = approach.path(to_placement=True).steps if count(board.grid, limit=1) else []
        return Hint(grid, board, "multiple", checked.cells, tuple(steps))
    if board.solved:
        return Hint(grid, board, "solved")

    path = approach.path(to_placement=True, to_step=start.marked)
    done = path.steps and (start.marked or path.steps[-1].placements)
    if not done and approach.method == "one-guess":
        path.take(next_guess(path.board, checked.solution))
    elif not done:
        return Hint(grid, board, "stuck", needs=approach.missing_technique(board))
    return Hint(grid, board, "step", steps=tuple(path.steps))
