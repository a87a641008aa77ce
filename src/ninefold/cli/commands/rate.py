"""`sudoku rate`."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing, suppress
from functools import partial
from itertools import chain
from math import inf

from ninefold import doors
from ninefold.cli import options
from ninefold.cli.cluster import add_cluster_option, chosen_executor
from ninefold.cli.inputs import Inputs
from ninefold.cli.outputs import Output
from ninefold.cli.report import Report
from ninefold.cli.tally import Tally
from ninefold.explaining.wording import level_name, technique_name
from ninefold.formats.chunk import Chunk
from ninefold.formats.writing.grids import GridWriter
from ninefold.formats.writing.kinds import ROW_FORMATS
from ninefold.grid import Grid
from ninefold.options import LANGUAGES
from ninefold.rating.rater import Progress, Rating, rate_cells
from ninefold.rating.scale import level_above, tenths_of
from ninefold.solver.status import Status

COLUMNS = ("puzzle", "rating", "level", "technique", "lower_bound", "verdict")

# A cluster gets even a short file in many tasks, since one puzzle may take seconds.
_FEWEST_TASKS, _MOST_PUZZLES_A_TASK = 64, 256
_FOR_ONE_PROCESS = 64  # so many variants are not worth starting workers for


def configure(parser: ArgumentParser) -> None:
    options.add_input(parser)
    parser.add_argument(
        "--ceiling", type=_ceiling, default=inf, metavar="R", help="stop at rating R, and write R+"
    )
    options.add_uniqueness(parser)
    # Scripts read these rows, so the locale does not change them.
    parser.add_argument(
        "--lang", choices=LANGUAGES, default="en", help="of levels and techniques (default: en)"
    )
    options.add_output(parser, ROW_FORMATS)
    options.add_jobs(parser)
    add_cluster_option(parser)
    options.add_quiet(parser)


def _ceiling(text: str) -> float:
    with suppress(ValueError):
        if float(text) >= 1:
            return tenths_of(float(text)) / 10
    raise ArgumentTypeError(f"found {text!r}; expected a rating of 1.0 or more, such as 9.0")


def run(args: Namespace) -> int:
    rate = partial(rate_cells, uniqueness=args.uniqueness, ceiling=args.ceiling)
    with Report("Rating", quiet=args.quiet) as report:
        tally = Tally(report, unique=True, jobs=args.jobs)
        with (
            Output.of(args, "line").answering(Inputs.of(args), report) as (chunks, writer),
            chosen_executor(args) as executor,
        ):
            # A chunk is answered in full before the next is waited for.
            for chunk in chunks:
                rows = _Rows(chunk, tally.solve(chunk)[1], writer, report, args)
                if not chunk.is_classic:
                    _rate_each(rate, rows, executor, args)
                elif executor is None:
                    rate(b"".join(rows.unique), jobs=args.jobs, watch=rows.add)
                else:
                    _rate_on(executor, rate, rows)
        report.summary(str(tally))
    return report.status


def _rate_each(
    rate: Callable[[bytes], list[Rating | None]],
    rows: _Rows,
    executor: Executor | None,
    args: Namespace,
) -> None:
    """Other sizes and rules go to the teacher, which is in Python, so workers are processes."""
    from ninefold.system.cores import resolve_jobs
    from ninefold.system.workers import ordered_map

    grids = [*map(rows.chunk.grid, rows.places)]
    jobs = resolve_jobs(args.jobs) if len(grids) > _FOR_ONE_PROCESS else 1
    task = partial(_rate_one, rate, args.uniqueness)
    with closing(ordered_map(task, grids, jobs=jobs, executor=executor)) as results:
        for ratings in chain([[]], results):
            rows.add(Progress(ratings))


def _rate_one(
    rate: Callable[[bytes], list[Rating | None]], uniqueness: bool, grid: Grid
) -> list[Rating | None]:
    return rate(grid.cells) if grid.rules.is_classic else [doors.level_rating(grid, uniqueness)]


def _rate_on(executor: Executor, rate: Callable[[bytes], list[Rating | None]], rows: _Rows) -> None:
    from ninefold.system.workers import ordered_map

    count = len(rows.unique)
    size = min(count // _FEWEST_TASKS + 1, _MOST_PUZZLES_A_TASK)
    tasks = (b"".join(rows.unique[start : start + size]) for start in range(0, count, size))
    with closing(ordered_map(rate, tasks, jobs=1, executor=executor)) as results:
        for ratings in chain([[]], results):
            rows.add(Progress(ratings))


class _Rows:
    """Writes a chunk's rows in order, as the ratings of its `unique` puzzles come."""

    def __init__(
        self, chunk: Chunk, statuses: bytes, writer: GridWriter, report: Report, args: Namespace
    ) -> None:
        self.chunk, self._statuses = chunk, statuses
        self._writer, self._report = writer, report
        self._lang, self._ceiling = args.lang, args.ceiling
        self.places = places = [
            index for index, status in enumerate(statuses) if status == Status.UNIQUE
        ]
        self.unique = [chunk.cells[chunk.span(index)] for index in places]
        self._ends = [*places, len(chunk)]  # of the rows that so many ratings complete
        self._rated = self._written = 0

    def add(self, progress: Progress) -> None:
        self._rated += len(progress.ratings)
        indices = range(self._written, self._ends[self._rated])
        if not indices:
            if progress.value:
                gone = f"{progress.share:.0%} of its candidates gone"
                self._report.doing = f"Rating: {progress.value:.1f}+ so far, {gone}"
            return
        piece, ratings = self.chunk.select(indices), iter(progress.ratings)
        row = self._line if self._writer.format == "line" else self._table_row
        rows = (
            row(puzzle, next(ratings)) if status == Status.UNIQUE else self._unrated(puzzle, status)
            for puzzle, status in zip(
                piece.grids(), self._statuses[indices.start : indices.stop], strict=True
            )
        )
        self._writer.write_rows(piece, COLUMNS, rows)
        self._writer.out.flush()
        self._written = indices.stop
        self._report.doing = "Rating"
        self._report.advance(len(indices))

    def _unrated(self, puzzle: Grid, status: int) -> tuple[object, ...]:
        if self._writer.format == "line":
            return puzzle, Status(status), None, None, None, None
        return str(puzzle), None, None, None, None, str(Status(status))

    def _line(self, puzzle: Grid, rating: Rating | None) -> tuple[object, ...]:
        level = rating.level if rating else level_above(self._ceiling)
        return (
            puzzle,
            str(rating) if rating else f"{self._ceiling:.1f}+",
            level_name(level, self._lang) if level else "-",
            technique_name(rating.technique, self._lang) if rating and rating.technique else "-",
            None,
            None,
        )

    def _table_row(self, puzzle: Grid, rating: Rating | None) -> tuple[object, ...]:
        verdict = str(Status.UNIQUE)
        if rating is None:
            return str(puzzle), self._ceiling, level_above(self._ceiling), None, True, verdict
        hardest = rating.technique and str(rating.technique)
        return str(puzzle), rating.value, rating.level, hardest, rating.lower_bound, verdict
