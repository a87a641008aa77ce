"""Which puzzles and answers go on which page of a booklet, and with what around them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from ninefold.grid import Grid
from ninefold.options import Language, language_of, one_of
from ninefold.rating.scale import LEVELS, Level
from ninefold.render.paper import Paper

if TYPE_CHECKING:
    from _typeshed import StrPath

# So many boards to a page: their columns and rows on upright paper.
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
_SMALLEST_CELL = 12  # points, gaps included


class Entry(NamedTuple):
    puzzle: Grid
    solution: Grid
    level: Level
    label: str | None = None  # in place of the level's name


class Page(NamedTuple):
    entries: Sequence[tuple[int, Entry]]  # each with its number
    room: int
    answers: bool
    section: Level | None


@dataclass(frozen=True)
class Design:
    """A booklet's look, as the arguments of `booklet` give it."""

    title: str | None
    paper: Paper
    font: StrPath | None
    lang: Language
    per_page: int | None
    answers_per_page: int | None
    title_page: bool
    sections: bool
    name_line: bool

    def __post_init__(self) -> None:
        language_of(self.lang)
        if self.per_page is not None:
            one_of("per_page", self.per_page, ARRANGEMENTS)
        if self.answers_per_page is not None:
            one_of("answers_per_page", self.answers_per_page, ARRANGEMENTS)

    def pages(self, entries: Sequence[Entry], *, answers: bool) -> Iterator[Page]:
        if self.sections:
            entries = sorted(entries, key=lambda entry: list(LEVELS).index(entry.level))
        room = self._room_for_answers(entries) if answers else self._room_for_puzzles(entries)
        parted = self.sections and not answers
        numbered = enumerate(entries, 1)
        for section, group in groupby(numbered, lambda each: each[1].level if parted else None):
            members = list(group)
            for start in range(0, len(members), room):
                yield Page(members[start : start + room], room, answers, section)

    def _room_for_puzzles(self, entries: Sequence[Entry]) -> int:
        """Unless it is given, as many as leave room to write."""
        size = max(entry.puzzle.size for entry in entries)
        return self.per_page or (4 if size <= 9 else 2 if size <= 12 else 1)

    def _room_for_answers(self, entries: Sequence[Entry]) -> int:
        """Unless it is given, as many as stay legible."""
        size = max(entry.puzzle.size for entry in entries)
        across = self.paper.text_width / (size * _SMALLEST_CELL)
        return self.answers_per_page or (12 if across >= 3 else 6 if across >= 2 else 2)
