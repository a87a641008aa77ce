"""Reading streams, and stops at its limits."""

import gzip
import io
import json
import os
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from ninefold.errors import UnreadableInput
from ninefold.formats.reading.base import CHUNK, CHUNK_TEXT
from ninefold.formats.reading.dispatch import read_chunks
from ninefold.formats.reading.limits import LARGEST_DOCUMENT, LONGEST_LINE
from tests.formats.helpers import A, B, Dribble, lines, numbers, read, rows, solved, zeros
from tests.formats.layouts import laid_out


class Endless(io.RawIOBase):
    """A start, then the same bytes for ever."""

    def __init__(self, start, repeated):
        self.given = 0
        self._next, self._repeated = start.encode(), repeated.encode() * (1 + 9999 // len(repeated))

    def read(self, size):
        block, self._next = self._next or self._repeated, b""
        self.given += len(block)
        return block


STREAMS = {
    "line": ("", lambda p: lines(p)),
    "block": ("", lambda p: lines("", *rows(p))),
    "sheet": ("", lambda p: laid_out("sheet", [p])),
    "csv": ("quizzes,solutions\n", lambda p: lines(f"{p},{solved(p)}")),
    "jsonl": ("", lambda p: lines(json.dumps({"puzzle": p}))),
}


@pytest.mark.parametrize("name", STREAMS)
def test_slow_pipe_is_answered_puzzle_by_puzzle(name):
    header, record = STREAMS[name]
    source, sink = os.pipe()
    with open(source, "rb") as stream, ThreadPoolExecutor(1) as pool, open(sink, "wb", 0) as out:
        chunks = read_chunks(stream, "pipe", warn=print)
        out.write(header.encode())
        for puzzle in (A, B):
            out.write(record(puzzle).encode())
            chunk = pool.submit(next, chunks).result(timeout=60)
            assert [str(record.grid) for record in chunk.records()] == [puzzle]


@pytest.mark.parametrize("name", ["line", "block", "csv", "jsonl"])
def test_endless_input_comes_in_full_chunks(name):
    header, record = STREAMS[name]
    chunks = read_chunks(Endless(header, record(A)), "in", warn=print)
    full = min(CHUNK, CHUNK_TEXT // len(record(A)))
    assert all(full <= len(next(chunks)) <= CHUNK for _ in range(3))


@pytest.mark.parametrize(
    ("start", "repeated", "cause", "most"),
    [
        ("", "1", "in:1: the line is longer", LONGEST_LINE),
        (lines(A), " ", "in:2: the line is longer", LONGEST_LINE),
        (f"puzzle,note\n{A},", "x", "in:2: the line is longer", LONGEST_LINE),
        (f'[\n"{A}",', " ", "document is over", LARGEST_DOCUMENT),
        ("<opensudoku>", " ", "document is over", LARGEST_DOCUMENT),
    ],
    ids=["line", "second line", "row", "JSON", "XML"],
)
def test_input_past_a_limit_is_refused_without_reading_on(start, repeated, cause, most):
    stream = Endless(start, repeated)
    with pytest.raises(UnreadableInput, match=cause):
        read(stream)
    assert stream.given < most + (2 << 20)


@pytest.mark.parametrize(
    "text",
    ["[" * 100_000, "[" * 999 + "]" * 999, '{"a":' * 999, "<opensudoku>" + "<a>" * 999],
    ids=len,
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(UnreadableInput, match="nested deeper"):
        read(text)


def test_document_of_countless_values_names_the_limit(monkeypatch):
    monkeypatch.setattr("ninefold.formats.reading.documents.brackets.MOST_VALUES", 5000)
    for value in ("[],", "a: ", ",", "// x\n", "[0,0,0,0,0,0,0,0],", "word "):
        with pytest.raises(UnreadableInput, match="limit of 5,000 values"):
            read('{"a": [[' + value * 20_000 + "1]]}")
    assert len(read(json.dumps([A] * 9000))) == 9000


@pytest.mark.parametrize("rest", ['\\"', "\\'", '"""\\', "/* ", "a % ", "[1, ", "'a' "])
def test_string_that_never_ends_is_passed_once(rest):
    """Searched again from each quote, this would take minutes."""
    try:
        assert read(f'["{A}",\n' + rest * 60_000)[0] == A
    except UnreadableInput as error:
        assert "nested deeper" in error.cause


def test_grids_in_a_document_take_little_more_room_than_their_text():
    text = json.dumps({"data": [numbers(A), [*map(int, zeros(B))]] * 1000}).encode()
    read(text[:2000])  # so that loading the reader does not count
    tracemalloc.start()
    try:
        count = sum(map(len, read_chunks(io.BytesIO(text), "in", warn=print)))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert count == 2000
    assert peak < 5 * len(text) + 90 * CHUNK


def test_gzip_of_many_blocks_is_read_whole():
    data = gzip.compress(lines(A, B).encode() * 10_000) * 2
    assert read(Dribble(data, [1000, 7])) == [A, B] * 20_000


def test_long_run_of_spaces_is_passed_once():
    """Searched again from each space, this would take minutes."""
    assert read(lines(A, "1" + " " * 300_000 + "x y"))[0] == A
