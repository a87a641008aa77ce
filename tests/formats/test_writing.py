import csv
import gzip
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ninefold as nf
from ninefold.formats.chunk import Chunk
from ninefold.formats.writing.grids import GridWriter
from ninefold.formats.writing.kinds import OUTPUT_FORMATS
from ninefold.solver.status import Status
from tests.formats.helpers import EMPTY, PUZZLES, A, B, C, lines, read, rows, solved

ANY_GRID = st.binary(min_size=81, max_size=81).map(lambda data: bytes(b % 10 for b in data))


def cells(*puzzles):
    return b"".join(nf.Grid(puzzle).cells for puzzle in puzzles)


def written(format, write):
    out = io.BytesIO()
    with GridWriter(out, format) as writer:
        write(writer)
    return out.getvalue() if format in ("parquet", "xlsx") else out.getvalue().decode()


@pytest.mark.parametrize("format", OUTPUT_FORMATS)
@settings(max_examples=25)
@given(st.lists(ANY_GRID | st.sampled_from([*PUZZLES, EMPTY]).map(cells), min_size=1, max_size=6))
def test_every_writer_round_trips(format, grids):
    text = written(format, lambda writer: [writer.write(grid) for grid in grids])
    assert read(text) == read(text, format=format) == [str(nf.Grid(grid)) for grid in grids]


def test_block_is_exact_across_pieces():
    puzzles = PUZZLES * 200
    blocks = (lines(*map(" ".join, rows(puzzle, "0"))) for puzzle in puzzles)
    assert written("block", lambda writer: writer.write(cells(*puzzles))) == "\n".join(blocks)


def test_answers_give_puzzle_solution_and_status():
    chunk = Chunk("in", cells(A, B, C), [1, 2, 3])
    statuses = bytes([Status.SOLVED, Status.NONE, Status.MULTIPLE])

    def answer(writer):
        writer.write_answers(chunk, cells(solved(A), EMPTY, solved(C)), statuses)

    table = [[A, solved(A), "solved"], [B, "", "none"], [C, solved(C), "multiple"]]
    header, *body = csv.reader(io.StringIO(written("csv", answer)))
    assert (header, body) == (["puzzle", "solution", "status"], table)
    assert list(map(json.loads, written("jsonl", answer).splitlines())) == [
        {"puzzle": puzzle, "solution": solution or None, "status": status}
        for puzzle, solution, status in table
    ]
    assert written("line", answer) == lines(solved(A), EMPTY, solved(C))
    assert read(written("csv", answer)) == read(written("jsonl", answer)) == [A, B, C]


def test_words_follow_their_puzzles():
    def write(writer):
        writer.write_words(
            Chunk("in", cells(A, B, C), [1, 2, 3]), b"\0\0\1", ["no", "yes"], {1: "maybe\twhy"}
        )

    assert written("line", write) == lines(f"{A}\tno", f"{B}\tmaybe\twhy", f"{C}\tyes")


@pytest.mark.parametrize(("name", "start"), [("a.txt", A), ("a.CSV", "puzzle"), ("a.jsonl", "{")])
def test_extension_picks_the_format(tmp_path, name, start):
    nf.write(tmp_path / name, [A, nf.Grid(B), nf.Grid(C).rows()])
    assert (tmp_path / name).read_text().startswith(start)
    assert [str(grid) for grid in nf.read(tmp_path / name)] == [A, B, C]


def test_write_leaves_the_old_file_when_a_grid_is_bad(tmp_path):
    path = tmp_path / "a.txt"
    nf.write(path, [A])
    with pytest.raises(nf.MalformedPuzzle):
        nf.write(path, [B, "nonsense"])
    with pytest.raises(nf.InvalidOption):
        nf.write(path, [B], format="xls")
    for extension in (".npz", ".json"):
        with pytest.raises(nf.InvalidOption, match=f"cannot write {extension}"):
            nf.write(tmp_path / f"a{extension}", [B])
    nf.write(path, nf.read(path), format="block")
    assert list(nf.read(path)) == [nf.Grid(A)]


def test_convert_keeps_the_place_of_a_broken_record(sudoku):
    done = sudoku("convert", stdin=lines(A, B[:80], C))
    assert (done.returncode, done.stdout) == (1, lines(A, EMPTY, C))
    assert "<stdin>:2: 80 cells" in done.stderr


@pytest.mark.parametrize(
    "command",
    [
        ["check"],
        ["count"],
        ["rate"],
        ["rate", "--format", "csv"],
        ["rate", "--format", "jsonl"],
        ["explain"],
        ["explain", "--lang", "zh"],
        ["explain", "--json"],
    ],
    ids=" ".join,
)
def test_output_of_other_commands_is_read_back(sudoku, command):
    assert read(sudoku(*command, A, B).stdout) == [A, B]


def test_open_file_may_compress(tmp_path):
    with gzip.open(tmp_path / "out.csv.gz", "wt") as file:
        nf.write(file, [A])
    assert gzip.decompress((tmp_path / "out.csv.gz").read_bytes()).decode().split() == ["puzzle", A]
