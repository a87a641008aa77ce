"""`sudoku explain`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import count

from ninefold.cli import options
from ninefold.cli.games import add_method
from ninefold.cli.lessons import Lesson, add_lesson_options, lesson_for
from ninefold.cli.report import Report, counted
from ninefold.explaining.explanation import Explanation
from ninefold.explaining.methods import SOLUTION_LIMIT, explain
from ninefold.render.frames import explanation_frames


def configure(parser: ArgumentParser) -> None:
    add_method(parser)
    parser.add_argument(
        "--limit",
        type=options.number(1),
        default=SOLUTION_LIMIT,
        metavar="N",
        help=f"the most solutions that one-guess shows (default: {SOLUTION_LIMIT})",
    )
    add_lesson_options(parser)


def run(args: Namespace) -> int:
    steps = 0

    def explained(lesson: Lesson) -> Iterator[Explanation]:
        nonlocal steps
        for game in lesson.games(method=lesson.method, verdict="malformed", outcome="malformed"):
            asked = game if args.position else game.from_clues()
            result = lesson.ask(explain, asked, method=lesson.method, limit=args.limit)
            steps += result.step_count
            lesson.judge(game, result.outcome)
            yield result

    with Report("Explaining", quiet=args.quiet) as report:
        with lesson_for(args, report, pages=True) as lesson:
            if lesson.as_page:
                lesson.page(explained(lesson))
            else:
                for result in explained(lesson):
                    _tell(lesson, result, args.lang)
        report.summary(f"{counted(report.done, 'puzzle')}, {counted(steps, 'step')}")
    return report.status


def _tell(lesson: Lesson, result: Explanation, lang: str) -> None:
    if lesson.as_json:
        lesson.json(result.to_dict(lang))
        return
    numbers = count(1)
    for frame in explanation_frames(result, lang, marked=lesson.boards):
        if frame.short:
            lesson.show(frame, f"{next(numbers)}. ")
            continue
        # The puzzle, a solution, or where it all ended.
        lesson.paragraph(frame.title)
        lesson.board(frame)
        if frame.text:
            lesson.paragraph(frame.text)
