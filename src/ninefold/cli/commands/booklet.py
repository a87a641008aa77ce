"""`sudoku booklet`: the user's puzzles, or new ones, as a PDF."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from io import BufferedReader
from random import Random
from typing import Any, cast

from ninefold.cli import options
from ninefold.cli.cluster import add_cluster_option, chosen_executor
from ninefold.cli.commands.generate import add_request_options, request_options
from ninefold.cli.inputs import Inputs, looks_typed
from ninefold.cli.report import Report, counted
from ninefold.errors import InvalidOption, MalformedPuzzle, NoSolution, NotUnique
from ninefold.formats.chunk import Chunk
from ninefold.formats.columns import column_called, text_of
from ninefold.generating.puzzles import generate
from ninefold.options import resolve_seed
from ninefold.rating.scale import LEVELS, Level
from ninefold.render.booklets import entry_for, typesetter
from ninefold.render.pages import ARRANGEMENTS, Design, Entry
from ninefold.render.paper import PAPERS, paper_for
from ninefold.rules import CLASSIC, PLAIN_NAMES

DEFAULT_EACH = 3
DEFAULT_COUNT = DEFAULT_EACH * len(LEVELS)
_GRADES = ("level", "rating", "technique", "hardest")


def configure(parser: ArgumentParser) -> None:
    options.add_input(parser, rules=False)  # that option comes with those of `generate`
    options.add_output(parser, formats=())
    add = parser.add_argument
    add("--title", help='on every page (default: "Sudoku")')
    add("--title-page", action="store_true", help="begin with a page of the title and the rules")
    add("--sections", action="store_true", help="sort by level, and start each on a new page")
    add("--name-line", action="store_true", help="a line for name and date above the puzzles")
    add("--label", metavar="COLUMN", help="label the puzzles from this column of INPUT")
    add("--per-page", type=int, choices=ARRANGEMENTS, help="default: 4, or fewer of large grids")
    add("--paper", default="a4", help=f"{', '.join(PAPERS)}, or a size such as 6x9in (default: a4)")
    add("--gutter", metavar="LENGTH", help="a further margin at the spine, such as 0.25in")
    add("--font", metavar="FILE", help="a .ttf or .ttc file for the words")
    place = parser.add_mutually_exclusive_group().add_argument
    place("--no-answers", action="store_true", help="leave the answers out")
    place("--answers", metavar="FILE", help="write the answers to a PDF of their own")
    add("--answers-per-page", type=int, choices=ARRANGEMENTS, help="default: up to 12")
    new = parser.add_argument_group("new puzzles", "A number as INPUT asks for so many in all.")
    count = options.number(0)
    new.add_argument(
        "--each", type=count, metavar="N", help=f"so many of each level (default: {DEFAULT_EACH})"
    )
    for level in LEVELS:
        new.add_argument(f"--{level}", type=count, metavar="N", help=f"so many {level} ones")
    add_request_options(parser)
    add_cluster_option(parser)
    for add_to in (options.add_seed, options.add_jobs, options.add_lang, options.add_quiet):
        add_to(parser)


def run(args: Namespace) -> int:
    if args.output is None and sys.stdout.isatty():
        raise InvalidOption("a booklet is a PDF; name its file with -o, as in: -o week.pdf")
    if args.answers and os.path.abspath(args.answers) == os.path.abspath(args.output or "-"):
        raise InvalidOption("--answers needs a file of its own")
    if args.answers and _holds_no_pdf(args.answers):  # `score` reads its --answers
        raise InvalidOption(f"--answers writes a PDF, and would replace {args.answers}")
    quotas = _quotas(args)
    if quotas and args.label:
        raise InvalidOption("--label names a column of INPUT, which new puzzles do not have")
    setter = typesetter(_design(args))
    with Report("Booklet", quiet=args.quiet) as report:
        entries = list(_generated(quotas, args, report) if quotas else _given(args, report))
        if report.status:
            cause = "time ran out" if quotas else "every puzzle needs exactly one solution"
            report.warn(f"nothing was written: {cause}")
            return report.status
        with report.output(args.output) as out:
            at_the_back = not (args.no_answers or args.answers)
            out.write(setter.render(entries, puzzles=True, answers=at_the_back))
            if args.answers:
                with report.output(args.answers) as apart:
                    apart.write(setter.render(entries, puzzles=False, answers=True))
        if setter.lettering.warning:
            report.warn(setter.lettering.warning)
        report.summary(f"printed {counted(len(entries), 'puzzle')}")
    return 0


def _holds_no_pdf(path: str) -> bool:
    """Whether there is a file with something else in it."""
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(4) not in (b"", b"%PDF")


def _design(args: Namespace) -> Design:
    return Design(
        title=args.title,
        paper=paper_for(args.paper, args.gutter),
        font=args.font,
        lang=args.lang,
        per_page=args.per_page,
        answers_per_page=args.answers_per_page,
        title_page=args.title_page,
        sections=args.sections,
        name_line=args.name_line,
    )


def _quotas(args: Namespace) -> dict[Level | None, int]:
    """How many puzzles to make of each level, or of any; nothing if the user brings their own."""
    unset = {"size": CLASSIC.size, "rules": (), "symmetry": "none"}
    request = {name for name, value in request_options(args).items() if value != unset.get(name)}
    graded = request.intersection(_GRADES)
    asked = {level: count for level in LEVELS if (count := getattr(args, level)) is not None}
    number = _number(args.input)
    only_for_new = request - ({"rules"} if set(args.rules) <= set(PLAIN_NAMES) else set())
    if number is None and args.each is None and not asked:
        if args.input and only_for_new:
            raise InvalidOption(f"--{min(only_for_new)} is for new puzzles, not for INPUT")
        if args.input or (not only_for_new and _piped()):
            return {}
    if args.input and (number is None or asked or args.each is not None):
        raise InvalidOption("give either INPUT or the numbers of new puzzles, not both")
    if asked and args.level:
        raise InvalidOption(f"give either --level or --{min(asked)}, not both")
    quotas: dict[Level | None, int]
    if number is not None:
        quotas = {args.level: number}
    elif asked or (args.each is not None and not graded):
        quotas = {level: asked.get(level, args.each or 0) for level in LEVELS}
    elif request - {"symmetry", "timeout"}:  # which may rule a level out
        quotas = {args.level: DEFAULT_COUNT if args.each is None else args.each}
    else:
        quotas = dict.fromkeys(LEVELS, DEFAULT_EACH)
    if not any(quotas.values()):
        raise InvalidOption("a booklet needs at least one puzzle")
    return {level: count for level, count in quotas.items() if count}


def _number(words: list[str]) -> int | None:
    match words:
        case [word] if word.isdecimal() and not (looks_typed(word) or os.path.lexists(word)):
            return int(word)
    return None


def _piped() -> bool:
    """Whether standard input holds anything. Under cron it is no terminal, but empty."""
    if sys.stdin is None or sys.stdin.isatty():
        return False
    return bool(cast(BufferedReader, sys.stdin.buffer).peek(1))


def _generated(quotas: dict[Level | None, int], args: Namespace, report: Report) -> Iterator[Entry]:
    seed = resolve_seed(args.seed)
    with chosen_executor(args) as executor:
        runs = [
            generate(
                count,
                **_request(args, level),
                # Under one seed, two levels would carve their puzzles from the same solutions.
                seed=Random(f"{seed} {level}").getrandbits(64) if level != args.level else seed,
                jobs=args.jobs,
                executor=executor,
            )
            for level, count in quotas.items()
        ]
        if args.seed is None:
            report.note(f"making new puzzles with --seed {seed}")
        report.total = sum(quotas.values())
        for puzzles in runs:
            with closing(puzzles):
                for puzzle in puzzles:
                    yield entry_for(puzzle)
                    report.advance()
            if puzzles.missing:
                report.status = 1
                return


def _request(args: Namespace, level: Level | None) -> dict[str, Any]:
    return request_options(args) | {"level": level}


def _given(args: Namespace, report: Report) -> Iterator[Entry]:
    for chunk in Inputs.of(args).chunks(report, keep_columns=bool(args.label)):
        for record, label in zip(chunk.records(), _labels(chunk, args.label), strict=True):
            try:
                if record.fault:
                    raise record.fault
                yield entry_for(record.grid, label)
            except (MalformedPuzzle, NoSolution, NotUnique) as error:
                report.fault(error, record.source, record.line)
            report.advance()


def _labels(chunk: Chunk, column: str | None) -> list[str | None]:
    if column is None:
        return [None] * len(chunk)
    names = chunk.columns.names() if chunk.columns else ()
    index = column_called(names, column)
    if not chunk.columns or index is None:
        offer = f"its columns are {', '.join(names)}" if names else "it is not a table"
        raise InvalidOption(f"no column {column!r} for labels; {offer}", source=chunk.source)
    return [text_of(row.get(names[index])) for row in chunk.columns.rows()]
