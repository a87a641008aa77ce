"""Solving, counting and checking."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

from ninefold.errors import NoSolution, NotUnique, SudokuError
from ninefold.grid import Grid, GridLike, parts_of, split_grids, trusted_grid
from ninefold.options import MAX_WORD, whole_number
from ninefold.rules import CLASSIC
from ninefold.solver.faults import conflict, wrong_total
from ninefold.solver.status import Status, Verdict
from ninefold.solver.target import engine, target
from ninefold.system.cores import resolve_jobs

COUNT_LIMIT = 1_000_000
_MULTIPLE = Status.MULTIPLE.value
_new = object.__new__


class Check(NamedTuple):
    """What `check` found. It is true only when the puzzle has exactly one solution."""

    verdict: Verdict
    detail: str  # empty unless there are cells to name
    cells: tuple[int, ...]  # a repeated given's two cells, or those where two solutions differ
    solution: Grid | None

    def __bool__(self) -> bool:
        return self.verdict == "unique"


def solve(puzzle: GridLike, unique: bool = False) -> Grid:
    """A solution, always the same one. Raises NoSolution; with `unique`, also NotUnique."""
    if type(puzzle) is str:
        # A plain line takes about 2 µs to solve, so each call in Python shows.
        found = _solve_line(puzzle, unique or False)
        if type(found) is bytes:
            grid = _new(Grid)
            grid._cells, grid._rules = found, CLASSIC
            return grid
        if found != Status.MALFORMED:
            raise failure(Grid(puzzle), cast(int, found))
    cells, rules = parts_of(puzzle)
    solution, status = engine(rules).solve(cells, bool(unique))
    if status >= _MULTIPLE:
        raise failure(trusted_grid(cells, rules), status)
    return trusted_grid(solution, rules)


def _choose_target(line: str, unique: bool) -> bytes | int:
    global _solve_line
    _solve_line = target().solve_line
    return _solve_line(line, unique)


_solve_line: Callable[[str, bool], bytes | int] = _choose_target


def require_unique(puzzle: GridLike) -> Grid:
    return solve(puzzle, unique=True)


def solutions(puzzle: GridLike, limit: int | None = None) -> Iterator[Grid]:
    """Each solution once, found as it is asked for."""
    start = Grid(puzzle)
    batches = solution_batches(start, _checked(limit))
    return (grid for batch in batches for grid in split_grids(batch, start.rules))


def count(puzzle: GridLike, limit: int | None = COUNT_LIMIT) -> int:
    """The number of solutions, or `limit` if there are at least so many. None is no limit."""
    cells, rules = parts_of(puzzle)
    return engine(rules).count(cells, _checked(limit))


def check(puzzle: GridLike) -> Check:
    """Whether the puzzle has one solution, and if not, where to look."""
    cells, rules = parts_of(puzzle)
    solution, status = engine(rules).solve(cells, True)
    grid = trusted_grid(solution, rules) if status < Status.NONE else None
    if status == Status.UNIQUE or (status == Status.NONE and not wrong_total(rules)):
        return Check(Status(status).verdict, "", (), grid)
    error = failure(trusted_grid(cells, rules), status)
    return Check(Status(status).verdict, error.cause, error.cells, grid)


def solve_cells(
    cells: bytes, *, unique: bool = False, jobs: int | None = None
) -> tuple[bytes, bytes]:
    """The solutions and statuses of the puzzles in a kernel buffer."""
    return target().solve_batch(cells, unique, resolve_jobs(jobs))


def solution_batches(puzzle: Grid, limit: int) -> Iterator[bytes]:
    """Kernel buffers of solutions. They start small, for callers who want only a few."""
    stream = engine(puzzle.rules).solutions(puzzle.cells)
    size = 1
    while limit > 0 and (batch := stream.take(min(size, limit))):
        yield batch
        limit -= len(batch) // len(puzzle)
        size = min(2 * size, 8192)


def failure(puzzle: Grid, status: int) -> SudokuError:
    """The error for a puzzle whose status is MULTIPLE, NONE or CONFLICT."""
    if status == Status.MULTIPLE:
        rules = puzzle.rules
        one, two = split_grids(engine(rules).solutions(puzzle.cells).take(2), rules)
        differ = tuple(cell for cell in rules.cells if one[cell] != two[cell])
        return NotUnique(
            f"several solutions; two differ at {rules.cell_names(differ)}", cells=differ
        )
    return conflict(puzzle) or wrong_total(puzzle.rules) or NoSolution("no solution")


def _checked(limit: int | None) -> int:
    return MAX_WORD if limit is None else min(whole_number("limit", limit, 0), MAX_WORD)
