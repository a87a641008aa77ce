"""`sudoku hint`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ninefold.cli.games import add_depth, add_method
from ninefold.cli.lessons import add_lesson_options, lesson_for
from ninefold.cli.report import Report
from ninefold.explaining.hints import hint
from ninefold.render.frames import hint_frames


def configure(parser: ArgumentParser) -> None:
    add_depth(parser)
    add_method(parser)
    add_lesson_options(parser)


def run(args: Namespace) -> int:
    with Report("Thinking", quiet=args.quiet) as report, lesson_for(args, report) as lesson:
        for game in lesson.games(kind="malformed"):
            found = lesson.ask(hint, game, method=lesson.method)
            lesson.judge(game, found.kind, must_go_on=False)
            if lesson.as_json:
                lesson.json(found.to_dict(args.depth, args.lang))
            else:
                for frame in hint_frames(found, args.depth, args.lang):
                    lesson.show(frame)
    return report.status
