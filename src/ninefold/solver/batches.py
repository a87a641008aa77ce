"""Solving many puzzles at once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ninefold._kernel.solver import read_lines
from ninefold.grid import GridLike
from ninefold.rules import CLASSIC, Rules
from ninefold.solver.arrays import BYTE, as_batch, cells_of_grids
from ninefold.solver.target import target
from ninefold.system.cores import resolve_jobs

_FOR_ONE_THREAD = 256  # fewer puzzles than this never fill the lanes of a second
_AREA = CLASSIC.area
_new, _empty = tuple.__new__, np.empty


class Solved(NamedTuple):
    """What `solve_many` returns."""

    solutions: NDArray[np.uint8]  # shaped like the puzzles; zeros for a puzzle without a solution
    statuses: NDArray[np.uint8]  # a Status for each puzzle


def solve_many(
    puzzles: NDArray[Any] | Iterable[GridLike], *, unique: bool = False, jobs: int | None = None
) -> Solved:
    """Solve an (N, 81) or (N, 9, 9) array, or any iterable of puzzles, on `jobs` cores.

    A bad puzzle raises nothing: its status tells. With `unique`, the status of a solved puzzle
    is UNIQUE or MULTIPLE instead of SOLVED. Other sizes and rules go alike, one size a call.
    """
    # For a few puzzles, making an array of them would outweigh the solving.
    cells: Any = type(puzzles) is list and (read_lines(puzzles) or cells_of_grids(puzzles))
    if cells:
        shape = len(cells) // _AREA, _AREA
    else:
        cells, rules = as_batch(puzzles)
        if rules:
            return _solve_variants(cells, rules, bool(unique), jobs)
        shape = cells.shape
    solutions, statuses = _empty(shape, BYTE), _empty(shape[0], BYTE)
    # Counting the cores takes as long as solving a puzzle.
    jobs = 1 if jobs is None and shape[0] < _FOR_ONE_THREAD else resolve_jobs(jobs)
    target().solve_into(cells, solutions, statuses, bool(unique), jobs)
    return _new(Solved, (solutions, statuses))


def _solve_variants(
    cells: NDArray[np.uint8], rules: Sequence[Rules], unique: bool, jobs: int | None
) -> Solved:
    from ninefold.solver.general import solve_each

    found = solve_each(cells.tobytes(), rules, unique=unique, jobs=jobs)
    solutions, statuses = (np.frombuffer(bytearray(part), BYTE) for part in found)
    return Solved(solutions.reshape(cells.shape), statuses)
