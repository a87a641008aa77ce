import json

import pytest

import ninefold as nf
from tests import reference
from tests.explain.boards import (
    CHAINS,
    EASY,
    TWO_SOLUTIONS,
    assert_true,
    cell,
    solution_of,
    with_digits,
)

SOLUTION = solution_of(CHAINS)


def marks_of(board):
    return [board.candidates(index) for index in range(81)]


def written_out(board):
    """Nine rows of pencil marks, as players paste them."""
    fields = [
        "".join(map(str, marks or [digit]))
        for marks, digit in zip(marks_of(board), board.cells, strict=True)
    ]
    return "\n".join(" ".join(fields[start : start + 9]) for start in range(0, 81, 9))


def test_following_hints_without_pencil_marks_solves_the_puzzle():
    position = list(CHAINS)
    for _ in range(CHAINS.count(".")):
        steps = nf.hint(CHAINS, "".join(position)).steps
        for step in steps:
            assert_true(step, SOLUTION)
        ((index, digit),) = steps[-1].placements
        position[index] = str(digit)
    assert nf.hint(CHAINS, "".join(position)).kind == "solved"


def test_with_pencil_marks_the_hint_is_the_one_next_step():
    for step in nf.explain(CHAINS).steps:
        assert nf.hint(CHAINS, step.board.grid, candidates=marks_of(step.board)).steps == (step,)


def test_pencil_marks_written_as_text_count():
    step = next(step for step in nf.explain(CHAINS).steps if step.chains)
    text = written_out(step.board)
    assert nf.hint(CHAINS, text).steps == (step,)
    assert [str(each) for each in nf.hint(text).steps] == [str(step)]


def test_a_position_may_leave_out_the_givens():
    assert nf.hint(CHAINS, with_digits("." * 81, r1c5=4)) == nf.hint(
        CHAINS, with_digits(CHAINS, r1c5=4)
    )


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_each_depth_gives_away_no_more_than_it_should(lang):
    hint = nf.hint(CHAINS)
    name = {"en": "Hidden single", "zh": "排除法"}[lang]
    where, which, whole = (json.dumps(hint.to_dict(n, lang), ensure_ascii=False) for n in (1, 2, 3))
    assert "box 2" in where and name not in where and "hidden" not in where
    assert name in which and "r1c5" not in which
    assert "r1c5=4" in whole


def test_wrong_entries_come_first():
    marks = [[]] * 81
    marks[cell("r1c5")] = [1, 3]
    # One entry breaks no rule yet, and one overwrites a given.
    hint = nf.hint(CHAINS, with_digits(CHAINS, r2c6=1, r3c1=5), candidates=marks)
    assert (hint.kind, hint.cells, hint.steps) == ("wrong-entry", (cell("r2c6"), cell("r3c1")), ())
    assert hint.text(1).splitlines()[0] == "The 1 in r2c6 is wrong."


def test_a_true_candidate_crossed_out_is_pointed_out():
    marks = [""] * 81
    marks[cell("r1c5")] = "1379"
    hint = nf.hint(CHAINS, candidates=marks)
    assert (hint.kind, hint.mistakes) == ("crossed-out", ((cell("r1c5"), 4),))
    assert "4" not in hint.text(2) and "4" in hint.text(3)


@pytest.mark.parametrize(("digit", "kind"), [(6, "none"), (2, "conflict")])
def test_a_mistyped_puzzle_names_the_clues_whose_removal_mends_it(digit, kind):
    puzzle = with_digits(CHAINS, r8c9=digit)
    clues = [index for index in range(81) if puzzle[index] != "."]
    mending = [n for n in clues if reference.count(f"{puzzle[:n]}.{puzzle[n + 1 :]}", 1)]
    hint = nf.hint(puzzle)
    assert (hint.kind, list(hint.cells)) == (kind, mending)
    assert "r8c9" in hint.text()


def test_with_several_solutions_a_hint_says_so_and_holds_in_all():
    hint = nf.hint(TWO_SOLUTIONS)
    assert hint.kind == "multiple" and "several solutions" in hint.text()
    for solution in reference.solutions(TWO_SOLUTIONS):
        assert_true(hint.step, solution)
    wrong = nf.hint(TWO_SOLUTIONS, with_digits(TWO_SOLUTIONS, r1c1=3, r4c6=3))
    assert (wrong.kind, wrong.cells) == ("wrong-entry", (cell("r1c1"),))


@pytest.mark.parametrize(
    ("marks", "cause"),
    [([[1]] * 80, "80 cells"), ([[10]] + [[]] * 80, "'10' at r1c1"), ([3] * 81, "collection")],
)
def test_bad_pencil_marks_are_refused(marks, cause):
    with pytest.raises(nf.MalformedPuzzle, match=cause):
        nf.hint(EASY, candidates=marks)
