"""Files as people save them, and broken ones, from tests/data/formats."""

import gzip
import re
from pathlib import Path

import pytest

import ninefold as nf
from ninefold.errors import UnreadableInput
from tests.formats.helpers import A, B, Dribble, lines, read, records, rows

DATA = Path(__file__).parent.parent / "data" / "formats"
ACCEPTED = sorted(
    path
    for kind in ("accepted", "wild")
    for path in (DATA / kind).iterdir()
    if path.suffix != ".expected"
)
ASCII = [path for path in ACCEPTED if path.read_bytes().isascii()]

REFUSED = {
    "binary_picture.png": (None, "no Sudoku grid in the picture"),
    "csv_leading_zeros_dropped.csv": (3, "leading zeros"),
    "csv_scientific_notation.csv": (2, "scientific notation"),
    "empty_file.txt": (None, "empty"),
    "last_grid_truncated.txt": (11, "6 rows"),
    "letter_in_a_cell.txt": (2, "'l' at r6c6"),
    "line_of_80_cells.txt": (2, "80 cells, expected 81"),
    "row_of_10_then_row_of_8.txt": (3, "row has 10 cells"),
    "row_of_8_cells.txt": (14, "row has 8 cells"),
    "sukaku_without_givens.txt": (1, "no solved cell"),
}

RESAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "doubled CR": lambda text: text.replace("\n", "\r\r\n").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
    "code fence": lambda text: f"```\n{text}\n```\n".encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzip of UTF-16": lambda text: gzip.compress(text.encode("utf-16")),
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
}


def expected(path):
    return path.with_suffix(".expected").read_text().split()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("path", ACCEPTED, ids=lambda path: path.stem)
def test_sample_gives_its_puzzles(path):
    assert [str(grid) for grid in nf.read(path)] == expected(path)
    assert read(Dribble(path.read_bytes(), [1])) == expected(path)


@pytest.mark.parametrize("way", RESAVED)
def test_samples_read_the_same_however_they_are_saved(way):
    for path in ASCII:
        assert read(RESAVED[way](path.read_text())) == expected(path), path.name


ODD = {
    "ampl.dat": None,
    "dimacs.cnf": "DIMACS",
    "dot_row_separator.txt": None,
    "facts.lp": None,
    "json_index_keys.json": "no puzzles",
    "variant_rules.json": "anti_knight",
    "xml.xml": None,
}


@pytest.mark.parametrize("name", ODD)
def test_odd_sample_is_read_or_refused_whole(name):
    path = DATA / "odd" / name
    if ODD[name]:
        with pytest.raises(nf.SudokuError, match=ODD[name]):
            next(nf.read(path))
    else:
        assert [str(grid) for grid in nf.read(path)] == expected(path)


def test_formula_without_its_header_invents_no_puzzles():
    clauses = (DATA / "odd" / "dimacs.cnf").read_text("utf-8").partition("\n")[2]
    with pytest.raises(UnreadableInput, match="none of the records"):
        records(clauses * 30)


@pytest.mark.parametrize("name", REFUSED)
def test_broken_sample_is_named_with_its_line_and_cause(name):
    line, cause = REFUSED[name]
    path = DATA / "refused" / name
    with pytest.raises(nf.SudokuError) as caught:
        list(nf.read(path))
    assert (caught.value.source, caught.value.line) == (str(path), line)
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("title", "blank", "encoding"),
    [
        ("第1题 简单", "０", "gbk"),
        ("数独", "□", "gbk"),
        ("Niveau élevé – n° 1", "·", "cp1252"),
        ("Größe", "–", "cp1252"),
        ("Лёгкая", "\u3000.", "utf-8"),
    ],
)
def test_titles_and_blanks_in_legacy_encodings(title, blank, encoding):
    text = lines(title, *rows(A, blank), title, *rows(B, blank))
    assert read(text.encode(encoding)) == [A, B]


def test_joined_files_keep_their_puzzles():
    marked = [lines(puzzle).encode("utf-8-sig") for puzzle in (A, B)]
    assert read(b"".join(marked) + b"\x1a") == [A, B]
    assert read(b"".join(map(gzip.compress, marked)) + bytes(100)) == [A, B]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(lines(A, B).encode(), mtime=0)[:-12], "cut short"),
        (b"\x1f\x8b" + bytes(range(100)), "damaged"),
        (b"PK\x03\x04" + A.encode(), "zip archive"),
        (b"%PDF-1.4\n" + A.encode(), "PDF"),
        (bytes(range(256)) * 9, "binary data"),
        (bytes(5000), "binary data"),
        (b" \r\n\n", "empty"),
        (b"\xef\xbb\xbf", "empty"),
        (b"# nothing but a comment\nand a title\n", "no puzzles"),
    ],
)
def test_input_without_puzzles_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnreadableInput, match=cause):
        records(data)


def test_every_example_in_the_manual_holds_the_same_puzzle():
    page = (DATA.parents[2] / "docs" / "formats.md").read_text("utf-8")
    examples = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    found = [read(example) for example in examples]
    assert len(examples) > 8
    assert all(found)
    assert {puzzle for puzzles in found for puzzle in puzzles} == {str(nf.Grid(found[0][0]))}
