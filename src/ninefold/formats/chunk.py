"""Puzzles on their way from a reader to a command."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ninefold.errors import InvalidOption, MalformedPuzzle
from ninefold.grid import Grid, split_grids, trusted_grid
from ninefold.rules import CLASSIC, Rules

if TYPE_CHECKING:
    from ninefold.formats.columns import Columns

Candidates = tuple[int, ...]  # a mask for each cell, bit d-1 for digit d


class Record(NamedTuple):
    """One puzzle and where it stood. With a `fault`, the grid is empty.

    Of a game in progress, `grid` is only the clues. `position` is the clues and the player's
    digits, if there are any, and `candidates` are all that the player has not ruled out.
    """

    grid: Grid
    source: str
    line: int
    fault: MalformedPuzzle | None = None
    candidates: Candidates | None = None
    position: Grid | None = None


class Game(NamedTuple):
    """A puzzle in progress, as a reader finds it. `Record` describes the fields."""

    cells: bytes
    candidates: Candidates | None = None
    position: bytes | None = None
    rules: Rules | None = None  # if it states any; the reader puts them in `Chunk.own_rules`


class Chunk:
    """Consecutive records of one source. A malformed one keeps its place, as an empty grid.

    `lines` holds the line on which each record starts. `faults` and `games` are keyed by
    a record's index in the chunk. `columns` is the rest of the rows, if they came from a table.

    The records have one size. They follow `rules`, but for those in `own_rules`, also by index.
    """

    __slots__ = ("cells", "columns", "faults", "games", "lines", "own_rules", "rules", "source")

    def __init__(
        self,
        source: str,
        cells: bytes,
        lines: Sequence[int],
        faults: dict[int, MalformedPuzzle] | None = None,
        games: dict[int, Game] | None = None,
        columns: "Columns | None" = None,
        rules: Rules = CLASSIC,
        own_rules: dict[int, Rules] | None = None,
    ) -> None:
        self.source = source
        self.cells = cells
        self.lines = lines
        self.faults = faults or {}
        self.games = games or {}
        self.columns = columns
        self.rules = rules
        self.own_rules = own_rules or {}

    @classmethod
    def of(cls, grids: Sequence[Grid]) -> "Chunk":
        """Grids of one size, from no source."""
        rules = grids[0].rules if grids else CLASSIC
        own = {at: grid.rules for at, grid in enumerate(grids) if grid.rules is not rules}
        cells = b"".join([grid.cells for grid in grids])
        return cls("", cells, range(len(grids)), rules=rules, own_rules=own)

    @property
    def is_classic(self) -> bool:
        """Whether `cells` says all, and may go to the classic kernels."""
        return self.rules.is_classic and all(own.is_classic for own in self.own_rules.values())

    def rules_at(self, index: int) -> Rules:
        return self.own_rules.get(index, self.rules)

    def grid(self, index: int, cells: bytes | None = None) -> Grid:
        """A puzzle, or its grid in a like buffer such as the solutions, with its rules."""
        return trusted_grid((cells or self.cells)[self.span(index)], self.rules_at(index))

    def grids(self, cells: bytes | None = None) -> Iterator[Grid]:
        if self.own_rules:
            return (self.grid(index, cells) for index in range(len(self)))
        return split_grids(cells or self.cells, self.rules)

    def under(self, names: Sequence[str]) -> "Chunk":
        """The same records, with rules added that need no data."""
        added = dict.fromkeys(names, True)
        chunk = self.select(range(len(self)))
        chunk.rules = self.rules.replace(**added)
        chunk.own_rules = {at: own.replace(**added) for at, own in self.own_rules.items()}
        return chunk

    def require_classic(self, what: str) -> None:
        """Refuse, with its place, the first record that is not classic 9x9."""
        if not self.is_classic:
            for index, line in enumerate(self.lines):
                try:
                    self.rules_at(index).require_classic(what)
                except InvalidOption as error:
                    error.source, error.line = self.source, line
                    raise

    def __len__(self) -> int:
        return len(self.lines)

    def span(self, start: int, count: int = 1) -> slice:
        """Where records lie in `cells`, or in any buffer that has a grid for each record."""
        return slice(self.rules.area * start, self.rules.area * (start + count))

    def pick(self, grids: bytes, indices: Sequence[int]) -> bytes:
        """The grids at `indices` in such a buffer."""
        area = self.rules.area
        return b"".join([grids[area * index : area * index + area] for index in indices])

    def records(self) -> Iterator[Record]:
        for index, grid in enumerate(self.grids()):
            record = Record(grid, self.source, self.lines[index], self.faults.get(index))
            if game := self.games.get(index):
                played = game.position if game.position != game.cells else None
                position = trusted_grid(played, grid.rules) if played else None
                record = record._replace(candidates=game.candidates, position=position)
            yield record

    def select(self, indices: Sequence[int]) -> "Chunk":
        """The records at `indices`, with all that is known of them."""
        return Chunk(
            self.source,
            self.pick(self.cells, indices),
            [self.lines[old] for old in indices],
            {new: self.faults[old] for new, old in enumerate(indices) if old in self.faults},
            {new: self.games[old] for new, old in enumerate(indices) if old in self.games},
            self.columns and self.columns.select(indices),
            self.rules,
            {new: self.own_rules[old] for new, old in enumerate(indices) if old in self.own_rules},
        )
