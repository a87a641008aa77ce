"""A whole explanation as a value, with its closing words and its JSON form."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from ninefold import doors
from ninefold.explaining.ladder import level_of
from ninefold.explaining.levels import Grade
from ninefold.explaining.paths import Branch
from ninefold.explaining.positions import Mistake
from ninefold.explaining.wording import json_form, language
from ninefold.explaining.wording.verdicts import (
    mistake_lines,
    no_solution,
    not_enough,
    several_solutions,
)
from ninefold.grid import Grid
from ninefold.options import Method
from ninefold.rating.rater import Rating, rating_of
from ninefold.rating.scale import Level
from ninefold.solver.faults import Contradiction
from ninefold.solver.status import Verdict
from ninefold.techniques.board import Board
from ninefold.techniques.keys import Technique
from ninefold.techniques.step import Candidate, Step

Outcome: TypeAlias = Literal[
    Verdict, Mistake, "logic", "trial", "stuck", "rules", "one-guess", "beyond"
]


@dataclass(frozen=True, repr=False)
class Explanation:
    """The steps through a puzzle, and how they ended.

    `outcome` is the verdict unless that is "unique". Then it is "logic", "trial" or, if the
    techniques named are not enough, "stuck"; for the one-guess method it is "rules", "one-guess" or
    "beyond". A position with mistakes has no steps, and ends as "wrong-entry" or "crossed-out".
    """

    puzzle: Grid
    method: Method
    verdict: Verdict
    outcome: Outcome
    steps: tuple[Step, ...] = ()
    solution: Grid | None = None
    rating: Rating | None = None
    guesses: int = 0  # how many were tried
    # With several solutions:
    differing: tuple[int, ...] = ()  # the cells in which two of them differ
    branches: tuple[Branch, ...] = ()
    more_solutions: bool = False  # besides those of the branches
    # With none:
    contradictions: tuple[Contradiction, ...] = ()
    suspects: tuple[int, ...] = ()  # the clues whose removal alone gives a solution
    # From a player's position:
    start: Board | None = None
    mistakes: tuple[Candidate, ...] = ()
    needs: Technique | None = None  # where it is stuck, for the next placement

    @property
    def hardest(self) -> Technique | None:
        """The technique of the hardest step, as its method ranks them."""
        if self.outcome not in ("logic", "trial") or not self.steps:
            return None
        if self.method == "full":
            return rating_of((step.rating, step.technique) for step in self.steps).technique
        return Grade.of({step.technique for step in self.steps}).hardest

    @property
    def level(self) -> Level | None:
        """That of the rating. Other rules have no rating, and go by the hardest step."""
        if self.rating:
            return self.rating.level
        return level_of(self.hardest) if self.outcome in ("logic", "trial") else None

    @property
    def step_count(self) -> int:
        """Those of the branches included."""
        return len(self.steps) + sum(len(branch.steps) for branch in self.branches)

    def summary(self, lang: str = "en") -> str:
        """How it ended, in a few sentences."""
        words = language(lang, self.puzzle.rules)
        if self.mistakes:
            return words.space.join(mistake_lines(self.outcome, self.mistakes, words))
        steps = words.counted("steps", self.step_count)
        if self.outcome == "stuck":
            parts = [not_enough(self.needs, words)]
        elif self.verdict == "multiple":
            parts = [several_solutions(self.differing, words), *self._branches_summary(lang)]
        elif self.verdict != "unique":
            parts = [no_solution(self.contradictions, self.suspects, words)]
            if self.guesses:
                parts.insert(0, words.say("no-guess-works"))
        else:
            tried = words.counted("guesses", self.guesses)
            parts = [words.say(f"outcome-{self.outcome}", steps=steps, guesses=tried)]
        if self.verdict in ("multiple", "none") or self.outcome == "stuck":
            parts.append(words.say("steps-shown", steps=steps))
        if self.hardest and self.level:
            parts += [words.say("lower-bound")] if self.rating and self.rating.lower_bound else []
            level, hardest = words.levels[self.level], words.names[self.hardest]
            key = "rated" if self.rating else "graded"
            parts.append(words.say(key, rating=self.rating, level=level, hardest=hardest))
        return words.space.join(parts)

    def _branches_summary(self, lang: str) -> list[str]:
        words = language(lang)
        if not self.branches:
            return [words.say("steps-hold")]
        searched = self.branches[0].steps[0].technique is Technique.SEARCH
        shown = words.counted("solutions", len(self.branches))
        return [
            words.say("no-guess-reaches" if searched else "guesses-reach", solutions=shown),
            words.say("more-exist" if self.more_solutions else "no-more-exist"),
        ]

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """The object that `sudoku explain --json` prints."""
        rules = self.puzzle.rules
        return {
            "version": json_form.VERSION,
            "puzzle": str(self.puzzle),
            "method": self.method,
            "verdict": self.verdict,
            "outcome": self.outcome,
            "rating": self.rating and self.rating.value,
            "lower_bound": bool(self.rating and self.rating.lower_bound),
            "level": self.level,
            "steps": json_form.steps(self.steps, lang),
            "solution": self.solution and str(self.solution),
            "guesses": self.guesses,
            "branches": [
                {"steps": json_form.steps(steps, lang), "solution": str(solution)}
                for steps, solution in self.branches
            ],
            "more_solutions": self.more_solutions,
            "contradictions": [json_form.contradiction(one, rules) for one in self.contradictions],
            "suspects": json_form.cells(self.suspects, rules),
            "position": self.start and str(self.start.grid),
            "mistakes": json_form.cells((cell for cell, _ in self.mistakes), rules),
            "hardest": self.hardest and str(self.hardest),
            "needs": self.needs and str(self.needs),
            "summary": self.summary(lang),
        }

    def __repr__(self) -> str:
        return f"<Explanation of {self.puzzle}: {self.outcome}, {len(self.steps)} steps>"

    def _repr_html_(self) -> str:
        return doors.notebook_picture(self)
