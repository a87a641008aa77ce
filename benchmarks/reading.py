"""What it costs to solve files as people save them, beside the same puzzles in clean form."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial

import ninefold as nf
from benchmarks.harness import SUDOKU, Bench, Row, Run, times, verify
from benchmarks.puzzles import as_array, corpora, repeated, verify_solutions

Style = Callable[[int, str, str], str]  # a record, from its number, puzzle and solution


def configure(parser: ArgumentParser) -> None:
    """There is no peer."""


def _block(puzzle: str, end: str = "\n") -> str:
    digits = puzzle.replace(".", "0")
    return "".join(" ".join(digits[at : at + 9]) + end for at in range(0, 81, 9))


def _line(number: int, puzzle: str, solution: str) -> str:
    return f"{puzzle}\n"


def _clean_block(number: int, puzzle: str, solution: str) -> str:
    return _block(puzzle) + "\n"


# Each with its header, its records, and the clean form to compare it with.
FILES: dict[str, tuple[str, Style, Style]] = {
    "a `quizzes,solutions` CSV": (
        "quizzes,solutions\n",
        lambda k, puzzle, solution: f"{puzzle.replace('.', '0')},{solution}\n",
        _line,
    ),
    "lines with a hash and a rating": (
        "",
        lambda k, puzzle, solution: f"{k:012x} {puzzle}  2.3\n",
        _line,
    ),
    "lines, one in 10,000 of them full-width": (
        "",
        lambda k, puzzle, solution: f"{puzzle if k % 10_000 else puzzle.replace('.', '．')}\n",
        _line,
    ),
    "blocks with CRLF and a title each": (
        "",
        lambda k, puzzle, solution: f"Grid {k}\r\n" + _block(puzzle, "\r\n"),
        _clean_block,
    ),
    "blocks with `$` for blanks": (
        "",
        lambda k, puzzle, solution: _block(puzzle).replace("0", "$") + "\n",
        _clean_block,
    ),
    "blocks with nothing between them": (
        "",
        lambda k, puzzle, solution: _block(puzzle),
        _clean_block,
    ),
}


def run(bench: Bench, args: Namespace) -> Iterator[Row]:
    sets = corpora(bench)
    distinct = sets.get("random_minimal") or next(iter(sets.values()))
    solutions = {puzzle: str(nf.solve(puzzle)) for puzzle in distinct}
    puzzles = repeated(distinct, bench.sized(1_000_000))

    def write(name: str, header: str, style: Style) -> str:
        with (bench.scratch / name).open("w", encoding="utf-8", newline="") as file:
            file.write(header)
            file.writelines(style(k, p, solutions[p]) for k, p in enumerate(puzzles, 1))
        return name

    cleans = {style: write(style.__name__, "", style) for style in (_line, _clean_block)}
    for work, (header, style, clean) in FILES.items():
        solves = [partial(_solve, bench, n) for n in (write("saved", header, style), cleans[clean])]
        rounds = [[solve() for solve in solves] for _ in range(bench.repeats)]
        saved, plain = map(min, zip(*rounds, strict=True))
        answers = [
            (bench.scratch / f"{name}.out").read_bytes() for name in ("saved", cleans[clean])
        ]
        verify(answers[0] == answers[1], f"{work} gave other answers than the clean form")
        verify_solutions(as_array("".join(puzzles)), as_array(answers[0]), "Ninefold")
        yield Row(
            f"`sudoku solve`, {len(puzzles):,} puzzles as {work}",
            _cost(saved),
            f"clean: {_cost(plain)}",
            f"{times(saved.seconds / plain.seconds)} its time",
        )


def _solve(bench: Bench, name: str) -> Run:
    (bench.scratch / f"{name}.out").unlink(missing_ok=True)
    return bench.run([*SUDOKU, "solve", name, "-o", f"{name}.out"])


def _cost(run: Run) -> str:
    return f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"
