"""Almost locked sets: n cells of a unit with n + 1 digits. Lacking one, they hold all the others.

A digit *links* two sets if all its places in one see all its places in the other, so that only one
of them can hold it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ninefold.techniques.bits import bitset, members, tight_choices, union, union_at
from ninefold.techniques.board import Board
from ninefold.techniques.deduction import Deduction, resting_on
from ninefold.techniques.keys import Technique
from ninefold.techniques.subsets import locked_in

LARGEST = 5  # cells; nobody spots a larger one


class AlmostLocked(NamedTuple):
    cells: int
    digits: int
    unit: int


@lru_cache(maxsize=2)
def almost_locked_sets(board: Board, largest: int = LARGEST) -> list[AlmostLocked]:
    """Each once, the smallest first."""
    found: dict[int, AlmostLocked] = {}
    for unit, cells in enumerate(board.rules.units):
        options = tuple([(cell, board.options[cell]) for cell in cells if board.options[cell]])
        found = _sets_in(unit, options, largest) | found
    return sorted(found.values(), key=lambda one: (one.cells.bit_count(), one.cells))


# Remembered by the unit's own candidates, which most steps leave as they were.
@lru_cache(maxsize=512)
def _sets_in(
    unit: int, options: tuple[tuple[int, int], ...], largest: int
) -> dict[int, AlmostLocked]:
    # One that has all of the unit's digits says no more than the cell that it leaves out.
    return {
        cells: AlmostLocked(cells, digits, unit)
        for cells, digits in tight_choices(options, min(largest + 1, max(len(options) - 1, 2)))
        if digits.bit_count() == cells.bit_count() + 1
    }


def als_xz(board: Board) -> Iterator[Deduction]:
    """Each of two sets has one digit more than cells. All their places for x see each other, so
    one set lacks x and holds all its other digits. If both have z, one of them holds it, and a cell
    that sees all their z cannot.

    If two digits link them ("double"), each set lacks one and holds the other. Then a cell loses
    either of these if it sees all its places in both sets, and any other digit if it sees all its
    places in one. `digits` are those that link, then any z.
    """
    geometry, web = board.geometry, _web_of(board)
    smallest: dict[int, Deduction] = {}
    for at, one in enumerate(web.sets):
        links, victims = web.links[at], web.sharing_victims[at]
        # Those linked by one digit, that are linked or share a victim by another.
        partners = linked = useful = 0
        for digit, by_digit in links.items():
            threat = victims[digit] | by_digit
            partners |= by_digit & useful | linked & threat
            linked, useful = linked | by_digit, useful | threat
        for other_at in members(partners & (1 << at) - 1):
            other = web.sets[other_at]
            if geometry.shared_units(one.cells | other.cells):
                continue  # together they are a subset, or nearly one
            linking = bitset(x for x in links if links[x] >> other_at & 1)
            marks = [board.marks & geometry.in_cells(each.cells) for each in (other, one)]
            if double := linking.bit_count() > 1:
                shared = 0
                removes = locked_in(geometry, union(marks), linking)
                removes |= locked_in(geometry, marks[0], other.digits & ~linking)
                removes |= locked_in(geometry, marks[1], one.digits & ~linking)
            else:
                shared = one.digits & other.digits & ~linking
                removes = locked_in(geometry, union(marks), shared)
            if (gone := removes & board.marks & ~union(marks)) and gone not in smallest:
                digits = members(linking) + members(shared)
                found = _of_sets(board, Technique.ALS_XZ, (other, one), removes, digits)
                smallest[gone] = found._replace(variant="double" if double else "")
    return _by_size(smallest)


def als_xy_wing(board: Board) -> Iterator[Deduction]:
    """Set C is linked to A by x and to B by y. It cannot lack both, so A or B lacks its link and
    holds all its other digits. If both have z, a cell that sees all their z cannot have it.

    `digits` are x and y, then any z.
    """
    geometry, web = board.geometry, _web_of(board)
    smallest: dict[int, Deduction] = {}
    tried = [0] * len(web.sets)  # for each A, the Bs
    for hinge, links in zip(web.sets, web.links, strict=True):
        for x, y in combinations([digit for digit in links if links[digit]], 2):
            for at in members(links[x]):
                if not (partners := links[y] & web.with_any_victim[at] & ~tried[at]):
                    continue
                victims = web.sharing_victims[at]
                partners &= union(sets for z, sets in victims.items() if z not in (x, y))
                tried[at] |= partners
                for other_at in members(partners):
                    tried[other_at] |= 1 << at
                    one, other = web.sets[at], web.sets[other_at]
                    shared = one.digits & other.digits & ~(1 << x | 1 << y)
                    marks = board.marks & geometry.in_cells(one.cells | other.cells)
                    removes = locked_in(geometry, marks, shared) & ~geometry.in_cells(hinge.cells)
                    size = (one.cells | other.cells | hinge.cells).bit_count()
                    gone = removes & board.marks
                    if gone and (gone not in smallest or size < len(smallest[gone].cells)):
                        sets, digits = (one, other, hinge), (x, y, *members(shared))
                        found = _of_sets(board, Technique.ALS_XY_WING, sets, removes, digits)
                        smallest[gone] = found
    return _by_size(smallest)


def sue_de_coq(board: Board) -> Iterator[Deduction]:
    """Take some cells where a box crosses a line (the core), set A from the rest of the line and
    set B from the rest of the box. If A and B share no digit, none can come twice in all these
    cells. If they have only as many digits as cells, each is there, and a cell that sees all its
    places cannot have it. `units` are the line and the box."""
    geometry, options, sets = board.geometry, board.options, almost_locked_sets(board)
    within: dict[int, list[AlmostLocked]] = defaultdict(list)
    for one in sets:
        for unit in geometry.shared_units(one.cells):
            within[unit].append(one)
    smallest: dict[int, Deduction] = {}
    for box, line in board.rules.crossings:
        crossing = members(geometry.unit_cells[box] & geometry.unit_cells[line])
        for core, digits in tight_choices([(c, options[c]) for c in crossing], LARGEST):
            if not 2 <= core.bit_count() <= digits.bit_count() - 2:
                continue
            in_line, in_box = (
                [s for s in within[u] if not s.cells & core and (s.digits & digits).bit_count() > 1]
                for u in (line, box)
            )
            for one, other in ((a, b) for a in in_line for b in in_box if not a.digits & b.digits):
                cells, held = core | one.cells | other.cells, digits | one.digits | other.digits
                if cells.bit_count() != held.bit_count() or geometry.shared_units(cells):
                    continue
                removes = locked_in(geometry, board.marks & geometry.in_cells(cells), held)
                if (gone := removes & board.marks) and gone not in smallest:
                    parts = one, other, AlmostLocked(core, digits, box)
                    names = ("set A", "set B", "core")
                    found = _of_sets(board, Technique.SUE_DE_COQ, parts, removes, (), names)
                    smallest[gone] = found._replace(digits=members(held), units=(line, box))
    return _by_size(smallest)


class _Web(NamedTuple):
    """How a board's sets bear on each other. For each, by digit, a set of indices of the others."""

    sets: list[AlmostLocked]
    links: list[dict[int, int]]
    sharing_victims: list[dict[int, int]]  # some candidate sees all of the digit in both
    with_any_victim: list[int]


@lru_cache(maxsize=1)
def _web_of(board: Board) -> _Web:
    seen, sets = board.geometry.seen, almost_locked_sets(board)
    in_cell = [0] * len(board.cells)
    by_places: list[dict[int, int]] = [defaultdict(int) for _ in board.places]
    for at, one in enumerate(sets):
        for cell in members(one.cells):
            in_cell[cell] |= 1 << at
        for digit in members(one.digits):
            by_places[digit][one.cells & board.places[digit]] |= 1 << at
    apart = [~union_at(in_cell, one.cells) for one in sets]

    web = _Web(sets, [{} for _ in sets], [{} for _ in sets], [])
    for digit, groups in enumerate(by_places):
        all_places, all_holders = board.places[digit], union(groups.values())
        seen_from = [0] * len(board.cells)  # for each cell, the sets whose places it all sees
        bearing = [
            (places, holders, sight)
            for places, holders in groups.items()
            if (sight := seen(places) & all_places)
        ]
        for _, holders, sight in bearing:
            for cell in members(sight):
                seen_from[cell] |= holders
        for places, holders, sight in bearing:
            linked = all_holders
            for cell in members(places):
                linked &= seen_from[cell]
            sharing = union_at(seen_from, sight)
            for at in members(holders):
                web.links[at][digit] = linked & apart[at]
                web.sharing_victims[at][digit] = sharing & apart[at]
    web.with_any_victim.extend(union(victims.values()) for victims in web.sharing_victims)
    return web


def _of_sets(
    board: Board,
    technique: Technique,
    sets: tuple[AlmostLocked, ...],
    removes: int,
    digits: tuple[int, ...],
    names: tuple[str, ...] = ("set A", "set B", "set C"),
) -> Deduction:
    in_sets = [board.geometry.in_cells(one.cells) for one in sets]
    return Deduction(
        technique,
        *resting_on(board, union(in_sets)),
        removes=removes & ~union(in_sets),
        cells=tuple(cell for one in sets for cell in members(one.cells)),
        digits=digits,
        roles=tuple(zip(names, [board.marks & marks for marks in in_sets], strict=False)),
    )


def _by_size(found: dict[int, Deduction]) -> Iterator[Deduction]:
    return iter(sorted(found.values(), key=lambda one: len(one.cells)))
