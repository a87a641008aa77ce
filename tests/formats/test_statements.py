"""Rules that a file states, but its puzzles do not carry."""

import json

import pytest

import ninefold as nf
from ninefold.errors import UnreadableInput
from tests.formats.helpers import A, B, lines, numbers, read, rows, zeros


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (json.dumps({"grid": numbers(A), "thermo": [[1, 2]]}), "thermo"),
        (json.dumps({"puzzles": [A, B], "variant": "Arrow"}), "Arrow"),
        (json.dumps({"grid": A, "rules": {"antiKing": False, "antiKnight": True}}), "antiKnight"),
        (json.dumps({"grid": numbers(A), "cages": [{"sum": 3, "cells": [0, 1]}]}), "cages"),
        (json.dumps({"grid": A, "constraints": [{"type": "renban"}]}), "renban"),
        (f"grid: {numbers(A)}\nanti_knight: true\n", "anti_knight"),
        (f"grid: {numbers(A)}\nconstraints:\n  - diagonal\n", "diagonal"),
        (f"# Thermo sudoku\nb = {numbers(A)}", "Thermo"),
        (json.dumps({"puzzle": A, "options": {"anti_knight": True}}), "anti_knight"),
        (json.dumps({"puzzle": A, "disjointgroups": True}), "disjointgroups"),
        (json.dumps({"puzzle": A, "rules": "Cells a knight move apart differ"}), "knight"),
        (lines(f"{A}~diagonal", "# anti-knight", B), "anti-knight"),
        (lines("Variant: X", A), "X"),
        (lines("# XV sudoku", A), "XV sudoku"),
        (lines(*rows(A), "- LittleKiller: r1c1=10"), "LittleKiller"),
        (json.dumps({"puzzle": A, "variant": "fortress"}), "fortress"),
        (json.dumps({"puzzle": A, "xv": True}), "xv"),
        (json.dumps({"grid": A, "ratio": [{"cells": ["R1C1", "R1C2"]}]}), "ratio"),
        (lines("Diagonal 2", *rows(A)), "Diagonal"),
        (lines("Anti-knight", *rows(A)), "Anti-knight"),
        (lines("# rules: diagonal", A), "diagonal"),
        (lines("杀手数独", *rows(A)), "杀手数独"),
        (lines("Windoku,", "puzzle,name", f"{A},Monday"), "Windoku"),
        (lines("variant=diagonal", A), "diagonal"),
        (lines("puzzle,name,notes", f"{A},Monday,anti-knight"), "anti-knight"),
        (lines("name,anti_knight_puzzle", f"Monday,{A}"), "anti_knight"),
        (lines("Windoku: 9x9", A), "Windoku"),
        (lines("# Not unique without thermos", A), "thermos"),
        (lines("# Jigsaw #12 by Bob", A), "Jigsaw"),
        (lines("# sudoku x, hard", A), "sudoku x"),
        (lines("xv: true", A), "xv"),
        (json.dumps({"grid": A, "circle": [{"cells": ["R1C1"]}]}), "circle"),
        (
            json.dumps({"grid": A, "ruleset": "Normal rules apply. Red cells rise"}),
            "Red cells rise",
        ),
        (json.dumps({"puzzle": A, "variant": "9x9 odd-even"}), "odd"),
        (json.dumps({"puzzle": A, "rules": "Normal rules, no knight move repeats"}), "knight"),
        (f"board = {numbers(A)}\nregions = {['AAAABBCCC'] * 9}", "regions"),
        (f"board = {numbers(A)}\nsandwich = [10, 0, 35, 4]", "sandwich"),
        (lines("Easy jigsaw 3", A), "jigsaw"),
        (json.dumps({"puzzle": A, "isDiagonal": True}), "Diagonal"),
        (json.dumps({"puzzle": A, "regions": [k // 9 for k in range(81)]}), "regions"),
        (f"board = {numbers(A)}\narrows = [[1, 2, 3]]", "arrows"),
        (f"https://www.sudokuwiki.org/SudokuX.htm?bd={zeros(A)}", "SudokuX"),
    ],
    ids=lambda value: "" if len(value) > 12 else value,
)
def test_stated_rule_is_never_dropped(text, rule):
    with pytest.raises(UnreadableInput, match=f"states the rule '{rule}'"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            {"grid": A, "anti_knight": False, "thermo": [], "cages": None, "type": "classic"}
        ),
        json.dumps({"grid": A, "difficulty": "killer", "name": "Arrow of time"}),
        json.dumps({"killer": [{"puzzle": A}]}),
        json.dumps({"puzzle": A, "regions": 9, "symmetry": "anti-diagonal"}),
        lines("Symmetry: anti-diagonal", "# by samurai_fan, www.jigsawdoku.com", f"Killer: {A}"),
        lines("Level: Killer", "anti_knight: no", A),
        lines("# Sudoku X-Wing practice", "# 50 x sudoku puzzles", "# Sudoku x 50", A),
        lines("# Rules: each row, column and the nine regions hold 1-9", "# Regions: 3x3", A),
        lines("# Classic puzzles, not killer sudoku", "Type: classic, no thermo or kropki", A),
        lines("Mode: even easier", "Type: diagonal symmetry", "Level: Samurai", f"{A} Samurai"),
        lines("From the Daily Jigsaw puzzle page", A),
        json.dumps({"puzzle": A, "regions": [k // 27 * 3 + k % 9 // 3 for k in range(81)]}),
        f"board = {numbers(A)}\nodd = [1, 3]\narrows = ['up']\nregions = [set() for _ in range(9)]",
        lines("puzzle,thermo,anti_knight", f"{A},,false"),
        json.dumps({"grid": A, "ruleset": "Normal rules apply.", "text": [{"role": "user"}]}),
        lines("puzzle,odd,even,regions", f"{A},14,15,9"),
    ],
    ids=len,
)
def test_words_that_state_no_rule_change_nothing(text):
    assert read(text) == [A]


@pytest.mark.parametrize("format", [None, "line"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("count", [0, 4000])
def test_stated_rule_is_noticed_anywhere(count, end, format):
    text = end.join([*(f"{A} # sudoku {k}" for k in range(count)), "# thermo", B])
    with pytest.raises(UnreadableInput, match=f"in:{count + 1}: this states the rule 'thermo'"):
        read(text, format=format)


def test_stated_rule_may_be_added_or_carried():
    text = json.dumps({"grid": A, "anti_knight": True})
    assert read(text, added_rules=["antiknight"]) == [A]
    assert read(lines("Sudoku X", A), added_rules=["diagonal"]) == [A]
    assert read(lines("# windoku", f"{A}~windoku")) == [f"{A}~windoku"]
    with pytest.raises(nf.MalformedPuzzle, match="anti_knight"):
        nf.Grid(text)


def test_one_row_with_a_rule_costs_only_itself():
    text = lines(*(json.dumps({"puzzle": p, "thermo": p == B}) for p in (A, B, A)))
    nested = lines(*(json.dumps({"puzzle": p, "meta": {"thermo": p == B}}) for p in (A, B, A)))
    for each_row in (text, nested):
        assert ["'thermo'" in found for found in read(each_row)] == [False, True, False]


def test_everyday_keys_state_no_rule():
    settings = {"ratio": 0.4, "hyper": {"rate": 1}, "minimum": 17, "odd": 14, "type": "minimum"}
    assert read(json.dumps({"puzzle": A, **settings})) == [A]


@pytest.mark.parametrize("count", [0, 4000])
@pytest.mark.parametrize(
    ("column", "off", "on"),
    [("variant", "classic", "diagonal"), ("type", "", "killer"), ("is_diagonal", "0.0", "1.0")],
)
def test_rule_in_a_column_costs_only_its_row(column, off, on, count):
    found = read(lines(f"puzzle,{column}", *[f"{A},{off}"] * count, f"{B},{on}", f"{A},{off}"))
    assert "states the rule" in found.pop(count)
    assert found == [A] * (count + 1)
