"""The immutable grid, and the conversion of whatever users hand in as one."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from ninefold import doors
from ninefold.errors import InvalidOption, MalformedPuzzle
from ninefold.layouts import SYMBOLS
from ninefold.options import whole_number
from ninefold.rules import CLASSIC, SIZES, Rules, rules_of

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

_SIZE, _AREA = CLASSIC.size, CLASSIC.area

BLANKS = ".0_*-xX"
NOT_A_CELL = 255
_CELL_OF = {"": 0, " ": 0, **dict.fromkeys(BLANKS, 0), **{str(d): d for d in CLASSIC.digits}}
_TO_TEXT = f".{SYMBOLS}".encode().ljust(256, b"?")
_DIGIT_OF = _CELL_OF | {
    s: d for d, one in enumerate(SYMBOLS, 1) for s in (one, one.lower(), str(d))
}


def _translation(cell_of: dict[str, int]) -> bytes:
    table = bytearray([NOT_A_CELL]) * 256
    for mark, cell in cell_of.items():
        if len(mark.strip()) == 1:
            table[ord(mark)] = cell
    return bytes(table)


FROM_TEXT = _translation(_CELL_OF)
_FROM_LINE = {size: _translation({s: _DIGIT_OF[s] for s in "." + SYMBOLS[:size]}) for size in SIZES}

SIZE_OF_AREA = {size * size: size for size in SIZES}

GridLike: TypeAlias = "Grid | str | bytes | Sequence[Any] | NDArray[Any]"


class Grid:
    """A puzzle, a position or a solution: cells in reading order, 0 for an empty one.

    It holds its rules. Those given here replace any that `puzzle` states.
    """

    __slots__ = ("_cells", "_rules")
    _cells: bytes
    _rules: Rules

    def __init__(self, puzzle: GridLike, rules: Rules | None = None) -> None:
        self._cells, self._rules = parts_of(puzzle)
        if rules is not None:
            if not isinstance(rules, Rules) or rules.size != self.size:
                raise InvalidOption(f"rules is {rules!r:.40}; expected Rules of size {self.size}")
            self._rules = rules

    @classmethod
    def parse(cls, text: str) -> Grid:
        """Read the one puzzle in `text`, in any format that Ninefold reads."""
        return cls(text)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def size(self) -> int:
        """The number of cells in a row."""
        return self.rules.size

    @property
    def cells(self) -> bytes:
        """A byte for each cell."""
        return self._cells

    @property
    def clues(self) -> int:
        """The number of filled cells."""
        return len(self._cells) - self._cells.count(0)

    def rows(self) -> list[list[int]]:
        size = self.size
        return [list(self._cells[start : start + size]) for start in range(0, len(self), size)]

    def candidates(self, cell: int | tuple[int, int]) -> tuple[int, ...]:
        """The digits that no filled peer rules out of an empty cell; none for a filled one."""
        index = self._index(cell)
        seen = {self._cells[peer] for peer in self._rules.peers[index]}
        return () if self._cells[index] else tuple(d for d in self._rules.digits if d not in seen)

    def with_cell(self, cell: int | tuple[int, int], digit: int) -> Grid:
        """A copy with one cell set, or emptied by 0. The digit may break the rules."""
        cells = bytearray(self._cells)
        cells[self._index(cell)] = whole_number("digit", digit, 0, self.size)
        return trusted_grid(bytes(cells), self._rules)

    def _index(self, cell: int | tuple[int, int]) -> int:
        if not isinstance(cell, tuple):
            return cell
        row, column = (range(self.size)[index] for index in cell)
        return self._rules.cell_at(row, column)

    def __getitem__(self, cell: int | tuple[int, int]) -> int:
        """The digit at an index, or at (row, column), all counted from 0."""
        return self._cells[self._index(cell) if isinstance(cell, tuple) else cell]

    def __iter__(self) -> Iterator[int]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self._cells == other._cells and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._cells)

    def __str__(self) -> str:
        """The line form."""
        return self._cells.translate(_TO_TEXT).decode() + self._rules.suffix

    def __repr__(self) -> str:
        return f"Grid('{self}')"

    def __reduce__(self) -> tuple[type[Grid], tuple[str]]:
        return Grid, (str(self),)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        import numpy as np

        return np.array(self.rows(), dtype=dtype or np.uint8)

    def _repr_svg_(self) -> str:
        return doors.notebook_picture(self)


def trusted_grid(cells: bytes, rules: Rules = CLASSIC) -> Grid:
    """Wrap bytes already known to be a grid's cells, as those from the kernel are."""
    grid = object.__new__(Grid)
    grid._cells = cells
    grid._rules = rules
    return grid


def split_grids(cells: bytes, rules: Rules = CLASSIC) -> Iterator[Grid]:
    """The grids in a kernel buffer."""
    area = rules.area
    return (trusted_grid(cells[at : at + area], rules) for at in range(0, len(cells), area))


def parts_of(puzzle: GridLike) -> tuple[bytes, Rules]:
    """The cells and rules of anything that stands for one puzzle."""
    if isinstance(puzzle, Grid):
        return puzzle._cells, puzzle._rules
    if isinstance(puzzle, str):
        if len(puzzle) == _AREA and puzzle.isascii():
            cells = puzzle.encode().translate(FROM_TEXT)
            if NOT_A_CELL not in cells:
                return cells, CLASSIC
        return _parts_as_written(puzzle) or parts_of(doors.grid_in(puzzle))
    if isinstance(puzzle, bytes | bytearray):
        data = bytes(puzzle)
        if (size := SIZE_OF_AREA.get(len(data))) and max(data) <= size:
            return data, rules_of(size)
        return parts_of(doors.grid_in(data))
    return _parts_of_lists(puzzle.tolist() if hasattr(puzzle, "tolist") else puzzle)


def cells_of(puzzle: GridLike, what: str = "this") -> bytes:
    """The cells of a classic puzzle. Any other is refused, since they would lose its rules."""
    cells, rules = parts_of(puzzle)
    if not rules.is_classic:
        rules.require_classic(what)
    return cells


def _parts_as_written(text: str) -> tuple[bytes, Rules] | None:
    """Of the line form as `str` writes it, which needs no reader."""
    head, tilde, rest = text.partition("~")
    size = SIZE_OF_AREA.get(len(head))
    if size and head.isascii() and text.split() == [text]:
        cells = head.encode().translate(_FROM_LINE[size])
        if NOT_A_CELL not in cells:
            return cells, rules_of(size, tilde + rest)
    return None


def _parts_of_lists(values: object) -> tuple[bytes, Rules]:
    if not isinstance(values, Sequence):
        raise MalformedPuzzle(
            f"found {type(values).__name__}; a puzzle is a Grid, a string, nested lists or an array"
        )
    size = len(values)
    if size == _SIZE or (size in SIZES and _length(values[0]) == size):
        rows = [row.tolist() if hasattr(row, "tolist") else row for row in values]
        for number, row in enumerate(rows, 1):
            if not isinstance(row, Sequence):
                raise MalformedPuzzle(f"row {number} is {row!r:.40}, expected {size} cells")
            if len(row) != size:
                raise MalformedPuzzle(f"row {number} has {len(row)} cells, expected {size}")
        values = [value for row in rows for value in row]
    if len(values) not in SIZE_OF_AREA:
        raise MalformedPuzzle(
            f"{len(values)} items, expected {_AREA} cells or {_SIZE} rows of {_SIZE}, "
            f"or a grid of size {', '.join(str(size) for size in SIZES if size != _SIZE)}"
        )
    rules = rules_of(SIZE_OF_AREA[len(values)])
    return bytes(_digit(value, cell, rules) for cell, value in enumerate(values)), rules


def _length(row: Any) -> int:
    plain = row.tolist() if hasattr(row, "tolist") else row
    return len(plain) if isinstance(plain, Sequence) else 0


def _digit(value: Any, cell: int, rules: Rules) -> int:
    plain = value.tolist() if hasattr(value, "tolist") else value  # a masked cell becomes None
    if plain is None or (isinstance(plain, float) and plain != plain):
        return 0
    if isinstance(plain, str):
        if _DIGIT_OF.get(plain, NOT_A_CELL) <= rules.size:
            return _DIGIT_OF[plain]
    elif not isinstance(plain, bool):
        whole = int(plain) if isinstance(plain, float) and plain.is_integer() else plain
        if hasattr(whole, "__index__") and -1 <= (digit := operator.index(whole)) <= rules.size:
            return max(digit, 0)
    name = rules.cell_name(cell)
    raise MalformedPuzzle(
        f"found {plain!r:.40} at {name}; write 1-{rules.size} for a clue, or 0 for an empty cell",
        cells=(cell,),
    )
