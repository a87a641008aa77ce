"""Literals in code and data of any language, and lists of clues."""

import json

import pytest

from tests.formats.helpers import (
    PUZZLES,
    A,
    B,
    C,
    lines,
    numbers,
    read,
    records,
    rows,
    solved,
    zeros,
)


def each(puzzle, row, blank="0", cell="{}", comma=", ", between=",\n"):
    """The rows, each through a pattern."""
    cells = ([blank if m == "." else cell.format(m) for m in marks] for marks in rows(puzzle))
    return between.join(row.replace("@", comma.join(marks)) for marks in cells)


def clues(puzzle, first=1):
    return [(k // 9 + first, k % 9 + first, int(m)) for k, m in enumerate(puzzle) if m != "."]


BOXES = [k // 27 * 3 + k % 9 // 3 for k in range(81)]
QUOTED = {"blank": "'.'", "cell": "'{}'"}
LITERALS = {
    "Java": lambda p: f"int[][] grid = new int[][] {{\n{each(p, '  {@}')}\n}};",
    "Java rows": lambda p: f"int[][] grid = {{\n{each(p, 'new int[] {@}')}}};",
    "Java chars": lambda p: f"char[][] b = {{{each(p, '{@}', **QUOTED)}}};",
    "Java string": lambda p: f'String text = "{zeros(p)}";',
    "Java strings": lambda p: "String[] t = {\n" + each(p, '"@"', comma="") + "};",
    "joined rows": lambda p: "s = " + each(p, '"@\\n"', ".", comma=" ", between=" +\n") + ";",
    "joined bands": lambda p: f's = "{p[:27]}"\n + "{p[27:54]}"\n + "{p[54:]}";',
    "joined halves": lambda p: f's = ("{p[:41]}"\n "{p[41:]}")',
    "assigned rows": lambda p: lines(*(f"b[{k}] = {r};" for k, r in enumerate(numbers(p)))),
    "named rows": lambda p: lines(*(f"row{k} = {r}" for k, r in enumerate(numbers(p)))),
    "added rows": lambda p: each(p, "board.add(List.of(@));", between="\n"),
    "C flat": lambda p: f"static const int p[81] = {{ /* easy */\n{each(p, '@')},\n}};",
    "C comments": lambda p: (
        f"int p[9][9] = {{\n{each(p, '{@}, // it is (a row', between=chr(10))}\n}};"
    ),
    "C macro": lambda p: f'#define PUZZLE "{p}"\nint x = f("a");',
    "C#": lambda p: f"var b = new int[9, 9] {{\n{each(p, '{ @ }')} }};",
    "holes": lambda p: f"const b = [\n{each(p, '[@]', blank='', comma=',')}\n];",
    "holes as JavaScript counts": lambda p: f"const b = [\n{each(p, '[@,]', blank='')}\n];",
    "undefined": lambda p: f"const b = [{each(p, '[@]', blank='undefined')}];",
    "template": lambda p: (
        f"const b = parse(`\n{each(p, '  @', '.', comma=' ', between=chr(10))}\n`);"
    ),
    "escaped JSON": lambda p: f"load({json.dumps(json.dumps({'grid': numbers(p)}))});",
    "TypeScript": lambda p: f"export const b: number[][] = {numbers(p)};",
    "Rust": lambda p: f"let b: Vec<Vec<u8>> = vec![{each(p, 'vec![@]')}];",
    "Rust options": lambda p: f"let b = [{each(p, '[@]', 'None', 'Some({})')}];",
    "Rust bytes": lambda p: f"let b = [{each(p, '[@]', '0u8', '{}u8')}];",
    "OCaml": lambda p: f"let b = [|{each(p, '[|@|]', comma='; ', between=';' + chr(10))}|]",
    "Lisp array": lambda p: f"(setq b #2A({each(p, '(@)', '_', comma=' ', between=chr(10))}))",
    "after a remainder": lambda p: f"x = 5 % 3; b = {numbers(p)}",
    "Kotlin": lambda p: f"val b = arrayOf(\n{each(p, 'intArrayOf(@)')}\n)",
    "Go": lambda p: f"b := [9][9]int{{\n{each(p, '{@}')},\n}}",
    "Ruby": lambda p: f"b = [\n{each(p, '[@]', 'nil')}\n]",
    "Haskell": lambda p: (
        f"p :: [[Int]]\np = [ {each(p, '[@]', between=chr(10) + '  , ')} ] -- easy"
    ),
    "Lisp": lambda p: f"(define b '({each(p, '(@)', comma=' ', between=chr(10))}))",
    "Clojure": lambda p: f"(def b [{each(p, '[@]', comma=' ', between=chr(10))}])",
    "Prolog": lambda p: f"% it's easy\nproblem(1, [{each(p, '[@]', '_')}]).",
    "Prolog rows": lambda p: lines(*(f"row({k}, {r})." for k, r in enumerate(numbers(p), 1))),
    "notebook": lambda p: json.dumps(
        {"source": ["b = [\n", *(f"{r},\n" for r in numbers(p)), "]"]}
    ),
    "YAML fields": lambda p: "grid:\n" + each(p, "  - @", comma=",", between="\n"),
    "Prolog flat": lambda p: f"go :- sudoku([{each(p, '@', '_', comma=',')}]).",
    "Prolog with tabs": lambda p: f"easy(P) :- P = [\n{each(p, chr(9) + '[@]', '_', comma=',')}].",
    "Fortran 77": lambda p: f"      DATA G /\n{each(p, '     + @')}/\n      END",
    "Fortran": lambda p: "g = reshape((/ &\n" + each(p, "@", between=", &\n") + " /), (/9, 9/))",
    "cells as objects": lambda p: json.dumps(
        [[{"value": digit or None, "notes": [1, 2]} for digit in row] for row in numbers(p)]
    ),
    "MiniZinc": lambda p: f"n = 9;\nb = [| {each(p, '@', '_', between=' |' + chr(10))} |];",
    "MiniZinc options": lambda p: f"b = [| {each(p, '@', '<>', between=' |' + chr(10))} |];",
    "array2d": lambda p: f"b = array2d(1..9, 1..9, [\n{each(p, '@')}]);",
    "MATLAB": lambda p: f"B = [{each(p, '@', comma=' ', between=';' + chr(10))}];",
    "R": lambda p: f"b <- matrix(c({each(p, '@', 'NA')}), 9, 9, byrow = TRUE)",
    "question marks": lambda p: f"b = {numbers(p, '?')}",
    "YAML flow": lambda p: f"name: x\ngrid:\n{each(p, '  - [@]', between=chr(10))}",
    "YAML block": lambda p: "grid:\n" + each(p, "- - @", comma="\n  - ", between="\n"),
    "YAML strings": lambda p: "grid:\n" + each(p, "- '@'", comma="", between="\n"),
    "TOML": lambda p: f'[game]\nlevel = "easy"\ngrid = [\n{each(p, "  [@]")},\n]',
}
AROUND = f"""
class Solver {{
    // Don't touch (see 1, 2, 3).
    static final int[] BOX = {{{str(BOXES)[1:-1]}}};
    static final int[] DIGITS = {{1, 2, 3, 4, 5, 6, 7, 8, 9}};
    static final int[][] STEPS = {{{{0, 1, 0, 2}}, {{1, 0, 2, 0}}, {{0, 0, 1, 1}}, {{2, 2, 0, 0}}}};
    static final int[][] BANDS = {{{{0, 1, 2}}, {{3, 4, 5}}, {{6, 7, 8}}, {{0, 3, 6}}}};
    int[][] empty = {[[0] * 9] * 9};
    int box(int r, int c) {{ return BOX[r // 3][c % 3] + cells[(r % 3) * 9]; }}
    void show() {{
        print("+-------+-------+-------+", "123456789", "see https://example.org/?p=1");
        @
    }}
    int[][] solution = {numbers(solved(A))};
}}
"""


@pytest.mark.parametrize("name", LITERALS)
def test_literal_gives_its_puzzle(name):
    for puzzle in PUZZLES[:4]:
        assert read(LITERALS[name](puzzle)) == [puzzle]


@pytest.mark.parametrize("name", [name for name in LITERALS if "YAML" not in name])
def test_code_around_a_literal_yields_no_records(name):
    assert read(AROUND.replace("@", LITERALS[name](A))) == [A]


@pytest.mark.parametrize("name", LITERALS)
def test_each_literal_of_a_file_counts(name):
    assert read(lines(LITERALS[name](A), "", LITERALS[name](B))) == [A, B]


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (numbers(B)[:8], "8 rows"),
        ([numbers(B)[0][1:], *numbers(B)[1:]], "row has 8 cells"),
        ([[17, *numbers(B)[0][1:]], *numbers(B)[1:]], "'17' at r1c1"),
        (repr(B[:80]), "80 cells"),
        (repr(B[:60]), "60 cells"),
        (numbers(B)[:7], "7 rows"),
    ],
)
def test_broken_literal_in_code_is_named(broken, cause):
    first, fault = read(AROUND.replace("@", f"a = {numbers(A)};\nb = {broken};"))
    assert (first, cause in fault) == (A, True)


def test_literal_far_down_in_code():
    assert read("int f(int x) { return g(x); }\n" * 2500 + LITERALS["Java"](A)) == [A]


def objects(puzzle, names, first=1):
    return [dict(zip(names, clue, strict=True)) for clue in clues(puzzle, first)]


def all_cells(puzzle):
    return [
        {"row": k // 9, "col": k % 9, "value": int(d) or None} for k, d in enumerate(zeros(puzzle))
    ]


CLUES = {
    "triples": lambda p: lines(*(f"{r} {c} {d}" for r, c, d in clues(p))),
    "from zero": lambda p: lines(*(f"{r}\t{c}\t{d}" for r, c, d in clues(p, 0))),
    "three digits": lambda p: lines(*(f"{r}{c}{d}" for r, c, d in clues(p))),
    "counted": lambda p: lines(len(clues(p)), *(f"{r} {c} {d}" for r, c, d in clues(p))),
    "CSV": lambda p: lines("value,col,row", *(f"{d},{c},{r}" for r, c, d in clues(p))),
    "Chinese CSV": lambda p: lines("列,行,数字", *(f"{c},{r},{d}" for r, c, d in clues(p))),
    "header in a comment": lambda p: lines(
        "# col row value", *(f"{c} {r} {d}" for r, c, d in clues(p))
    ),
    "ended by zeros": lambda p: lines(*(f"{r} {c} {d}" for r, c, d in clues(p)), "0 0 0"),
    "wider CSV": lambda p: lines(
        '"row";"col";"note";"value"', *(f'"{r}";{c}.0;a;{d}' for r, c, d in clues(p))
    ),
    "named cells": lambda p: lines(*(f"r{r}c{c}={d}" for r, c, d in clues(p))),
    "words": lambda p: " ".join(f"{r}{c}{d}" for r, c, d in clues(p)) + "\n",
    "one line": lambda p: " ".join(f"{r} {c} {d}" for r, c, d in clues(p)) + "\n",
    "flat": lambda p: json.dumps([part for clue in clues(p) for part in clue]) + "\n",
    "JSON": lambda p: json.dumps(clues(p)) + "\n",
    "tuples": lambda p: f"givens = {clues(p, 0)}\n",
    "loose tuples": lambda p: lines(*clues(p)),
    "facts": lambda p: lines(*(f"clue({r},{c},{d})." for r, c, d in clues(p))),
    "objects": lambda p: json.dumps(objects(p, ("row", "column", "digit")), indent=1),
    "x and y": lambda p: json.dumps({"cells": objects(p, ("y", "x", "value"), 0)}),
    "all cells": lambda p: json.dumps(all_cells(p)),
    "cells in rows": lambda p: json.dumps([all_cells(p)[k : k + 9] for k in range(0, 81, 9)]),
}


@pytest.mark.parametrize("name", CLUES)
def test_list_of_clues_gives_its_puzzle(name):
    only_27 = "".join(m if k % 3 == k // 9 % 3 else "." for k, m in enumerate(solved(A)))
    for puzzle in (A, only_27, solved(A)):
        assert read(CLUES[name](puzzle)) == [puzzle]


@pytest.mark.parametrize("name", [name for name in CLUES if name not in ("loose tuples", "facts")])
def test_lists_of_clues_follow_one_another(name):
    assert read(CLUES[name](A) + "\n" + CLUES[name](B)) == [A, B]


def test_a_clue_on_each_line_of_json():
    assert read(lines(*map(json.dumps, objects(A, ("row", "col", "num"))))) == [A]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 3 9", "second digit for r1c3"),
        ("10 1 1", "outside"),
        ("1 1", "a clue"),
        ("NaN 1 1", "a clue"),
        (rows(B)[0], "a clue"),
        ("445x", "a clue"),
        ("r81=6", "a clue"),
        ("#N/A,1,1", "a clue"),
    ],
)
def test_bad_clue_is_named(line, cause):
    (fault,) = read(CLUES["triples"](A) + line)
    assert cause in fault


def test_digits_that_a_player_placed_are_no_clues():
    cells = [cell | {"fixed": A[k] != "."} for k, cell in enumerate(all_cells(solved(A)))]
    assert read(json.dumps([{"value": c["value"], "fixed": c["fixed"]} for c in cells])) == [A]
    (record,) = records(json.dumps(cells))
    assert (str(record.grid), str(record.position)) == (A, solved(A))


def test_variable_called_puzzle_is_no_record():
    assert read(f"struct Game {{\n  puzzle: String,\n}}\nlet b = {numbers(A)};") == [A]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("empty", [{}, {"centerPencilMarks": [1, 2], "c": None}])
def test_object_without_a_digit_is_an_empty_cell(empty, indent):
    grid = [[{"value": d, "given": True} if d else empty for d in row] for row in numbers(A)]
    assert read(json.dumps({"size": 9, "grid": grid}, indent=indent)) == [A]


def test_address_in_a_document_opens_no_comment():
    badge = "[![CI](https://example.org/b.svg)](https://example.org/ci)"
    assert read(lines(badge, "```python", f'solve("{A}")', "```")) == [A]


def test_table_of_indices_is_no_broken_grid():
    indices = [list(range(at, at + 9)) for at in range(0, 81, 9)]
    assert read(lines(f"board = {numbers(A)}", f"rows = {indices}")) == [A]


@pytest.mark.parametrize("name", ["board = [", "board = np.array([", "int[][] b = {"])
def test_literal_among_plain_puzzles_is_a_grid(name):
    literal = name + ",\n".join(map(str, numbers(B))) + "]"
    assert read(lines("Two ways", A, "", literal, "", *rows(C))) == [A, B, C]


@pytest.mark.parametrize("keys", ["012345678", "ABCDEFGHI", [f"c{k}" for k in range(1, 10)]])
def test_row_may_be_an_object_keyed_by_column(keys):
    grid = [dict(zip(keys, row, strict=True)) for row in numbers(A)]
    grid[0] = dict(reversed(grid[0].items()))
    for text in (json.dumps(grid), json.dumps({"puzzle": grid}), lines(*map(json.dumps, grid))):
        assert read(text) == [A]


def test_rows_of_lists_give_each_puzzle_once():
    assert read(lines(*(json.dumps([p, solved(p)]) for p in (A, B)))) == [A, B]
    assert read(json.dumps([[1, A, "easy"], [2, B, "hard"]])) == [A, B]
