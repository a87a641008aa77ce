"""Many puzzles as one NumPy array of cells. It takes for a cell just what `Grid` does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from numbers import Number
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ninefold._kernel.solver import read_lines
from ninefold.errors import MalformedPuzzle
from ninefold.grid import NOT_A_CELL, SIZE_OF_AREA, Grid, GridLike, parts_of
from ninefold.rules import CLASSIC, Rules, rules_of

_SIZE, _AREA = CLASSIC.size, CLASSIC.area
SHAPES = ((_AREA,), (_SIZE, _SIZE))  # of one puzzle
BYTE = np.dtype(np.uint8)

# A contiguous array of bytes, in which whatever is not a cell is above the highest digit; and the
# rules of each puzzle, unless all are classic.
Batch: TypeAlias = tuple[NDArray[np.uint8], Sequence[Rules]]


def as_batch(puzzles: NDArray[Any] | Iterable[GridLike]) -> Batch:
    """Puzzles of one size. In a list, that is 9 if any has it, and otherwise the first's."""
    # The commonest comes first: for a few puzzles, the checks below outweigh the solving.
    if type(puzzles) is np.ndarray and puzzles.dtype is BYTE and puzzles.shape[1:] in SHAPES:
        return np.ascontiguousarray(puzzles), ()
    if isinstance(puzzles, str | bytes | Grid) or not isinstance(puzzles, Iterable):
        found = type(puzzles).__name__
        raise MalformedPuzzle(f"found one {found}; expected an array or a list of puzzles")
    if hasattr(puzzles, "__array__"):
        array = np.asanyarray(puzzles)
        if array.dtype.kind in "iuf" or array.ndim == 0:
            size = _size_of(array.shape)
            rules = () if size == _SIZE else [rules_of(size)] * len(array)
            return _cells_of_numbers(array, size), rules
        puzzles = array.tolist()
    return _batch_of_items(list(puzzles))


def as_cells(puzzles: NDArray[Any] | Iterable[GridLike], what: str = "this") -> NDArray[np.uint8]:
    """The cells of classic puzzles. Any other is refused."""
    cells, each = as_batch(puzzles)
    for rules in each:
        rules.require_classic(what)
    return cells


def cells_of_grids(puzzles: list[Any]) -> bytes:
    """The cells of classic grids; nothing if any item is another thing."""
    cells = []
    for puzzle in puzzles:
        if type(puzzle) is not Grid or not puzzle.rules.is_classic:
            return b""
        cells.append(puzzle.cells)
    return b"".join(cells)


def _size_of(shape: tuple[int, ...]) -> int:
    for area, size in SIZE_OF_AREA.items():
        if shape[1:] in ((area,), (size, size)):
            return size
    if shape == (0,):
        return _SIZE
    raise MalformedPuzzle(
        f"the array's shape is {shape}; expected (N, {_AREA}) or (N, {_SIZE}, {_SIZE}), "
        "or the like for another size"
    )


def _cells_of_numbers(array: NDArray[Any], size: int) -> NDArray[np.uint8]:
    if array.shape == (0,):
        return np.empty((0, _AREA), np.uint8)
    if hasattr(array, "filled"):  # a masked cell is empty
        array = array.filled(0)
    whole = array.dtype.kind != "f"
    if array.dtype == np.uint8 or (
        whole and array.size and 0 <= array.min() <= array.max() <= size
    ):
        return np.ascontiguousarray(array, np.uint8)
    # A plain cast would wrap 257 round to 1, and cut 1.5 down to 1.
    good = (array >= -1) & (array <= size) & (whole or array == np.floor(array))
    cells = np.full(array.shape, NOT_A_CELL, np.uint8)
    np.copyto(cells, np.fmax(array, 0), casting="unsafe", where=good | np.isnan(array))
    return cells


def _batch_of_items(puzzles: list[Any]) -> Batch:
    if len(puzzles) in (_SIZE, _AREA) and _is_a_cell_or_row(puzzles[0]):
        raise MalformedPuzzle("found the rows or cells of one puzzle; expected a list of puzzles")
    if cells := read_lines(puzzles):
        return np.ndarray((len(puzzles), _AREA), BYTE, cells), ()
    parts = list(map(_parts_or_none, puzzles))
    sizes = dict.fromkeys(part[1].size for part in parts if part)
    plain = rules_of(_SIZE if _SIZE in sizes else next(iter(sizes), _SIZE))
    malformed = bytes([NOT_A_CELL]) * plain.area, plain
    kept = [part if part and part[1].size == plain.size else malformed for part in parts]
    array = np.frombuffer(b"".join([part[0] for part in kept]), np.uint8).reshape(-1, plain.area)
    rules = [part[1] for part in kept]
    return array, () if all(each.is_classic for each in rules) else rules


def _is_a_cell_or_row(item: Any) -> bool:
    return isinstance(item, Number) or (
        isinstance(item, list | tuple) and len(item) == _SIZE and isinstance(item[0], Number)
    )


def _parts_or_none(puzzle: GridLike) -> tuple[bytes, Rules] | None:
    try:
        return parts_of(puzzle)
    except MalformedPuzzle:
        return None
