import os
import random
from pathlib import Path

import pytest

import ninefold as nf
from ninefold._kernel.canonical import GridSet, forms
from tests.generating.brute_force import least_form
from tests.reference import shuffled

FULL = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SEVENTEEN = ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."
# The grid with 648 automorphisms, more than any other.
MOST_SYMMETRIC = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
EMPTY = "." * 81


def thinned(grid, clues, rng):
    kept = rng.sample(range(81), clues)
    return "".join(digit if cell in kept else "." for cell, digit in enumerate(grid))


KINDS = {
    "puzzle": PUZZLE,
    "17 clues": SEVENTEEN,
    "full": FULL,
    "symmetric": MOST_SYMMETRIC,
    "one empty cell": "." + FULL[1:],
    "one digit missing": MOST_SYMMETRIC.replace("1", "."),
    "one digit only": "".join(digit if digit == "7" else "." for digit in FULL),
    "many solutions": thinned(FULL, 8, random.Random(1)),
    "conflicts": PUZZLE.replace("9", "1").replace("8", "1"),
}


@pytest.mark.parametrize("puzzle", KINDS.values(), ids=KINDS)
def test_the_form_is_the_least_of_all_layouts(puzzle):
    least, rng = least_form(puzzle), random.Random(2)
    assert {str(nf.canonical(shuffled(puzzle, rng))) for _ in range(30)} == {least}


def test_the_sparsest_grids_have_their_clues_last():
    assert str(nf.canonical(EMPTY)) == EMPTY
    assert str(nf.canonical("5" + EMPTY[1:])) == EMPTY[1:] + "1"
    assert str(nf.canonical(FULL[:9] + EMPTY[9:])) == EMPTY[9:] + "123456789"


@pytest.mark.parametrize("grid", [FULL, MOST_SYMMETRIC, "1" * 80 + "2"])
def test_equivalents_share_a_form_at_every_density(grid):
    rng = random.Random(3)
    for clues in range(82):
        puzzle = thinned(grid, clues, rng)
        form = nf.canonical(puzzle)
        assert form.clues == clues
        assert nf.canonical(form) == form == nf.canonical(shuffled(puzzle, rng))


def test_dedupe_keeps_the_first_of_each_class_as_given():
    rng = random.Random(4)
    puzzles = [PUZZLE, shuffled(PUZZLE, rng), FULL, SEVENTEEN, shuffled(FULL, rng), EMPTY, EMPTY]
    assert [*map(str, nf.dedupe(puzzles))] == [PUZZLE, FULL, SEVENTEEN, EMPTY]
    kept = nf.dedupe(iter(puzzles), against=[shuffled(SEVENTEEN, rng), EMPTY])
    assert [*map(str, kept)] == [PUZZLE, FULL]


def test_dedupe_refuses_a_file_name_or_a_single_puzzle():
    with pytest.raises(nf.InvalidOption, match="against must be many"):
        nf.dedupe([PUZZLE], against="test.txt")
    with pytest.raises(nf.InvalidOption, match="puzzles must be many"):
        nf.dedupe(nf.Grid(PUZZLE))


def test_the_set_agrees_with_pythons_while_it_grows():
    rng, ours, plain = random.Random(5), GridSet(), set()
    for _ in range(5000):
        cells = bytearray(81)
        cells[rng.randrange(81)] = 9
        cells[rng.randrange(81)] = rng.randrange(3)
        grid = bytes(cells)
        assert ours.contains(grid) == bytes([grid in plain])
        assert ours.add(grid) == bytes([grid not in plain])
        plain.add(grid)
    assert len(ours) == len(plain) < 5000


@pytest.mark.parametrize("cells", [bytes(80), bytes(80) + b"\x0a"])
def test_the_kernel_refuses_what_is_not_a_grid(cells):
    for call in (forms, GridSet().add, GridSet().contains):
        with pytest.raises(ValueError, match="expected"):
            call(cells)


def test_canonical_keeps_the_place_of_a_malformed_record(sudoku):
    done = sudoku("canonical", stdin=f"{PUZZLE}\n{PUZZLE[:-1]}\n{SEVENTEEN}\n")
    assert done.stdout.split() == [least_form(PUZZLE), EMPTY, least_form(SEVENTEEN)]
    assert done.returncode == 1
    assert "<stdin>:2" in done.stderr


def test_dedupe_finds_leaks_in_several_files(sudoku, tmp_path):
    rng = random.Random(6)
    (tmp_path / "a.txt").write_text(shuffled(FULL, rng))
    (tmp_path / "b.txt").write_text(shuffled(SEVENTEEN, rng))
    puzzles = "\n".join([FULL, PUZZLE, SEVENTEEN, shuffled(PUZZLE, rng)])
    done = sudoku("dedupe", "--against", "a.txt", "--against", "b.txt", stdin=puzzles)
    assert (done.returncode, done.stdout) == (0, f"{PUZZLE}\n")
    assert "1 kept, 1 repeated, 2 found in a.txt, b.txt" in done.stderr


def test_a_malformed_record_does_not_count_as_the_empty_grid(sudoku, tmp_path):
    (tmp_path / "other.txt").write_text(f"{FULL}\n{PUZZLE[:-1]}\n")
    done = sudoku("dedupe", "--against", "other.txt", stdin=f"{PUZZLE}\n{PUZZLE[:-1]}\n{EMPTY}\n")
    assert (done.returncode, done.stdout.split()) == (1, [PUZZLE, EMPTY])
    assert "other.txt:2" in done.stderr
    assert "<stdin>:2" in done.stderr


def test_dedupe_refuses_to_read_standard_input_twice(sudoku):
    assert sudoku("dedupe", "--against", "-", stdin=PUZZLE).returncode == 2


@pytest.fixture(params=["generated", "17_clue"])
def distinct_puzzles(request):
    if request.param == "generated":
        return [*map(str, nf.generate(2000, seed=7))]
    if not (path := Path(os.environ.get("NINEFOLD_CORPORA", ""), "17_clue.txt")).exists():
        pytest.skip("set NINEFOLD_CORPORA to a folder that holds 17_clue.txt")
    puzzles = path.read_text().split()
    assert len(puzzles) == 49158
    return puzzles


def test_distinct_puzzles_stay_and_their_shuffled_copies_collapse(sudoku, distinct_puzzles):
    rng = random.Random(8)
    copies = [shuffled(puzzle, rng) for puzzle in distinct_puzzles]
    kept = sudoku("dedupe", stdin="\n".join(distinct_puzzles + copies)).stdout.split()
    assert kept == distinct_puzzles
