"""The search behind alternating chains.

A *node* is a digit in one cell or in a group of cells. Of two strongly linked nodes one is true,
and of two weakly linked ones one is false.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import or_
from typing import NamedTuple

from ninefold.techniques.bits import bitset, members, union
from ninefold.techniques.board import Board

Place = tuple[int, int]  # a node: its set of cells, and its digit


class StrongLink(NamedTuple):
    """It holds both ways. Within one cell, an almost locked set or a fish, `cells` are those."""

    start: Place
    end: Place
    grounds: int
    unit: int | None = None
    cells: int = 0


class ChainGraph:
    """Sets of nodes have the bit of each one's index."""

    def __init__(self, board: Board, links: Iterable[StrongLink], *, within_cells: bool) -> None:
        """Without `within_cells`, the candidates of one cell are not weakly linked."""
        self._board, self._within_cells = board, within_cells
        self._index: dict[Place, int | None] = {}
        self._marks: list[int] = []
        self._rivals: list[int] = []
        self._links: dict[tuple[int, int], StrongLink] = {}
        for link in links:
            start, end = self._node(link.start), self._node(link.end)
            if start is not None and end is not None:
                self._links.setdefault((start, end), link)
                self._links.setdefault((end, start), link)
        self._strong: list[list[int]] = [[] for _ in self._marks]
        for start, end in self._links:
            self._strong[start].append(end)

        nodes = [node for node, ends in enumerate(self._strong) if ends]
        self._against: dict[int, list[int]] = defaultdict(list)  # by candidate
        for node in nodes:
            for rival in members(self._rivals[node]):
                self._against[rival].append(node)
        self._weak: list[list[int]] = [[] for _ in self._marks]
        rivals = self._rivals
        for node in nodes:
            own = self._marks[node]
            near = self._against.get(own.bit_length() - 1, [])
            is_group = own.bit_count() > 1
            self._weak[node] = [at for at in near if rivals[at] & own == own] if is_group else near

    def rivals(self, place: Place) -> int:
        """The candidates that are false if a node is true, whether still there or not."""
        geometry, (cells, digit) = self._board.geometry, place
        rivals = geometry.of_digit(geometry.seen(cells), digit)
        if self._within_cells and cells.bit_count() == 1:
            rivals |= geometry.in_cells(cells) ^ geometry.of_digit(cells, digit)
        return rivals

    def _node(self, place: Place) -> int | None:
        """One that rules nothing out is of no use."""
        if place not in self._index:
            rivals = self.rivals(place) & self._board.marks
            self._index[place] = len(self._marks) if rivals else None
            if rivals:
                self._marks.append(self._board.geometry.of_digit(*place))
                self._rivals.append(rivals)
        return self._index[place]

    def chains(self, longest: int) -> Iterator[list[StrongLink]]:
        """For each candidate that both ends of some chain rule out, the shortest such chains.

        The search runs from all nodes at once: `reach[k][a]` is the set of nodes that are true
        if `a` is false, by at most k + 1 strong links.
        """
        reach = [[bitset(ends) for ends in self._strong]]
        news = reach[0]
        against = {victim: bitset(nodes) for victim, nodes in self._against.items() if nodes[1:]}
        while len(reach) < longest:
            found = _spread(_spread(news, self._weak), self._strong)
            news = [nodes & ~known for nodes, known in zip(found, reach[-1], strict=True)]
            if not any(news):
                return
            reach.append([*map(or_, news, reach[-1])])
            done, removed = set(), 0
            for victim, nodes in against.items():
                for start in self._against[victim]:
                    if not (ends := news[start] & nodes):
                        continue
                    for end in members(ends & -2 << start):
                        gone = self._rivals[start] & self._rivals[end]
                        if gone not in done and (chain := self._chain(reach, start, end, gone)):
                            done.add(gone)
                            removed |= gone
                            yield chain
            against = {victim: at for victim, at in against.items() if not removed >> victim & 1}

    def _chain(self, reach: list[list[int]], start: int, end: int, gone: int) -> list[StrongLink]:
        """A chain of the greatest length reached; none if a part of it would do."""
        chain, node, goal = [], start, 1 << end
        for known in reversed(reach[:-1]):
            true, false = next(
                (true, false)
                for true in self._strong[node]
                for false in self._weak[true]
                if known[false] & goal
            )
            chain.append((node, true))
            node = false
        chain.append((node, end))
        links = [self._links[pair] for pair in chain]
        links = [
            link
            if self._index[link.start] == start
            else link._replace(start=link.end, end=link.start)
            for link, (start, _) in zip(links, chain, strict=True)
        ]
        marks = [self._marks[node] for pair in chain for node in pair]
        if any(link.cells.bit_count() > 1 for link in links):  # sets may overlap
            return links if len(set(marks)) == len(marks) else []
        apart = sum(marks) == union(marks) and not gone & union(link.grounds for link in links)
        return links if apart else []


def _spread(sets: list[int], neighbours: list[list[int]]) -> list[int]:
    """For each node, the union of its neighbours' sets. All links run both ways."""
    joined = [0] * len(sets)
    for own, others in zip(sets, neighbours, strict=True):
        if own:
            for other in others:
                joined[other] |= own
    return joined
