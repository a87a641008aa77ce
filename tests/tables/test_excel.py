import io
import json
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Border, Side

import ninefold as nf
from tests import reference
from tests.formats.helpers import A, B, C, numbers, read, solved, zeros
from tests.tables.helpers import saved, workbook


def sheet(*things):
    """Rows in which each thing, a puzzle or rows of values, has its top left at a place."""
    cells = {}
    for (top, left), thing in things:
        for down, row in enumerate(numbers(thing, None) if isinstance(thing, str) else thing):
            cells |= {(top + down, left + across): v for across, v in enumerate(row)}
    height, width = (max(place[axis] for place in cells) + 1 for axis in (0, 1))
    return [[cells.get((row, column)) for column in range(width)] for row in range(height)]


@pytest.fixture(scope="module")
def hollow():
    """A puzzle whose first row and last column are empty."""
    for grid in map(str, nf.grids(50, seed=1, independent=True)):
        puzzle = "".join(
            "." if k < 9 or k % 9 == 8 or k % 4 == 0 else d for k, d in enumerate(grid)
        )
        if reference.verdict(puzzle) == "unique":
            return puzzle
    raise AssertionError("none found")


SPACED = [[*row[:3], None, *row[3:6], None, *row[6:]] for row in numbers(A, None)]
SHEETS = {
    "corner": ([((0, 0), A)], [A]),
    "far away": ([((300, 70), A)], [A]),
    "zeros": ([((2, 2), numbers(A))], [A]),
    "notes": ([((0, 0), [["Week", 3, 2024]]), ((2, 1), A), ((4, 11), [["stars", 4]])], [A]),
    "a far note": ([((0, 0), A), ((1, 70), [["note"]])], [A]),
    "labels": ([((1, 2), [range(1, 10)]), ((2, 1), [[k] for k in range(1, 10)]), ((2, 2), A)], [A]),
    "letters": ([((0, 1), ["ABCDEFGHI"]), ((1, 0), [[k] for k in range(1, 10)]), ((1, 1), A)], [A]),
    "side by side": ([((1, 1), A), ((1, 11), B), ((11, 1), C)], [A, B, C]),
    "staggered": ([((0, 0), A), ((4, 12), B)], [A, B]),
    "touching": ([((0, 0), A), ((9, 0), B)], [A, B]),
    "boxes apart": ([((0, 0), [*SPACED[:3], [], *SPACED[3:6], [], *SPACED[6:]])], [A]),
    "a table under a title": ([((1, 2), [["Mine"], [], ["id", "quiz"], [1, A], [2, B]])], [A, B]),
    "a column": ([((0, 0), [[zeros(A)], [zeros(B)]])], [A, B]),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_gives_its_puzzles(name):
    things, puzzles = SHEETS[name]
    assert read(workbook(sheet(*things))) == puzzles


def test_every_sheet_is_read():
    assert read(workbook([["Read me"]], sheet(((3, 3), A)), [["puzzle"], [B]])) == [A, B]


def test_empty_edges_are_found_by_the_solution_or_the_borders(hollow):
    assert read(workbook(sheet(((3, 3), hollow)))) == [hollow]

    def frame(sheet):
        for row in sheet["D4:L12"]:
            for cell in row:
                cell.border = Border(left=Side("thin"))

    loose = hollow[:40] + hollow[40:].translate(str.maketrans("1234", "...."))
    loose = loose.translate(str.maketrans("12", ".."))
    assert "cannot tell" in read(workbook(sheet(((3, 3), loose))))[0]
    assert read(workbook(sheet(((3, 3), loose)), change=frame)) == [loose]


def test_faults_name_their_row():
    typo = numbers(A, None)
    typo[1][1] = "l"
    assert read(workbook(sheet(((4, 0), typo))))[0].startswith("in:5: found 'l' at r2c2")
    assert "12x12" in read(workbook([[1] * 12] * 12))[0]
    rounded = read(workbook([["puzzle", "solution"], [A, solved(A)], [4.3e80, solved(B)]]))
    assert rounded[0] == A and "in:3: the puzzle is a number in scientific" in rounded[1]


def test_what_is_no_workbook_is_refused():
    whole = saved("xlsx", [{"puzzle": A}])
    with pytest.raises(nf.UnreadableInput, match=r"broken \.xlsx"):
        read(whole[:-40])
    swollen = io.BytesIO(whole)
    with zipfile.ZipFile(swollen, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", bytes(65 << 20))
    with pytest.raises(nf.UnreadableInput, match="limit of 64 MiB"):
        read(swollen.getvalue())


def test_what_is_written_stays_text(sudoku, tmp_path):
    notes = ["=1+1", "http://example.org", "007", "<r><t>x</t></r>", 10**20]
    table = saved("jsonl", [{"puzzle": zeros(A), "note": note} for note in notes])
    for name in ("a.xlsx", "b.xlsx"):
        assert sudoku("solve", "-o", name, stdin=table).returncode == 0
    _, *rows = openpyxl.load_workbook(tmp_path / "a.xlsx").active.rows
    assert {(cell.data_type, cell.number_format) for row in rows for cell in row} == {("s", "@")}
    assert [[cell.value for cell in row] for row in rows] == [
        [A, solved(A), "solved", str(note)] for note in notes
    ]
    assert (tmp_path / "a.xlsx").read_bytes() == (tmp_path / "b.xlsx").read_bytes()


def test_text_that_excel_would_cut_is_refused(sudoku, tmp_path):
    done = sudoku(
        "convert", "-o", "a.xlsx", stdin=saved("jsonl", [{"puzzle": A, "n": "x" * 40000}])
    )
    assert (done.returncode, (tmp_path / "a.xlsx").exists()) == (2, False)
    assert "32,767 characters" in done.stderr


def test_control_characters_come_back(sudoku, tmp_path):
    row = {"puzzle": A, "note": "a\x01b\rc"}
    (tmp_path / "in.jsonl").write_text(json.dumps(row), encoding="utf-8")
    sudoku("convert", tmp_path / "in.jsonl", "-o", tmp_path / "out.xlsx")
    assert json.loads(sudoku("convert", tmp_path / "out.xlsx", "--format", "jsonl").stdout) == row


def test_stated_rule_is_not_dropped():
    titled = workbook(sheet(((0, 0), [["Anti-knight sudoku"]]), ((4, 3), A)))
    with pytest.raises(nf.UnreadableInput, match="in:1: this states the rule 'Anti-knight'"):
        read(titled)
    assert read(titled, added_rules=["antiknight"]) == [A]
    first, fault = read(workbook([["puzzle", "variant"], [A, "classic"], [B, "thermo"]]))
    assert (first, "'thermo'" in fault) == (A, True)
