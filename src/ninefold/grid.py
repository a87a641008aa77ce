"""The immutable 9x9 grid, and the conversion of whatever users hand in as one."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from ninefold.errors import MalformedPuzzle
from ninefold.geometry import cell_name

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

BLANKS = ".0_*-xX"
NOT_A_CELL = 255
_CELL_OF = {"": 0, " ": 0, **dict.fromkeys(BLANKS, 0), **{str(d): d for d in range(1, 10)}}
FROM_TEXT = bytes(
    NOT_A_CELL if code == ord(" ") else _CELL_OF.get(chr(code), NOT_A_CELL) for code in range(256)
)
_TO_TEXT = b".123456789".ljust(256, b"?")

GridLike: TypeAlias = "Grid | str | bytes | Sequence[Any] | NDArray[Any]"


class Grid:
    """A puzzle, a position or a solution: 81 cells in reading order, 0 for an empty one."""

    __slots__ = ("_cells",)
    _cells: bytes

    def __init__(self, puzzle: GridLike) -> None:
        self._cells = cells_of(puzzle)

    @classmethod
    def parse(cls, text: str) -> Grid:
        """Read the one puzzle in `text`, in any format that Ninefold reads."""
        return cls(text)

    @property
    def cells(self) -> bytes:
        """81 bytes, each 0 to 9."""
        return self._cells

    @property
    def clues(self) -> int:
        """The number of filled cells."""
        return 81 - self._cells.count(0)

    def rows(self) -> list[list[int]]:
        return [list(self._cells[start : start + 9]) for start in range(0, 81, 9)]

    def __getitem__(self, cell: int | tuple[int, int]) -> int:
        """The digit at an index, or at (row, column), all counted from 0."""
        if isinstance(cell, tuple):
            row, column = cell
            return self._cells[9 * range(9)[row] + range(9)[column]]
        return self._cells[cell]

    def __iter__(self) -> Iterator[int]:
        return iter(self._cells)

    def __len__(self) -> int:
        return 81

    def __eq__(self, other: object) -> bool:
        return self._cells == other._cells if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._cells)

    def __str__(self) -> str:
        return self._cells.translate(_TO_TEXT).decode()

    def __repr__(self) -> str:
        return f"Grid('{self}')"

    def __reduce__(self) -> tuple[type[Grid], tuple[str]]:
        return Grid, (str(self),)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        import numpy as np

        return np.array(self.rows(), dtype=dtype or np.uint8)

    def _repr_svg_(self) -> str:
        from ninefold.render.notebook import grid_svg

        return grid_svg(self)


def trusted_grid(cells: bytes) -> Grid:
    """Wrap 81 bytes already known to be 0 to 9, as those from the kernel are."""
    grid = object.__new__(Grid)
    grid._cells = cells
    return grid


def split_grids(cells: bytes) -> Iterator[Grid]:
    """The grids in a kernel buffer."""
    return (trusted_grid(cells[start : start + 81]) for start in range(0, len(cells), 81))


def cells_of(puzzle: GridLike) -> bytes:
    """The 81 cells of anything that stands for one puzzle."""
    if isinstance(puzzle, Grid):
        return puzzle._cells
    if isinstance(puzzle, str):
        if len(puzzle) == 81 and puzzle.isascii():
            cells = puzzle.encode().translate(FROM_TEXT)
            if NOT_A_CELL not in cells:
                return cells
        return _cells_of_text(puzzle)
    if isinstance(puzzle, bytes | bytearray):
        data = bytes(puzzle)
        return data if len(data) == 81 and max(data) <= 9 else _cells_of_text(data)
    return _cells_of_lists(puzzle.tolist() if hasattr(puzzle, "tolist") else puzzle)


def _cells_of_text(text: str | bytes) -> bytes:
    from ninefold.formats.reading import parse_one

    return parse_one(text).cells


def _cells_of_lists(values: object) -> bytes:
    if not isinstance(values, Sequence):
        raise MalformedPuzzle(
            f"found {type(values).__name__}; a puzzle is a Grid, a string, nested lists or an array"
        )
    if len(values) == 9:
        rows = [row.tolist() if hasattr(row, "tolist") else row for row in values]
        for number, row in enumerate(rows, 1):
            if not isinstance(row, Sequence):
                raise MalformedPuzzle(f"row {number} is {row!r:.40}, expected 9 cells")
            if len(row) != 9:
                raise MalformedPuzzle(f"row {number} has {len(row)} cells, expected 9")
        values = [value for row in rows for value in row]
    if len(values) != 81:
        raise MalformedPuzzle(f"{len(values)} items, expected 81 cells or 9 rows of 9")
    return bytes(_digit(value, cell) for cell, value in enumerate(values))


def _digit(value: Any, cell: int) -> int:
    if value is None:
        return 0
    if isinstance(value, str):
        if value in _CELL_OF:
            return _CELL_OF[value]
    elif not isinstance(value, bool):
        whole = int(value) if isinstance(value, float) and value.is_integer() else value
        if hasattr(whole, "__index__") and -1 <= (digit := operator.index(whole)) <= 9:
            return max(digit, 0)
    raise MalformedPuzzle(
        f"found {value!r:.40} at {cell_name(cell)}; write 1-9 for a clue, or 0 for an empty cell",
        cells=(cell,),
    )
