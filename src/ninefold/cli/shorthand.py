"""`sudoku -c N`, `-s FILE` and `-n N`: grids, solutions and puzzles in sudoku.txt, as blocks."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Mapping

from ninefold import __version__
from ninefold.cli import options
from ninefold.cli.outputs import Output
from ninefold.errors import InvalidOption
from ninefold.solver.target import target

_OUTPUT = Output("sudoku.txt", "block")
_HOLES, _HOLES_TEXT = range(20, 56), "20~55"


def configure(parser: ArgumentParser, commands: Mapping[str, str]) -> None:
    parser.usage = "sudoku -c N | -s FILE | -n N | COMMAND ... [options]"
    listing = "".join(f"  {name:<11}{summary}\n" for name, summary in commands.items())
    parser.epilog = f"commands:\n{listing}\n`sudoku COMMAND --help` lists a command's options."
    job = parser.add_mutually_exclusive_group()
    job.add_argument(
        "-c",
        dest="count",
        type=options.number(1),
        metavar="N",
        help="write N distinct full grids to sudoku.txt",
    )
    job.add_argument(
        "-s", dest="input", nargs=1, metavar="FILE", help="write FILE's solutions to sudoku.txt"
    )
    job.add_argument(
        "-n",
        dest="puzzles",
        type=options.number(1),
        metavar="N",
        help="write N puzzles to sudoku.txt",
    )
    job.add_argument(
        "--version", action="store_true", help="show the version and the instruction set in use"
    )
    parser.add_argument(
        "-m", type=options.number(1, 3), metavar="1..3", help="with -n: easy, medium or hard"
    )
    parser.add_argument(
        "-r", type=_holes, metavar="A~B", help=f"with -n: so many empty cells, within {_HOLES_TEXT}"
    )
    parser.add_argument("-u", action="store_true", help="with -n: one solution, as all have")
    options.add_first_digit(parser)
    options.add_seed(parser)
    options.add_input_format(parser)
    options.add_jobs(parser)
    options.add_quiet(parser)


def _holes(text: str) -> range:
    low, tilde, high = text.replace("～", "~").replace("-", "~").partition("~")
    ends = [end.strip() for end in (low, high if tilde else low)]
    if not all(end in map(str, _HOLES) for end in ends):
        raise ArgumentTypeError(f"found {text!r:.40}; expected A~B within {_HOLES_TEXT}")
    if holes := range(int(ends[0]), int(ends[1]) + 1):
        return holes
    raise ArgumentTypeError(f"found {text!r:.40}; the smaller number comes first")


def run(args: Namespace) -> int:
    if args.puzzles is None and (args.m or args.r or args.u):
        raise InvalidOption("-m, -r and -u go with -n N")
    if args.version:
        print(f"ninefold {__version__} ({target().name}, {target().lanes} lanes)")
        return 0
    if args.count is not None:
        from ninefold.cli.commands.grids import write_grids

        return write_grids(
            args.count,
            _OUTPUT,
            seed=args.seed,
            first_digit=args.first_digit,
            jobs=args.jobs,
            quiet=args.quiet,
        )
    if args.input is None and args.puzzles is None:
        raise InvalidOption("give -c N, -s FILE, -n N or a command; see sudoku --help")
    if args.first_digit is not None:
        raise InvalidOption(f"--first-digit goes with -c, not with {'-s' if args.input else '-n'}")
    if args.puzzles is not None:
        from ninefold.cli.course import write_puzzles

        return write_puzzles(args, _OUTPUT)
    from ninefold.cli.commands.solve import solve
    from ninefold.cli.inputs import Inputs

    return solve(Inputs.of(args), _OUTPUT, jobs=args.jobs, quiet=args.quiet)
