"""What is wrong with a puzzle, or with a player's work on it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ninefold.errors import Conflict, NoSolution
from ninefold.grid import Grid
from ninefold.rules import Rules
from ninefold.solver.target import engine


class Contradiction(NamedTuple):
    """A cell without candidates (no `unit`), a digit without a place in a unit (no `cells`), or
    cells that repeat a digit: in a unit, or else in a cage or a move apart."""

    cells: tuple[int, ...] = ()
    unit: int | None = None
    digit: int | None = None


def repeats(grid: Grid) -> tuple[Contradiction, ...]:
    """Each group of filled cells that repeat a digit, once."""
    cells = grid.cells
    found: dict[tuple[int, ...], Contradiction] = {}
    rules = grid.rules
    others = (*(cage.cells for cage in rules.cages), *rules.moves)
    for unit, members in (*enumerate(rules.units), *((None, group) for group in others)):
        digits = [digit for cell in members if (digit := cells[cell])]
        if len(set(digits)) < len(digits):
            for digit in sorted({digit for digit in digits if digits.count(digit) > 1}):
                copies = tuple(cell for cell in members if cells[cell] == digit)
                found.setdefault(copies, Contradiction(copies, unit, digit))
    return tuple(found.values())


def conflict(puzzle: Grid) -> Conflict | None:
    """The error for the first repeat that a reader of the units would meet."""
    rules = puzzle.rules
    first = min(
        repeats(puzzle),
        key=lambda found: (found.unit is None, found.unit or 0, found.cells[1]),
        default=None,
    )
    if first is None:
        return None
    one, other = cells = first.cells[:2]
    tie = rules.tie(one, other) if first.unit is None else first.unit
    if isinstance(tie, int):
        place = f" in {'the ' * (tie in rules.diagonals)}{rules.unit_name(tie)}"
    elif tie == "cage" and (cage := rules.cage_of[one]):
        place = f" in the cage of {cage.total}"
    else:
        place = f", a {tie}'s move apart"
    names = " and ".join(map(rules.cell_name, cells))
    return Conflict(f"{names} are both {first.digit}{place}", cells=cells)


def wrong_total(rules: Rules) -> NoSolution | None:
    """The error for cages that cover the grid with the wrong sum, as after a slip in typing."""
    if not rules.cages or not all(rules.cage_of):
        return None
    found, due = sum(cage.total for cage in rules.cages), rules.size * sum(rules.digits)
    cause = f"no solution: the cages add up to {found}, and the grid to {due}"
    return NoSolution(cause, topic="cage-total", found=found) if found != due else None


def suspect_clues(puzzle: Grid) -> tuple[int, ...]:
    """The clues whose removal alone gives the puzzle a solution."""
    cells = puzzle.cells
    return tuple(
        cell
        for cell, digit in enumerate(cells)
        if digit and engine(puzzle.rules).count(cells[:cell] + b"\0" + cells[cell + 1 :], 1)
    )


def wrong_entries(position: Grid, solution: Grid) -> Iterator[int]:
    return (cell for cell, digit in enumerate(position) if digit not in (0, solution[cell]))


def crossed_out(position: Grid, marks: Sequence[Collection[int]], solution: Grid) -> Iterator[int]:
    """The empty cells whose marks lack the true digit."""
    return (c for c, digits in enumerate(marks) if not position[c] and solution[c] not in digits)
