"""Lay a scene out as plain shapes.

Each mark has a form of its own besides its colour: a frame, a ring, a polygon, a disc, a stroke
through the digit, a dashed or solid line.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

from ninefold.render.metrics import Metrics
from ninefold.render.ruling import backdrop, cages, heavy_lines, ruling
from ninefold.render.scene import Arrow, Badge, Candidate, Scene
from ninefold.render.shapes import (
    COLOUR,
    Circle,
    Digit,
    Palette,
    Point,
    Polygon,
    Rectangle,
    Shape,
    Stroke,
)
from ninefold.rules import Rules

_RING = 8.5
# Its corners, the direction of the first, their distance from the centre, its edge and its tint.
_BADGES: dict[Badge, tuple[int, float, float, str, str]] = {
    "square": (4, math.pi / 4, 12, "#00684a", "#c5ecdd"),
    "diamond": (4, 0, 12, "#8f2f6b", "#f7d6ea"),
    "hexagon": (6, 0, 10.2, "#1d2430", "#f5e663"),
    "pentagon": (5, -math.pi / 2, 10.8, "#4b3f9e", "#dcd8f7"),
}


def board_shapes(scene: Scene, palette: Palette = COLOUR) -> Iterator[Shape]:
    """The whole board, from back to front."""
    metrics = Metrics(scene.rules)
    yield from backdrop(metrics, palette)
    yield from _shading(scene, metrics, palette)
    yield from ruling(metrics, palette)
    yield from _frames(scene, metrics, palette)
    is_bare = not any(scene.digit(cell) or scene.pencil_marks(cell) for cell in scene.rules.cells)
    yield from cages(metrics, palette, is_bare)
    for group in scene.groups:
        for ends in pairwise(map(metrics.spot, group)):
            yield Stroke(ends, palette.band, 9 * metrics.small)
    for arrow in scene.arrows:
        yield from arrow_shapes(arrow, palette.entry, scene.rules)
    badges: dict[Candidate, Badge] = {}
    for role in scene.roles:
        for mark in sorted(role.candidates):
            if mark in badges:  # where sets overlap, one badge shows from behind the other
                yield from badge_shapes(badges[mark], metrics.spot(mark), 1.35 * metrics.small)
            badges[mark] = role.shape
    for cell in scene.rules.cells:
        centre, scale = metrics.centre(cell), metrics.scale
        if digit := scene.digit(cell):
            given = bool(scene.givens[cell])
            colour = palette.ink if given else palette.entry
            yield Digit(*centre, scene.rules.symbol(digit), 36 * scale, colour, bold=given)
        marks = scene.pencil_marks(cell)
        if len(marks) == 1 and (cell, marks[0]) in scene.placements:
            yield Circle(*centre, 22 * scale, palette.entry, palette.entry)
            yield Digit(*centre, scene.rules.symbol(marks[0]), 32 * scale, palette.paper)
        else:
            for mark in ((cell, digit) for digit in marks):
                yield from _pencil_mark(scene, mark, badges.get(mark), metrics, palette)


def arrow_shapes(arrow: Arrow, colour: str, rules: Rules) -> tuple[Stroke, Polygon]:
    """A shaft and a head. The shaft bows, so that it misses the candidates in line with it."""
    metrics = Metrics(rules)
    start, end = metrics.spot(arrow.start), metrics.spot(arrow.end)
    small, length = metrics.small, math.dist(start, end)
    ring, heading = _RING * small, math.atan2(end[1] - start[1], end[0] - start[0])
    bow = min(1.6, 34 * small / length)
    if arrow.start[0] == arrow.end[0]:  # stay within the cell
        to_left, to_right = (_step(start, heading + turn, ring) for turn in (-bow, bow))
        centre = metrics.centre(arrow.start[0])
        bow *= 1 if math.dist(to_left, centre) <= math.dist(to_right, centre) else -1
    leaving, arriving = heading - bow, heading + math.pi + bow
    reach = max(length / 3, 22 * small)
    tip, neck = _step(end, arriving, ring), _step(end, arriving, ring + 7 * small)
    curve = (
        _step(start, leaving, ring),
        _step(start, leaving, reach),
        _step(end, arriving, reach),
        neck,
    )
    barbs = (_step(neck, arriving + turn, 3.6 * small) for turn in (math.pi / 2, -math.pi / 2))
    shaft = Stroke(curve, colour, 1.7 * min(small, 1), dashed=not arrow.strong)
    return shaft, Polygon((tip, *barbs), colour)


def badge_shapes(badge: Badge, centre: Point, scale: float = 1) -> Iterator[Polygon]:
    corners, turn, radius, edge, tint = _BADGES[badge]
    for reach, fill in ((radius, edge), (radius - 1.9, tint)):
        headings = (turn + math.tau * corner / corners for corner in range(corners))
        yield Polygon(tuple(_step(centre, heading, reach * scale) for heading in headings), fill)


def _shading(scene: Scene, metrics: Metrics, palette: Palette) -> Iterator[Shape]:
    for unit in sorted(scene.units):
        cells = scene.rules.units[unit]
        parts = [cells] if _is_block(cells, scene.rules) else [(cell,) for cell in cells]
        yield from (Rectangle(*_bounds(part, metrics), fill=palette.unit) for part in parts)
    for cell in sorted(scene.cells | scene.mistakes):
        fill = palette.wrong_tint if cell in scene.mistakes else palette.look
        yield Rectangle(*_bounds((cell,), metrics), fill=fill)


def _frames(scene: Scene, metrics: Metrics, palette: Palette) -> Iterator[Shape]:
    thin = min(metrics.scale, 1)
    # Where several regions are meant, frames round lines would hide their borders.
    regions = {unit for unit in scene.units if scene.rules.unit_kind(unit) == "region"}
    for unit in sorted(regions if len(regions) > 1 else scene.units):
        cells = scene.rules.units[unit]
        if _is_block(cells, scene.rules):
            yield Rectangle(*_bounds(cells, metrics), stroke=palette.entry, weight=5 * thin)
        else:
            yield from heavy_lines(metrics.outline(cells), palette.entry, 5 * thin)
    for cell in sorted(scene.cells | scene.mistakes):
        (x, y), edge = metrics.corner(cell), 2 * thin
        wrong, side = cell in scene.mistakes, metrics.cell - 2 * edge
        colour = palette.wrong if wrong else palette.look_edge
        yield Rectangle(x + edge, y + edge, side, side, stroke=colour, weight=edge)
        if wrong:
            right, top, flag = x + edge + side, y + edge, 15 * metrics.scale
            yield Polygon(((right - flag, top), (right, top), (right, top + flag)), colour)


def _pencil_mark(
    scene: Scene, candidate: Candidate, badge: Badge | None, metrics: Metrics, palette: Palette
) -> Iterator[Shape]:
    (x, y), small = metrics.spot(candidate), metrics.small
    symbol, ring = scene.rules.symbol(candidate[1]), _RING * small
    if candidate in scene.placements:
        yield Circle(x, y, ring + small, palette.entry, palette.entry)
        yield Digit(x, y, symbol, 15 * small, palette.paper, bold=True)
    elif candidate in scene.eliminations:
        if badge:
            yield from badge_shapes(badge, (x, y), small)
        else:
            yield Circle(x, y, ring, palette.wrong_tint, palette.wrong_tint)
        yield Digit(x, y, symbol, 15 * small, palette.wrong, bold=True)
        dx, dy = 7 * small, 6 * small
        yield Stroke(((x - dx, y + dy), (x + dx, y - dy)), palette.wrong, 1.5 * small)
    elif badge:
        yield from badge_shapes(badge, (x, y), small)
        yield Digit(x, y, symbol, 13 * small, palette.ink, bold=True)
    elif candidate in scene.reasons:
        yield Circle(x, y, ring, palette.paper, palette.entry)
        yield Digit(x, y, symbol, 14 * small, palette.entry, bold=True)
    else:
        yield Digit(x, y, symbol, 14 * small, palette.pencil)


def _is_block(cells: tuple[int, ...], rules: Rules) -> bool:
    rows, columns = zip(*map(rules.place, cells), strict=True)
    return len(set(rows)) * len(set(columns)) == len(cells)


def _bounds(block: tuple[int, ...], metrics: Metrics) -> tuple[float, float, float, float]:
    (left, top), (right, bottom) = metrics.corner(block[0]), metrics.corner(block[-1])
    return left, top, right - left + metrics.cell, bottom - top + metrics.cell


def _step(point: Point, heading: float, distance: float) -> Point:
    return point[0] + distance * math.cos(heading), point[1] + distance * math.sin(heading)
