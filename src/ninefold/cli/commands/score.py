"""`sudoku score`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from ninefold.cli import options
from ninefold.cli.inputs import Inputs
from ninefold.cli.outputs import Output
from ninefold.cli.report import Report, counted
from ninefold.cli.tally import Tally
from ninefold.errors import InvalidOption
from ninefold.formats.chunk import Chunk
from ninefold.formats.reading.replies import read_replies
from ninefold.formats.writing.kinds import ROW_FORMATS
from ninefold.generating.dataset.scoring import MARKS, score_many


def configure(parser: ArgumentParser) -> None:
    options.add_input(parser)
    parser.add_argument(
        "--answers", required=True, metavar="FILE", help="an answer for each puzzle, in order"
    )
    parser.add_argument(
        "--answer-column", metavar="NAME", help="in a table (default: response, answer, ...)"
    )
    options.add_output(parser, ROW_FORMATS)
    options.add_jobs(parser)
    options.add_quiet(parser)


def run(args: Namespace) -> int:
    if args.answers == "-" and "-" in (args.input or ["-"]):
        raise InvalidOption("standard input can be INPUT or --answers, not both")
    marks: Counter[str] = Counter()
    shares = 0.0
    with Report("Scoring", quiet=args.quiet) as report:
        tally = Tally(report, unique=False, jobs=args.jobs)
        with Output.of(args, "line").answering(Inputs.of(args), report) as (streamed, writer):
            chunks = list(streamed)  # their number tells how the answers are laid out
            answers = _answers(args, chunks)
            for chunk in chunks:
                tally.solve(chunk)  # which reports the bad puzzles
                puzzles = list(chunk.grids())
                own = answers[report.done : report.done + len(chunk)]
                own = [None if at in chunk.faults else each for at, each in enumerate(own)]
                verdicts, right = score_many(puzzles, own, args.jobs)
                rows = zip(
                    map(str, puzzles), verdicts.tolist(), right.round(4).tolist(), strict=True
                )
                writer.write_rows(chunk, ("puzzle", "verdict", "share"), rows)
                marks.update(verdicts.tolist())
                shares += right.sum()
                report.advance(len(chunk))
        found = ", ".join(f"{marks[mark]:,} {mark}" for mark in MARKS if marks[mark])
        report.summary(
            f"{counted(report.done, 'answer')} ({found}), mean share {shares / report.done:.3f},"
        )
    return report.status


def _answers(args: Namespace, chunks: list[Chunk]) -> Sequence[Any]:
    piped = args.answers == "-"
    with nullcontext(sys.stdin.buffer) if piped else open(args.answers, "rb") as stream:
        source = "<stdin>" if piped else args.answers
        puzzles = [grid for chunk in chunks for grid in chunk.grids()]
        return read_replies(stream, source, args.answer_column, puzzles)
