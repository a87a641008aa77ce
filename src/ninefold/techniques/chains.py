"""Alternating chains.

Strong and weak links take turns, with a strong one at each end. If the first node is false, the
second is true, so the third is false, and so on: one of the two ends is true, and a candidate that
both rule out is false. If the ends are weakly linked too, the chain is a "loop". It can be cut at
any weak link, so the same holds for each of those.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations, pairwise
from typing import Literal, TypeAlias

from ninefold.techniques.almost_locked import almost_locked_sets
from ninefold.techniques.bits import bitset, first, members, union
from ninefold.techniques.board import Board
from ninefold.techniques.chain_graph import ChainGraph, Place, StrongLink
from ninefold.techniques.deduction import Deduction, resting_on
from ninefold.techniques.fish import almost_fish
from ninefold.techniques.keys import Technique
from ninefold.techniques.links import conjugate_pairs, grouped_pairs
from ninefold.techniques.step import Chain, GroupNode, Link, Node, Statement, Step
from ninefold.techniques.subsets import locked_in

Nodes: TypeAlias = Literal["groups", "sets", "fish"]

LONGEST = 20  # strong links
_LARGEST_SET = 7


def x_chain(board: Board, longest: int = LONGEST) -> Iterator[Deduction]:
    """Units with two places for one digit, each seeing the next. If the first place does not hold
    the digit, the last does. A cell that sees both ends cannot have it."""
    return _chains(board, Technique.X_CHAIN, _graph(board, "x"), longest)


def xy_chain(board: Board, longest: int = LONGEST) -> Iterator[Deduction]:
    """Cells with two candidates, each seeing the next and sharing a digit with it. If the first is
    not z, each in turn is forced, and the last is z. A cell that sees both ends cannot be z."""
    return _chains(board, Technique.XY_CHAIN, _graph(board, "xy"), longest)


def aic(board: Board, nodes: Nodes = "groups", longest: int = LONGEST) -> Iterator[Deduction]:
    """Strong and weak links of any kind take turns. If the first node is false the last is true,
    so a candidate that both ends rule out is false. A node may be a digit's places where two
    units cross ("grouped"), or in an almost locked set, which holds one of any two of its digits
    ("als"). A fish stands unless a fin holds its digit, and so is a strong link too ("fish")."""
    return _chains(board, Technique.AIC, _graph(board, nodes), longest)


@lru_cache(maxsize=4)
def _graph(board: Board, nodes: Literal["x", "xy", Nodes]) -> ChainGraph:
    if nodes in ("x", "xy"):
        own = _in_units(board, grouped=False) if nodes == "x" else _in_cells(board)
        return ChainGraph(board, own, within_cells=False)
    links = [*_in_cells(board), *_in_units(board, grouped=False), *_in_units(board, grouped=True)]
    if nodes != "groups":
        links += _in_sets(board)
    if nodes == "fish":
        links += _in_fish(board)
    return ChainGraph(board, links, within_cells=True)


def _in_cells(board: Board) -> Iterator[StrongLink]:
    for cell in members(board.with_exactly(2)):
        own, (x, y) = 1 << cell, board.candidates(cell)
        yield StrongLink((own, x), (own, y), board.geometry.in_cells(own), cells=own)


def _in_units(board: Board, grouped: bool) -> Iterator[StrongLink]:
    geometry = board.geometry
    for digit, places in enumerate(board.places):
        for unit, near, far in (grouped_pairs if grouped else conjugate_pairs)(geometry, places):
            if near < far:
                grounds = geometry.of_digit(geometry.unit_cells[unit], digit)
                yield StrongLink((near, digit), (far, digit), grounds, unit)


def _in_sets(board: Board) -> Iterator[StrongLink]:
    geometry, places = board.geometry, board.places
    for cells, digits, unit in almost_locked_sets(board, largest=_LARGEST_SET):
        if cells.bit_count() > 1:
            nodes = [(cells & places[digit], digit) for digit in members(digits)]
            grounds = geometry.in_cells(cells)
            for start, end in combinations(nodes, 2):
                yield StrongLink(start, end, grounds, unit, cells)


def _in_fish(board: Board) -> Iterator[StrongLink]:
    """`unit` is the first base line."""
    geometry = board.geometry
    for digit, places in enumerate(board.places):
        for bases, fins, part in almost_fish(geometry, places):
            lines, unit = geometry.cells_in(bases), first(bases)
            if (fins | part) & ~geometry.unit_cells[unit]:
                grounds = geometry.of_digit(lines, digit)
                yield StrongLink((fins, digit), (part, digit), grounds, unit, lines & places)


def _chains(
    board: Board, technique: Technique, graph: ChainGraph, longest: int
) -> Iterator[Deduction]:
    """`cells` are in the chain's order; `digits` are those of its ends."""
    geometry, reported = board.geometry, set()
    for links in graph.chains(longest):
        start, end = links[0].start, links[-1].end
        pattern, grounds = resting_on(board, union(link.grounds for link in links))
        parts = [link for link in links if link.cells.bit_count() > 1]
        sets = [link for link in parts if link.start[1] != link.end[1]]
        removes = graph.rivals(start) & graph.rivals(end)
        if loop := not geometry.of_digit(*start) & ~graph.rivals(end):
            for one, following in pairwise(links):
                removes |= graph.rivals(one.end) & graph.rivals(following.start) & ~grounds
            # Each set lacks one of the two digits by which it is linked, and holds the others.
            for link in sets:
                held = union(board.options[cell] for cell in members(link.cells))
                held &= ~bitset((link.start[1], link.end[1]))
                removes |= locked_in(geometry, pattern & link.grounds, held) & ~grounds
        if removes & board.marks in reported:
            continue
        reported.add(removes & board.marks)
        nodes = [node for link in links for node in (link.start, link.end)]
        grouped = any(at.bit_count() > 1 for at, _ in nodes)
        form = "fish" if parts != sets else "als" if sets else "grouped" if grouped else ""
        yield Deduction(
            technique,
            pattern,
            grounds,
            removes,
            digits=tuple(dict.fromkeys((start[1], end[1]))),
            variant=f"{form}-loop".lstrip("-") if loop else form,
            roles=tuple(
                (f"{'set' if link in sets else 'fish'} {chr(letter)}", pattern & link.grounds)
                for letter, link in enumerate(parts, ord("A"))
            ),
            finish=partial(_with_chain, links, loop),
        )


def _with_chain(links: list[StrongLink], loop: bool, step: Step, board: Board) -> Step:
    told, cells = [], []
    for link, following in zip(links, [*links[1:], links[0] if loop else None], strict=True):
        cells += [*members(link.start[0]), *members(link.cells), *members(link.end[0])]
        true = _statement(link.end, on=True)
        told.append(Link((_statement(link.start, on=False),), true, link.unit))
        if following:
            both = link.end[0] | following.start[0]
            units = board.geometry.shared_units(both) if both.bit_count() > 1 else []
            false = _statement(following.start, on=False)
            told.append(Link((true,), false, min(units, default=None)))
    chain = Chain(told[0].causes[0], tuple(told))
    return step._replace(cells=tuple(dict.fromkeys(cells)), chains=(chain,))


def _statement(place: Place, on: bool) -> Statement:
    cells, digit = place
    if cells.bit_count() == 1:
        return Node(first(cells), digit, on)
    return GroupNode(members(cells), digit, on)
