"""From a stream of bytes to puzzles, by whichever reader its content calls for."""

from __future__ import annotations

import io
import os
import re
import warnings
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from itertools import islice
from typing import IO, TYPE_CHECKING, BinaryIO, cast

from ninefold._kernel.text import wordy_lines
from ninefold.errors import InvalidOption, MalformedPuzzle, SudokuError, UnreadableInput
from ninefold.formats.chunk import Chunk, Record
from ninefold.formats.reading.base import Reader
from ninefold.formats.reading.kinds import INPUT_FORMATS, READERS
from ninefold.formats.reading.sources.decoding import EncodedText, decode, refuse_binary
from ninefold.formats.reading.sources.feed import Feed
from ninefold.formats.reading.states import without_later_states
from ninefold.grid import Grid

if TYPE_CHECKING:
    from _typeshed import StrPath

_MOST_HELD = 1000  # warnings
_BINARY = ("npy", "npz", "xlsx", "parquet", "picture")


def read_chunks(
    stream: BinaryIO,
    source: str,
    *,
    format: str | None = None,
    column: str | int | None = None,
    keep_columns: bool = False,
    added_rules: Collection[str] = (),
    warn: Callable[[SudokuError], None],
) -> Iterator[Chunk]:
    """The records of a stream, in order. Raises UnreadableInput if there are none.

    `added_rules` names those that the caller will apply, and which the input may therefore state.
    """
    if format is not None and format not in READERS:
        raise InvalidOption(f"no input format {format!r}; choose from {', '.join(READERS)}")

    held: list[SudokuError] = []  # until there are records, so that a refusal is one message

    def warn_here(warning: SudokuError) -> None:
        warning.source = source
        held.append(warning)
        if len(held) > _MOST_HELD:
            release()

    def release() -> None:
        while held:
            warn(held.pop(0))

    try:
        feed = Feed(stream)
        column = None if column is None else str(column)
        name = _pick(feed, format, column)
        reader = _load(name)(feed, source, column, warn_here, keep_columns, added_rules)
        if name not in _BINARY:
            feed.watch(partial(_refuse_other_kinds, reader))
        reader.may_refuse = format is None
        if column is not None and not reader.takes_column:
            warn_here(SudokuError(f"this is not a table, so column {column!r} does not apply"))
        chunks = reader.chunks()
        if format is None and reader.may_list_states:
            chunks = without_later_states(chunks, feed.head, warn_here)
        for chunk in chunks:
            release()
            yield chunk
        if not reader.total:
            raise _no_puzzles([warning for warning in held if warning.line])
        release()
    except UnreadableInput as error:
        error.source = source
        raise


def _no_puzzles(skipped: list[SudokuError]) -> UnreadableInput:
    if link := next((warning for warning in skipped if warning.topic == "link"), None):
        return UnreadableInput(link.cause, line=link.line, topic=link.topic, found=link.found)
    cause = "no puzzles found; a puzzle is 81 cells, or 9 rows of 9 (9x9)"
    return UnreadableInput(cause, topic="no-puzzle")


def _pick(feed: Feed, format: str | None, column: str | None) -> str:
    head = feed.head
    if feed.ended and not head.strip():
        raise UnreadableInput("the input is empty, no puzzles found")
    # Whoever says "csv" means a sheet as well.
    names = ("csv", "sheet") if format == "csv" else () if format else INPUT_FORMATS
    name = next((name for name in names if _fits(name, feed, column)), format)
    assert name
    if name not in _BINARY:
        refuse_binary(head)
    return name


def _refuse_other_kinds(reader: Reader, lines: memoryview) -> None:
    """Refuse a text whose words say that it is not what its cells would be read as."""
    if wordy := wordy_lines(lines):
        from ninefold.formats.reading.statements import first_statement

        if b"p cnf" in wordy and re.search(rb"(?m)^p cnf +\d", wordy):
            raise UnreadableInput("this is a formula for a SAT solver (DIMACS), not a puzzle")
        feed, added, typed = reader.feed, reader.added_rules, reader.remarks(wordy.splitlines())
        if stated := first_statement([*map(decode, typed)], added, feed.head):
            index, refusal = stated
            refusal.line = feed.number_of(typed[index])
            raise refusal


def _fits(name: str, feed: Feed, column: str | None) -> bool:
    _, signs, pattern = READERS[name]
    if signs is not None and not any(sign in feed.head for sign in signs):
        return False
    return bool(re.search(pattern, feed.head)) and _load(name).recognises(feed, column)


def _load(name: str) -> type[Reader]:
    module, _, reader = READERS[name][0].rpartition(".")
    loaded: type[Reader] = getattr(import_module(f"ninefold.formats.reading.{module}"), reader)
    return loaded


def records_in(text: str | bytes, format: str | None = None) -> Iterator[Record]:
    data = text.encode(errors="replace") if isinstance(text, str) else text
    for chunk in read_chunks(io.BytesIO(data), "<text>", format=format, warn=lambda _: None):
        yield from chunk.records()


def parse_record(text: str | bytes) -> Record:
    """The one puzzle in `text`, with the player's position and candidates if it has any."""
    try:
        records = list(islice(records_in(text), 2))
        if fault := next((record.fault for record in records if record.fault), None):
            raise fault
    except (MalformedPuzzle, UnreadableInput) as error:
        raise MalformedPuzzle(
            error.cause,
            line=error.line,
            column=error.column,
            cells=error.cells,
            topic=error.topic,
            found=error.found,
        ) from None
    if len(records) > 1:
        raise MalformedPuzzle("a second puzzle starts here, expected one", line=records[1].line)
    return records[0]


def read(
    path: StrPath | IO[str] | IO[bytes],
    *,
    format: str | None = None,
    column: str | int | None = None,
) -> Iterator[Grid]:
    """The puzzles in a file, read as they are asked for.

    `path` may also be an open file, text or binary, which is read from where it stands and left
    open. The content tells the format unless `format` is given. `column` names the puzzles'
    column in a table, or counts it from 1. A broken record raises MalformedPuzzle in its turn.
    """
    with _opened(path) as (stream, source):
        for chunk in read_chunks(stream, source, format=format, column=column, warn=_warn):
            for record in chunk.records():
                if record.fault:
                    raise record.fault
                yield record.grid


@contextmanager
def _opened(file: StrPath | IO[str] | IO[bytes]) -> Iterator[tuple[BinaryIO, str]]:
    """The bytes of a path or an open file, and its name for messages."""
    if isinstance(file, str | bytes | os.PathLike):
        with open(file, "rb") as stream:
            yield stream, os.fsdecode(file)
    elif hasattr(file, "read"):
        is_text = isinstance(file.read(0), str)
        name = getattr(file, "name", None)
        source = name if name and isinstance(name, str) else "<stream>"
        yield cast("BinaryIO", EncodedText(cast("IO[str]", file)) if is_text else file), source
    else:
        raise TypeError(f"expected a path or an open file, not {type(file).__name__}")


def _warn(warning: SudokuError) -> None:
    warnings.warn(str(warning), stacklevel=1)
