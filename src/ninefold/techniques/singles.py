"""Singles: a digit with one place in a unit, or a cell with one candidate."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ninefold.techniques.bits import first, members, union
from ninefold.techniques.board import Board
from ninefold.techniques.deduction import Deduction
from ninefold.techniques.geometry import Geometry
from ninefold.techniques.keys import Technique
from ninefold.techniques.step import Step


def full_house(board: Board) -> Iterator[Deduction]:
    """The last empty cell of a unit takes the one digit that the unit lacks."""
    geometry, empty = board.geometry, board.with_at_least[1]
    for unit in geometry.units:
        if (last := empty & geometry.unit_cells[unit]).bit_count() == 1:
            single = _in_cell(board, Technique.FULL_HOUSE, first(last))
            yield single._replace(grounds=geometry.unit_marks[unit], units=(unit,))


def hidden_single(board: Board) -> Iterator[Deduction]:
    """A unit needs each digit once. If one cell alone can take a digit, it does."""
    geometry = board.geometry
    alone = [
        (digit, places) for digit, places in enumerate(board.places) if _alone(geometry, places)
    ]
    lone_cells = union(_alone(geometry, places) for _, places in alone)
    for unit in geometry.units if alone else ():
        cells = geometry.unit_cells[unit]
        for digit, places in alone if cells & lone_cells else ():
            if (place := places & cells).bit_count() == 1:
                mark = geometry.of_digit(place, digit)
                yield Deduction(
                    Technique.HIDDEN_SINGLE,
                    pattern=mark,
                    grounds=geometry.of_digit(cells, digit),
                    places=mark,
                    digits=(digit,),
                    units=(unit,),
                    finish=with_blockers,
                )


def naked_single(board: Board) -> Iterator[Deduction]:
    """A cell needs a digit. If it has one candidate left, that is the digit."""
    for cell in members(board.with_exactly(1)):
        yield _in_cell(board, Technique.NAKED_SINGLE, cell)


def _in_cell(board: Board, technique: Technique, cell: int) -> Deduction:
    grounds = board.geometry.in_cells(1 << cell)
    mark = board.marks & grounds
    digit = first(mark) // board.geometry.area + 1
    return Deduction(technique, mark, grounds, places=mark, cells=(cell,), digits=(digit,))


def with_blockers(step: Step, board: Board) -> Step:
    """A hidden single whose `cells` are a few placed copies of the digit that shut it out of the
    unit's other empty cells. Where earlier eliminations are needed too, the variant is "marks"."""
    peers, [(place, digit)] = board.geometry.peers, step.placements
    others = board.geometry.unit_cells[step.units[0]] & board.with_at_least[1] & ~(1 << place)
    copies = [cell for cell, placed in enumerate(board.cells) if placed == digit]
    blockers = []
    for copy in sorted(copies, key=lambda copy: -(peers[copy] & others).bit_count()):
        if peers[copy] & others:
            blockers.append(copy)
            others &= ~peers[copy]
    variant = "" if blockers and not others else "marks"
    return step._replace(cells=tuple(sorted(blockers)), variant=variant)


def sweep_singles(board: Board, naked: bool = True) -> Board:
    """Where singles lead, without the record of how. No single spoils another."""
    geometry = board.geometry
    while True:
        marks = board.marks
        singles = once = twice = 0
        for shift in geometry.shifts:
            if places := marks >> shift & geometry.all_cells:
                twice |= once & places
                once |= places
                singles |= _alone(geometry, places) << shift
        if naked and once != twice:
            singles |= marks & geometry.in_cells(once ^ twice)
        if not singles:
            return board
        board = board.placing(singles)


# Most steps leave most digits as they were, so what depends on one digit's places is remembered.
@lru_cache(maxsize=4096)
def _alone(geometry: Geometry, places: int) -> int:
    """Those of a digit's places that have some unit to themselves."""
    alone = 0
    for cells in geometry.unit_cells:
        if (inside := places & cells).bit_count() == 1:
            alone |= inside
    return alone
