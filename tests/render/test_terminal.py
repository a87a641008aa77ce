import re

import pytest

from ninefold.grid import Grid
from ninefold.render.scene import Scene
from ninefold.render.terminal import board_text
from tests.render.puzzles import EASY, solution_of

PUZZLE = Grid(EASY)
MARKED = Scene(
    PUZZLE,
    candidates=[(2, 5, 8)] * 81,
    cells=frozenset({1}),
    mistakes=frozenset({8}),
    placements=frozenset({(1, 5)}),
    eliminations=frozenset({(2, 8)}),
)


def cells_in(text):
    rows = [line.partition("|")[2] for line in text.splitlines() if "|" in line]
    return " ".join(rows).replace("|", " ").split()


def test_a_puzzle_reads_back():
    assert "".join(cells_in(board_text(Scene(PUZZLE)))) == EASY


def test_givens_are_set_apart_without_colour():
    solution = solution_of(EASY)
    expected = [d if given == "." else f"[{d}]" for given, d in zip(EASY, solution, strict=True)]
    assert cells_in(board_text(Scene(PUZZLE, Grid(solution)))) == expected


def test_every_mark_is_a_character():
    text = board_text(MARKED)
    assert text.isascii()
    assert "\x1b" not in text
    assert cells_in(text)[:3] == ["258", "*28=5", "25-8"]
    assert cells_in(text)[8] == "![9]"


@pytest.mark.parametrize("colour", [False, True])
def test_each_marked_unit_looks_different(colour):
    boards = {board_text(Scene(PUZZLE, units=frozenset({u})), colour=colour) for u in range(27)}
    assert len({re.sub(r"\x1b\[[\d;]*m", "", board) for board in boards}) == 27


def test_colour_moves_nothing_and_the_frame_is_straight():
    coloured = board_text(MARKED, colour=True)
    stripped = re.sub(r"\x1b\[[\d;]*m", "", coloured)
    assert stripped != coloured
    assert cells_in(stripped.replace("│", "|")) == cells_in(board_text(MARKED))
    assert len({len(line) for line in stripped.splitlines()[1:]}) == 1
