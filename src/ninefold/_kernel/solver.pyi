from typing import Any

from typing_extensions import Buffer

class SolutionStream:
    def take(self, most: int) -> bytes:
        """The next solutions; fewer than `most` only when there are no more."""

class Target:
    name: str
    lanes: int
    def solve_batch(self, puzzles: Buffer, unique: bool, jobs: int) -> tuple[bytes, bytes]:
        """Solutions and statuses. A puzzle with a cell above 9 is malformed."""
    def solve_into(
        self, puzzles: Any, solutions: Any, statuses: Any, unique: bool, jobs: int, /
    ) -> None:
        """The same, into contiguous arrays of bytes."""
    def solve(self, puzzle: Buffer, unique: bool, /) -> tuple[bytes, int]:
        """The solution and status that `solve_batch` would give."""
    def solve_line(self, line: str, unique: bool, /) -> bytes | int:
        """The solution of 81 digits and dots, or else the status. Other strings are malformed."""
    def count(self, puzzle: Buffer, limit: int) -> int: ...
    def solutions(self, puzzle: Buffer) -> SolutionStream: ...
    def fill(self, grids: Buffer, seed: int, start: int, jobs: int = 1) -> bytes:
        """Complete grid k by a random search that depends only on (seed, start + k)."""
    def carve(self, grids: Buffer, orbits: Buffer, seed: int, start: int, fewest: Buffer) -> bytes:
        """Remove clues from full grids, orbit by orbit in random order, while the solution stays
        unique and `fewest[k]` clues are left. `orbits` has a number below 81 for each cell."""
    def relabel(self, grids: Buffer, labels: Buffer) -> bytes:
        """Write `labels[d - 1]` for each digit d; many times faster than `bytes.translate`."""

def read_lines(lines: list[Any], /) -> bytes:
    """The cells of strings of 81 digits and dots; nothing if any item is another thing."""

def targets() -> list[Target]:
    """Those that this CPU can run, slowest first."""
