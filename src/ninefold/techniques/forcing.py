"""The last resorts: a forcing chain, and a trial."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from ninefold.grid import Grid
from ninefold.rules import CLASSIC
from ninefold.techniques.bits import first, members, union
from ninefold.techniques.board import Board
from ninefold.techniques.contradiction import dead_end
from ninefold.techniques.deduction import Deduction, resting_on
from ninefold.techniques.keys import Technique
from ninefold.techniques.singles import hidden_single, naked_single, sweep_singles
from ninefold.techniques.step import Chain, Link, Node, Statement, Step

_ENOUGH = 8  # arguments to compare on a large grid, where each is dear


class _Move(NamedTuple):
    """A placement in an argument, with the candidates that it `needs` gone and that it `clears`."""

    mark: int
    unit: int | None
    needs: int
    clears: int = 0


def contradiction_chain(board: Board) -> Iterator[Deduction]:
    """If placing a candidate leads, by singles alone, to a statement and its opposite, the
    candidate is false. Only the argument with the fewest placements is given: on a large grid,
    the shortest of the first few."""
    best: list[_Move] = []
    for mark in islice(refuted(board), _ENOUGH if board.rules.size > CLASSIC.size else None):
        if moves := _refutation(board, mark, len(best) or board.rules.area):
            best = moves if not best or len(moves) < len(best) else best
    if best:
        yield deduction_of(_as_step(best, board), board)


def refuted(board: Board) -> Iterator[int]:
    """The candidates that singles lead to a dead end, from the cells with the fewest."""
    harmless = 0
    for cell in sorted(members(board.with_at_least[1]), key=lambda c: board.options[c].bit_count()):
        for mark in (board.geometry.of_digit(1 << cell, digit) for digit in board.candidates(cell)):
            if mark & harmless:
                continue
            if dead_end(end := sweep_singles(board.placing(mark))):
                yield mark
            else:  # what it forces leads to no more than it does
                harmless |= end.filled


def trial(board: Board, solution: Grid) -> Iterator[Deduction]:
    """Search has shown that one candidate alone of a cell leads to a solution."""
    marked = members(board.with_at_least[1])
    cell = min(marked, key=lambda cell: board.options[cell].bit_count())
    mark = board.geometry.of_digit(1 << cell, solution[cell])
    yield Deduction(
        Technique.TRIAL,
        pattern=mark,
        grounds=mark,
        places=mark,
        cells=(cell,),
        finish=lambda step, board: step._replace(digits=board.candidates(cell)),
    )


def deduction_of(step: Step, board: Board) -> Deduction:
    """A step of forcing chains, which rests on its strong links and on its list of cases."""
    geometry = board.geometry

    def mark(cell: int, digit: int) -> int:
        return geometry.of_digit(1 << cell, digit)

    strong = [(link.effect, link.unit) for link in step.links if link.effect.on]
    if step.variant in ("cell", "unit"):
        strong.append((step.chains[0].assumption, step.units[0] if step.units else None))
    grounds = union(_alternatives(board, node, unit) for node, unit in strong)
    grounds |= union(mark(*each) for each in step.pattern + step.placements + step.eliminations)
    return Deduction(
        step.technique,
        *resting_on(board, grounds),
        removes=union(mark(*each) for each in step.eliminations),
        places=union(mark(*each) for each in step.placements),
        finish=lambda _, board: step._replace(rating=0.0, board=board),
    )


def _alternatives(board: Board, node: Statement, unit: int | None) -> int:
    """A candidate with the others of its cell, or with its digit's other places in a unit."""
    geometry = board.geometry
    if unit is None:
        return geometry.in_cells(1 << node.cell)
    return geometry.of_digit(geometry.unit_cells[unit], node.digit)


def _refutation(board: Board, assumed: int, waves: int) -> list[_Move]:
    """The moves from a candidate to a dead end, if that takes so many waves of singles at most.

    The last move places a candidate that the others have ruled out.
    """
    moves: list[_Move] = []
    scratch, wave = board, [_Move(assumed, None, 0)]
    for _ in range(waves):
        for move in wave:
            if move.mark & (before := scratch.marks):
                scratch = scratch.placing(move.mark)
                moves.append(move._replace(clears=before ^ scratch.marks ^ move.mark))
        if end := dead_end(scratch):
            break
        wave = [
            _Move(one.places, one.units[0] if one.units else None, one.grounds ^ one.places)
            for one in chain(naked_single(scratch), hidden_single(scratch))
        ]
    else:
        return []

    emptied = Node(end.cells[0] if end.cells else 0, end.digit or 0, True)
    needed = board.marks & _alternatives(board, emptied, end.unit)
    clash = 1 << first(next(move.clears & needed for move in moves[::-1] if move.clears & needed))
    kept = [_Move(clash, end.unit, needed ^ clash)]
    for move in reversed(moves):
        if move.clears & needed:
            kept.insert(0, move._replace(clears=move.clears & needed))
            needed |= move.needs
    return kept


def _as_step(moves: list[_Move], board: Board) -> Step:
    geometry = board.geometry

    def nodes(marks: int, on: bool) -> tuple[Node, ...]:
        return tuple(Node(*mark, on) for mark in geometry.candidates(marks & board.marks))

    links: dict[Statement, Link] = {}
    for move in moves:
        [placed] = nodes(move.mark, True)
        if move.needs:
            links[placed] = Link(nodes(move.needs, False), placed, move.unit)
        for gone in nodes(move.clears, False):
            both = 1 << placed.cell | 1 << gone.cell
            units = geometry.shared_units(both) if gone.cell != placed.cell else []
            links[gone] = Link((placed,), gone, min(units, default=None))
    [start], clash = nodes(moves[0].mark, True), moves[-1].mark
    ends = (*nodes(clash, True), *nodes(clash, False))
    return Step(
        Technique.DYNAMIC_FORCING_CHAINS,
        0.0,
        eliminations=geometry.candidates(moves[0].mark),
        pattern=geometry.candidates(
            union(move.mark | move.clears for move in moves) ^ moves[0].mark
        ),
        cells=(start.cell,),
        digits=(start.digit,),
        chains=tuple(Chain(start, _leading_to(end, links)) for end in ends),
        variant="contradiction",
    )


def _leading_to(goal: Statement, links: dict[Statement, Link]) -> tuple[Link, ...]:
    """The links that a statement rests on, in the order in which they were found."""
    needed = [goal]
    for node in needed:
        needed += [cause for cause in links[node].causes if cause in links and cause not in needed]
    return tuple(link for node, link in links.items() if node in needed)
