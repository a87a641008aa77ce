"""Two strong links on one digit whose inner ends see each other.

The inner ends cannot both hold the digit, so one of the outer ends does, and a cell that sees
both of those cannot. `cells` run from one outer end to the other; `units` are the two links'.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from ninefold.techniques.bits import first, members
from ninefold.techniques.board import Board
from ninefold.techniques.deduction import Deduction
from ninefold.techniques.geometry import Geometry
from ninefold.techniques.keys import Technique
from ninefold.techniques.links import Split, conjugate_pairs, grouped_pairs


def skyscraper(board: Board) -> Iterator[Deduction]:
    """Two parallel lines have two places each for a digit, and one of each is on a common line.
    Those two cannot both hold it, so one of the two tips does."""
    return _turbots(board, Technique.SKYSCRAPER)


def two_string_kite(board: Board) -> Iterator[Deduction]:
    """A row and a column have two places each for a digit, and one of each is in a common box.
    Those two cannot both hold it, so one of the two far ends does."""
    return _turbots(board, Technique.TWO_STRING_KITE)


def turbot_fish(board: Board) -> Iterator[Deduction]:
    """Any other two units have two places each for a digit, and one of each sees the other.
    Those two cannot both hold it, so one of the two far ends does."""
    return _turbots(board, Technique.TURBOT_FISH)


def empty_rectangle(board: Board) -> Iterator[Deduction]:
    """A box has its places for a digit on two lines. A line elsewhere has two places, and one of
    them would clear one of those lines. So the digit is in its other place or on the box's other
    line, and a cell that sees all of these cannot have it."""
    for digit, places in enumerate(board.places):
        yield from _empty_rectangles(board.geometry, digit, places)


@lru_cache(maxsize=256)
def _empty_rectangles(geometry: Geometry, digit: int, places: int) -> list[Deduction]:
    boxes = geometry.rules.boxes
    in_lines = [pair for pair in conjugate_pairs(geometry, places) if pair.unit not in boxes]
    in_boxes = [split for split in grouped_pairs(geometry, places) if split.unit in boxes]
    found = []
    for pair in in_lines:
        unseen = ~geometry.seen(pair.near)
        for box in in_boxes:
            if not box.near & unseen and _reach(geometry, pair, box) & places:
                found.append(_joined(geometry, Technique.EMPTY_RECTANGLE, digit, pair, box))
    return found


def _turbots(board: Board, technique: Technique) -> Iterator[Deduction]:
    for digit, places in enumerate(board.places):
        for found in _turbots_of(board.geometry, digit, places):
            if found.technique is technique:
                yield found


@lru_cache(maxsize=256)
def _turbots_of(geometry: Geometry, digit: int, places: int) -> list[Deduction]:
    return [
        _joined(geometry, technique, digit, one, other)
        for one, other in combinations(conjugate_pairs(geometry, places), 2)
        if _reach(geometry, one, other) & places and (technique := _shape(geometry, one, other))
    ]


def _reach(geometry: Geometry, one: Split, other: Split) -> int:
    """The cells that two links clear, if they are apart and their near ends see each other."""
    cells, others = one.near | one.far, other.near | other.far
    if other.near & ~geometry.seen(one.near) or cells & others:
        return 0
    return geometry.seen(one.far | other.far) & ~cells & ~others


def _shape(geometry: Geometry, one: Split, other: Split) -> Technique | None:
    kinds = {geometry.rules.unit_kind(split.unit) for split in (one, other)}
    if kinds == {"row", "column"}:
        joints = geometry.shared_units(one.near | other.near)
        if joints and joints[0] in geometry.rules.boxes:
            return Technique.TWO_STRING_KITE
    elif kinds in ({"row"}, {"column"}):
        across = int(kinds == {"row"})
        base, tips = (
            {geometry.rules.place(first(end))[across] for end in ends}
            for ends in ((one.near, other.near), (one.far, other.far))
        )
        if len(base) == 1:
            return Technique.SKYSCRAPER if len(tips) == 2 else None  # that is an X-wing
    return Technique.TURBOT_FISH


def _joined(
    geometry: Geometry, technique: Technique, digit: int, one: Split, other: Split
) -> Deduction:
    inner = geometry.of_digit(one.near | other.near, digit)
    ends = geometry.of_digit(one.far | other.far, digit)
    units = geometry.unit_cells[one.unit] | geometry.unit_cells[other.unit]
    return Deduction(
        technique,
        pattern=inner | ends,
        grounds=geometry.of_digit(units, digit),
        removes=geometry.of_digit(_reach(geometry, one, other), digit),
        cells=members(one.far) + members(one.near) + members(other.near) + members(other.far),
        digits=(digit,),
        units=(one.unit, other.unit),
        roles=(("link", inner), ("ends", ends)),
    )
