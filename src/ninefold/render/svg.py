"""A scene as SVG.

There are no ids and no style sheet, so any number of boards can share one page.
"""

from __future__ import annotations

import html
import re
from collections.abc import Iterable

from ninefold.render import shapes
from ninefold.render.scene import Scene

_FONTS = "Helvetica Neue,Helvetica,Arial,Liberation Sans,sans-serif"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    """`text` as character data for HTML or XML, which cannot hold control characters at all."""
    return html.escape(_NOT_XML.sub("\ufffd", text))


def board_svg(scene: Scene) -> str:
    body = "".join(map(_element, shapes.board_shapes(scene)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 548 548" width="360" '
        f'font-family="{_FONTS}" text-anchor="middle">'
        f'<rect x="-4" y="-4" width="548" height="548" fill="#fff"/>{body}</svg>'
    )


def path_data(points: tuple[shapes.Point, ...]) -> str:
    """The `d` of a line on two points or of a curve on four."""
    return f"M{_points(points[:1])}{'L' if len(points) == 2 else 'C'}{_points(points[1:])}"


def _element(shape: shapes.Shape) -> str:
    match shape:
        case shapes.Rectangle(x, y, width, height, fill, stroke, weight):
            edge = f' stroke="{stroke}" stroke-width="{weight}"' if stroke else ""
            size = f'width="{width}" height="{height}"'
            return f'<rect x="{x}" y="{y}" {size} fill="{fill or "none"}"{edge}/>'
        case shapes.Circle(x, y, radius, fill, stroke):
            paint = f'fill="{fill}" stroke="{stroke}" stroke-width="1.4"'
            return f'<circle cx="{x:g}" cy="{y:g}" r="{radius}" {paint}/>'
        case shapes.Stroke(points, colour, weight, dashed):
            dashes = ' stroke-dasharray="5 4"' if dashed else ""
            paint = f'fill="none" stroke="{colour}" stroke-width="{weight}"{dashes}'
            return f'<path d="{path_data(points)}" {paint}/>'
        case shapes.Polygon(points, fill):
            return f'<polygon points="{_points(points)}" fill="{fill}"/>'
        case shapes.Digit(x, _, digit, size, colour, bold):
            font = f'font-size="{size}"' + (' font-weight="bold"' if bold else "")
            return f'<text x="{x:g}" y="{shape.baseline:.0f}" {font} fill="{colour}">{digit}</text>'


def _points(points: Iterable[shapes.Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)
