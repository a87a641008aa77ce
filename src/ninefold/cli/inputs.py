"""A command's INPUT: files, standard input, or puzzles typed in place."""

import errno
import io
import os
import re
import stat
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from typing import BinaryIO, NamedTuple

from ninefold.cli.report import Intake, Report
from ninefold.errors import InvalidOption, UnreadableInput
from ninefold.formats.chunk import Chunk, Record
from ninefold.formats.reading.dispatch import read_chunks
from ninefold.grid import SIZE_OF_AREA
from ninefold.layouts import SYMBOLS
from ninefold.rules import CLASSIC

_CELL_CHARACTERS = frozenset("0123456789._*-xX")
_FEWEST_CELLS = 16
_EXTENSION = r"\.(?![xX]{2})([A-Za-z]{2}[A-Za-z\d]{0,8})$"


def looks_typed(word: str) -> bool:
    """Whether a word is a puzzle, even a mistyped one, rather than a file's name or an option."""
    if word.startswith("--") and word[2:3].isalpha() and word[2] not in _CELL_CHARACTERS:
        return False
    head, tilde, _ = word.partition("~")
    if (
        len(head) in SIZE_OF_AREA
        and not head.strip("." + SYMBOLS)
        and (tilde or len(head) > CLASSIC.area)
    ):
        return True
    cells = sum(character.isdecimal() or character in _CELL_CHARACTERS for character in word)
    if cells < _FEWEST_CELLS or (re.search(_EXTENSION, word) and "://" not in word):
        return False
    if cells < CLASSIC.area // 2:  # as short as a name of dates and times
        return not word.strip("0123456789. ")
    return cells >= CLASSIC.area or cells > 0.9 * len("".join(word.split()))


class Inputs(NamedTuple):
    """What to read. Without a `format` and a `column`, the content tells them."""

    words: Sequence[str]
    format: str | None = None
    column: str | None = None
    rules: Sequence[str] = ()  # added to those that the puzzles state

    @classmethod
    def of(cls, args: Namespace) -> "Inputs":
        return cls(args.input, args.input_format, args.column, args.rules)

    def chunks(self, report: Report, *, keep_columns: bool = False) -> Iterator[Chunk]:
        """The puzzles. It keeps the report's estimate of their number.

        The first chunk is read at once, so an unreadable input fails before any output is opened.
        """
        if not self.words and (sys.stdin is None or sys.stdin.isatty()):
            raise InvalidOption("no input: name a file, type a puzzle, or pipe puzzles in")
        chunks = self._read(report, keep_columns)
        return chain([next(chunks)], chunks)

    def records(self, report: Report) -> Iterator[Record]:
        return chain.from_iterable(chunk.records() for chunk in self.chunks(report))

    def _read(self, report: Report, keep_columns: bool) -> Iterator[Chunk]:
        words = [match for word in self.words or ["-"] for match in _matches(word)]
        files = [_file(word) for word in words]
        sizes = [file.st_size if file else 0 for file in files]
        intake = Intake(list(zip(words, files, strict=True)))
        report.intakes.append(intake)
        before = 0
        for word, size in zip(words, sizes, strict=True):
            opened, source = _open(word)
            with opened as stream:
                for chunk in read_chunks(
                    stream,
                    source,
                    format=self.format,
                    column=self.column,
                    warn=report.warn,
                    keep_columns=keep_columns,
                    added_rules=self.rules,
                ):
                    intake.records += len(chunk)
                    intake.malformed += len(chunk.faults)
                    if all(sizes):
                        report.total = intake.records * sum(sizes) // max(before + stream.tell(), 1)
                    yield chunk.under(self.rules) if self.rules else chunk
            before += size


def _is_typed(word: str) -> bool:
    # Not `exists`: to Windows, a row of dots is the current folder.
    return looks_typed(word) and not os.path.isfile(word)


def _matches(word: str) -> list[str]:
    """The files that a name with * or ? stands for, since Windows' shells leave that to us."""
    if ("*" not in word and "?" not in word) or looks_typed(word) or os.path.lexists(word):
        return [word]
    from glob import glob

    if files := sorted(path for path in glob(word.replace("[", "[[]")) if not os.path.isdir(path)):
        return files
    raise UnreadableInput("no file matches", source=word)


def _file(word: str) -> os.stat_result | None:
    """The regular file behind a word, if there is one. Raises for what cannot be read."""
    if word == "-":
        try:
            found = os.fstat(sys.stdin.fileno())
        except (AttributeError, OSError):  # closed, or no real file
            return None
    elif _is_typed(word):
        return None
    elif stat.S_ISDIR((found := os.stat(word)).st_mode):
        raise OSError(errno.EISDIR, "is a folder, not a file of puzzles", word)
    return found if stat.S_ISREG(found.st_mode) else None


def _open(word: str) -> tuple[AbstractContextManager[BinaryIO], str]:
    if word == "-":
        if sys.stdin is None:
            raise InvalidOption("standard input is closed")
        return nullcontext(sys.stdin.buffer), "<stdin>"
    if _is_typed(word):
        return io.BytesIO(os.fsencode(word)), "<argument>"
    return open(word, "rb"), word
