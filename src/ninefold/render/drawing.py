"""One picture of whatever a user hands in."""

from __future__ import annotations

from ninefold.errors import InvalidOption
from ninefold.explaining.hints import Hint
from ninefold.explaining.positions import PencilMarks
from ninefold.grid import GridLike
from ninefold.options import WHOLE_STEP, language_of
from ninefold.render.frames import hint_frames, step_frame
from ninefold.render.scene import Frame
from ninefold.render.steps import position_scene
from ninefold.render.svg import picture_svg
from ninefold.techniques.step import Step


def draw(
    subject: GridLike | Step | Hint,
    position: GridLike | None = None,
    *,
    candidates: bool | PencilMarks = False,
    title: str | None = None,
    depth: int = WHOLE_STEP,
    lang: str = "en",
) -> str:
    """The SVG of a puzzle, of a step, or of a hint at some `depth`.

    With a puzzle, `position` adds entries or the whole solution, set apart from the givens.
    `candidates=True` adds all the candidates left; or give the digits to show in each cell.
    """
    return picture_svg(
        frames_of(subject, position, candidates=candidates, title=title, depth=depth, lang=lang)
    )


def frames_of(
    subject: GridLike | Step | Hint,
    position: GridLike | None = None,
    *,
    candidates: bool | PencilMarks = False,
    title: str | None = None,
    depth: int = WHOLE_STEP,
    lang: str = "en",
) -> list[Frame]:
    language_of(lang)
    if not isinstance(subject, Step | Hint):
        frames = [Frame(position_scene(subject, position, candidates))]
    elif position is not None or candidates is not False:
        raise InvalidOption("a step or a hint has its own position; give none with it")
    elif isinstance(subject, Step):
        frames = [step_frame(subject, lang)]
    else:
        frames = hint_frames(subject, depth, lang)
    if title is not None:
        frames[0] = frames[0]._replace(title=title)
    return frames
