"""What the families of sentences share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias

from ninefold.explaining.wording.phrasebook import Phrasebook
from ninefold.techniques.board import Board
from ninefold.techniques.step import Candidate, Step

# A template's key, and the family's own blanks.
Choice: TypeAlias = tuple[str, dict[str, object]]
Family: TypeAlias = Callable[[Step, Board, Phrasebook], Choice]


def cells_of(candidates: Iterable[Candidate]) -> list[int]:
    return sorted({cell for cell, _ in candidates})


def digits_of(candidates: Iterable[Candidate]) -> list[int]:
    return sorted({digit for _, digit in candidates})


def named_set(step: Step, role: str, words: Phrasebook) -> str:
    """As in "set A (1/2/3 in r1c1 and r1c2)"."""
    marks = step.roles[role]
    digits = "/".join(map(words.digit, digits_of(marks)))
    return words.say(
        "set", name=words.role(role), cells=words.cells(cells_of(marks)), digits=digits
    )
