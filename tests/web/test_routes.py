import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninefold.rating.rater import rate
from ninefold.rating.scale import LEVELS
from ninefold.web.routes import ROUTES, answer
from tests import reference
from tests.render.puzzles import (
    CHAINS,
    EASY,
    MULTIPLE,
    NESTED,
    REPEATED,
    UNSOLVABLE,
    X_WING,
    solution_of,
    with_digit,
    wrong_digit,
)


def call(route, expected=200, **fields):
    status, body = answer(route, json.dumps(fields).encode())
    assert status == expected, body
    result = json.loads(body)
    assert result["version"] == 1
    return result


@pytest.mark.parametrize("level", LEVELS)
def test_generate_gives_the_level(level):
    puzzle = call("generate", level=level, seed=1)["puzzle"]
    assert (reference.verdict(puzzle), rate(puzzle).level) == ("unique", level)


def test_read_takes_other_formats():
    rows = [EASY[start : start + 9] for start in range(0, 81, 9)]
    sheet = "\n".join(",".join(row).replace(".", "") for row in rows)
    link = "http://127.0.0.1:9981/?puzzle=" + EASY.replace(".", "0")
    for text in (EASY, "\r\n".join(rows), sheet, json.dumps([list(row) for row in rows]), link):
        assert call("read", text=text)["records"] == [{"puzzle": EASY, "candidates": None}]


def test_read_keeps_pencil_marks():
    marks = call("candidates", position=EASY)["candidates"]
    marks[0] = marks[0][:2]
    cells = (digits if given == "." else given for given, digits in zip(EASY, marks, strict=True))
    text = "".join(d if d in digits else "." for digits in cells for d in reference.DIGITS)
    [record] = call("read", text=text)["records"]
    assert record["candidates"][0] == marks[0]
    assert not any(record["candidates"][cell] for cell in range(81) if EASY[cell] != ".")


def test_read_refuses_a_broken_record_unless_told_to_keep_going():
    text = f"{EASY}\n{EASY[1:]}\n{CHAINS}"
    assert call("read", 422, text=text)["error"]["line"] == 2
    first, broken, last = call("read", text=text, keep_going=True)["records"]
    assert (first["puzzle"], broken["error"]["line"], last["puzzle"]) == (EASY, 2, CHAINS)


def test_read_stops_at_a_hundred_records():
    result = call("read", text=f"{EASY}\n" * 101)
    assert (len(result["records"]), result["more"]) == (100, True)


@pytest.mark.parametrize("puzzle", [EASY, REPEATED, UNSOLVABLE, MULTIPLE])
def test_check_shows_the_cause_on_the_board(puzzle):
    result = call("check", puzzle=puzzle)
    assert result["verdict"] == reference.verdict(puzzle)
    marked = [frame["scene"]["cells"] + frame["scene"]["mistakes"] for frame in result["frames"]]
    assert [bool(cells) for cells in marked] == ([] if puzzle == EASY else [True])


def test_rate_agrees_with_sudoku_explainer():
    result = call("rate", puzzle=X_WING)
    assert (result["rating"], result["level"], result["technique"]) == ("3.2", "hard", "x-wing")
    assert call("rate", puzzle=solution_of(EASY))["technique"] is None


def test_candidates_are_the_digits_that_do_not_clash():
    def allowed(cell):
        return (
            d for d in reference.DIGITS if not reference.has_conflict(with_digit(EASY, cell, d))
        )

    expected = ["".join(allowed(cell)) if EASY[cell] == "." else "" for cell in range(81)]
    assert call("candidates", position=EASY)["candidates"] == expected


def test_mistakes_are_wrong_entries_and_missing_marks():
    position = with_digit(with_digit(EASY, 0, solution_of(EASY)[0]), 1, wrong_digit(EASY, 1))
    marks = ["", "", wrong_digit(EASY, 2), "123456789"] + [""] * 77
    result = call("mistakes", puzzle=EASY, position=position, candidates=marks)
    assert (result["entries"], result["candidates"]) == (["r1c2"], ["r1c3"])


def test_a_hint_keeps_its_digit_until_the_last_depth():
    scenes = [call("hint", puzzle=EASY, depth=depth)["frames"][0]["scene"] for depth in (1, 2, 3)]
    assert [len(scene["placements"]) for scene in scenes] == [0, 0, 1]
    assert all(scene["units"] for scene in scenes)


def test_the_default_method_is_full():
    for route in ("hint", "explain"):
        default, full, teacher = (
            call(route, puzzle=X_WING, **fields)
            for fields in ({}, {"method": "full"}, {"method": "teacher"})
        )
        assert default == full
    assert default != teacher


def test_notes_rule_nothing_out():
    marks = [wrong_digit(EASY, 0)] + [""] * 80
    assert call("hint", puzzle=EASY, candidates=marks)["kind"] == "crossed-out"
    assert call("hint", puzzle=EASY, candidates=marks, marks="notes")["kind"] == "step"


def test_rate_gives_a_bound_and_nested_the_rating():
    quick, exact = (call(route, puzzle=NESTED) for route in ("rate", "nested"))
    assert (quick["rating"], quick["lower_bound"]) == ("9.5+", True)
    assert (exact["rating"], exact["lower_bound"]) == ("9.6", False)


def test_other_rules_get_a_level_and_no_number():
    result = call("rate", puzzle=f"{EASY}~cages=9:r1c9")
    assert (result["rating"], result["level"]) == (None, "easy")


@pytest.mark.parametrize(
    ("puzzle", "kind", "cells"),
    [
        ("." * 36 + "~cages=3:r6c5r6c6/4:r5c6r6c6", "layout-overlap", "r6c6"),
        ("." * 16 + "~cages=2:r1c1r2c1", "layout-sum", "r1c1 r2c1"),
        ("." * 16 + "~regions=1111222233334443", "layout-region", "r3c1 r3c2 r3c3 r3c4 r4c4"),
    ],
)
def test_an_error_names_its_cells_at_its_own_size(puzzle, kind, cells):
    error = call("read", 422, text=puzzle)["error"]
    assert (error["kinds"][0], error["cells"]) == (kind, cells.split())


@pytest.mark.parametrize("method", ["full", "teacher", "one-guess"])
def test_an_explanation_runs_from_the_puzzle_to_its_solution(method):
    first, *steps, last = call("explain", puzzle=CHAINS, method=method)["frames"]
    assert (first["scene"]["position"], last["scene"]["position"]) == (CHAINS, solution_of(CHAINS))
    assert all(step["short"] and step["text"] for step in steps)


@pytest.mark.parametrize(
    ("route", "fields", "cause"),
    [
        ("hint", {}, "'puzzle' is missing"),
        ("hint", {"puzzle": EASY[1:]}, "80"),
        ("hint", {"puzzle": 5}, "puzzle: found int"),
        ("hint", {"puzzle": EASY, "depth": 4}, "depth is 4"),
        ("hint", {"puzzle": EASY, "dpeth": 1}, "unknown field 'dpeth'"),
        ("hint", {"puzzle": EASY, "candidates": ["1x2"] * 81}, "81 strings"),
        ("hint", {"puzzle": EASY, "lang": ["en"]}, "en, zh"),
        ("explain", {"puzzle": EASY, "method": "magic"}, "one-guess"),
        ("hint", {"puzzle": EASY, "position": "." * 16}, "position is 4x4"),
        ("steps", {"puzzle": EASY, "techniques": ["magic"]}, "magic"),
        ("blank", {"size": 5}, "size is 5"),
        ("blank", {"rules": ["killer"]}, "cannot be typed"),
        ("generate", {"level": "evil"}, "easy, medium"),
        ("generate", {"level": "easy", "seed": -1}, "seed is -1"),
        ("rate", {"puzzle": MULTIPLE}, "several solutions"),
        ("read", {"text": "hello"}, "no puzzle"),
    ],
)
def test_bad_input_is_refused_with_its_cause(route, fields, cause):
    assert cause in call(route, 422, **fields)["error"]["message"]


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b"[" * 100_000], ids=len)
def test_a_body_that_is_no_json_object_is_refused(body):
    assert answer("hint", body)[0] == 400


def test_no_depth_of_nesting_breaks_a_route():
    for depth in range(800, 1100):
        body = b'{"level": %b}' % (b"[" * depth + b"]" * depth)
        assert answer("generate", body)[0] in (400, 422)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=9) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=9,
)
SMALL = "..41........34..~diagonal"
GRIDS = st.sampled_from(
    [EASY, REPEATED, UNSOLVABLE, MULTIPLE, solution_of(X_WING), "1" * 81, SMALL]
)
MARKS = st.text("123456789", max_size=3).map(lambda digits: [digits] * 81)


@settings(max_examples=150)
@given(
    st.sampled_from(["hint", "mistakes", "steps"]),
    st.fixed_dictionaries(
        {"puzzle": GRIDS | JUNK, "position": GRIDS | JUNK}, optional={"candidates": MARKS | JUNK}
    ),
)
def test_no_fields_give_a_traceback(route, fields):
    assert answer(route, json.dumps(fields).encode())[0] in (200, 422)


def test_every_route_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "page.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `/api/v1/(\w+)`", page, re.MULTILINE)) == set(ROUTES)
