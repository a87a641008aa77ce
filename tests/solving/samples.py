"""Seeded puzzles of every kind, made without Ninefold."""

import random
from functools import cache
from pathlib import Path

from tests import reference

DATA = Path(__file__).parents[1] / "data" / "solving"
VERDICTS = [
    tuple(line.split("\t")[:2]) for line in (DATA / "verdicts.tsv").read_text().splitlines()[1:]
]
STUBBORN = (DATA / "stubborn.txt").read_text().splitlines()[1:]

EMPTY = "." * 81
UNIQUE = "........2.2..5.8.1......3..7.4.9........8541...5.37...18....9....7..9...2...4..58"
TWENTY_SIX = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
HARD = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
NONE = "........9...............................................................12345678."
CONFLICT = "." * 72 + "7.......7"
SOLUTION = next(reference.solutions(UNIQUE))


def to_cells(puzzles):
    return bytes(int(cell) for cell in "".join(puzzles).replace(".", "0"))


def to_lines(cells):
    text = "".join(map(str, cells)).replace("0", ".")
    return [text[start : start + 81] for start in range(0, len(text), 81)]


@cache
def mixed():
    """(puzzle, verdict) pairs: grids with clues removed, half with one clue then changed."""
    rng = random.Random(9)
    grids = [SOLUTION, next(reference.solutions(HARD)), next(reference.solutions(EMPTY))]
    puzzles = []
    for _ in range(600):
        grid = reference.shuffled(rng.choice(grids), rng)
        kept = rng.sample(range(81), rng.choice([rng.randint(8, 81), rng.randint(24, 42)]))
        cells = [digit if cell in kept else "." for cell, digit in enumerate(grid)]
        for _ in range(rng.choice([0, 0, 1, 20])):
            changed = list(cells)
            changed[kept[0]] = rng.choice("123456789".replace(grid[kept[0]], ""))
            if not reference.has_conflict("".join(changed)) or cells[kept[0]] == grid[kept[0]]:
                cells = changed
        puzzles.append("".join(cells))
    pairs = [(puzzle, reference.verdict(puzzle)) for puzzle in puzzles]
    verdicts = [verdict for _, verdict in pairs]
    assert all(verdicts.count(kind) > 30 for kind in ("unique", "multiple", "none", "conflict"))
    return pairs
