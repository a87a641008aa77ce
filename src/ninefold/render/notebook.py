"""What Jupyter shows for the library's values."""

from __future__ import annotations

from ninefold.explanation import Explanation
from ninefold.grid import Grid
from ninefold.hints import Hint
from ninefold.render.drawing import frames_of
from ninefold.render.svg import picture_svg
from ninefold.render.walkthrough import fragment
from ninefold.techniques.step import Step


def grid_svg(grid: Grid) -> str:
    return picture_svg(frames_of(grid), width=340)


def hint_svg(hint: Hint | Step) -> str:
    return picture_svg(frames_of(hint), width=480)


def step_svg(step: Step) -> str:
    return hint_svg(step)


def explanation_html(explanation: Explanation) -> str:
    return fragment(explanation)
