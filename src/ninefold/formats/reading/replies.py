"""A file of answers, one for each puzzle. An answer may be a model's whole reply."""

from __future__ import annotations

import csv
import io
import json
import os
import re
from collections import deque
from collections.abc import Sequence
from typing import Any, BinaryIO

from ninefold.errors import SudokuError, UnreadableInput
from ninefold.formats.chunk import Chunk
from ninefold.formats.columns import column_called
from ninefold.formats.reading.chatter import grids_in
from ninefold.formats.reading.dispatch import read_chunks
from ninefold.grid import Grid
from ninefold.rules import Rules
from ninefold.system.extras import require_extra

# Best first: a table of replies often has the true solution too, and may call it the answer.
COLUMNS = (
    *("response", "reply", "completion", "prediction", "model_answer", "model_output"),
    *("answer", "output", "text", "content", "solution", "solutions"),
)
_TABLES = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".parquet", ".npz", ".xlsx")


def read_replies(
    stream: BinaryIO, source: str, column: str | None, puzzles: Sequence[Grid]
) -> Sequence[Any]:
    """An answer for each puzzle: a text, a grid, or None for one that is missing."""
    data, count, rules = stream.read(), len(puzzles), puzzles[0].rules
    try:
        answers = _answers(data, source, column, count, rules)
        if len(answers) != count:
            cause = f"found {len(answers):,} answers for {count:,} puzzles"
            raise UnreadableInput(f"{cause}; each needs one, in order")
        asked = _asked(data, source, answers, rules)
        return _matched(answers, asked, puzzles) if len(asked) == count else answers
    except UnreadableInput as error:
        error.source = source
        raise


def _asked(data: bytes, name: str, answers: Sequence[Any], rules: Rules) -> list[bytes]:
    """The cells in the `puzzle` column, if this is a table that has one beside its answers."""
    if not name.lower().endswith(_TABLES):
        return []
    try:
        fields = _answers(data, name, "puzzle", len(answers), rules)
        return [] if fields == answers else [Grid(field).cells for field in fields]
    except SudokuError:
        return []


def _matched(answers: Sequence[Any], asked: list[bytes], puzzles: Sequence[Grid]) -> list[Any]:
    """Replies to a batch often come back in another order."""
    waiting: dict[bytes, deque[Any]] = {}
    for cells, answer in zip(asked, answers, strict=True):
        waiting.setdefault(cells, deque()).append(answer)
    matched = []
    for number, puzzle in enumerate(puzzles, 1):
        if not (queue := waiting.get(puzzle.cells)):
            raise UnreadableInput(f"its puzzle column has no row for puzzle {number:,}, {puzzle}")
        matched.append(queue.popleft())
    return matched


def _answers(data: bytes, name: str, column: str | None, count: int, rules: Rules) -> Sequence[Any]:
    ending = os.path.splitext(name)[1].lower()
    if ending == ".parquet":
        require_extra("parquet")
        return _from_parquet(data, column)
    if ending in (".npy", ".npz", ".xlsx", ".gz"):
        return _from_grids(data, name, column)
    utf16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    text = data.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")
    if ending in (".csv", ".tsv"):
        return _from_csv(text, column)
    if ending in (".json", ".jsonl", ".ndjson") or re.match(r'\s*\{\s*"', text):
        return _from_json(text, column)
    return _from_text(text, count, rules)


def _from_text(text: str, count: int, rules: Rules) -> Sequence[Any]:
    """The whole text, its lines, its paragraphs or its grids: the first that are `count` many."""
    if count == 1:
        return [text]
    lines = re.split(r"\r\n?|\n", text)
    if not lines[-1]:
        lines.pop()
    if len(lines) == count:
        return lines
    for pieces in ([*filter(str.strip, lines)], re.split(r"\n\s*\n", text.strip())):
        if len(pieces) == count:
            return pieces
    return list(grids_in(text, rules))


def _from_grids(data: bytes, name: str, column: str | None) -> list[Any]:
    def read(column: str | None) -> list[Chunk]:
        stream = io.BytesIO(data)
        return [*read_chunks(stream, name, column=column, keep_columns=True, warn=lambda _: None)]

    chunks = read(column)
    # Left to itself, the reader of a table takes the unsolved grids.
    names = chunks[0].columns.names() if chunks and chunks[0].columns else ()
    if column is None and len(names) > 1 and (best := _named(names, COLUMNS)):
        chunks = read(best)
    return [None if r.fault else r.grid for chunk in chunks for r in chunk.records()]


def _from_csv(text: str, column: str | None) -> list[Any]:
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    header, *rows = [*csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)] or [[]]
    if len(header) == 1 and header[0].lower() not in COLUMNS and column is None:
        return [",".join(row) for row in (header, *rows)]
    index = header.index(_chosen(header, column))
    return [row[index] if index < len(row) else None for row in rows if row or len(header) == 1]


def _from_json(text: str, column: str | None) -> list[Any]:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        items = [_json_line(line, n) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    items = items if isinstance(items, list) else [items]
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    key = _chosen(keys, column) if keys else None
    values = (item.get(key) if isinstance(item, dict) else item for item in items)
    return [str(value) if isinstance(value, int | dict) else value for value in values]


def _json_line(line: str, number: int) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise UnreadableInput("this line is not JSON", line=number) from None


def _from_parquet(data: bytes, column: str | None) -> list[Any]:
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(io.BytesIO(data))
        name = _chosen(file.schema_arrow.names, column)
        return list(file.read([name])[name].to_pylist())
    except (pyarrow.ArrowException, OSError) as error:
        raise UnreadableInput(f"cannot read it as Parquet: {error}") from None


def _named(names: Sequence[str], wanted: Sequence[str]) -> str | None:
    found = (column_called(names, each) for each in wanted)
    return next((names[index] for index in found if index is not None), None)


def _chosen(names: list[str], column: str | None) -> str:
    if (name := _named(names, COLUMNS if column is None else [column])) is not None:
        return name
    if column is None and len(names) == 1:
        return names[0]
    raise UnreadableInput(f"give --answer-column one of {', '.join(names):.200}")
