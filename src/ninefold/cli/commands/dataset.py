"""`sudoku dataset`."""

from __future__ import annotations

import warnings
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ninefold.cli import options
from ninefold.cli.cluster import add_cluster_option, chosen_executor
from ninefold.cli.commands.generate import add_request_options, request_options
from ninefold.cli.inputs import Inputs
from ninefold.cli.report import Report, counted
from ninefold.cli.searching import SearchProgress
from ninefold.formats.writing.kinds import DATASET_FORMATS
from ninefold.generating.dataset.building import write_dataset
from ninefold.grid import Grid
from ninefold.options import LANGUAGES, METHODS
from ninefold.system.files import is_replaced

_RESUME = "the same command resumes the run"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("count", type=options.number(1), metavar="N", help="how many rows")
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        default="-",
        help="the table; a run that was stopped resumes from OUT.checkpoint",
    )
    parser.add_argument("--format", choices=DATASET_FORMATS, help="default: by OUT's extension")
    add_request_options(parser)
    parser.add_argument(
        "--quota",
        action="append",
        metavar="LEVEL=N,...",
        help="rows for each level, as counts that add up to N or as percentages",
    )
    parser.add_argument(
        "--match-clues",
        action="store_true",
        help="give each level the same clue counts, so that they do not give it away",
    )
    parser.add_argument(
        "--split",
        action="append",
        metavar="NAME=N,...",
        help="add a split column, as in train=90%%,test=10%%; splits share no solution grid",
    )
    options.add_against(parser, "leave out equivalents of FILE's puzzles and solution grids")
    parser.add_argument("--no-rating", action="store_true", help="skip rating, and its columns")
    parser.add_argument("--trace", action="store_true", help="add every solving step, as JSON")
    parser.add_argument(
        "--boards", action="store_true", help="traces, with the board and candidates at each step"
    )
    parser.add_argument(
        "--method", choices=METHODS, default="full", help="of traces (default: full)"
    )
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="of traces (default: en)")
    parser.add_argument(
        "--kaggle", action="store_true", help="only quizzes and solutions, with 0 for an empty cell"
    )
    options.add_seed(parser)
    options.add_jobs(parser)
    add_cluster_option(parser)
    options.add_quiet(parser)


def run(args: Namespace) -> int:
    resumable = is_replaced(args.output)
    with (
        chosen_executor(args) as executor,
        Report("Generating", quiet=args.quiet, total=args.count) as report,
        warnings.catch_warnings(),
    ):
        warnings.showwarning = lambda message, *_, **__: report.warn(str(message))
        progress = SearchProgress(report, args.count)
        try:
            written = write_dataset(
                args.output,
                args.count,
                **request_options(args),
                quotas=args.quota and ",".join(args.quota),
                match_clues=args.match_clues,
                split=args.split and ",".join(args.split),
                against=_barred(args.against, report),
                method=args.method,
                boards=args.boards,
                rated=not args.no_rating,
                trace=args.trace,
                lang=args.lang,
                kaggle=args.kaggle,
                format=args.format,
                seed=args.seed,
                jobs=args.jobs,
                executor=executor,
                progress=lambda state: progress.show(state.rows, state.tried, state.seed),
            )
        except KeyboardInterrupt:
            if resumable:
                report.note(f"the rows so far are in {args.output}.checkpoint; {_RESUME}")
            raise
        resumed = f", {written.resumed:,} resumed" if written.resumed else ""
        place = f" to {args.output}" if resumable else ""
        report.summary(f"{counted(written.rows, 'row')} (seed {written.seed}{resumed}){place}")
    return progress.status(f"; {_RESUME}" if resumable else "")


def _barred(files: list[str], report: Report) -> Iterator[Grid]:
    """A record that cannot be read ends the run, since its puzzle might leak unseen."""
    for record in Inputs(files).records(report) if files else ():
        if record.fault:
            raise record.fault
        yield record.grid
