"""`sudoku draw`: a picture of a puzzle, its solution or a hint."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice

from ninefold.cli import options
from ninefold.cli.games import Game, add_depth, add_method, add_position, positions
from ninefold.cli.inputs import Inputs
from ninefold.cli.report import Report
from ninefold.errors import InvalidOption, NoSolution, NotUnique
from ninefold.formats.chunk import Record
from ninefold.render.scene import Frame
from ninefold.render.steps import position_scene
from ninefold.render.svg import picture_svg
from ninefold.solver.single import check, require_unique
from ninefold.system.extras import require_extra

FORMATS = ("svg", "pdf")


def configure(parser: ArgumentParser) -> None:
    options.add_input(parser)
    options.add_output(parser, FORMATS)
    subject = parser.add_mutually_exclusive_group()
    subject.add_argument("--solution", action="store_true", help="draw the solution")
    subject.add_argument("--hint", action="store_true", help="draw the next step")
    subject.add_argument("--candidates", action="store_true", help="draw every candidate left")
    add_position(parser)
    add_depth(parser)
    add_method(parser, "teacher")
    parser.add_argument(
        "--number", type=options.number(1, 10**9), metavar="N", help="which puzzle (default: 1)"
    )
    parser.add_argument("--title", help="above the board")
    parser.add_argument("--font", metavar="FILE", help="a .ttf or .ttc file for a PDF's words")
    options.add_lang(parser)
    options.add_quiet(parser)


def run(args: Namespace) -> int:
    suffix = os.path.splitext(args.output or "")[1].lower().lstrip(".")
    format = args.format or suffix or "svg"
    if format not in FORMATS:
        raise InvalidOption(f"cannot draw a .{suffix} file; name a .svg or a .pdf")
    if args.solution and args.position:
        raise InvalidOption("give either --solution or --position, not both")
    with Report("Drawing", quiet=args.quiet) as report:
        puzzle = position = _pick(Inputs.of(args).records(report), args.number, report)
        if args.position:
            position = _pick(positions(args, report), None, report)
        if frames := _frames(Game(puzzle, position), args, report):
            picture = (
                _pdf(frames, args, report) if format == "pdf" else picture_svg(frames).encode()
            )
            with report.output(args.output) as out:
                out.write(picture)
    return report.status


def _pick(records: Iterator[Record], number: int | None, report: Report) -> Record:
    record = next(islice(records, (number or 1) - 1, None), None)
    if record is None:
        raise InvalidOption(f"--number is {number}, but the input has fewer puzzles")
    if record.fault:
        raise record.fault
    if number is None and next(records, None):
        report.warn(f"{record.source}: several puzzles; drawing the first (see --number)")
    return record


def _frames(game: Game, args: Namespace, report: Report) -> list[Frame]:
    """A bad puzzle is reported and still drawn. Only a missing solution gives no frame."""
    puzzle, (grid, entered, marks) = game.puzzle, game.parts()
    checked = check(grid)
    if args.solution or args.hint or checked.verdict == "conflict":
        try:
            require_unique(grid)
        except NoSolution as error:
            report.fault(error, puzzle.source, puzzle.line)
        except NotUnique as error:
            report.warn(f"{puzzle.source}:{puzzle.line}: {error}")
    if args.hint:  # a plain picture need not load the teacher
        from ninefold.explaining.hints import hint
        from ninefold.render.drawing import frames_of

        found = hint(
            grid, entered, candidates=marks, marks=args.marks, method=args.method or "teacher"
        )
        return frames_of(found, title=args.title, depth=args.depth, lang=args.lang)
    if args.solution:
        if not checked.solution:
            return []
        return [Frame(position_scene(grid, checked.solution, False), args.title or "")]
    shown = (
        marks if marks and (args.marks == "complete" or not args.candidates) else args.candidates
    )
    return [Frame(position_scene(grid, entered, shown), args.title or "")]


def _words(frame: Frame) -> str:
    return "".join([frame.title, frame.text, *(role.label for role in frame.scene.roles)])


def _pdf(frames: list[Frame], args: Namespace, report: Report) -> bytes:
    require_extra("pdf")
    from ninefold.render.fonts import Lettering
    from ninefold.render.pdf import picture_pdf

    lettering = Lettering("".join(_words(frame) for frame in frames), args.font)
    if lettering.warning:
        report.warn(lettering.warning)
    return picture_pdf(frames, lettering)
