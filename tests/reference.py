"""A plain exact-cover solver that shares no code with Ninefold: the tests' independent truth.

A puzzle here is 81 characters, with '.' or '0' for an empty cell.
"""

from itertools import islice

ROWS = [[9 * row + column for column in range(9)] for row in range(9)]
COLUMNS = [list(column) for column in zip(*ROWS, strict=True)]
BOXES = [
    [9 * (top + row) + left + column for row in range(3) for column in range(3)]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
UNITS = ROWS + COLUMNS + BOXES
DIGITS = "123456789"

# Writing a digit in a cell meets four needs: the cell's, and that of each of its units.
NEEDS = {
    (cell, digit): [cell, *((index, digit) for index, unit in enumerate(UNITS) if cell in unit)]
    for cell in range(81)
    for digit in DIGITS
}


def has_conflict(puzzle):
    puzzle = str(puzzle)
    givens = ([puzzle[cell] for cell in unit if puzzle[cell] in DIGITS] for unit in UNITS)
    return any(len(set(digits)) < len(digits) for digits in givens)


def is_solution(solution, puzzle="." * 81):
    solution, puzzle = str(solution), str(puzzle)
    kept = all(given in ".0" or given == d for given, d in zip(puzzle, solution, strict=True))
    return kept and all({solution[cell] for cell in unit} == set(DIGITS) for unit in UNITS)


def solutions(puzzle):
    """Yield every solution, as a string."""
    puzzle = str(puzzle)
    if has_conflict(puzzle):
        return
    ways = {}
    for move, needs in NEEDS.items():
        for need in needs:
            ways.setdefault(need, set()).add(move)
    for cell, digit in enumerate(puzzle):
        if digit in DIGITS:
            _make((cell, digit), ways)
    yield from _search(list(puzzle), ways)


def count(puzzle, limit=2):
    return sum(1 for _ in islice(solutions(puzzle), limit))


def verdict(puzzle):
    return "conflict" if has_conflict(puzzle) else ("none", "unique", "multiple")[count(puzzle)]


def shuffled(puzzle, rng):
    """An equivalent puzzle: relabelled, its lines permuted, perhaps transposed."""

    def lines():
        return [
            3 * group + line
            for group in rng.sample(range(3), 3)
            for line in rng.sample(range(3), 3)
        ]

    puzzle, rows, columns = str(puzzle), lines(), lines()
    down, across = rng.choice([(9, 1), (1, 9)])
    moved = "".join(puzzle[down * row + across * column] for row in rows for column in columns)
    return moved.translate(str.maketrans(DIGITS, "".join(rng.sample(DIGITS, 9))))


def _search(grid, ways):
    if not ways:
        yield "".join(grid)
        return
    for cell, digit in sorted(min(ways.values(), key=len)):
        grid[cell] = digit
        met = _make((cell, digit), ways)
        yield from _search(grid, ways)
        _unmake(met, ways)


def _make(move, ways):
    met = []
    for need in NEEDS[move]:
        rivals = ways.pop(need)
        for rival in rivals:
            for other in NEEDS[rival]:
                if other != need:
                    ways[other].remove(rival)
        met.append((need, rivals))
    return met


def _unmake(met, ways):
    for need, rivals in reversed(met):
        ways[need] = rivals
        for rival in rivals:
            for other in NEEDS[rival]:
                ways[other].add(rival)
