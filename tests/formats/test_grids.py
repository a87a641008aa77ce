"""Nine-row grids and sheets."""

import random

import pytest

from tests import reference
from tests.formats.helpers import (
    EMPTY,
    PUZZLES,
    A,
    B,
    C,
    drawn,
    lines,
    many,
    read,
    records,
    rows,
    solved,
)
from tests.formats.layouts import EDGE, FRAMED, LAYOUTS, OPEN, SPACED, laid_out

# Unique in spite of an empty row, which `with_empty_row` can move anywhere.
GAPPED = "." * 9 + solved(A)[9:].replace("1", ".").replace("2", ".", 3)


def with_empty_row(row):
    order = [0, 1, 2]
    order[0], order[row % 3] = order[row % 3], order[0]
    bands = [[rows(GAPPED)[k] for k in order], rows(GAPPED)[3:6], rows(GAPPED)[6:]]
    bands[0], bands[row // 3] = bands[row // 3], bands[0]
    return "".join(map("".join, bands))


@pytest.mark.parametrize("name", LAYOUTS)
def test_layout_gives_its_puzzles(name):
    for puzzles in ([A], PUZZLES, [A, solved(B), C]):
        assert read(laid_out(name, puzzles)) == puzzles


@pytest.mark.parametrize("name", LAYOUTS)
def test_layout_gives_grids_that_are_no_proper_puzzles(name):
    """Where empty rows look like rules, the reader may give up, but not without a word."""
    puzzles, warnings = [A, "11" + "." * 79, "1" + "." * 79 + "1", solved(B), C], []
    found = records(laid_out(name, puzzles), warnings)
    is_exact = [str(record.grid) for record in found] == puzzles
    assert is_exact == (name not in AMBIGUOUS)
    assert is_exact or warnings or any(record.fault for record in found)


AMBIGUOUS = {"sheet with spacers"}


@pytest.mark.parametrize("name", LAYOUTS)
def test_empty_row_is_not_decoration(name):
    assert reference.verdict(GAPPED) == "unique"
    for row in range(9):
        puzzle = with_empty_row(row)
        for puzzles in ([puzzle], [A, puzzle, puzzle, B], [puzzle, A]):
            assert read(laid_out(name, puzzles)) == puzzles, row


@pytest.mark.parametrize("damage", ["lost", "doubled", "short", "long", "letter"])
@pytest.mark.parametrize("name", LAYOUTS)
def test_broken_row_costs_only_its_own_grid(name, damage):
    rng = random.Random(f"{name} {damage}")
    draw, after = LAYOUTS[name]
    for _ in range(4):
        puzzles = many(7, rng.random())
        puzzles = [p for p in puzzles if "." * 9 not in rows(p)]
        drawings = [draw(puzzle) for puzzle in puzzles]
        victim = rng.randrange(len(puzzles))
        drawing = drawings[victim]
        at = rng.choice([k for k, line in enumerate(drawing) if set(line) & set("123456789")])
        line = drawing[at]
        digit = next(mark for mark in line if mark in "123456789")
        sheet = next((mark for mark in ",;\t" if mark in line), "")
        drawing[at : at + 1] = {
            "lost": [],
            "doubled": [line, line],
            "short": [line.replace(sheet or digit, "", 1)],
            "long": [line.replace(digit, digit + sheet + digit, 1)],
            "letter": [line.replace(digit, "q", 1)],
        }[damage]
        found = records("".join(lines(*drawing, *after) for drawing in drawings))
        got = [None if record.fault else str(record.grid) for record in found]
        if got[victim] and (name, damage) in TOLERATED:
            puzzles[victim] = got[victim]  # the other grids must still be right
        elif len(got) == len(puzzles) + 1 and damage == "doubled":
            got.remove(None)  # a spare row at the edge of a grid may be a record of its own
        else:
            puzzles[victim] = None
        assert got == puzzles, lines(*drawing)


# Damage that leaves another well-formed grid.
TOLERATED = {
    ("a bar for each cell", "short"),
    ("Markdown table", "short"),
    ("open frame with spaces", "short"),
    ("sheet with spacers", "lost"),
}


def test_rows_of_two_short_grids_do_not_make_one():
    for first, second in zip(many(30), many(30, seed=2), strict=True):
        found = records(lines(*rows(first)[:6], "", *rows(second)[:3], "", *rows(C)))
        assert [bool(record.fault) for record in found] == [True, True, False]


def test_stray_blank_line_inside_a_grid_is_harmless():
    assert read(lines(*rows(A)[:4], " ", *rows(A)[4:], "", *rows(B))) == [A, B]


def test_conflict_in_a_file_without_separators_shifts_nothing():
    puzzles = many(20)
    puzzles[8] = "1" + "." * 8 + "1" + "." * 71
    assert read(laid_out("block without separators", puzzles)) == puzzles


def test_missing_row_among_grids_that_prove_nothing_is_never_guessed_at():
    sparse = [puzzle[:40].replace("5", ".") + "." * 41 for puzzle in (A, B, C)]
    found = records(lines(*[row for puzzle in sparse for row in rows(puzzle)][1:]), format="text")
    assert all(record.fault for record in found)


def test_grid_of_dashes_alone_is_empty():
    assert read(lines(*rows(A, "-"), "", *rows(EMPTY, "-"))) == [A, EMPTY]


def test_rule_does_not_stand_in_for_a_missing_row():
    assert "8 rows" in read(lines("---------", *rows(A)[1:]))[0]


@pytest.mark.parametrize("names", ["123456789", "ABCDEFGHJ", [f"r{k}" for k in range(1, 10)]])
@pytest.mark.parametrize("row", [" " + SPACED, " |" + OPEN + " |"])
@pytest.mark.parametrize("top", ["", "  1 2 3 4 5 6 7 8 9", "  A B C   D E F   G H I"])
def test_labels_of_rows_and_columns_are_not_cells(names, row, top):
    def labelled(puzzle):
        return lines(top, *map("".join, zip(names, drawn(puzzle, row), strict=True)), "")

    assert read(labelled(A) + labelled(B)) == [A, B]


def test_rows_may_be_called_rows():
    named = [f"Row {k}: {row}" for k, row in enumerate(rows(B), 1)]
    assert read(lines("Easy", *rows(A), "Hard", *named)) == [A, B]


def test_first_row_that_counts_to_nine_is_a_row():
    relabel = str.maketrans(solved(A)[:9], "123456789")
    grid = solved(A).translate(relabel)
    for name in ("block", "block without separators", "frame", "sheet"):
        assert read(laid_out(name, [grid] * 3)) == [grid] * 3


def test_pencil_marks_are_kept():
    cells = [mark if mark != "." else "258" for mark in A]
    body = [FRAMED.format(*cells[at : at + 9]) for at in range(0, 81, 9)]
    (record,) = records(lines(EDGE, *body, EDGE))
    assert str(record.grid) == A
    assert record.candidates == tuple(sum(1 << int(d) - 1 for d in cell) for cell in cells)


@pytest.mark.parametrize(("last", "cause"), [("", "row has 8 cells"), ("2q", "'2q' at r2c9")])
def test_broken_row_of_pencil_marks_is_one_fault(last, cause):
    body = [FRAMED.format(*(d.strip(".") or "1234578" for d in row)) for row in rows(A)]
    body[1] = FRAMED.format(*["1234578"] * 8, last)
    (fault,) = read(lines(*body))
    assert fault.startswith("in:2:")
    assert cause in fault


def test_sudocue_progress_gives_the_original_clues():
    cells = [given if given != "." else f"u{d}" for given, d in zip(A, solved(A), strict=True)]
    assert read(lines(*(" ".join(cells[at : at + 9]) for at in range(0, 81, 9)))) == [A]


def test_simple_sudoku_copy_gives_the_original_clues():
    def framed(puzzle):
        return lines(
            *drawn(puzzle, " |{}{}{}|{}{}{}|{}{}{}|", " |---+---+---|", " *-----------*"), ""
        )

    assert read(framed(A) + framed(solved(A)[:20] + A[20:]) + framed(B)) == [A, B]


def test_solutions_printed_after_their_puzzles_are_skipped_with_a_warning():
    pairs = [A, solved(A), B, solved(B)]
    for text in (lines(*pairs), laid_out("compact", pairs)):
        warnings = []
        assert (read(text, warnings), len(warnings)) == ([A, B], 1)
        assert read(text, format="text") == pairs
    assert read(laid_out("qqwing", pairs[:2])) == [A]
    assert read(lines("Puzzle", *rows(A), "Solution:", *rows(solved(A)))) == [A]


def sheet(puzzle, before="", after="", blank=""):
    return [before + ",".join(d.strip(".") or blank for d in row) + after for row in rows(puzzle)]


def numbered(puzzle, names):
    return [f"{name},{row}" for name, row in zip(names, sheet(puzzle), strict=True)]


SHEETS = {
    "title row": lambda p: ["My sudoku,,,,,,,,", *sheet(p)],
    "dated": lambda p: ["2024-01-05,,,,,,,,", *sheet(p)],
    "hashes": lambda p: sheet(p, blank="#"),
    "a year": lambda p: ["2024", *sheet(p)],
    "short title": lambda p: ["Monday, 3 June", *sheet(p)],
    "title and empty row": lambda p: ["数独,,,,,,,,", ",,,,,,,,", *sheet(p), ",,,,,,,,"],
    "letters above": lambda p: ["A,B,C,D,E,F,G,H,I", *sheet(p)],
    "numbers above": lambda p: ["1,2,3,4,5,6,7,8,9", *sheet(p)],
    "pandas without index": lambda p: ["0,1,2,3,4,5,6,7,8", *sheet(p, blank="0")],
    "pandas": lambda p: [",0,1,2,3,4,5,6,7,8", *numbered(p, range(9))],
    "letters aside": lambda p: [",1,2,3,4,5,6,7,8,9", *numbered(p, "ABCDEFGHI")],
    "r and c": lambda p: [
        "row," + ",".join(f"c{k}" for k in range(1, 10)),
        *numbered(p, [f"r{k}" for k in range(1, 10)]),
    ],
    "starting at C2": lambda p: [",,,,,,,,,,", *sheet(p, before=",,")],
    "labels as floats": lambda p: numbered(p, [f"{k}.0" for k in range(1, 10)]),
    "stray blank line": lambda p: [*sheet(p)[:2], " ", *sheet(p)[2:], "Next"],
    "trailing commas": lambda p: sheet(p, after=","),
    "trimmed": lambda p: [row.rstrip(",").replace(",", "\t") for row in sheet(p)],
    "quoted": lambda p: ['"' + row.replace(",", '","') + '"' for row in sheet(p)],
    "floats": lambda p: [",".join(d.strip(".") and d + ".0" for d in row) for row in rows(p)],
    "boxes set apart": lambda p: drawn(p, "{},{},{},,{},{},{},,{},{},{}", "," * 10, blank=""),
}


@pytest.mark.parametrize("name", SHEETS)
def test_sheet_gives_its_puzzle(name):
    for puzzle in (A, *map(with_empty_row, (0, 3, 8))):
        assert read(lines(*SHEETS[name](puzzle))) == [puzzle]
        assert read(lines(*SHEETS[name](puzzle), *SHEETS[name](B)), format="csv") == [puzzle, B]


def test_empty_row_that_could_go_either_way_is_warned_of():
    warnings = []
    sparse = "." * 9 + "1" + "." * 61 + "." + "2" + "." * 8
    read(lines(*sheet(sparse), ",,,,,,,,"), warnings)
    assert "empty row" in str(warnings[0])


@pytest.mark.parametrize("damage", ["missing", "short", "long"])
def test_a_bad_row_among_sparse_grids_without_separators_shifts_nothing(damage):
    # With 17 clues, rows of two puzzles often fit together without repeating a digit.
    sparse = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
    rng = random.Random(1)
    puzzles = [reference.shuffled(sparse, rng) for _ in range(120)]
    for broken in range(40, 60):
        lines = [row for puzzle in puzzles for row in rows(puzzle, "0")]
        at = 9 * broken + rng.randrange(9)
        lines[at : at + 1] = {"missing": [], "short": [lines[at][1:]], "long": [lines[at] + "0"]}[
            damage
        ]
        found = read("\n".join(lines))
        assert "expected 9" in found.pop(broken)
        assert found == puzzles[:broken] + puzzles[broken + 1 :]
