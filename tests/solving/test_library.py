"""The solving calls as a Python user meets them."""

import ast
import pickle
import subprocess
import sys
import textwrap
from importlib.metadata import version
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import ninefold as nf
from tests import reference
from tests.solving.samples import CONFLICT, EMPTY, NONE, SOLUTION, TWENTY_SIX, UNIQUE, to_cells

ARRAY = np.frombuffer(to_cells([UNIQUE]), np.uint8)
ROWS = ARRAY.reshape(9, 9).tolist()


@pytest.mark.parametrize(
    "puzzle",
    [
        UNIQUE,
        UNIQUE.replace(".", "0"),
        f"  {UNIQUE}\r\n",
        UNIQUE.encode(),
        nf.Grid(UNIQUE),
        ROWS,
        [[digit or None for digit in row] for row in ROWS],
        [[digit or -1 for digit in row] for row in ROWS],
        [[str(digit or ".") for digit in row] for row in ROWS],
        textwrap.wrap(UNIQUE, 9),
        ARRAY,
        ARRAY.reshape(9, 9).astype(float),
        list(ARRAY.reshape(9, 9)),
    ],
)
def test_anything_that_stands_for_a_puzzle_is_solved(puzzle):
    assert str(nf.solve(puzzle)) == SOLUTION


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (UNIQUE[:80], "80 cells"),
        (None, "NoneType"),
        (ROWS[:8], "8 items"),
        ([*ROWS[:8], [1] * 8], "row 9 has 8 cells"),
        ([0] * 80 + [10], "10 at r9c9"),
        ([0] * 80 + [1.5], "1.5 at r9c9"),
        ([True] + [0] * 80, "True at r1c1"),
    ],
)
def test_what_is_not_a_puzzle_is_named(puzzle, cause):
    with pytest.raises(nf.MalformedPuzzle, match=cause):
        nf.solve(puzzle)


def test_a_grid_is_a_value():
    grid = nf.Grid.parse(UNIQUE)
    assert {grid, nf.Grid(ROWS), pickle.loads(pickle.dumps(grid))} == {grid}
    assert (grid[8], grid[1, 1], grid.clues, grid.rows()) == (2, 2, 25, ROWS)
    assert np.array(grid).tolist() == ROWS
    with pytest.raises(AttributeError):
        grid.cells = bytes(81)


def test_errors_carry_their_cells_even_through_pickling():
    with pytest.raises(nf.Conflict, match="r9c1 and r9c9 are both 7 in row 9") as caught:
        nf.solve(CONFLICT)
    assert pickle.loads(pickle.dumps(caught.value)).cells == (72, 80)
    with pytest.raises(nf.NoSolution):
        nf.solve(NONE)
    with pytest.raises(nf.NotUnique):
        nf.solve(TWENTY_SIX, unique=True)


def test_check_names_the_cells_where_two_solutions_differ():
    rectangle = ".7653419..4197653.539218647953167284628493715417825963364751829782649351195382476"
    assert nf.check(rectangle).cells == (0, 8, 9, 17)
    assert [bool(nf.check(puzzle)) for puzzle in (UNIQUE, rectangle, NONE)] == [True, False, False]


def test_solutions_and_count_agree_with_the_reference():
    assert sorted(map(str, nf.solutions(TWENTY_SIX))) == sorted(reference.solutions(TWENTY_SIX))
    assert [nf.count(TWENTY_SIX, limit) for limit in (0, 5, 26, None)] == [0, 5, 26, 26]
    assert len(set(islice(nf.solutions(EMPTY), 50))) == len(set(nf.solutions(EMPTY, 50))) == 50
    with pytest.raises(nf.InvalidOption, match="limit is -1"):
        nf.count(UNIQUE, -1)


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, ">i4", np.int64, np.float32])
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_solve_many_keeps_the_shape_and_leaves_the_input_alone(dtype, shape):
    cells = np.frombuffer(to_cells([UNIQUE, NONE, CONFLICT, TWENTY_SIX]), np.uint8)
    puzzles = np.asfortranarray(cells.reshape(shape).astype(dtype))
    solutions, statuses = nf.solve_many(puzzles, unique=True)
    assert [str(nf.Status(code)) for code in statuses] == ["unique", "none", "conflict", "multiple"]
    assert solutions.shape == puzzles.shape
    assert str(nf.Grid(solutions[0])) == SOLUTION
    assert not solutions[1:3].any()
    assert (puzzles.ravel() == cells).all()


@pytest.mark.parametrize("value", [10, 257, -2, 1.5, -np.inf, np.inf])
def test_solve_many_never_wraps_or_rounds_a_cell(value):
    puzzles = np.array([ARRAY, ARRAY], type(value))
    puzzles[0, 0] = value
    assert list(nf.solve_many(puzzles).statuses) == [nf.Status.MALFORMED, nf.Status.SOLVED]


def test_solve_many_takes_any_iterable_and_marks_what_is_malformed():
    puzzles = [UNIQUE, UNIQUE[1:], "é" * 81, ROWS, nf.Grid(UNIQUE)]
    assert list(nf.solve_many(iter(puzzles)).statuses) == [0, 5, 5, 0, 0]
    assert list(nf.solve_many(np.array([UNIQUE, NONE])).statuses) == [0, 3]
    assert nf.solve_many([]).solutions.shape == (0, 81)


@pytest.mark.parametrize("mark", ["/", ":", "\0", "é", "\ud800", "\U0001f600"])
@pytest.mark.parametrize("cell", [0, 40, 80])
def test_a_line_with_one_stray_mark_is_not_taken_for_a_plain_one(mark, cell):
    line = UNIQUE[:cell] + mark + UNIQUE[cell + 1 :]
    assert list(nf.solve_many([UNIQUE, line]).statuses) == [0, 5]
    with pytest.raises(nf.MalformedPuzzle):
        nf.solve(line)


def test_a_list_of_grids_keeps_the_rules_of_each():
    diagonal = nf.Grid(UNIQUE, nf.Rules(diagonal=True))
    assert list(nf.solve_many([nf.Grid(UNIQUE), nf.Grid(NONE)]).statuses) == [0, 3]
    assert nf.solve_many([nf.Grid(UNIQUE), diagonal]).statuses[1] >= nf.Status.NONE


@pytest.mark.parametrize("puzzles", [UNIQUE, ARRAY, ARRAY.reshape(9, 9), ROWS, list(ARRAY), 7])
def test_solve_many_refuses_one_puzzle_for_many(puzzles):
    with pytest.raises(nf.MalformedPuzzle):
        nf.solve_many(puzzles)


def test_type_checkers_see_exactly_the_public_names():
    tree = ast.parse(Path(nf.__file__).with_suffix(".pyi").read_text())
    typed = {node.asname for node in ast.walk(tree) if isinstance(node, ast.alias) and node.asname}
    assert typed == set(nf.__all__)
    assert all(getattr(nf, name) for name in nf.__all__)
    assert nf.__version__ == version("ninefold")


def test_solving_one_puzzle_imports_nothing_heavy():
    # A NamedTuple whose annotations are strings compiles each, and the first compiling takes 2 ms.
    script = f"""
import sys, typing
typing.ForwardRef.__init__ = None
from ninefold.cli.main import main
main(["solve", "--quiet", "{UNIQUE}"])
print([name for name in ("numpy", "rich", "dataclasses", "logging") if name in sys.modules])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == [SOLUTION, "[]"]
