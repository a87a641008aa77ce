"""The engine for every size and rule. Classic 9x9 has a faster one of its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, compress, product
from operator import attrgetter

from ninefold._kernel import general as kernel
from ninefold.rules import PLAIN_NAMES, Rules, rules_of
from ninefold.system.cores import resolve_jobs

_PIECE = 256  # puzzles whose engines are held at once
_PLAIN = attrgetter(*PLAIN_NAMES)


@lru_cache(maxsize=32)
def general_engine(rules: Rules, *, as_stated: bool = False) -> kernel.Engine:
    """With `as_stated`, it knows only the units that a player is told of."""
    stated, hidden, pairs = _cells_of(rules.size, *_PLAIN(rules))
    units = stated if as_stated else stated + hidden
    return kernel.Engine(rules.size, units, pairs, bytes(rules.regions or ()), rules.cages)


def solve_each(
    cells: bytes, rules: Sequence[Rules], *, unique: bool, jobs: int | None
) -> tuple[bytes, bytes]:
    """The solutions and statuses of puzzles of one size, each under its own rules."""
    solutions, statuses = [], []
    for start in range(0, len(rules), _PIECE):
        piece, area = rules[start : start + _PIECE], rules[0].area
        alike = piece.count(piece[0]) == len(piece)
        engines = (
            [general_engine(piece[0])] * len(piece) if alike else [*map(general_engine, piece)]
        )
        puzzles = memoryview(cells)[area * start : area * (start + _PIECE)]
        found, codes = kernel.solve_batch(engines, puzzles, unique, resolve_jobs(jobs))
        solutions.append(found)
        statuses.append(codes)
    return b"".join(solutions), b"".join(statuses)


@lru_cache(maxsize=32)
def _cells_of(size: int, *held: bool) -> list[bytes]:
    """The units, hidden windows and pairs of a grid with boxes, under some of the plain rules."""
    rules = rules_of(size, "".join("~" + name for name in compress(PLAIN_NAMES, held)))
    groups = (rules.units, _hidden_windows(rules), rules.moves)
    return [bytes(chain.from_iterable(group)) for group in groups]


def _hidden_windows(rules: Rules) -> Iterator[list[int]]:
    """The cells that the windows leave of their lines hold each digit once too."""
    if rules.windoku:
        width = rules.box_shape[1]
        between = range(0, rules.size, width + 1)
        groups = [between, *(range(line + 1, line + 1 + width) for line in between[:-1])]
        for rows, columns in product(groups, groups):
            if between in (rows, columns):
                yield [rules.cell_at(row, column) for row in rows for column in columns]
