"""What `explain`, `hint` and `steps` share: options, the games asked about, and output
as text, JSON or a page."""

from __future__ import annotations

import os
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, BinaryIO, TypeVar

from ninefold.cli import options
from ninefold.cli.games import Game, add_position, games
from ninefold.cli.outputs import Output
from ninefold.cli.report import Report
from ninefold.errors import InvalidOption, NoSolution
from ninefold.explaining.ladder import known_techniques
from ninefold.explaining.wording import json_form, language
from ninefold.formats.chunk import Record
from ninefold.options import Method
from ninefold.render.scene import Frame
from ninefold.render.terminal import board_text
from ninefold.solver.single import failure
from ninefold.solver.status import Status
from ninefold.system.streams import use_colour

if TYPE_CHECKING:
    from ninefold.explaining.explanation import Explanation

Answer = TypeVar("Answer")

_FORMATS = {
    **dict.fromkeys((".json", ".jsonl"), "json"),
    **dict.fromkeys((".html", ".htm"), "page"),
    **dict.fromkeys((".svg", ".png", ".pdf"), "picture"),
}


def add_lesson_options(parser: ArgumentParser) -> None:
    options.add_input(parser)
    add_position(parser)
    parser.add_argument(
        "--techniques", metavar="LIST", help="use only these, and singles: pointing,naked-pair"
    )
    options.add_uniqueness(parser)
    parser.add_argument("--json", action="store_true", help="one JSON object a line")
    parser.add_argument(
        "--boards",
        action=BooleanOptionalAction,
        help="show the marked board with each step (default: on a terminal)",
    )
    options.add_lang(parser)
    options.add_output(parser, formats=())
    options.add_quiet(parser)


@contextmanager
def lesson_for(args: Namespace, report: Report, *, pages: bool = False) -> Iterator[Lesson]:
    """The options are checked before the output is opened."""
    asked = games(args, report)
    extension = os.path.splitext(args.output or "")[1].lower()
    output = Output(args.output, "json" if args.json else _FORMATS.get(extension, "text"))
    if output.format == "picture" or (output.format == "page" and not pages):
        raise InvalidOption(
            f"{args.output}: this would be text; for pictures, use sudoku draw -o FILE.svg "
            "or sudoku explain -o FILE.html"
        )
    if args.techniques is not None:
        known_techniques(args.techniques)
        if args.method not in (None, "teacher"):
            raise InvalidOption(f"--techniques is for the teacher, not for --method {args.method}")
    with report.output(output.path) as out:
        yield Lesson(asked, out, output, args, report)


class Lesson:
    """Paragraphs and boards with a blank line between them, or JSON objects, or a page."""

    def __init__(
        self, asked: Iterable[Game], out: BinaryIO, output: Output, args: Namespace, report: Report
    ) -> None:
        self.as_json, self.as_page = output.format == "json", output.format == "page"
        # Programs get the path that they have always got.
        for_programs = self.as_json and args.techniques is None
        self.method: Method = args.method or ("full" if for_programs else "teacher")
        self._asked = asked
        self._args = args
        self._report = report
        self.boards: bool = out.isatty() if args.boards is None else args.boards
        self._out = out
        self._lang = args.lang
        # Chinese may break anywhere, so the terminal's own wrapping suits it.
        self._wraps = out.isatty() and args.lang != "zh"
        self._gap = ""

    def games(self, **if_malformed: object) -> Iterator[Game]:
        """A record that is no puzzle keeps its place in the output, with these fields in JSON."""
        for game in self._asked:
            if game.broken:
                self._malformed(game.broken, if_malformed)
            else:
                yield game
            self._report.advance()

    def ask(self, question: Callable[..., Answer], game: Game, **more: object) -> Answer:
        """Call `hint`, `explain` or `steps` with the options that they share."""
        puzzle, position, candidates = game.parts()
        shared = {name: getattr(self._args, name) for name in ("marks", "techniques", "uniqueness")}
        return question(puzzle, position, candidates=candidates, **shared, **more)

    def json(self, value: dict[str, Any]) -> None:
        import json

        self._write(json.dumps(value, ensure_ascii=False))

    def page(self, explanations: Iterable[Explanation]) -> None:
        from ninefold.render.walkthrough import page_parts

        for part in page_parts(explanations, self._lang):
            self._out.write(part.encode())

    def judge(self, game: Game, finding: str, *, must_go_on: bool = True) -> None:
        """Tell standard error what a hint's kind or an explanation's outcome calls for. A player's
        mistake is a fault only where the command `must_go_on` from the position."""
        puzzle, position = game
        if finding in ("none", "conflict"):
            self._report.fault(failure(puzzle.grid, Status.NONE), puzzle.source, puzzle.line)
        elif finding in ("wrong-entry", "crossed-out") and must_go_on:
            cause = "an entry is wrong" if finding == "wrong-entry" else "a true mark is missing"
            error = NoSolution(f"the position has no solution: {cause}")
            self._report.fault(error, position.source, position.line)
        if finding == "crossed-out":
            self._report.note(language(self._lang).say("if-notes"))
        elif finding == "wrong-entry" and position.candidates:
            self._report.note(language(self._lang).say("lone-marks"))

    def paragraph(self, text: str) -> None:
        if self._wraps:
            import shutil
            import textwrap

            width = min(shutil.get_terminal_size().columns, 100)
            text = "\n".join(textwrap.fill(line, width) for line in text.splitlines())
        self._block(text)

    def board(self, frame: Frame) -> None:
        self._block(board_text(frame.scene, colour=use_colour(self._out)))

    def show(self, frame: Frame, label: str = "") -> None:
        """A step under its heading, or a finding; then the marked board, if boards are wanted."""
        heading = language(self._lang).say("heading", name=frame.title, short=frame.short)
        self.paragraph(f"{label}{heading}\n{frame.text}" if frame.short else frame.text)
        if self.boards:
            self.board(frame)

    def _malformed(self, record: Record, fields: dict[str, object]) -> None:
        if record.fault:
            self._report.fault(record.fault, record.source, record.line)
        if self.as_json:
            start = {"version": json_form.VERSION, "puzzle": str(record.grid)}
            self.json({**start, **fields, "steps": [], "error": str(record.fault)})
        elif not self.as_page:
            self.paragraph(str(record.fault))

    def _block(self, text: str) -> None:
        self._write(self._gap + text)
        self._gap = "\n"

    def _write(self, text: str) -> None:
        self._out.write(f"{text}\n".encode(errors="replace"))
        self._out.flush()
