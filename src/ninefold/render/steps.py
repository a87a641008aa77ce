"""The scene of a step."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import cycle, product
from typing import TYPE_CHECKING, get_args

from ninefold.explaining.positions import PencilMarks, marks_of, unmarked, written_game
from ninefold.grid import Grid, GridLike
from ninefold.render.scene import Arrow, Badge, Role, Scene
from ninefold.rules import Rules
from ninefold.solver.faults import repeats
from ninefold.techniques.board import Board
from ninefold.techniques.keys import Technique
from ninefold.techniques.step import Link, Step

if TYPE_CHECKING:
    from ninefold.explaining.wording.phrasebook import Phrasebook


def board_scene(puzzle: Grid, board: Board) -> Scene:
    """A position with its candidates and no marks."""
    return Scene(puzzle, board.grid, [*map(board.candidates, board.rules.cells)])


def position_scene(
    puzzle: GridLike, position: GridLike | None, candidates: bool | PencilMarks
) -> Scene:
    """A puzzle as a user hands it in, with any repeated digits marked."""
    grid, entered, written = written_game(puzzle, position)
    scene = Scene(grid, None if position is None else entered)
    if candidates is True:
        ruled_out = unmarked(written, grid.rules) if written else ()
        scene = board_scene(grid, Board.of(entered).without(ruled_out))
    elif candidates is not False:
        scene = Scene(grid, entered, marks_of(candidates, grid.rules))
    clashes = repeats(scene.grid())
    return scene._replace(mistakes=frozenset(cell for clash in clashes for cell in clash.cells))


def step_scene(puzzle: Grid, board: Board, step: Step, words: Phrasebook) -> Scene:
    """The board as it stood before `step`, marked with what the step uses and changes."""
    nodes = [node for link in step.links for node in (*link.causes, link.effect)]
    groups = dict.fromkeys(tuple((cell, node.digit) for cell in node.cells) for node in nodes)
    arrows = dict.fromkeys(arrow for link in step.links for arrow in arrows_of(link, board.rules))
    # Where the large digits alone tell the story, candidates would only hide it.
    by_eye = step.technique in (Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE) and not step.variant
    scene = Scene(puzzle, board.grid) if by_eye else board_scene(puzzle, board)
    shapes = cycle(get_args(Badge))
    return scene._replace(
        cells=frozenset(step.cells).union(cell for cell, _ in step.placements),
        units=frozenset(step.units),
        reasons=frozenset(step.pattern).union(*groups),
        placements=frozenset(step.placements),
        eliminations=frozenset(step.eliminations),
        arrows=tuple(arrows),
        groups=tuple(group for group in groups if len(group) > 1),
        roles=tuple(
            Role(name, words.role(name), next(shapes), frozenset(marks))
            for name, marks in step.roles.items()
        ),
    )


def arrows_of(link: Link, rules: Rules) -> Iterator[Arrow]:
    """One from each cause. Between groups, it joins the nearest cells."""
    effect = link.effect
    for cause in link.causes:
        start, end = min(
            product(cause.cells, effect.cells), key=lambda ends: math.dist(*map(rules.place, ends))
        )
        yield Arrow((start, cause.digit), (end, effect.digit), strong=effect.on)
