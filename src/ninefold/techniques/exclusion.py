"""Aligned pair and triple exclusion.

List every way to fill two or three cells. Drop those that repeat a digit between peers, and those
that take all the candidates of a cell that sees them all. A candidate that is left in no
combination is false.

`cells` are the two or three cells. The pattern is the candidates of the cells they could empty.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations, product
from operator import and_

from ninefold.geometry import DIGITS
from ninefold.techniques.bits import ALL_DIGITS, PEERS, PEERS_IN_ORDER, bitset, members
from ninefold.techniques.board import Board
from ninefold.techniques.scale import Technique
from ninefold.techniques.step import Candidate, Step


def aligned_pair(board: Board) -> Iterator[Step]:
    """Two cells that see at least two bivalue cells in common."""
    for one, two, common in _pairs(board, board.with_exactly(2)):
        if step := _exclusion(board, Technique.ALIGNED_PAIR, (one, two), common):
            yield step


def aligned_triple(board: Board) -> Iterator[Step]:
    """Three cells that see at least two small cells, of two or three candidates, in common.
    The third is itself a small peer of one of the others."""
    small = board.with_exactly(2) | board.with_exactly(3)
    small_peers = [[peer for peer in peers if small >> peer & 1] for peers in PEERS_IN_ORDER]
    seen = set()
    for one, two, shared in _pairs(board, small):
        for three in small_peers[one] + small_peers[two]:
            common = shared & PEERS[three]
            if common.bit_count() < 2 or three in (one, two):
                continue
            if (triple := 1 << one | 1 << two | 1 << three) not in seen:
                seen.add(triple)
                if step := _exclusion(board, Technique.ALIGNED_TRIPLE, (one, two, three), common):
                    yield step


def _pairs(board: Board, small: int) -> Iterator[tuple[int, int, int]]:
    """Pairs of cells, with the two or more `small` cells that both see."""
    cells = members(board.with_at_least[2])
    for index, two in enumerate(cells):
        seen = PEERS[two] & small
        if seen.bit_count() >= 2:
            for one in cells[:index]:
                if (common := PEERS[one] & seen).bit_count() >= 2:
                    yield one, two, common


def _exclusion(
    board: Board, technique: Technique, cells: tuple[int, ...], common: int
) -> Step | None:
    options, size = board.options, len(cells)
    allowed = -1
    for position, cell in enumerate(cells):
        allowed &= _taking(size, position, options[cell])
    for one, two in combinations(range(size), 2):
        if PEERS[cells[one]] >> cells[two] & 1:
            allowed &= _differing(size, one, two)
    for cell in members(common):
        allowed &= _sparing(size, options[cell])
    eliminations = [
        Candidate(cell, digit)
        for position, cell in enumerate(cells)
        for digit in board.candidates(cell)
        if not allowed & _taking(size, position, 1 << digit)
    ]
    if not eliminations:
        return None
    return Step(
        technique,
        technique.lowest,
        eliminations=tuple(sorted(eliminations)),
        pattern=board.among(common, ALL_DIGITS),
        cells=cells,
    )


# A set of combinations is an integer too, with a bit for each way to fill `size` cells.
@cache
def _taking(size: int, position: int, digits: int) -> int:
    """The combinations that have one of `digits` at `position`."""
    if digits.bit_count() != 1:
        return sum(_taking(size, position, 1 << digit) for digit in members(digits))
    ways = enumerate(product(DIGITS, repeat=size))
    return bitset(bit for bit, way in ways if 1 << way[position] == digits)


@cache
def _differing(size: int, one: int, two: int) -> int:
    return ~sum(_taking(size, one, 1 << digit) & _taking(size, two, 1 << digit) for digit in DIGITS)


@cache
def _sparing(size: int, digits: int) -> int:
    """The combinations that leave at least one of `digits` unused."""
    sparing = 0
    for digit in members(digits):
        others = ALL_DIGITS ^ 1 << digit
        sparing |= reduce(and_, (_taking(size, position, others) for position in range(size)))
    return sparing
