"""What Jupyter shows for the library's values."""

from __future__ import annotations

from ninefold.explanation import Explanation
from ninefold.grid import Grid
from ninefold.hints import Hint
from ninefold.render.drawing import frames_of
from ninefold.render.svg import picture_svg
from ninefold.render.walkthrough import fragment
from ninefold.techniques.step import Step

_DIGITS_ONLY, _WITH_CANDIDATES = 340, 480  # widths in pixels


def grid_svg(grid: Grid) -> str:
    return picture_svg(frames_of(grid), width=_DIGITS_ONLY)


def hint_svg(hint: Hint) -> str:
    return picture_svg(frames_of(hint), width=_WITH_CANDIDATES)


def step_svg(step: Step) -> str:
    return picture_svg(frames_of(step), width=_WITH_CANDIDATES)


def explanation_html(explanation: Explanation) -> str:
    return fragment(explanation)
