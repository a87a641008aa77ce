"""A step as a value. Sentences, pictures and JSON are all made from it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ninefold import doors
from ninefold.options import Language
from ninefold.rules import CLASSIC, Rules
from ninefold.techniques.keys import Technique

if TYPE_CHECKING:
    from ninefold.grid import Grid
    from ninefold.techniques.board import Board


class Candidate(NamedTuple):
    """A digit in a cell."""

    cell: int
    digit: int


class Node(NamedTuple):
    """A statement in a chain: the cell holds the digit (`on`), or does not."""

    cell: int
    digit: int
    on: bool

    @property
    def cells(self) -> tuple[int, ...]:
        return (self.cell,)

    def short(self, rules: Rules = CLASSIC) -> str:
        return f"{rules.cell_name(self.cell)}{'=' if self.on else '<>'}{rules.symbol(self.digit)}"

    def __str__(self) -> str:
        return self.short()


class GroupNode(NamedTuple):
    """A statement about several cells: one of them holds the digit (`on`), or none does."""

    cells: tuple[int, ...]
    digit: int
    on: bool

    @property
    def cell(self) -> int:
        return self.cells[0]


Statement: TypeAlias = Node | GroupNode


class Link(NamedTuple):
    """`effect` follows from all its `causes`, within `unit`. Without one they share a cell, or
    see each other by a further rule.

    The link is strong when the effect is on. Only dynamic chains have several causes. A link that
    changes its digit within a unit runs through an almost locked set. One that leaves its unit runs
    through a fish, of which that is the first base line.
    """

    causes: tuple[Statement, ...]
    effect: Statement
    unit: int | None


class Chain(NamedTuple):
    """An assumption and what follows from it, each cause before its effects."""

    assumption: Statement
    links: tuple[Link, ...]

    @property
    def conclusion(self) -> Statement:
        return self.links[-1].effect if self.links else self.assumption


class Step(NamedTuple):
    """One deduction: what it changes, and what justifies it.

    A placement also clears its digit from the cell's peers; `eliminations` leaves those out.
    `pattern` holds the candidates that the reasoning rests on, and `cells`, `digits` and `units`
    (indices into `rules.units`) the things that its sentence names, in the order that each
    technique documents. `variant` tells the forms of one technique apart. The steps of an
    explanation or a hint also know their `puzzle`, and the `board` as it stood before them.
    `rating` is on Sudoku Explainer's scale, and 0 where the method has no use for that.
    """

    technique: Technique
    rating: float
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()
    pattern: tuple[Candidate, ...] = ()
    cells: tuple[int, ...] = ()
    digits: tuple[int, ...] = ()
    units: tuple[int, ...] = ()
    chains: tuple[Chain, ...] = ()
    variant: str = ""
    board: Board | None = None
    puzzle: Grid | None = None
    groups: tuple[tuple[str, tuple[Candidate, ...]], ...] = ()  # read them through `roles`

    @property
    def rules(self) -> Rules:
        return self.board.rules if self.board else CLASSIC

    @property
    def roles(self) -> dict[str, tuple[Candidate, ...]]:
        """The parts of the pattern by name, such as "pivot", "pincers", "fins" or "set A"."""
        return dict(self.groups) or self._implied_roles()

    def _implied_roles(self) -> dict[str, tuple[Candidate, ...]]:
        """Those that the other fields fix. Stored steps have no `groups`, and need none."""
        inside = [mark for mark in self.pattern if mark.cell in self.cells]
        if self.technique in (Technique.XY_WING, Technique.XYZ_WING):
            parts = {
                "pivot": [mark for mark in inside if mark.cell == self.cells[0]],
                "pincers": [mark for mark in inside if mark.cell != self.cells[0]],
            }
        elif self.technique in (Technique.UNIQUE_RECTANGLE, Technique.UNIQUE_LOOP, Technique.BUG):
            # A grave's `digits` are its extras; a loop's are the pair.
            grave = self.technique is Technique.BUG
            parts = {
                "extras": [mark for mark in inside if (mark.digit in self.digits) == grave],
                "subset": [mark for mark in self.pattern if mark not in inside],
            }
        else:
            return {}
        return {name: tuple(marks) for name, marks in parts.items() if marks}

    @property
    def links(self) -> tuple[Link, ...]:
        """The links of all the chains, each once."""
        return tuple(dict.fromkeys(link for chain in self.chains for link in chain.links))

    def __str__(self) -> str:
        """The short form: `r2c7=9` for a placement, `r4c1<>5` for an elimination."""
        changes = [Node(*placed, True) for placed in self.placements]
        changes += [Node(*removed, False) for removed in self.eliminations]
        return ", ".join(change.short(self.rules) for change in changes)

    def to_dict(self, lang: Language = "en") -> dict[str, Any]:
        """The object that stands for it in JSON."""
        return doors.step_json(self, lang)

    def __repr__(self) -> str:
        return f"<Step {self.technique} {self}>"

    def _repr_svg_(self) -> str:
        return doors.notebook_picture(self)
