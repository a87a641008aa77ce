"""Ratings beyond dynamic chains, and what keeps anyone from waiting for them.

nested.tsv holds puzzles of the Enjoy Sudoku forum's hardest list with one clue added, rated by
sukaku-forge 0.6.0 with uniqueness on.
"""

import subprocess
import sys

import numpy as np
import pytest

import ninefold as nf
from ninefold.rating import rater
from ninefold.rating.rater import full_rating, quick_rating, rate_cells
from tests.explain.boards import CHAINS, EASY, HARDEST, TWO_SOLUTIONS, table, with_digits

NESTED = {row["ER"]: nf.Grid(row["puzzle"]) for row in table("nested.tsv")}


def test_nested_ratings_are_those_of_the_table_on_any_number_of_cores():
    ratings = nf.rate_many(NESTED.values(), jobs=3)
    assert [*map(str, ratings)] == [*NESTED]
    assert all("nested-forcing-chains" in rating.techniques for rating in ratings)
    # One thread keeps inner proofs from puzzle to puzzle, which must not show.
    assert nf.rate_many([*NESTED.values()][8::-1], jobs=1) == ratings[8::-1]


def test_the_quick_rating_is_the_tightest_bound_that_the_steps_give():
    bounds = set()
    for value, puzzle in [*NESTED.items()][::2]:
        quick, steps = quick_rating(puzzle.cells), nf.explain(puzzle).steps
        before = steps[: [step.technique for step in steps].index("trial") + 1]
        assert quick.lower_bound
        assert quick.value == max(step.rating for step in before) <= float(value)
        bounds.add(str(quick))
    assert bounds > {"9.0+"}


@pytest.mark.parametrize("value", ["9.4", "9.8", "10.1"])
def test_a_ceiling_passes_exactly_the_nested_ratings_that_it_covers(value):
    cells = NESTED[value].cells
    assert rate_cells(cells, ceiling=float(value)) == [full_rating(cells)]
    assert rate_cells(cells, ceiling=float(value) - 0.1) == [None]


def test_explanations_and_booklets_search_for_no_nested_chain(monkeypatch, tmp_path):
    rate = rater.kernel.rate

    def quick_only(cells, uniqueness, nested, *rest):
        assert not nested
        rate(cells, uniqueness, nested, *rest)

    monkeypatch.setattr(rater.kernel, "rate", quick_only)
    for method in ("full", "teacher"):
        assert nf.explain(NESTED["9.4"], method=method).rating.lower_bound
    nf.booklet(tmp_path / "hard.html", [HARDEST])
    with pytest.raises(AssertionError):
        nf.rate(HARDEST)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_watcher_sees_a_long_rating_advance_and_can_end_it(jobs):
    def watch(progress):
        assert progress.value == 0 or progress.value >= 9
        if progress.value > 10 and progress.share:
            assert progress.share < 1
            raise InterruptedError

    with pytest.raises(InterruptedError):
        rate_cells(nf.Grid(HARDEST).cells * 10_000, jobs=jobs, watch=watch)


def test_a_program_can_end_while_a_daemon_thread_rates():
    program = f"""
import threading, time
from ninefold import Grid
from ninefold.rating.rater import rate_cells

class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

time.last, begun = SlowToGo(), threading.Event()
work = dict(cells=Grid({HARDEST!r}).cells * 10_000, watch=lambda progress: begun.set())
threading.Thread(target=rate_cells, kwargs=work, daemon=True).start()
begun.wait()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")


def test_rate_many_keeps_a_place_for_what_cannot_be_rated():
    puzzles = [EASY, "short", TWO_SOLUTIONS, with_digits(EASY, r1c1=9), CHAINS]
    assert nf.rate_many(iter(puzzles)) == [nf.rate(EASY), None, None, None, nf.rate(CHAINS)]
    assert nf.rate_many([]) == []


@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_rate_many_takes_arrays(shape):
    rows = table("rated.tsv")[::4]
    array = np.array([[*nf.Grid(row["puzzle"]).cells] for row in rows]).reshape(shape)
    assert [*map(str, nf.rate_many(array))] == [row["ER"] for row in rows]
    plain = [nf.rate(row["puzzle"], uniqueness=False) for row in rows]
    assert nf.rate_many(array, uniqueness=False) == plain
