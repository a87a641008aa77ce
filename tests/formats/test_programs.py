"""What other programs save and share."""

import re
import string

import pytest

from ninefold.errors import UnreadableInput
from tests.formats.helpers import A, B, lines, read, records, rows, solved, zeros
from tests.formats.test_samples import DATA

# The X-Wing example of sudokuwiki.org, from the start and as its packed position.
CLUES = "1.....5694.2.....8.5...9.4....64.8.1....1....2.8.35....4.5...1.9.....4.2621.....5"
POSITION = "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5"
PACKED = (
    "S9B015y2e685w68050609040i022e0e0f0a2e085y050f0a5u090b042e2u2e0i06042c0810012q0f0dd0015w9i102e"
    "020a089e03050f9e0d5y042e05d0609i010f095y0e5y0f0a045y0206020166cy669id205"
)


def candidates(record, cell):
    return "".join(str(digit + 1) for digit in range(9) if record.candidates[cell] >> digit & 1)


def one_game(data):
    warnings = []
    (record,) = records(data, warnings)
    assert (str(record.grid), str(record.position), warnings) == (CLUES, POSITION, [])
    return record


def test_hodoku_library_line_keeps_placed_digits_and_deleted_candidates():
    marks = (f"+{now}" if now != clue else clue for clue, now in zip(CLUES, POSITION, strict=True))
    record = one_game(f":0000:x:{''.join(marks)}:994::")
    assert (candidates(record, 1), candidates(record, 75)) == ("378", "3478")


def test_hodoku_three_grids_are_one_game():
    save = (DATA / "wild" / "hodoku_three_grids.txt").read_text("utf-8")
    assert candidates(one_game(save), 75) == "34789"
    assert read(lines(save, save)) == [CLUES, CLUES]
    clues, _, marks = save.split("\n\n\n")
    assert read(lines(clues, clues, marks)) == [CLUES]


@pytest.mark.parametrize("marked", ["*378", "#378", "@378", "A378", "-378", "*3-7-8"])
def test_step_marks_leave_the_candidates(marked):
    text = (DATA / "wild" / "hodoku_marked_step.txt").read_text("utf-8")
    (record,) = records(text.replace("| 378", f"| {marked}"))
    assert (str(record.grid), candidates(record, 18)) == (POSITION, "378")


def test_opensudoku_keeps_the_players_digits():
    (record,) = records((DATA / "wild" / "opensudoku_v3.opensudoku").read_bytes())
    assert (str(record.grid), str(record.position)[:9]) == (CLUES, "187423569")


def test_sudokuwiki_packs_a_game_in_two_ways():
    record = one_game(f"https://www.sudokuwiki.org/sudoku.htm?bd={PACKED}")
    assert candidates(record, 1) == "378"
    digits = string.digits + string.ascii_lowercase
    numbers = (
        2 * mask + (clue != ".") for mask, clue in zip(record.candidates, CLUES, strict=True)
    )
    older = "".join(digits[number // 32] + digits[number % 32] for number in numbers)
    for text in (PACKED, older, f"see sudokuwiki.org/sudoku.htm?bd={older}"):
        assert one_game(text).candidates == record.candidates


@pytest.mark.parametrize("puzzle", [A, B, solved(A)])
def test_short_link_of_sudoku_exchange(puzzle):
    digits = string.digits + string.ascii_uppercase + string.ascii_lowercase
    code = re.sub(r"\d0{0,5}", lambda m: digits[int(m[0][0]) + 10 * len(m[0]) - 10], zeros(puzzle))
    link = f"https://sudokuexchange.com/play/?s={code}"
    assert read(lines("Today", link, f"[b]({link}&d=2)", f"Try {link}.")) == [puzzle] * 3
    assert "cells, expected 81" in read(link[:-2])[0]


@pytest.mark.parametrize(
    "link",
    ["https://sudokupad.app/abc123", "https://f-puzzles.com/?load=" + "N4IgzglgXgpiBcBOA" * 9],
)
def test_any_other_link_is_named(link):
    for text in (lines(A, link, B), lines("Title", A, link, B), lines("Title", *rows(A), link)):
        warnings = []
        assert "cannot read the link" in str([*read(text, warnings), *warnings])


def test_link_in_a_title_is_no_record():
    warnings = []
    assert read(lines("From https://example.org/", A, "# https://example.org/?p=1"), warnings) == [
        A
    ]
    assert [warning.line for warning in warnings] == [1]


def test_line_that_may_be_a_puzzle_is_not_dropped_without_a_word():
    warnings = []
    letters = solved(B).translate(str.maketrans("123456789", "WORDSPLAY"))
    assert read(lines("Title", A, letters), warnings) == [A]
    assert [warning.line for warning in warnings] == [3]


@pytest.mark.parametrize("size", ["9", "3", "9 9", "3 3", "9x9"])
def test_size_above_one_grid_is_no_count(size):
    warnings = []
    assert (read(lines(size, *rows(A)), warnings), warnings) == ([A], [])


def test_link_beside_a_grid_takes_no_place():
    link, warnings = "https://example.org/sudoku?id=5", []
    assert (read(lines(link, *rows(A)), warnings), len(warnings)) == ([A], 1)
    assert read(lines(f"{rows(A)[0]}  {link}", *rows(A)[1:])) == [A]
    with pytest.raises(UnreadableInput, match="in:1: cannot read the link"):
        read(link)


def test_refusal_comes_without_warnings():
    warnings = []
    with pytest.raises(UnreadableInput, match="no puzzles found"):
        read(lines(*[f"cells {'a1' * 50}z, more"] * 3).replace("a1", "ab1 "), warnings)
    assert warnings == []


def test_sections_of_a_saved_game_swallow_no_puzzle():
    assert read(lines("[Easy]", A, "[Times]", B)) == [A, B]
    assert read(lines("[Puzzle]", *rows(A), "[Solution]", *rows(solved(A)), "", B)) == [A, B]


def test_short_link_needs_no_scheme():
    link = "sudokuexchange.com/play/?s=p569EqIZJi6EIffCI3jEZBxE262p5"
    assert read(lines("Title", A, link)) == [A, *read(f"https://{link}")]
