"""A frame laid out on a sheet: its title, the board with numbered lines, and its sentence."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from ninefold.render.board import badge_shapes, board_shapes
from ninefold.render.scene import Frame
from ninefold.render.shapes import BOARD, COLOUR, Digit, Shape, Words

MARGIN = 26
WIDTH = BOARD + 2 * MARGIN
_TITLE_SIZE, _TEXT_SIZE, _LEADING = 22, 16, 1.45

# Lines break at spaces and between Chinese characters, but not before their punctuation.
_UNBREAKABLE = re.compile(r" ?(?:[!-\u2e7f]{1,30}|\S)[，。、；：！？）》”]{0,2}")


class Sheet(NamedTuple):
    """Shapes around the board's corner, on paper from x = -MARGIN and from y = `top`."""

    shapes: list[Shape]
    top: int
    height: int


def lay_out(frame: Frame, ems: Callable[[str, bool], float] | None = None) -> Sheet:
    """`ems` measures a text, bold or not, if its font is known."""
    ems = ems or _ems
    shapes = list(board_shapes(frame.scene))
    size = frame.scene.rules.size
    for index in range(size):
        middle = (index + 0.5) * BOARD / size
        shapes.append(Digit(middle, -13, str(index + 1), 13, COLOUR.pencil))
        shapes.append(Digit(-13, middle, str(index + 1), 13, COLOUR.pencil))

    top: float = -MARGIN
    for line in reversed(wrap(frame.title, BOARD / _TITLE_SIZE, lambda text: ems(text, True))):
        shapes.append(Words(0, top - 10, line, _TITLE_SIZE, COLOUR.ink, bold=True))
        top -= _LEADING * _TITLE_SIZE
    bottom: float = BOARD + 8
    left = float(BOARD)
    for role in frame.scene.roles:  # the key
        width = 46 + _TEXT_SIZE * ems(role.label, False)
        if left + width > BOARD:
            left, bottom = 0, bottom + _LEADING * _TEXT_SIZE + 4
        shapes += badge_shapes(role.shape, (left + 11, bottom - 9))
        shapes.append(Words(left + 28, bottom - 4, role.label, _TEXT_SIZE, COLOUR.ink))
        left += width
    for paragraph in frame.text.splitlines():
        for line in wrap(paragraph, BOARD / _TEXT_SIZE, lambda text: ems(text, False)):
            bottom += _LEADING * _TEXT_SIZE
            shapes.append(Words(0, bottom, line, _TEXT_SIZE, COLOUR.ink))
    top -= 14 if frame.title else 0
    return Sheet(shapes, round(top), round(bottom + MARGIN - 8 - top))


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """`text` in lines no wider than `width`, as far as it can be broken."""
    lines: list[str] = []
    for piece in _UNBREAKABLE.findall(" ".join(text.split())):
        if lines and measure(lines[-1] + piece) <= width:
            lines[-1] += piece
        else:
            lines.append(piece.lstrip())
    return lines


def _ems(text: str, bold: bool) -> float:
    """A generous guess at a width, since an SVG's reader picks the font."""
    return sum(
        1 if unicodedata.east_asian_width(char) in "WF" else 0.75 if char.isupper() else 0.52
        for char in text
    )
