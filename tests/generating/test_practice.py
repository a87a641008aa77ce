import pytest

import ninefold as nf
from ninefold.explaining.ladder import TECHNIQUES
from ninefold.generating.practice import practises


@pytest.mark.parametrize("key", ["naked-single", "pointing", "naked-pair", "w-wing", "als-xz"])
def test_the_hardest_technique_is_needed_and_nothing_harder_is(key):
    easier = TECHNIQUES[: TECHNIQUES.index(key)]
    for puzzle in nf.generate(2, hardest=key, seed=3):
        assert nf.explain(puzzle, method="teacher").hardest == key
        assert nf.explain(puzzle, techniques=[*easier, key]).outcome == "logic"
        if key != "naked-single":  # singles are always known
            assert nf.explain(puzzle, techniques=easier).outcome == "stuck"


def test_puzzles_for_naked_singles_are_gentle():
    for puzzle in nf.generate(5, hardest="naked single", seed=1):
        assert puzzle.clues >= 30
        assert nf.rate(puzzle).value <= 2.3


def test_a_technique_of_the_teacher_is_on_the_teachers_path(sudoku):
    [line] = sudoku(
        "generate", 1, "--technique", "finned-x-wing", "--seed", 2, "-j1"
    ).stdout.split()
    assert "finned-x-wing" in {step.technique for step in nf.explain(line, method="teacher").steps}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hardest": "naked-single", "level": "hard"}, "at most 2.3"),
        ({"hardest": "trial"}, "out of reach"),
        ({"hardest": "jellyfish", "rating": "7-"}, "up to a rating of 5.2"),
        ({"hardest": "aic", "level": "medium"}, "at least"),
        ({"hardest": "pointing", "technique": "x-wing"}, "harder than pointing"),
        ({"technique": "w-wing", "clues": 79}, "only full houses"),
        ({"hardest": "direct-pointing"}, "the teacher does not use"),
    ],
)
def test_what_cannot_be_practised_is_refused(options, cause):
    with pytest.raises(nf.InvalidOption, match=cause):
        nf.generate(1, **options)


def test_the_quick_filter_lets_a_finned_jellyfish_through():
    puzzle = nf.Grid(
        "4.......6....4.91...759.........76.....4237.........4264..7.3..8........9...3.42."
    )
    assert nf.explain(puzzle, method="teacher").hardest == "finned-jellyfish"
    assert practises(puzzle, nf.solve(puzzle), None, nf.Technique.FINNED_JELLYFISH)


@pytest.mark.parametrize("option", ["technique", "hardest"])
def test_a_pattern_that_is_sought_by_sight_is_on_the_teachers_path(option):
    [puzzle] = nf.generate(1, seed=1, jobs=1, **{option: "remote-pair"})
    assert "remote-pair" in {step.technique for step in nf.explain(puzzle, method="teacher").steps}


@pytest.mark.parametrize("size", [4, 6, 12])
def test_full_houses_can_be_practised_at_any_size(size):
    [puzzle] = nf.generate(1, size=size, hardest="full-house", seed=1, jobs=1)
    assert {step.technique for step in nf.explain(puzzle).steps} == {"full-house"}
