def forms(grids: bytes | memoryview, /) -> bytes:
    """The canonical form of each grid of 81 cells."""

class GridSet:
    """An exact set of grids, about 50 bytes each. It is asked about many grids at a time."""

    def __len__(self) -> int: ...
    def add(self, grids: bytes, /) -> bytes:
        """Add the grids in order. The answer has a byte for each: 1 if it was new."""

    def contains(self, grids: bytes, /) -> bytes:
        """A byte for each grid: 1 if it is in the set."""
