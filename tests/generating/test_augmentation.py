from collections import Counter

import numpy as np
import pytest

import ninefold as nf
from tests.generating.brute_force import least_form
from tests.reference import is_solution

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


def copies(count, shape=(81,), dtype=np.uint8):
    grids = (np.array(nf.Grid(grid), dtype).reshape(shape) for grid in (PUZZLE, SOLUTION))
    return [np.stack([grid] * count) for grid in grids]


def test_each_result_is_a_different_equivalent_with_its_own_solution():
    puzzles, solutions = nf.augment(*copies(5000), seed=1)
    assert len(np.unique(puzzles, axis=0)) == 5000
    assert {str(nf.canonical(puzzle)) for puzzle in puzzles} == {least_form(PUZZLE)}
    for puzzle, solution in zip(puzzles[::50], solutions[::50], strict=True):
        assert is_solution(nf.Grid(solution), nf.Grid(puzzle))


def test_every_cell_digit_and_orientation_is_about_as_likely():
    pair = np.zeros((16200, 81), np.uint8)
    pair[:, :2] = 1, 2
    moved, _ = nf.augment(pair, pair, seed=2)
    _, cells = np.nonzero(moved)
    assert all(300 < count < 500 for count in np.bincount(cells, minlength=81))
    assert all(3300 < count < 3900 for count in np.bincount(moved.ravel(), minlength=10)[1:])
    same_row = Counter(cells[::2] // 9 == cells[1::2] // 9)
    assert 7700 < same_row[True] < 8500


def test_a_seed_repeats_whatever_the_batch_size():
    few, many, other = (nf.augment(*copies(n), seed=s)[0] for n, s in [(3, 1), (99, 1), (3, 2)])
    assert (few == many[:3]).all()
    assert (few != other).any()
    assert (nf.augment(*copies(3))[0] != nf.augment(*copies(3))[0]).any()


def test_a_generator_moves_on_from_call_to_call():
    random = np.random.default_rng(1)
    first, second = (nf.augment(*copies(2), seed=random)[0] for _ in range(2))
    assert (np.concatenate([first, second]) == nf.augment(*copies(4), seed=1)[0]).all()


@pytest.mark.parametrize("count", [1, 9, 81])
@pytest.mark.parametrize(("shape", "dtype"), [((81,), np.int64), ((9, 9), np.float32)])
def test_arrays_keep_their_shape_and_type_and_are_not_changed(count, shape, dtype):
    given = copies(count, shape, dtype)
    for result in nf.augment(*given, seed=3):
        assert (result.shape, result.dtype) == ((count, *shape), dtype)
    assert np.array_equal(given, copies(count, shape, dtype))
    assert nf.augment(given[0][0], given[1][0])[0].shape == shape


def test_strings_grids_and_lists_are_taken_too():
    expected = nf.augment(*copies(1), seed=4)[0].ravel().tolist()
    for form in (str, nf.Grid, lambda text: nf.Grid(text).rows(), lambda text: [nf.Grid(text)]):
        assert nf.augment(form(PUZZLE), form(SOLUTION), seed=4)[0].ravel().tolist() == expected


def test_bad_arrays_are_refused():
    puzzles, solutions = copies(3, dtype=np.int64)
    with pytest.raises(nf.MalformedPuzzle, match="as many solutions"):
        nf.augment(puzzles, solutions[:2])
    with pytest.raises(nf.MalformedPuzzle, match="shape"):
        nf.augment(puzzles[:, :80], solutions)
    puzzles[2, 10] = 257
    with pytest.raises(nf.MalformedPuzzle, match=r"puzzles\[2\] is malformed at r2c2"):
        nf.augment(puzzles, solutions)
