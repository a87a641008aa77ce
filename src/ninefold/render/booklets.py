"""Puzzles to print, as a PDF."""

from __future__ import annotations

import unicodedata
import warnings
from collections.abc import Iterable
from typing import IO, TYPE_CHECKING

from ninefold.errors import InvalidOption, SudokuError
from ninefold.explaining.levels import Grade, grade
from ninefold.formats.writing.destinations import destination
from ninefold.grid import Grid, GridLike
from ninefold.options import Language
from ninefold.rating.rater import Rating, rate_unique
from ninefold.rating.scale import LEVELS
from ninefold.render.pages import Design, Entry
from ninefold.render.paper import paper_for
from ninefold.solver.single import require_unique
from ninefold.system.extras import require_extra

if TYPE_CHECKING:
    from _typeshed import StrPath

    from ninefold.render.typesetting import Typesetter


def booklet(
    path: StrPath | IO[bytes],
    puzzles: Iterable[GridLike],
    *,
    title: str | None = None,
    per_page: int | None = 4,
    paper: str = "a4",
    font: StrPath | None = None,
    lang: Language = "en",
    gutter: str | None = None,
    title_page: bool = False,
    sections: bool = False,
    name_line: bool = False,
    labels: Iterable[object] | None = None,
    answers: bool | StrPath | IO[bytes] = True,
    answers_per_page: int | None = None,
) -> None:
    """Write numbered puzzles, labelled with their levels or with `labels`.

    `answers` go at the back, nowhere, or to a file of their own. A puzzle without exactly one
    solution raises an error that gives its number, and then nothing is written. `font` is a
    TrueType file for the words. A `per_page` of None suits the grids' size, as the command does.
    """
    design = Design(
        title=title,
        paper=paper_for(paper, gutter),
        font=font,
        lang=lang,
        per_page=per_page,
        answers_per_page=answers_per_page,
        title_page=title_page,
        sections=sections,
        name_line=name_line,
    )
    setter = typesetter(design)
    given = [puzzles] if isinstance(puzzles, Grid | str) else list(puzzles)
    captions = [None] * len(given) if labels is None else [*map(str, labels)]
    if not given:
        raise InvalidOption("a booklet needs at least one puzzle")
    if len(captions) != len(given):
        raise InvalidOption(f"there are {len(given)} puzzles, but {len(captions)} labels")
    entries = []
    for number, (puzzle, label) in enumerate(zip(given, captions, strict=True), 1):
        try:
            entries.append(entry_for(Grid(puzzle), label))
        except SudokuError as error:
            error.source = f"puzzle {number}"
            raise
    with destination(path, is_text=False) as out:
        out.write(setter.render(entries, puzzles=True, answers=answers is True))
        if not isinstance(answers, bool):
            with destination(answers, is_text=False) as apart:
                apart.write(setter.render(entries, puzzles=False, answers=True))
    if setter.lettering.warning:
        warnings.warn(setter.lettering.warning, stacklevel=2)


def typesetter(design: Design) -> Typesetter:
    require_extra("pdf")
    from ninefold.render.typesetting import Typesetter

    return Typesetter(design)


def entry_for(puzzle: Grid, label: str | None = None) -> Entry:
    """Raises NoSolution or NotUnique unless the puzzle has exactly one solution."""
    solution = require_unique(puzzle)
    if label:
        label = unicodedata.normalize("NFC", " ".join(label.split()))
    # Whatever is above "hard" is diabolical, so no chain need be searched for.
    rating: Rating | Grade | None
    if puzzle.rules.is_classic:
        rating = rate_unique(puzzle.cells, ceiling=LEVELS["hard"][1])
    else:
        rating = grade(puzzle, ceiling="hard")
    return Entry(puzzle, solution, rating.level if rating else "diabolical", label)
