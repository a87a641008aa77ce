"""Picks the command, and turns whatever goes wrong into one line and an exit status."""

from __future__ import annotations

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from ninefold.cli.report import say
from ninefold.errors import MalformedPuzzle, NoSolution, NotUnique, SudokuError, printable
from ninefold.grid import SIZE_OF_AREA
from ninefold.system import streams
from ninefold.system.files import cause_of
from ninefold.system.signals import exit_when_asked

COMMANDS = {
    "solve": "write each puzzle's solution",
    "check": "tell whether each puzzle has exactly one solution",
    "count": "count each puzzle's solutions",
    "minimize": "remove each puzzle's redundant clues",
    "convert": "write the puzzles, unsolved, in another format",
    "grids": "write distinct full grids",
    "explain": "show every step, with its reason",
    "hint": "show the next step from a position",
    "steps": "list every step on offer in a position",
    "rate": "rate each puzzle on the Sudoku Explainer scale",
    "generate": "make puzzles with exactly one solution",
    "canonical": "write one form for each class of equivalent puzzles",
    "dedupe": "keep the first of each class of equivalent puzzles",
    "dataset": "write puzzles, solutions and ratings as a table",
    "score": "mark answers to puzzles, such as a model's replies",
    "draw": "draw a puzzle, its solution or a hint as SVG",
    "booklet": "print puzzles and their answers as PDF",
    "serve": "play and learn in your browser",
}
BAD_PUZZLE, BAD_USE, INTERRUPTED = 1, 2, 130


class Help(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        # Left to find the width itself, argparse imports shutil on every run, which takes 4 ms.
        try:
            columns = os.get_terminal_size(1).columns
        except OSError:  # no terminal
            columns = 0
        super().__init__(prog, width=min(columns or 80, 100) - 2)


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str) -> None:
        # Abbreviations would stop working whenever an option is added.
        super().__init__(prog, description=description, allow_abbrev=False, formatter_class=Help)

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USE, f"{self.prog}: {printable(message)}\n")


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # the process is ours: no search for cycles while it loads, or at its exit
        gc.disable()
        atexit.register(gc.freeze)
    exit_when_asked()
    streams.prepare_standard_streams()
    try:
        command, args = _parse(list(sys.argv[1:] if argv is None else argv))
        if argv is None:
            gc.freeze()
            gc.enable()
        status = int(command.run(args))
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _fail("interrupted", INTERRUPTED)
    except (MalformedPuzzle, NoSolution, NotUnique) as error:
        status = _fail(str(error), BAD_PUZZLE)
    except SudokuError as error:
        status = _fail(str(error), BAD_USE)
    except OSError as error:
        if streams.reader_left(error):
            streams.drop_standard_output()
            return 0
        place = "" if error.filename is None else f"{error.filename}: "
        status = _fail(f"{place}{cause_of(error)}", BAD_USE)
    except MemoryError:
        status = _fail("out of memory", BAD_USE)
    return status


def _parse(words: list[str]) -> tuple[ModuleType, argparse.Namespace]:
    # A puzzle may start with '-' for an empty cell; argparse takes a word with a space as a value.
    words = [f" {word}" if word[:1] == "-" and _is_puzzle(word) else word for word in words]
    if words and words[0] in COMMANDS:
        name = words[0]
        command = import_module(f"ninefold.cli.commands.{name}")
        parser = Parser(f"sudoku {name}", f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}.")
        command.configure(parser)
        args, left_over = parser.parse_known_args(words[1:])
        if left_over:
            # Intermixed parsing takes 2 ms, and loses the "--" before a file named like an option.
            parse = parser.parse_args if "--" in words else parser.parse_intermixed_args
            args = parse(words[1:])
        return command, args
    from ninefold.cli import shorthand

    parser = Parser("sudoku", "Solve, explain, rate, generate and print Sudoku.")
    shorthand.configure(parser, COMMANDS)
    if not words:
        parser.exit(BAD_USE, parser.format_help())
    if not words[0].startswith("-"):
        parser.error(_unknown_command(words[0]))
    return shorthand, parser.parse_args(words)


def _is_puzzle(word: str) -> bool:
    if len(word) < min(SIZE_OF_AREA):  # so `sudoku -c N` need not load the readers
        return False
    from ninefold.cli.inputs import looks_typed

    return looks_typed(word)


def _unknown_command(word: str) -> str:
    from difflib import get_close_matches

    if _is_puzzle(word) or os.path.exists(word):
        return f"a command comes first, as in: sudoku solve {word}"
    close = get_close_matches(word, COMMANDS, n=1)
    return f"no command {word!r}; " + (
        f"did you mean {close[0]}?" if close else "see sudoku --help"
    )


def _fail(message: str, status: int) -> int:
    if status != INTERRUPTED:
        with suppress(OSError):  # the first error is the one to tell
            sys.stdout.flush()
    streams.drop_standard_output()
    say(f"sudoku: {message}")
    return status
