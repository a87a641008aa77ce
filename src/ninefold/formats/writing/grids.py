"""Grids, and the answers to them, in any output format."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby, islice
from typing import IO, TYPE_CHECKING, Any, BinaryIO, Self

from ninefold import doors
from ninefold.errors import InvalidOption, SudokuError
from ninefold.formats.chunk import Chunk
from ninefold.formats.writing.destinations import destination
from ninefold.formats.writing.kinds import (
    OUTPUT_FORMATS,
    TABLE_FORMATS,
    OutputFormat,
    format_of_path,
)
from ninefold.formats.writing.printing import PIECE, PUZZLE, Printer
from ninefold.grid import Grid, GridLike
from ninefold.options import one_of
from ninefold.rules import CLASSIC, Rules

if TYPE_CHECKING:
    from _typeshed import StrPath

    from ninefold.formats.writing.answers import Answers


class GridWriter:
    """Writes to a binary stream as things come. Some formats are whole only once it is left."""

    def __init__(
        self, out: BinaryIO, format: str, warn: Callable[[SudokuError], None] | None = None
    ) -> None:
        self.format = one_of("format", format, OUTPUT_FORMATS)
        self.out = out
        self._warn = warn
        self._printer = Printer(out)
        self._started = False
        self._is_table = format in TABLE_FORMATS
        if self._is_table:
            _ = self._answers  # a missing extra shows before any work is done

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if self._is_table:
            self._answers.close(error)

    @cached_property
    def _answers(self) -> Answers:
        from ninefold.formats.writing.answers import Answers

        return Answers(self.out, self.format, self._warn)

    def write(self, grids: bytes, rules: Rules = CLASSIC) -> None:
        """Write the grids of a kernel buffer."""
        self.write_chunk(Chunk("", grids, range(len(grids) // rules.area), rules=rules))

    def write_chunk(self, chunk: Chunk) -> None:
        """Write the puzzles of a chunk, unsolved."""
        if self._is_table:
            self._answers.puzzles(chunk)
        else:
            self._print(chunk, chunk.cells)

    def write_answers(self, chunk: Chunk, solutions: bytes, statuses: bytes) -> None:
        """Write a solution for each puzzle; a table adds the puzzle and its status."""
        if self._is_table:
            self._answers.solutions(chunk, solutions, statuses)
        else:
            self._print(chunk, solutions)

    def _print(self, chunk: Chunk, cells: bytes) -> None:
        if self.format == "pretty" or not chunk.is_classic:
            for index, grid in enumerate(chunk.grids(cells)):
                gap = "\n" if self.format != "line" and (self._started or index) else ""
                self.out.write(f"{gap}{self._text(grid)}".encode())
        elif self.format == "block":
            self._printer.blocks(cells, first=not self._started)
        else:
            self._printer.records([PUZZLE + b"\n"], bytes(len(chunk)), cells, cells)
        self._started |= len(chunk) > 0

    def _text(self, grid: Grid) -> str:
        if self.format == "line":
            return f"{grid}\n"
        if not grid.rules.names:
            return _pretty(grid) if self.format == "pretty" else _block(grid)
        if self.format == "pretty" and self.out.isatty():
            return f"{doors.terminal_picture(grid)}\n{grid}\n"
        raise InvalidOption(
            f"the {self.format} format cannot hold the rules of a {grid.rules.title} puzzle; "
            "use line, csv or jsonl, which `sudoku solve` and `convert` can write"
        )

    def write_forms(self, chunk: Chunk, forms: bytes) -> None:
        """Write another puzzle in place of each; a table keeps the first beside it."""
        if self._is_table and chunk.columns:
            self._answers.rows(chunk, ["puzzle"], zip(map(str, chunk.grids(forms))), echoed=False)
        else:
            self.write_chunk(
                Chunk("", forms, chunk.lines, rules=chunk.rules, own_rules=chunk.own_rules)
            )

    def write_rows(self, chunk: Chunk, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        """Write a row for each puzzle, which is its first field. None is a missing field."""
        self._answers.rows(chunk, names, rows)

    def write_words(
        self,
        chunk: Chunk,
        codes: bytes,
        words: Sequence[str],
        instead: Mapping[int, str] | None = None,
    ) -> None:
        """Write `puzzle TAB words[code]`, or `puzzle TAB instead[index]` where there is one."""
        if not chunk.is_classic:
            for index, puzzle in enumerate(chunk.grids()):
                said = (instead or {}).get(index, words[codes[index]])
                self.out.write(f"{puzzle}\t{said}\n".encode(errors="replace"))
            return
        patterns = [b"%b\t%b\n" % (PUZZLE, word.encode()) for word in words]
        done = 0
        for index, word in [*sorted((instead or {}).items()), (len(codes), None)]:
            plain = chunk.cells[chunk.span(done, index - done)]
            self._printer.records(patterns, codes[done:index], plain, plain)
            if word is not None:
                self.out.write(f"{chunk.grid(index)}\t{word}\n".encode(errors="replace"))
            done = index + 1


def _block(grid: Grid) -> str:
    width = len(str(grid.size))
    return "".join(" ".join(f"{digit:{width}}" for digit in row) + "\n" for row in grid.rows())


def _pretty(grid: Grid) -> str:
    height, width = grid.rules.box_shape
    rule = f"+{'-' * (2 * width + 1)}" * height + "+\n"
    row = f"| {'{} ' * width}" * height + "|\n"
    return ((rule + row * height) * width + rule).format(*str(grid))


def write(
    path: StrPath | IO[Any], grids: Iterable[GridLike], *, format: OutputFormat | None = None
) -> None:
    """Write grids to an open file, or to a path, which is replaced only once all are written.

    The extension of the file's name picks the default format.
    """
    # An open file does its own compressing.
    name = (
        path
        if isinstance(path, str | os.PathLike)
        else str(getattr(path, "name", "")).removesuffix(".gz")
    )
    chosen = format or format_of_path(name) or "line"
    opened = destination(path, is_text=chosen not in ("parquet", "xlsx"))
    with opened as out, GridWriter(out, chosen) as writer:
        for _, run in groupby(map(Grid, [grids] if isinstance(grids, Grid | str) else grids), len):
            while piece := list(islice(run, PIECE)):
                writer.write_chunk(Chunk.of(piece))
