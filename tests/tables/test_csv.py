import csv
import io

import pytest

from ninefold.errors import UnreadableInput
from tests.formats.helpers import EMPTY, A, B, C, lines, many, numbers, read, rows, solved, zeros

CELL_NAMES = ",".join(f"r{r}c{c}" for r in range(1, 10) for c in range(1, 10))


def cells(puzzle, blank=""):
    return ",".join(mark.strip(".") or blank for mark in puzzle)


# A header, and the row for puzzle p with number k.
TABLES = {
    "Kaggle": ("quizzes,solutions", lambda k, p: f"{zeros(p)},{solved(p)}"),
    "no header": (None, lambda k, p: f"{zeros(p)},{solved(p)}"),
    "solution first": ("solution,puzzle", lambda k, p: f"{solved(p)},{p}"),
    "solution first, no header": (None, lambda k, p: f"{k},{solved(p)},{p},2.5"),
    "unknown names": ("n,a,b", lambda k, p: f"{k},{solved(p)},{p}"),
    "puzzle is the id": ("puzzle,grid", lambda k, p: f"{k},{p}"),
    "named among two": ("canonical,puzzle", lambda k, p: f"{EMPTY[1:]}1,{p}"),
    "semicolons": ("Nr;Puzzle;Rating", lambda k, p: f"{k};{p};2,5"),
    "tabs": ("id\tquestion", lambda k, p: f"{k}\t{p}"),
    "Markdown": ("| id | puzzle |", lambda k, p: f"| {k} | {p} |"),
    "quoted": ('"note","puzzle"', lambda k, p: f'"a, ""b""","{p}"'),
    "formula": ("who,what,puzzle", lambda k, p: f'al,"=HYPERLINK(""<?xml ?>"")",{p}'),
    "spaces": ("id, puzzle", lambda k, p: f"{k}, {p} "),
    "note of two lines": ("note,puzzle", lambda k, p: f'"one\ntwo",{p}'),
    "last note of two lines": ("puzzle,note", lambda k, p: f'{p},"one\n\ntwo, three"'),
    "kept as text": ("id,puzzle", lambda k, p: f'{k},="{zeros(p)}"'),
    "apostrophe": ("id,puzzle", lambda k, p: f"{k},'{zeros(p)}"),
    "list in a field": ("id,puzzle", lambda k, p: f'{k},"{numbers(p)}"'),
    "titled": ("sep=,\nMy puzzles,\n,\nid,puzzle", lambda k, p: f"{k},{p}"),
    "pandas": (",0,1", lambda k, p: f"{k},{p},{solved(p)}"),
    "R": ('"puzzle","n"', lambda k, p: f'"{k}","{p}",1'),
    "one column": ("puzzle", lambda k, p: p),
    "81 fields": (None, lambda k, p: cells(p, "0")),
    "81 fields and a comma": (None, lambda k, p: cells(p) + ","),
    "81 floats": (None, lambda k, p: ",".join(d.strip(".") and f"{d}.0" for d in p)),
    "81 named fields": (CELL_NAMES, lambda k, p: cells(p)),
    "81 fields with id": (f"id,{CELL_NAMES},level", lambda k, p: f"{k},{cells(p)},easy"),
    "81 fields from pandas": (
        "," + ",".join(map(str, range(81))),
        lambda k, p: f"{k},{cells(p, '0')}",
    ),
    "81 numbered fields": (None, lambda k, p: f"{k},{cells(p, '0')}"),
    "162 fields": (None, lambda k, p: f"{cells(p, '0')},{cells(solved(p))}"),
}


def table(name, puzzles):
    header, row = TABLES[name]
    return lines(*[header] * bool(header), *(row(k, p) for k, p in enumerate(puzzles, 1)))


def parsed(text):
    return list(csv.reader(io.StringIO(text)))


@pytest.mark.parametrize("name", TABLES)
def test_table_gives_its_puzzles(name):
    assert read(table(name, [A, B, C])) == [A, B, C]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"2,,{solved(B)}", "missing"),
        (f"2,{B[:70]},{solved(B)}", "70 cells"),
        (f"2,#VALUE!,{solved(B)}", "'#VALUE!'"),
        (f"2,4.3E+80,{solved(B)}", "scientific notation"),
        (f"{B},{solved(B)}", "2 fields, expected 3"),
        ("2", "1 fields, expected 3"),
        (f'"2,{B},{solved(B)}', "1 fields, expected 3"),
    ],
)
@pytest.mark.parametrize("place", range(3))
def test_broken_row_keeps_its_place_and_its_solution_is_not_read(row, cause, place):
    body = [f"1,{A},{solved(A)}", f"3,{C},{solved(C)}"]
    body.insert(place, row)
    found = read(lines("id,puzzle,solution", *body))
    fault = found.pop(place)
    assert found == [A, C]
    assert fault.startswith(f"in:{place + 2}: ")
    assert cause in fault


def test_solutions_are_not_read_when_every_puzzle_is_lost():
    assert "missing" in read(lines("puzzle,solution", f",{solved(A)}"))[0]
    assert "scientific" in read(lines(f"4,3E+80;{solved(A)}", f"1,2E+79;{solved(B)}"))[0]


def test_spreadsheet_error_is_not_a_comment():
    assert "'#NUM!'" in read(lines("puzzle,solution", f"#NUM!,{solved(A)}"))[0]
    assert "'#DIV/0!' at r1c1" in read(lines(cells(A), "#DIV/0!" + cells(B)))[1]


def test_broken_rows_of_81_fields():
    found = read(lines(cells(A), cells(B[:80]), cells("q" + B[1:]), cells(B + "1"), cells(C)))
    assert [text[:19] for text in found[1:4]] == [
        "in:2: 80 cells, exp",
        "in:3: found 'q' at ",
        "in:4: 82 cells, exp",
    ]
    assert (found[0], found[4]) == (A, C)


def test_empty_rows_comments_and_repeated_headers_are_no_records():
    assert read(lines("id,puzzle", f"1,{A}", ",", "", "# more", "id,puzzle", f"2,{B}")) == [A, B]


def test_column_settles_an_ambiguous_table():
    text = lines("easy,hard", f"{A},{B}")
    with pytest.raises(UnreadableInput, match=r"easy and hard .* --column"):
        read(text)
    assert [read(text, column=column) for column in ("easy", "HARD", 2)] == [[A], [B], [B]]
    with pytest.raises(UnreadableInput, match="no column 'medium'; give one of easy, hard"):
        read(text, column="medium")


def test_column_is_not_ignored_in_silence():
    warnings = []
    assert read(lines(*rows(A)), warnings, column="puzzle") == [A]
    assert "does not apply" in str(warnings[0])


def test_solving_keeps_the_other_columns(sudoku):
    puzzles = many(10) * 1000
    body = [[str(k), p, "-1", "2020-01-02"] for k, p in enumerate(puzzles)]
    body[5000][3] = 'é, "quoted"\nand more'
    body[9000][1] = "lost"
    text = io.StringIO()
    csv.writer(text).writerows([["id", "quiz", "score", "note"], *body])
    done = sudoku("solve", "--format", "csv", stdin=text.getvalue())
    answers = [[solved(p), "solved"] for p in puzzles]
    answers[9000] = ["", "malformed"]
    header, *written = parsed(done.stdout)
    assert header == ["id", "quiz", "score", "note", "solution", "status"]
    assert written == [row + answer for row, answer in zip(body, answers, strict=True)]


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1", "＝1"])
@pytest.mark.parametrize("command", ["solve", "convert"])
def test_formula_stays_text(sudoku, command, formula):
    text = lines(f"puzzle,{formula.strip()}", f"{A},{formula}", f"{A.replace('.', '-')},-1.5")
    header, first, second = parsed(sudoku(command, "--format", "csv", stdin=text).stdout)
    assert (header[1], first[1]) == (f"'{formula.strip()}", f"'{formula}")
    assert second[:2] == [A, "-1.5"]


def test_column_with_the_name_of_an_answer_is_kept_under_another(sudoku):
    done = sudoku("solve", "--format", "csv", stdin=lines("puzzle;solution;status", f"{A};?;to,do"))
    assert parsed(done.stdout) == [
        ["puzzle", "input_solution", "input_status", "solution", "status"],
        [A, "?", "to,do", solved(A), "solved"],
    ]


def test_later_inputs_fit_the_first_header(sudoku, tmp_path):
    (tmp_path / "a.csv").write_text(lines("id,puzzle", f"1,{A}"))
    (tmp_path / "b.csv").write_text(lines("quiz,note,id", f"{B},hello,2"))
    done = sudoku("convert", "a.csv", "b.csv", C, "--format", "csv")
    assert parsed(done.stdout) == [["id", "puzzle"], ["1", A], ["2", B], ["", C]]
    assert "b.csv: left out note" in done.stderr


def test_81_fields_become_one_column(sudoku):
    done = sudoku("convert", "--format", "csv", stdin=table("81 fields with id", [A]))
    assert parsed(done.stdout) == [["id", "puzzle", "level"], ["1", A, "easy"]]


@pytest.mark.parametrize(("note", "encoding"), [("简单的题", "gbk"), ("Débutant größer", "cp1252")])
def test_kept_text_arrives_as_utf8(sudoku, note, encoding):
    text = lines("puzzle,note", f"{A},{note}").encode(encoding)
    assert parsed(sudoku("convert", "--format", "csv", stdin=text).stdout)[1] == [A, note]


def test_an_id_of_16_digits_is_no_rival_to_a_9x9_column():
    assert read(lines("id,text", f"{1:016},{A}", f"{2:016},{B}")) == [A, B]
