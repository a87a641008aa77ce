"""X-wing, swordfish and jellyfish. `units` are the base lines, then the lines that cover them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from ninefold.techniques.bits import members, tight_choices
from ninefold.techniques.board import Board
from ninefold.techniques.deduction import Deduction
from ninefold.techniques.geometry import Geometry
from ninefold.techniques.keys import Technique

_PLAIN = {2: Technique.X_WING, 3: Technique.SWORDFISH, 4: Technique.JELLYFISH}
_FINNED = {2: Technique.FINNED_X_WING, 3: Technique.FINNED_SWORDFISH, 4: Technique.FINNED_JELLYFISH}
_FIN_LINES = 2  # fins share a box with their target, so they take up few further lines


def fish(board: Board, size: int) -> Iterator[Deduction]:
    """If n rows have their places for a digit in only n columns, they supply the digit to all of
    those columns, which cannot have it anywhere else. The same holds with columns for rows."""
    for digit, places in enumerate(board.places):
        yield from _fish_of(board.geometry, digit, places, size, finned=False)


def finned_fish(board: Board, size: int) -> Iterator[Deduction]:
    """A fish but for some extra places in its base lines, the fins. Either a fin holds the digit
    or the fish stands, so a cell that the fish would clear and that sees every fin loses the digit.

    It is a "sashimi" if a base line has only one place besides its fins.
    """
    for digit, places in enumerate(board.places):
        yield from _fish_of(board.geometry, digit, places, size, finned=True)


@lru_cache(maxsize=256)
def almost_fish(geometry: Geometry, places: int) -> list[tuple[int, int, int]]:
    """Two or three base lines, their fins, and their places on one cover: a strong link. Without
    both, the base lines would have one line too few to put the digit in."""
    found = []
    for size in (2, 3):
        for bases, crossed in _base_lines(geometry, places, size, size + _FIN_LINES):
            held = places & geometry.cells_in(bases)
            for covers in combinations(members(crossed), size):
                parts = [held & geometry.unit_cells[cover] for cover in covers]
                if (fins := held - sum(parts)) and geometry.seen(fins) & places:
                    found += [(bases, fins, part) for part in parts]
    return found


@lru_cache(maxsize=1024)
def _fish_of(
    geometry: Geometry, digit: int, places: int, size: int, finned: bool
) -> list[Deduction]:
    found = []
    for bases, crossed in _base_lines(geometry, places, size, size + _FIN_LINES * finned):
        if finned == (crossed.bit_count() == size):
            continue
        in_bases = geometry.cells_in(bases)
        if not (others := places & geometry.cells_in(crossed) & ~in_bases):
            continue
        # A line can be left to the fins only if some target sees all its places in the bases.
        held, lines = places & in_bases, geometry.unit_cells
        loose = [
            1 << line
            for line in (members(crossed) if finned else ())
            if geometry.seen(held & lines[line]) & others & ~lines[line]
        ]
        for left_out in reversed([*combinations(loose, crossed.bit_count() - size)]):
            covers = members(crossed - sum(left_out))
            in_covers = sum(map(lines.__getitem__, covers))
            body, fins = held & in_covers, held & ~in_covers
            targets = in_covers & ~in_bases & geometry.seen(fins)
            if not targets & places:
                continue
            if fewest := min((body & geometry.unit_cells[u]).bit_count() for u in members(bases)):
                body_marks, fin_marks = (geometry.of_digit(part, digit) for part in (body, fins))
                found.append(
                    Deduction(
                        (_FINNED if finned else _PLAIN)[size],
                        pattern=body_marks | fin_marks,
                        grounds=geometry.of_digit(in_bases, digit),
                        removes=geometry.of_digit(targets, digit),
                        cells=members(body) + members(fins),
                        digits=(digit,),
                        units=members(bases) + covers,
                        variant="sashimi" if fewest == 1 else "",
                        roles=(("body", body_marks), ("fins", fin_marks)) if fins else (),
                    )
                )
    return found


def _base_lines(geometry: Geometry, places: int, size: int, most: int) -> Iterator[tuple[int, int]]:
    """Each set of `size` parallel lines whose places lie in at most `most` others, with those."""
    for lines in _crossed_lines(geometry, places):
        if len(lines) >= 2 * size:  # or else the other lines hold a smaller fish
            for bases, crossed in tight_choices(lines.items(), most):
                if bases.bit_count() == size <= crossed.bit_count():
                    yield bases, crossed


@lru_cache(maxsize=256)
def _crossed_lines(geometry: Geometry, places: int) -> tuple[dict[int, int], dict[int, int]]:
    """For each row the columns of its places, and for each column the rows."""
    rules = geometry.rules
    rows: dict[int, int] = {}
    columns: dict[int, int] = {}
    for down, across in map(rules.place, members(places)):
        row, column = rules.rows[down], rules.columns[across]
        rows[row] = rows.get(row, 0) | 1 << column
        columns[column] = columns.get(column, 0) | 1 << row
    return rows, columns
