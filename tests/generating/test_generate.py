import random
import re
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import ninefold as nf
from ninefold.generating import puzzles as generator
from tests import reference
from tests.explain.boards import table
from tests.platforms import SUDOKU, press_ctrl_c, running

PARTNER = {
    "none": lambda row, column: (row, column),
    "rotational": lambda row, column: (8 - row, 8 - column),
    "quarter": lambda row, column: (8 - column, row),
    "mirror": lambda row, column: (row, 8 - column),
    "diagonal": lambda row, column: (column, row),
}


def lines(n, **options):
    puzzles = [*map(str, nf.generate(n, **{"seed": 1, **options}))]
    assert len(set(puzzles)) == n
    return puzzles


def tied_to(cell, symmetry):
    place, cells = divmod(cell, 9), set()
    for _ in range(4):
        place = PARTNER[symmetry](*place)
        cells.add(9 * place[0] + place[1])
    return frozenset(cells)


def assert_minimal(puzzle, symmetry="none"):
    for cells in {tied_to(cell, symmetry) for cell in range(81) if puzzle[cell] != "."}:
        fewer = "".join("." if cell in cells else puzzle[cell] for cell in range(81))
        assert reference.count(fewer) == 2, f"{puzzle} can do without {sorted(cells)}"


@pytest.mark.parametrize("symmetry", PARTNER)
def test_puzzles_are_unique_symmetric_and_minimal(symmetry):
    for puzzle in lines(4, symmetry=symmetry):
        assert reference.count(puzzle) == 1
        for cell in range(81):
            assert len({puzzle[other] == "." for other in tied_to(cell, symmetry)}) == 1
        assert_minimal(puzzle, symmetry)


@pytest.mark.parametrize(
    "options",
    [
        {"level": "medium"},
        {"level": "diabolical"},
        {"clues": "22-40"},
        {"clues": (26, 27)},
        {"clues": "29-34", "symmetry": "rotational"},
    ],
    ids=str,
)
def test_puzzles_stay_minimal_when_the_request_allows_it(options):
    for puzzle in lines(3, **options):
        assert_minimal(puzzle, options.get("symmetry", "none"))


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "diabolical"])
def test_the_level_is_what_rate_says(level):
    for puzzle in lines(8, level=level):
        assert nf.rate(puzzle).level == level
        assert reference.count(puzzle) == 1


@pytest.mark.parametrize(
    ("rating", "low", "high"),
    [("1.0", 1, 1), (2.3, 2.3, 2.3), ((2.55, 3), 2.6, 3), ("6.5-6.7", 6.5, 6.7), ("7.2-", 7.2, 12)],
)
def test_the_rating_is_what_rate_says(rating, low, high):
    assert all(low <= nf.rate(puzzle).value <= high for puzzle in lines(4, rating=rating))


def test_a_grade_picks_exactly_the_candidates_that_rate_would():
    rated = {puzzle: nf.rate(puzzle).value for puzzle in lines(60)}
    for options, low, high in [
        ({"level": "medium"}, 1.5, 2.4),
        ({"level": "diabolical"}, 5, 12),
        ({"rating": "2.6+"}, 2.6, 12),
        ({"level": "hard", "rating": "2-4.2"}, 2.5, 4.2),
    ]:
        expected = [puzzle for puzzle, rating in rated.items() if low <= rating <= high]
        assert expected
        assert lines(len(expected), **options) == expected


@pytest.mark.parametrize(("technique", "level"), [("XY-Wing", "hard"), ("naked pair", None)])
def test_the_technique_is_on_the_explained_path(technique, level):
    for puzzle in lines(3, technique=technique, level=level):
        used = {step.technique for step in nf.explain(puzzle).steps}
        assert technique.lower().replace(" ", "-") in used


@pytest.mark.parametrize("symmetry", PARTNER)
@pytest.mark.parametrize(("low", "high"), [(24, 25), (37, 37), (42, 50), (80, 81)])
def test_clues_stay_in_their_range(symmetry, low, high):
    for puzzle in lines(3, clues=f"{low}-{high}", symmetry=symmetry):
        assert low <= 81 - puzzle.count(".") <= high
        assert reference.count(puzzle) == 1


@pytest.mark.parametrize("options", [{}, {"level": "easy", "symmetry": "mirror"}], ids=str)
def test_a_seed_gives_the_same_puzzles_however_the_work_is_cut(options, monkeypatch):
    expected = lines(150, **options)
    assert lines(7, **options) == expected[:7]
    assert not set(lines(150, **options, seed=2)) & set(expected)
    monkeypatch.setattr("ninefold.generating.search._LONGEST_SPAN", 3)
    with ThreadPoolExecutor(3) as executor:
        assert lines(150, **options, executor=executor) == expected


def test_without_a_seed_runs_differ_and_can_be_repeated():
    state = random.getstate()
    first, second = nf.generate(2), nf.generate(2)
    puzzles = list(first)
    assert puzzles != list(second)
    assert puzzles == list(nf.generate(2, seed=first.seed))
    assert first.missing == 0
    assert random.getstate() == state


def test_puzzles_are_made_only_as_they_are_taken():
    endless = nf.generate(10**15, seed=1)
    assert [str(next(endless))] == lines(1)
    endless.close()
    assert list(endless) == list(nf.generate(0)) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"clues": 16}, "at least 17 clues"),
        ({"clues": "0-16"}, "at least 17 clues"),
        ({"clues": "82-"}, "at most 81"),
        ({"clues": "30-31", "symmetry": "quarter"}, "32 is the next"),
        ({"clues": "18-19", "symmetry": "quarter"}, "20 is the next"),
        ({"clues": 79, "level": "hard"}, "only full houses"),
        ({"clues": 81, "rating": 1}, "full grid"),
        ({"level": "easy", "rating": "3-4"}, "outside the level"),
        ({"level": "medium", "technique": "x-wing"}, "rates at least 3.2"),
        ({"rating": "1.3-1.4"}, "no technique"),
        ({"rating": 3.1}, "no technique"),
        ({"rating": "2.61-2.69"}, "no technique"),
        ({"rating": "12-"}, "no known puzzle"),
        ({"technique": "trial", "rating": "8-8.9"}, "rates at least 9.0"),
        ({"technique": "xy-chain", "rating": "6.5-7.1"}, "rates at least 7.2"),
        ({"rating": 1, "clues": "30-59"}, "fewer than 60 clues"),
        ({"technique": "trial", "rating": "9-10"}, "out of reach: random puzzles next to never"),
        ({"technique": "nested-forcing-chains"}, "out of reach"),
        ({"rating": "10-11"}, "out of reach: random puzzles do not rate"),
        ({"level": "hard", "clues": 72}, "out of reach: singles solve"),
        ({"technique": "guess"}, "no solving path"),
        ({"technique": "sword"}, "unknown technique"),
        ({"level": "fiendish"}, "one of easy"),
        ({"symmetry": "spiral"}, "one of none"),
        ({"clues": "30-20"}, "rising range"),
        ({"clues": 24.5}, "whole numbers"),
        ({"rating": float("nan")}, "rising range"),
        ({"rating": ("a", "b")}, "rising range"),
        ({"timeout": 0}, "above 0"),
        ({"timeout": float("nan")}, "above 0"),
        ({"seed": -1}, "seed"),
        ({"jobs": 0}, "jobs"),
    ],
    ids=str,
)
def test_an_impossible_request_is_refused_at_the_call(options, cause):
    with pytest.raises(nf.InvalidOption, match=cause):
        nf.generate(1, **options)


def test_what_is_out_of_reach_is_searched_for_until_a_timeout():
    assert list(nf.generate(1, rating="11-", timeout=0.1)) == []


@pytest.mark.parametrize("technique", ["trial", "nested-forcing-chains"])
def test_a_puzzle_beyond_dynamic_chains_is_taken_by_its_real_rating(technique, monkeypatch):
    puzzles = {row["ER"]: nf.Grid(row["puzzle"]) for row in table("nested.tsv")}
    finds = [generator.Find(puzzles[value].cells, b"", None) for value in ("9.4", "9.6", "9.8")]
    monkeypatch.setattr(generator, "_candidates", lambda *_: finds)
    found = nf.generate(1, technique=technique, rating="9.5-9.7", timeout=60)
    assert list(found) == [puzzles["9.6"]]


def test_an_unlikely_request_ends_at_its_timeout():
    unlikely = nf.generate(3, clues=17, timeout=0.1)
    assert (list(unlikely), unlikely.missing) == ([], 3)


def test_the_command_reports_its_seed_and_repeats_on_any_core_count(sudoku):
    first = sudoku("generate", 400, "--level", "medium", "--jobs", 3)
    seed = int(re.search(r"seed (\d+)", first.stderr)[1])
    assert first.returncode == 0
    assert first.stdout.split() == lines(400, level="medium", seed=seed)


def test_a_timeout_keeps_what_was_found_and_counts_the_rest(sudoku, tmp_path):
    done = sudoku("generate", 10**9, "--seed", 1, "--timeout", 0.3, "-o", "out.txt", "--quiet")
    found = (tmp_path / "out.txt").read_text().split()
    assert found
    assert found == lines(len(found))
    assert done.returncode == 1
    assert f"{10**9 - len(found):,} of {10**9:,} missing" in done.stderr


def test_a_refusal_leaves_the_output_alone(sudoku, tmp_path):
    (tmp_path / "out.txt").write_text("old")
    done = sudoku("generate", 1, "--clues", 16, "-o", "out.txt")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert (tmp_path / "out.txt").read_text() == "old"


def test_a_fruitless_search_shows_progress_and_stops_on_ctrl_c():
    command = [*SUDOKU, "generate", 1, "--clues", 17, "--seed", 5, "--jobs", 2]
    with running(*command, stderr=subprocess.PIPE) as process:
        assert re.match(r"0 of 1 found, [\d,]+ tried", process.stderr.readline())
        press_ctrl_c(process)
        assert process.stderr.read() == "the seed was 5\nsudoku: interrupted\n"
        assert process.wait() == 130


def test_a_range_above_the_minimal_puzzles_is_covered_evenly():
    found = Counter(puzzle.clues for puzzle in nf.generate(210, clues=(40, 60), seed=1))
    assert found == dict.fromkeys(range(40, 61), 10)
    symmetric = nf.generate(200, clues=(40, 49), symmetry="quarter", seed=1)
    assert {puzzle.clues for puzzle in symmetric} == {40, 41, 44, 45, 48, 49}


@pytest.mark.parametrize("size", [6, 9])
def test_a_range_without_an_upper_end_stays_at_its_lower_one(size):
    assert {puzzle.clues for puzzle in nf.generate(20, size=size, clues="30+", seed=5)} == {30}
