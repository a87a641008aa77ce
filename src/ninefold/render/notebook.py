"""What Jupyter shows for the library's values."""

from __future__ import annotations

from ninefold.grid import Grid
from ninefold.render.scene import Scene
from ninefold.render.svg import board_svg


def grid_svg(grid: Grid) -> str:
    return board_svg(Scene(grid))
