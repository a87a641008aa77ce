"""A plain solver for the line form. It shares nothing with the package."""

import re
from itertools import combinations, islice
from math import isqrt
from pathlib import Path

SYMBOLS = ".123456789ABCDEFG"
BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
WINDOW_CORNERS = {4: (1,), 9: (1, 5), 16: (1, 6, 11)}

_LINES = (Path(__file__).parents[1] / "data" / "variants.tsv").read_text("utf-8").splitlines()
SAMPLES = [line.split("\t") for line in _LINES[1:]]  # kind, puzzle, verdict, solution


def samples(*kinds):
    return [puzzle for kind, puzzle, verdict, _ in SAMPLES if kind in kinds and verdict == "unique"]


def parse(line):
    """The size, the digits, the units, the cages, and each cell's peers."""
    head, *parts = line.split("~")
    rules, n = dict(part.partition("=")[::2] for part in parts), isqrt(len(head))
    (height, width), places = BOXES[n], [divmod(cell, n) for cell in range(n * n)]
    labels = rules.get("regions") or [(r // height, c // width) for r, c in places]
    units = [
        {cell for cell, own in enumerate(keys) if own == key}
        for keys in (*zip(*places, strict=True), labels)
        for key in dict.fromkeys(keys)
    ]
    if "diagonal" in rules:
        units += [{i * n + i for i in range(n)}, {i * n + n - 1 - i for i in range(n)}]
    for top in WINDOW_CORNERS[n] if "windoku" in rules else ():
        for left in WINDOW_CORNERS[n]:
            units.append({(top + r) * n + left + c for r in range(width) for c in range(width)})
    cages = [
        (int(total), [(int(r) - 1) * n + int(c) - 1 for r, c in re.findall(r"(\d+)c(\d+)", cells)])
        for total, cells in re.findall(r"(\d+):([^/]+)", rules.get("cages", ""))
    ]
    moves = {(1, 2)} if "antiknight" in rules else set()
    moves |= {(1, 1)} if "antiking" in rules else set()
    pairs = [
        (a, b)
        for a, b in combinations(range(n * n), 2)
        if moves and tuple(sorted((abs(a // n - b // n), abs(a % n - b % n)))) in moves
    ]
    peers = [set() for _ in places]
    for group in (*units, *pairs, *(cells for _, cells in cages)):
        for cell in group:
            peers[cell] |= set(group) - {cell}
    return n, [*map(SYMBOLS.index, head)], units, cages, peers


def solutions(line):
    n, grid, units, cages, peers = parse(line)

    def search():
        digits = set(range(1, n + 1))
        left = {c: digits - {grid[p] for p in peers[c]} for c in range(n * n) if not grid[c]}
        for total, cells in cages:
            rest, empty = total - sum(grid[c] for c in cells), [c for c in cells if not grid[c]]
            fitting = [each for each in combinations(digits, len(empty)) if sum(each) == rest]
            if not fitting:
                return
            for cell in empty:
                left[cell] &= set().union(*fitting)
        if not left:
            yield "".join(SYMBOLS[digit] for digit in grid)
            return
        choices = [[(cell, digit) for digit in options] for cell, options in left.items()]
        if min(map(len, choices)) > 1:
            choices += [
                [(cell, digit) for cell in unit if digit in left.get(cell, ())]
                for unit in units
                for digit in digits - {grid[cell] for cell in unit}
            ]
        for cell, digit in min(choices, key=len):
            grid[cell] = digit
            yield from search()
            grid[cell] = 0

    if not any(digit and digit == grid[p] for c, digit in enumerate(grid) for p in peers[c]):
        yield from search()


def count(line, limit=2):
    return len(list(islice(solutions(line), limit)))


def solves(solution, puzzle):
    (head, _, rules), filled = str(puzzle).partition("~"), str(solution).partition("~")
    kept = all(given in (".", digit) for given, digit in zip(head, filled[0], strict=True))
    return kept and "." not in filled[0] and filled[2] == rules and count(str(solution)) == 1
