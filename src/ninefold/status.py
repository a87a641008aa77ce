"""What solving found out about a puzzle."""

from enum import IntEnum


class Status(IntEnum):
    """One byte for each puzzle in a batch. Below NONE, the puzzle has a solution."""

    SOLVED = 0  # whether it is the only solution was not asked
    UNIQUE = 1
    MULTIPLE = 2
    NONE = 3
    CONFLICT = 4
    MALFORMED = 5

    def __str__(self) -> str:
        return self.name.lower()
