"""`sudoku dedupe`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ninefold._kernel.canonical import GridSet
from ninefold.cli import options
from ninefold.cli.commands.canonical import forms_of
from ninefold.cli.inputs import Inputs
from ninefold.cli.outputs import Output
from ninefold.cli.report import Report, counted
from ninefold.errors import InvalidOption
from ninefold.formats.chunk import Chunk
from ninefold.generating.equivalence import each_form, forms_on_threads
from ninefold.solver.single import solve_cells
from ninefold.solver.status import Status


def configure(parser: ArgumentParser) -> None:
    options.add_input(parser)
    options.add_against(parser, "also drop those equivalent to a puzzle in FILE")
    options.add_output(parser)
    options.add_jobs(parser)
    options.add_quiet(parser)


def run(args: Namespace) -> int:
    if "-" in args.against and "-" in (args.input or ["-"]):
        raise InvalidOption("standard input can be INPUT or --against, not both")
    with Report("Reading --against", quiet=args.quiet) as report:
        barred, their_grids = _barred(args, report)
        seen, leaks, repeats, sharing = GridSet(), 0, 0, 0
        report.doing, report.done, report.total = "De-duplicating", 0, None
        with Output.of(args).answering(Inputs.of(args), report) as (chunks, writer):
            for chunk in chunks:
                forms = forms_of(chunk, args.jobs, report)
                sound, leaked = _sound(chunk), barred.contains(forms)
                allowed = [index for index in sound if not leaked[index]]
                new = seen.add(chunk.pick(forms, allowed))
                kept = [index for index, is_new in zip(allowed, new, strict=True) if is_new]
                leaks += len(sound) - len(allowed)
                repeats += len(allowed) - len(kept)
                writer.write_chunk(chunk.select(kept))
                if their_grids:
                    grids = _solution_forms(chunk.pick(chunk.cells, kept), args.jobs)
                    sharing += sum(their_grids.contains(grids))
        if sharing:
            report.warn(
                f"{sharing:,} of the puzzles kept share a solution grid with a puzzle in "
                f"{', '.join(args.against)}; `sudoku dataset --against` makes rows that do not"
            )
        found = f", {leaks:,} found in {', '.join(args.against)}" if args.against else ""
        report.summary(
            f"{counted(report.done, 'puzzle')}: {len(seen):,} kept, {repeats:,} repeated{found}"
        )
    return report.status


def _barred(args: Namespace, report: Report) -> tuple[GridSet, GridSet]:
    """The forms of the --against puzzles, and those of their solutions."""
    puzzles, solutions = GridSet(), GridSet()
    # --column and --input-format describe INPUT; another file need not look like it.
    for chunk in Inputs(args.against).chunks(report) if args.against else ():
        puzzles.add(chunk.pick(forms_of(chunk, args.jobs, report), _sound(chunk)))
        solutions.add(_solution_forms(chunk.cells, args.jobs))
    return puzzles, solutions


def _solution_forms(puzzles: bytes, jobs: int | None) -> bytes:
    """For those that have just one."""
    solutions, statuses = solve_cells(puzzles, unique=True, jobs=jobs)
    pairs = zip(each_form(solutions), statuses, strict=True)
    return forms_on_threads(b"".join(grid for grid, code in pairs if code == Status.UNIQUE), jobs)


def _sound(chunk: Chunk) -> list[int]:
    """A malformed record stands in the chunk as an empty grid, but belongs to no class."""
    return [index for index in range(len(chunk)) if index not in chunk.faults]
