"""Batches of puzzles as NumPy arrays."""

from __future__ import annotations

from collections.abc import Iterable
from numbers import Number
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ninefold.errors import MalformedPuzzle
from ninefold.grid import FROM_TEXT, NOT_A_CELL, Grid, GridLike, cells_of
from ninefold.options import resolve_jobs
from ninefold.target import target


class Solved(NamedTuple):
    """What `solve_many` returns."""

    solutions: NDArray[np.uint8]  # shaped like the puzzles; zeros for a puzzle without a solution
    statuses: NDArray[np.uint8]  # a Status for each puzzle


def solve_many(
    puzzles: NDArray[Any] | Iterable[GridLike], *, unique: bool = False, jobs: int | None = None
) -> Solved:
    """Solve an (N, 81) or (N, 9, 9) array, or any iterable of puzzles, on `jobs` cores.

    A bad puzzle raises nothing: its status tells. With `unique`, the status of a solved puzzle
    is UNIQUE or MULTIPLE instead of SOLVED.
    """
    cells = as_cells(puzzles)
    solved = Solved(np.empty_like(cells), np.empty(len(cells), np.uint8))
    target().solve_into(cells, *solved, bool(unique), resolve_jobs(jobs))
    return solved


def as_cells(puzzles: NDArray[Any] | Iterable[GridLike]) -> NDArray[np.uint8]:
    """A contiguous array of bytes, in which whatever is not a cell is above 9."""
    if isinstance(puzzles, str | bytes | Grid) or not isinstance(puzzles, Iterable):
        found = type(puzzles).__name__
        raise MalformedPuzzle(f"found one {found}; expected an array or a list of puzzles")
    if hasattr(puzzles, "__array__"):
        array = np.asarray(puzzles)
        if array.dtype.kind in "iuf" or array.ndim == 0:
            return _cells_of_numbers(array)
        puzzles = array.tolist()
    return _cells_of_items(list(puzzles))


def _cells_of_numbers(array: NDArray[Any]) -> NDArray[np.uint8]:
    if array.shape == (0,):
        return np.empty((0, 81), np.uint8)
    if array.shape[1:] not in ((81,), (9, 9)):
        raise MalformedPuzzle(f"the array's shape is {array.shape}; expected (N, 81) or (N, 9, 9)")
    whole = array.dtype.kind != "f"
    if array.dtype == np.uint8 or (whole and array.size and array.min() >= 0 and array.max() <= 9):
        return np.ascontiguousarray(array, np.uint8)
    # A plain cast would wrap 257 round to 1, and cut 1.5 down to 1.
    good = (array >= -1) & (array <= 9) & (whole or array == np.floor(array))
    cells = np.full(array.shape, NOT_A_CELL, np.uint8)
    np.copyto(cells, np.maximum(array, 0), casting="unsafe", where=good)
    return cells


def _cells_of_items(puzzles: list[Any]) -> NDArray[np.uint8]:
    if puzzles and _is_a_cell_or_row(puzzles[0]) and len(puzzles) in (9, 81):
        raise MalformedPuzzle("found the rows or cells of one puzzle; expected a list of puzzles")
    if set(map(type, puzzles)) == {str} and set(map(len, puzzles)) == {81}:
        cells = "".join(puzzles).encode("ascii", "replace").translate(FROM_TEXT)
        if NOT_A_CELL not in cells:
            return np.frombuffer(cells, np.uint8).reshape(-1, 81)
    return np.frombuffer(b"".join(map(_cells_or_marks, puzzles)), np.uint8).reshape(-1, 81)


def _is_a_cell_or_row(item: Any) -> bool:
    return isinstance(item, Number) or (
        isinstance(item, list | tuple) and len(item) == 9 and isinstance(item[0], Number)
    )


def _cells_or_marks(puzzle: GridLike) -> bytes:
    try:
        return cells_of(puzzle)
    except MalformedPuzzle:
        return bytes([NOT_A_CELL]) * 81
