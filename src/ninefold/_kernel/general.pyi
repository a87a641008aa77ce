from collections.abc import Iterable

from typing_extensions import Buffer

class SolutionStream:
    def take(self, most: int) -> bytes:
        """The next solutions; fewer than `most` only when there are no more."""

class Engine:
    def __init__(
        self,
        size: int,
        units: Buffer,
        pairs: Buffer,
        regions: bytes,
        cages: Iterable[tuple[int, Iterable[int]]],
    ) -> None:
        """`units` are the cells of the rows, columns, boxes and any others, one after another.
        `pairs` are further cells that differ, two by two. `regions`, unless empty, has each
        cell's region, and replaces the boxes."""
    def solve(self, puzzle: Buffer, unique: bool) -> tuple[bytes, int]: ...
    def count(self, puzzle: Buffer, limit: int) -> int: ...
    def solutions(self, puzzle: Buffer) -> SolutionStream: ...
    def balances(self, most_cells: int) -> list[tuple[bytes, bytes, bytes, int]]:
        """The rule of 45: an area of whole units, its innies, its outies, and the innies' sum less
        the outies'."""
    def leftovers(self, most_cells: int) -> list[tuple[bytes, bytes]]:
        """The cells of some lines and of as many regions, or of two units, that differ in few."""
    def make(
        self,
        seed: int,
        candidate: int,
        jigsaw: bool,
        killer: bool,
        lowest: int,
        highest: int,
        image: Buffer,
        fewest: int,
        past_hard: int | None,
    ) -> tuple[bytes, bytes, bytes, list[tuple[int, bytes]]] | None:
        """A puzzle, its solution, regions and cages, or None if this attempt fails. Levels count
        from 0 for easy, and 3 is whatever the kernel's few hard techniques do not solve. `image`
        is the symmetry, and `fewest` the clues to leave. With 3 as the highest level, `past_hard`
        limits the clues that go once those hard techniques need all that are left."""

def regions_in(size: int, text: str) -> tuple[int, ...] | None:
    """Each cell's region, numbered from 0, by its ASCII label. None for a faulty layout."""

def cages_in(size: int, text: str) -> list[tuple[int, tuple[int, ...]]] | None:
    """The cages that follow `cages=`, in reading order. None if any is faulty or oddly spelled."""

def solve_batch(
    engines: list[Engine], puzzles: Buffer, unique: bool, jobs: int
) -> tuple[bytes, bytes]:
    """Solutions and statuses of puzzles of one size, each by its own engine."""
