"""A puzzle with the player's position in it, as `--position` gives it, and the options that say
what to tell about it."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from ninefold.cli.inputs import Inputs
from ninefold.cli.report import Report
from ninefold.errors import InvalidOption
from ninefold.explaining.positions import MARKS, PencilMarks, game_of
from ninefold.formats.chunk import Record
from ninefold.grid import Grid
from ninefold.options import DEPTHS, METHODS, WHOLE_STEP


class Game(NamedTuple):
    puzzle: Record
    position: Record

    @property
    def broken(self) -> Record | None:
        return next((record for record in self if record.fault), None)

    def from_clues(self) -> Game:
        """Without the entries and marks that a saved game brings."""
        clues = Record(self.puzzle.grid, self.puzzle.source, self.puzzle.line)
        return Game(clues, clues)

    def parts(self) -> tuple[Grid, Grid, PencilMarks | None]:
        """The givens, the givens with the entries, and any pencil marks."""
        return game_of(self.puzzle, self.position)


def add_position(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--position",
        metavar="GRID",
        help="your entries so far, or your pencil marks: typed in place, or a file",
    )
    parser.add_argument(
        "--marks",
        choices=MARKS,
        default="complete",
        help="whether pencil marks are all the candidates left (default), or only notes",
    )


def add_method(parser: ArgumentParser, default: str = "teacher, but full for JSON") -> None:
    parser.add_argument(
        "--method",
        choices=METHODS,
        help="the easiest way through, Sudoku Explainer's, or singles, pairs and one guess "
        f"(default: {default})",
    )


def add_depth(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--depth",
        type=int,
        choices=DEPTHS,
        default=WHOLE_STEP,
        help="of a hint. 1: where to look; 2: which technique; 3: the whole step (default)",
    )


def positions(args: Namespace, report: Report) -> Iterator[Record]:
    if args.position == "-" and (not args.input or "-" in args.input):
        raise InvalidOption("the puzzle and the position cannot both come from standard input")
    # The options that say how to read INPUT need not suit the position.
    return Inputs([args.position]).records(report)


def games(args: Namespace, report: Report) -> Iterator[Game]:
    """Each puzzle with its position. Without the option, that is any that the puzzle brings."""
    if args.position is None:
        return (Game(puzzle, puzzle) for puzzle in Inputs.of(args).records(report))
    played = positions(args, report)
    pairs = list(zip_longest(Inputs.of(args).records(report), played))
    if None in pairs[-1]:
        raise InvalidOption("--position needs exactly one position for each puzzle")
    return (Game(*pair) for pair in pairs)
