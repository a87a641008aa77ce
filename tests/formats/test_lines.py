import pytest

import ninefold as nf
from tests.formats.helpers import EMPTY, A, B, C, lines, read, records, rows, solved, zeros

FORMS = {
    **{f"blank {mark}": lambda p, mark=mark: p.replace(".", mark) for mark in "0_*-xX$?:eo@#!"},
    "full width": lambda p: "".join(chr(ord(mark) + 0xFEE0) for mark in p),
    "indented": lambda p: f"\t {p}  ",
    "comment": lambda p: f"{p}#easy, 5 minutes",
    "coloured": lambda p: f"\x1b[1;32m{p}\x1b[0m",
    "rating": lambda p: f"{p} 7",
    "count and solution": lambda p: f"{p}:1:{solved(p)}",
    "solution first": lambda p: f"{solved(p)} {p}",
    "semicolons": lambda p: f"{p};11.9;11.9;11.3;someone",
    "numbered": lambda p: f"12. {p}",
    "named": lambda p: f"Puzzle 12: {p}",
    "SHA-256 of digits": lambda p: f"{'1234567890123456' * 4} {zeros(p)}",
    "quoted": lambda p: f'"{p}",',
    "assigned": lambda p: f"grid1 = '{p}'",
    "link with more": lambda p: f"https://example.org/a-b/?lang=en&s={zeros(p)}&d=3",
    "link path": lambda p: f"example.org/sudoku/{p}/",
    "link fragment": lambda p: f"https://example.org/#{p}",
    "in rows": lambda p: " ".join(rows(p)),
    "in rows with slashes": lambda p: "/".join(rows(p)) + " # easy",
    "rows parted by dots": lambda p: ".".join(map(",".join, rows(p, "0"))),
    "cell by cell": lambda p: " ".join(zeros(p)),
    "HoDoKu": lambda p: f":0100:5:{p.replace('.', '+5', 1)}:511 512::",
}

BROKEN = {
    B[:80]: "80 cells, expected 81",
    B + "1": "82 cells, expected 81",
    B[:80] + " 7": "80 cells, expected 81",
    B[:40]: "40 cells, expected 81",
    B[:20]: "20 cells, expected 81",
    B + C: "162 cells, expected 81",
    f"{B[:79]}:1:{solved(B)}": "79 cells, expected 81",
    f"{B[:30]}:1:{solved(B)}": "30 cells, expected 81",
    f"4.3E+80 {solved(B)}": "scientific notation",
    "4.30001E+80": "scientific notation",
    zeros(B).lstrip("0"): "leading zeros",
    B[:10] + "?" + B[11:]: "2:11: found '?' at r2c2",
    B[:40] + " " + B[41:]: "2:41: found ' ' at r5c5",
    B[:80] + "é": "2:81: found 'é' at r9c9",
    B[:5] + "\0" + B[6:]: "2:6: found '\\x00' at r1c6",
    B.replace(".", "?").replace("?", "q", 1): "found 'q' at r1c1",
    "." * 80: "80 cells, expected 81",
    "not a puzzle": "found 'not a puzzle'",
    "123456789": "1 row",
    "12345": "5 cells, expected 81",
    "A.3G" * 64: "not 16x16",
    "1..4" * 9: "not 6x6",
    "9" * 729: "729 characters",
}


@pytest.mark.parametrize("form", FORMS)
def test_puzzle_is_found_in_its_line(form):
    assert read(lines(*map(FORMS[form], (A, B, C)))) == [A, B, C]


@pytest.mark.parametrize("line", BROKEN, ids=BROKEN.values())
def test_broken_line_keeps_its_place(line):
    first, fault, last = read(lines(A, line, C))
    assert (first, last) == (A, C)
    assert fault.startswith("in:2:")
    assert BROKEN[line] in fault


@pytest.mark.parametrize("title", ["(Source: a paper)", '["Hard"]', "[Easy]", "{x: 1}", "a, b; c"])
def test_punctuation_in_a_title_does_not_change_the_format(title):
    assert read(lines(title, A, B)) == read(lines(title, *rows(A), "", *rows(B))) == [A, B]


def test_one_line_with_a_comma_does_not_make_a_table():
    assert read(lines(f"{A} # easy", *rows(B), f"{C}, hard")) == [A, B, C]


@pytest.mark.parametrize("gap", [" ", "\t", " and "])
def test_second_puzzle_on_a_line_is_warned_of_once(gap):
    warnings = []
    text = lines(*[A] * 100, f"{A} {solved(A)} # {B}", f"{B}{gap}{C}", f"{C}{gap}{A}")
    assert read(text, warnings) == [A] * 101 + [B, C]
    assert [(each.line, "several puzzles" in each.cause) for each in warnings] == [(102, True)]


def test_hashes_as_blanks_make_no_comment_in_a_file_with_another_blank():
    hashed = B.replace(".", "#")
    comments = ["#########", "### 111 ###", "# 12345678", f"#{C}", f"# {C[:80]}"]
    assert read(lines(*[A] * 70, *comments, hashed, C))[70:] == [B, C]


def test_header_of_one_column_is_not_a_title():
    assert "'abc'" in read(lines("puzzle", A, "abc", B))[1]


def test_empty_and_full_grids_are_puzzles():
    puzzles = [EMPTY, solved(A), A, solved(A), "123456789" * 9]
    assert read(lines(*puzzles, "0" * 81)) == [*puzzles, EMPTY]


def test_headings_and_rules_among_lines_are_no_records():
    assert read(lines("Easy", "-" * 80, A, "Hard", B, "=" * 81, C, "end")) == [A, B, C]
    assert read(lines(A, "Rating: 3", B, "Rating: 4")) == [A, B]


@pytest.mark.parametrize(("count", "warned"), [(2, False), (3, True), (1, True)])
def test_wrong_count_is_a_warning(count, warned):
    warnings = []
    assert read(lines(count, A, B), warnings) == [A, B]
    assert [warning.line for warning in warnings] == [1] * warned


def test_numbered_puzzles_are_not_a_count():
    warnings = []
    assert (read(lines(1, A, 2, B), warnings), warnings) == ([A, B], [])


def test_input_format_overrides_the_guess():
    assert read(lines(*rows(A)), format="line")[8] == "in:9: 9 cells, expected 81"
    assert "expected a row" in read(lines(A), format="block")[0]
    with pytest.raises(nf.InvalidOption):
        read(A, format="xls")


def test_candidates_of_729_characters_are_kept():
    cells = [mark if mark != "." else "19" for mark in A]
    text = "".join(d if d in cell else "." for cell in cells for d in "123456789")
    (record,) = records(text)
    assert str(record.grid) == A
    assert record.candidates == tuple(sum(1 << int(d) - 1 for d in cell) for cell in cells)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), ("hello", "no puzzles"), (lines(A, B), "second puzzle"), (A[:80], "80 cells")],
)
def test_parse_wants_exactly_one_puzzle(text, cause):
    with pytest.raises(nf.MalformedPuzzle, match=cause):
        nf.Grid.parse(text)
