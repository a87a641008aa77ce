"""JSON, lists in code, and XML."""

import io
import json
import pprint

import numpy as np
import pytest

import ninefold as nf
from ninefold.errors import UnreadableInput
from ninefold.formats.reading.dispatch import read_chunks
from tests.formats.helpers import A, B, C, lines, many, numbers, read, rows, solved, zeros


def flat(puzzle):
    return [digit for row in numbers(puzzle) for digit in row]


VALUES = {
    "string": lambda p: p,
    "rows of numbers": numbers,
    "null": lambda p: numbers(p, None),
    "minus one": lambda p: numbers(p, -1),
    "dots": lambda p: numbers(p, "."),
    "empty strings": lambda p: numbers(p, ""),
    "floats": lambda p: [[float(digit) for digit in row] for row in numbers(p)],
    "flat": flat,
    "row strings": rows,
    "text of nine lines": lambda p: lines(*rows(p)),
    "object": lambda p: {"id": 1, "solution": solved(p), "puzzle": p, "tags": ["a", "b"]},
    "object with grids": lambda p: {"solution": numbers(solved(p)), "board": numbers(p)},
    "saved game": lambda p: {"board": solved(p)[:30] + p[30:], "givens": p},
    "unknown key": lambda p: {"name": "Monday's", "start": flat(p), "answer": solved(p)},
    "nested": lambda p: {"newboard": {"grids": [{"value": numbers(p), "solution": solved(p)}]}},
}
DOCUMENTS = {
    "JSON": json.dumps,
    "indented JSON": lambda values: json.dumps(values, indent=2),
    "wrapped": lambda values: json.dumps({"version": 1, "puzzles": values}, indent=1),
    "JSON Lines": lambda values: lines(*(json.dumps(v) for v in values)),
    "Python": lambda values: (
        f"# mine\nimport os\n\nPUZZLES: list = {pprint.pformat(values, width=120)}\n"
    ),
}


@pytest.mark.parametrize("value", VALUES)
@pytest.mark.parametrize("document", DOCUMENTS)
def test_values_give_their_puzzles(document, value):
    for puzzles in ([A], [A, B, C], many(9)):
        assert read(DOCUMENTS[document]([VALUES[value](p) for p in puzzles])) == puzzles


@pytest.mark.parametrize(
    "code",
    [
        f"board = np.array({numbers(A)}, dtype=int)\nsolution = {numbers(solved(A))}\n",
        f"def solve(b):\n    return b[0][0]  # it's [easy]\n\nboard = {numbers(A)}\nsolve(board)",
        str(np.array(numbers(A))),
        repr(np.array(numbers(A), float)),
        repr(tuple(map(tuple, numbers(A)))),
        lines(*numbers(A)),
        lines(*map(list, rows(A))),
        "int grid[9][9] = " + str(numbers(A)).replace("[", "{").replace("]", "}") + ";",
        f"const game = {{ title: 'x', puzzle: '{A}', }}; // saved",
        f"[  # easy\n{lines(*(f'{row},  # row' for row in numbers(A)))}]",
        f'text = """\n{lines(*rows(A))}"""\n',
    ],
)
def test_puzzle_is_found_in_code(code):
    assert read(code) == [A]


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (numbers(B)[:8], "8 rows"),
        ([row[:8] if k == 2 else row for k, row in enumerate(numbers(B))], "row has 8 cells"),
        ([[10, *numbers(B)[0][1:]], *numbers(B)[1:]], "found '10' at r1c1"),
        ([[True, *numbers(B)[0][1:]], *numbers(B)[1:]], "found 'true' at r1c1"),
        (flat(B)[:80], "80 cells"),
        ([[0] * 16] * 16, "not 16x16"),
        ([[1, 0, 0, 4]] * 4, "not 4x4"),
        ({"puzzle": B[:80], "solution": solved(B)}, "80 cells"),
        ({"puzzle": None, "solution": solved(B)}, "missing"),
        ({"solution": solved(B)}, "no puzzle"),
        ({"id": 2}, "no puzzle"),
    ],
)
@pytest.mark.parametrize("between", [",\n", "\n"])
def test_broken_value_keeps_its_place(broken, cause, between):
    text = between.join(map(json.dumps, [numbers(A), broken, numbers(C)]))
    first, fault, last = read(f"[{text}]" if "," in between else text)
    assert (first, last) == (A, C)
    assert fault.startswith("in:2: ")
    assert cause in fault


def test_document_cut_short_keeps_what_came_before():
    text = json.dumps([numbers(A), numbers(B)])
    assert read(text[:-100])[0] == A
    assert len(read(text[:-100])) == 2
    assert "never closed" in read(text[:-1])[2]
    first, fault, last = read(
        lines(*(json.dumps({"puzzle": p})[:n] for p, n in [(A, 99), (B, 50), (C, 99)]))
    )
    assert (first, fault[:5], last) == (A, "in:2:", C)


def test_quote_without_a_string_is_warned_of():
    warnings = []
    assert read(f'["{A}",\n\\"\\"\n]', warnings) == [A]
    assert [warning.line for warning in warnings] == [2]


def test_short_string_beside_a_puzzle_is_a_fault_only_if_it_is_cells():
    assert read(json.dumps([["Monday", A], ["12", B]])) == [A, B]
    assert read(json.dumps([A, B[:10]])) == [A, "in:1: 10 cells, expected 81"]


@pytest.mark.parametrize("count", [900, 3100, 7000])
def test_long_list_is_read_in_pieces(count):
    puzzles = ([A, B, C] * count)[:count]
    answers = [solved(A)] * count
    assert read(json.dumps(puzzles, indent=1)) == puzzles
    assert read(json.dumps({"solutions": answers, "puzzles": puzzles}, indent=1)) == puzzles
    assert read(f"solutions = {answers}\npuzzles = {puzzles}") == puzzles
    assert read(f"first = {numbers(C)}\nrest = {puzzles}") == [C, *puzzles]


@pytest.mark.parametrize("wrapper", ["@", '{"data": @}', "x = 1\ndata = @"])
@pytest.mark.parametrize("value", ["string", "flat", "object", "loose rows"])
def test_long_list_is_not_held_and_meets_no_limit(wrapper, value, monkeypatch):
    for name, limit in (("MOST_VALUES", 4000), ("BYTES_FOR_A_VALUE", 10**9), ("_STRETCH", 2000)):
        monkeypatch.setattr(f"ninefold.formats.reading.documents.brackets.{name}", limit)
    monkeypatch.setattr("ninefold.formats.reading.documents.lists._LONG", 1000)
    puzzles = [A, B, C] * (200 if value == "loose rows" else 1500)
    if value == "loose rows":
        values = [row for puzzle in puzzles for row in rows(puzzle)]
    else:
        values = [*map(VALUES[value], puzzles)]
    assert read(wrapper.replace("@", json.dumps(values))) == puzzles


def test_rule_after_a_long_list_is_noticed():
    with pytest.raises(UnreadableInput, match="thermo"):
        next(nf.read(io.StringIO(json.dumps({"puzzles": [A] * 7000, "thermo": True}))))


def test_column_picks_a_key():
    text = lines(json.dumps({"puzzle": A, "other": B}))
    assert read(text, column="other") == [B]
    assert read(text, column=2) == read(text * 2, column="2")[1:] == [B]
    for lacking in (text, text * 2):
        with pytest.raises(UnreadableInput, match='"absent"'):
            read(lacking, column="absent")


def games(*data, prolog=""):
    return lines(
        f'<?xml version="1.0" encoding="GBK"?>{prolog}',
        "<opensudoku><name>数独</name>",
        *(f'<game data="{d}"/>' for d in data),
        "</opensudoku>",
    )


@pytest.mark.parametrize("between", ["-", "1,2,", "0", "5|0", "5|0|2"])
def test_saved_game_gives_its_clues(between):
    cells = (f"{d}|{between}|{int(given == '.')}|" for given, d in zip(A, solved(A), strict=True))
    assert read(games("version: 3&#10;" + "".join(cells)).encode("gbk")) == [A]


def test_export_of_open_sudoku_2():
    cells = "".join(f"{d}|0|6|{int(given == '.')}|" for given, d in zip(A, solved(A), strict=True))
    game = f'<game state="0" cells_data="version: 4&#10;{cells}" user_note="" />'
    assert read(f'<opensudoku2 version="3"><folder>{game}</folder></opensudoku2>') == [A]


def test_broken_game_keeps_its_place():
    found = read(games(zeros(A), B[:80], "version: 1&#10;1|-|0|", zeros(C)))
    assert [text[:12] for text in found] == [A[:12], "in:4: 80 cel", "in:5: the sa", C[:12]]


@pytest.mark.parametrize("value", [f'"{A}"', 'SYSTEM "secret.txt"'])
def test_entities_are_not_expanded(value):
    with pytest.raises(UnreadableInput, match="entities are not expanded"):
        read(games("&a;", prolog=f"<!DOCTYPE opensudoku [<!ENTITY a {value}>]>"))


def test_broken_xml_is_named_with_its_line():
    with pytest.raises(UnreadableInput, match="in:4: broken XML"):
        read(games(zeros(A), "<"))


def test_two_objects_on_one_line_are_two_puzzles():
    one, two = (json.dumps({"puzzle": p, "id": 1}) for p in (A, B))
    for between in (",", " ", ""):
        assert read(one + between + two) == [A, B]
        assert read(lines(one, one + between + two, two)) == [A, A, B, B]


def fields(text, **options):
    chunks = read_chunks(io.BytesIO(text.encode()), "in", keep_columns=True, warn=print, **options)
    return [row for chunk in chunks for row in chunk.columns.rows()]


@pytest.mark.parametrize("document", DOCUMENTS)
def test_other_fields_are_handed_on_unchanged(document):
    objects = [
        {"id": 10**30, "board": numbers(A), "more": {"a": [None, 1.5e-30, "x"], "": True}},
        {"id": "007", "board": "oops", "more": flat(solved(A))},
        {"id": -1, "more": numbers(B, None)[0]},
        {"id": 0.5, "board": B, "more": "it's \u6570 None"},
    ]
    assert fields(DOCUMENTS[document](objects)) == objects


@pytest.mark.parametrize("document", ["JSON", "JSON Lines"])
def test_key_is_chosen_as_a_tables_column_is(document):
    def chosen(row, **options):
        return read(DOCUMENTS[document]([row, row]), **options)[0]

    assert chosen({"grid": solved(A), "masked": A}) == A
    assert chosen({"quiz": B, "puzzle": A}) == A
    assert chosen({"a": A, "b": B}, column=2) == chosen({"a": A, "b": B}, column="B") == B
    assert chosen({"id": "x", **{f"c{k}": digit for k, digit in enumerate(flat(A))}}) == A
    assert read(DOCUMENTS[document]([{"easy": A, "hard": B}] * 2)) == [A, B, A, B]


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("count", [1, 3])
def test_split_table_of_pandas(indent, count):
    names, data = ["id", "answer", "start"], [[7, solved(A), A]] * count
    text = json.dumps({"columns": names, "index": [*range(count)], "data": data}, indent=indent)
    assert read(text) == [A] * count
    assert read(text, column=2) == [solved(A)] * count
    assert fields(text) == [dict(zip(names, row, strict=True)) for row in data]
    sheet = {"columns": [*range(9)], "index": [*range(9)], "data": numbers(A, None)}
    assert read(json.dumps(sheet, indent=indent)) == [A]
