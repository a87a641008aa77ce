"""Finding the mistyped clue of a puzzle that has no solution."""

from __future__ import annotations

from ninefold.grid import Grid, trusted_grid
from ninefold.solver import count


def suspect_clues(puzzle: Grid) -> tuple[int, ...]:
    """The clues whose removal alone gives the puzzle a solution."""
    cells = puzzle.cells
    return tuple(
        cell
        for cell, digit in enumerate(cells)
        if digit and count(trusted_grid(cells[:cell] + b"\0" + cells[cell + 1 :]), limit=1)
    )
