"""The empty board: the lines that show its rules."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from ninefold.layouts import corner_signs
from ninefold.render.metrics import Metrics
from ninefold.render.shapes import BOARD, Digit, Palette, Point, Rectangle, Shape, Stroke

_INSET = 0.075  # of a cage's outline, in cells
_SUM = 0.215  # the height of its sum
_ROOMY_SUM = 0.28  # on a board with no digits or candidates


def backdrop(metrics: Metrics, palette: Palette) -> Iterator[Shape]:
    """Windows are shaded, under all else."""
    for window in metrics.rules.windows:
        side = metrics.cell * metrics.rules.box_shape[0]
        corner = metrics.corner(metrics.rules.units[window][0])
        yield Rectangle(*corner, side, side, fill=palette.window)


def ruling(metrics: Metrics, palette: Palette) -> Iterator[Shape]:
    """Thin lines between cells, and thick ones between boxes or regions."""
    rules = metrics.rules
    if rules.diagonal:
        for ends in (((0, 0), (BOARD, BOARD)), ((BOARD, 0), (0, BOARD))):
            yield Stroke(ends, palette.diagonal, 2.4 * min(metrics.scale, 1))
    for line in range(1, rules.size):
        place = line * metrics.cell
        yield Stroke(((place, 0), (place, BOARD)), palette.rule, 1)
        yield Stroke(((0, place), (BOARD, place)), palette.rule, 1)
    boxes = [units[0] for units in rules.units_of]
    weight = (4 if rules.regions else 3.2) * min(metrics.scale, 1)  # no eye expects a region's edge
    yield from heavy_lines(metrics.borders(boxes, None), palette.ink, weight)
    yield Rectangle(0, 0, BOARD, BOARD, stroke=palette.ink, weight=4)


def cages(metrics: Metrics, palette: Palette, is_bare: bool) -> Iterator[Shape]:
    """A dashed line just inside each cage, and its sum over the corner of its first cell."""
    rules = metrics.rules
    for cage in rules.cages:
        for ends in _inner_outline({rules.place(cell) for cell in cage.cells}):
            points = tuple((x * metrics.cell, y * metrics.cell) for x, y in ends)
            yield Stroke(points, palette.ink, min(metrics.scale, 1.2), dashed=True)
    size = _SUM * min(max(metrics.cell, 44), 90)
    size = max(size, _ROOMY_SUM * min(metrics.cell, 90)) if is_bare else size
    margin = max(2.4 * min(metrics.scale, 1), 2.1)
    for cell, text in corner_signs(rules.size, rules.cages, rules.regions).items():
        x, y = metrics.corner(cell)
        width, height = size * (0.56 * len(text) + 0.2), size * 0.92
        yield Rectangle(x + margin, y + margin, width, height, fill=palette.paper)
        yield Digit(x + margin + width / 2, y + margin + height / 2, text, size, palette.ink, True)


def _inner_outline(places: set[tuple[int, int]]) -> Iterator[tuple[Point, Point]]:
    """Its straight stretches, measured in cells. Each runs clockwise along one side."""
    for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        out_down, out_right = -right, down
        edge = {(r, c) for r, c in places if (r + out_down, c + out_right) not in places}
        for row, column in sorted(edge):
            if (row - down, column - right) in edge:
                continue
            ends = []
            for way in (-1, 1):
                r, c = row, column
                while (beyond := (r + way * down, c + way * right)) in edge:
                    r, c = beyond
                # At an inner corner the line runs on into the next cell.
                along, out = way * (0.5 + (_INSET if beyond in places else -_INSET)), 0.5 - _INSET
                ends.append(
                    (
                        c + 0.5 + along * right + out * out_right,
                        r + 0.5 + along * down + out * out_down,
                    )
                )
            yield ends[0], ends[1]


def heavy_lines(
    lines: Iterable[tuple[Point, Point]], colour: str, weight: float
) -> Iterator[Shape]:
    """Each runs on by half its width, so that corners are square."""
    for start, end in lines:
        dx, dy = (
            (b - a) * weight / 2 / math.dist(start, end) for a, b in zip(start, end, strict=True)
        )
        yield Stroke(((start[0] - dx, start[1] - dy), (end[0] + dx, end[1] + dy)), colour, weight)
