"""From a stream of bytes to chunks of puzzles."""

from __future__ import annotations

import io
import os
import warnings
from array import array
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, BinaryIO

from ninefold._kernel import text as kernel
from ninefold.errors import MalformedPuzzle, SudokuError, UnreadableInput
from ninefold.formats.chunk import Chunk
from ninefold.grid import BLANKS, Grid, cells_of

if TYPE_CHECKING:
    from _typeshed import StrPath

INPUT_FORMATS = ("line", "block")
_ROOM = 16384


def read_chunks(
    stream: BinaryIO,
    source: str,
    *,
    format: str | None = None,
    column: str | int | None = None,
    warn: Callable[[SudokuError], None],
) -> Iterator[Chunk]:
    """The records of a stream, in order."""
    cells, lines = bytearray(81 * _ROOM), array("q", bytes(8 * _ROOM))
    number, rows, found = 1, "", False
    while data := stream.read(1 << 20) + stream.readline():
        at = count = 0
        faults = {}
        while at < len(data):
            if not rows:
                used, number, count = kernel.scan(
                    memoryview(data)[at:], number, cells, lines, count
                )
                at += used
            end = data.find(b"\n", at) + 1 or len(data)
            if at < end and count < _ROOM:
                text = "".join(data[at:end].decode(errors="replace").partition("#")[0].split())
                rows += text
                if rows and (len(text) != 9 or len(rows) == 81):
                    good = len(rows) == 81 and not rows.strip(BLANKS + "123456789")
                    cells[81 * count : 81 * count + 81] = cells_of(rows) if good else bytes(81)
                    if not good:
                        cause = f"{len(rows)} cells, expected 81"
                        faults[count] = MalformedPuzzle(cause, source=source, line=number)
                    lines[count], rows = number, ""
                    count += 1
                at, number = end, number + 1
            if count == _ROOM or (count and at == len(data)):
                yield Chunk(source, bytes(memoryview(cells)[: 81 * count]), lines[:count], faults)
                count, faults, found = 0, {}, True
    if not found:
        raise UnreadableInput("no puzzles found", source=source)


def parse_one(text: str | bytes) -> Grid:
    """The one puzzle in `text`."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    try:
        chunks = list(read_chunks(io.BytesIO(data), "text", warn=lambda _: None))
    except UnreadableInput as error:
        raise MalformedPuzzle(error.cause) from None
    first, *others = (record for chunk in chunks for record in chunk.records())
    if first.fault:
        raise MalformedPuzzle(first.fault.cause)
    if others:
        raise MalformedPuzzle(f"{len(others) + 1} puzzles, expected one")
    return first.grid


def read(
    path: StrPath, *, format: str | None = None, column: str | int | None = None
) -> Iterator[Grid]:
    """The puzzles in a file."""
    with open(path, "rb") as stream:
        for chunk in read_chunks(
            stream,
            os.fspath(path),
            format=format,
            column=column,
            warn=lambda warning: warnings.warn(str(warning), stacklevel=2),
        ):
            for record in chunk.records():
                if record.fault:
                    raise record.fault
                yield record.grid
