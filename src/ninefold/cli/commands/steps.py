"""`sudoku steps`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ninefold.cli.games import Game
from ninefold.cli.lessons import Lesson, add_lesson_options, lesson_for
from ninefold.cli.report import Report, counted
from ninefold.errors import NoSolution
from ninefold.explaining.hints import hint
from ninefold.explaining.methods import steps
from ninefold.explaining.wording import json_form
from ninefold.options import TECHNIQUE
from ninefold.render.frames import hint_frames, step_frame


def configure(parser: ArgumentParser) -> None:
    add_lesson_options(parser)
    parser.set_defaults(method="teacher")


def run(args: Namespace) -> int:
    listed = 0
    with Report("Looking", quiet=args.quiet) as report:
        with lesson_for(args, report) as lesson:
            for game in lesson.games(kind="malformed"):
                listed += _tell(lesson, game, args)
        report.summary(f"{counted(report.done, 'puzzle')}, {counted(listed, 'step')}")
    return report.status


def _tell(lesson: Lesson, game: Game, args: Namespace) -> int:
    """The steps, or else the hint that says why there are none. Returns their number."""
    try:
        found = lesson.ask(steps, game)
    except NoSolution:
        found = []
    cause = None if found else lesson.ask(hint, game, method="teacher")
    if cause:
        lesson.judge(game, cause.kind)
    if lesson.as_json:
        puzzle, position, _ = game.parts()
        lesson.json(
            {
                "version": json_form.VERSION,
                "puzzle": str(puzzle),
                "position": str(position),
                "kind": cause.kind if cause else "step",
                "text": cause.text(TECHNIQUE, args.lang) if cause else "",
                "steps": json_form.steps(found, args.lang),
            }
        )
    elif cause:
        lesson.show(hint_frames(cause, TECHNIQUE, args.lang)[0])
    else:
        for number, step in enumerate(found, 1):
            lesson.show(step_frame(step, args.lang), f"{number}. ")
    return len(found)
