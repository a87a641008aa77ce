"""Verdicts and counts, beside a plain solver and published values."""

import random
from itertools import permutations
from subprocess import PIPE

import numpy as np
import psutil
import pytest

import ninefold as nf
from tests.platforms import SUDOKU, descendants, press_ctrl_c, running, wait_until
from tests.variants import plain

KINDS = [
    *((size, "") for size in (4, 6, 8, 12, 16)),
    *((9, rule) for rule in ("diagonal", "windoku", "antiknight", "antiking", "jigsaw", "killer")),
    (4, "windoku,killer"),
    (6, "diagonal,jigsaw,killer"),
    (8, "antiknight,jigsaw"),
    (12, "killer"),
    (16, "windoku,diagonal"),
]


def test_the_judged_samples():
    for _, puzzle, verdict, solution in plain.SAMPLES:
        found = nf.check(puzzle)
        assert found.verdict.replace("conflict", "none") == verdict, puzzle
        assert verdict != "unique" or str(found.solution).partition("~")[0] == solution


@pytest.mark.parametrize(("size", "rules"), KINDS)
def test_random_puzzles_have_the_plain_solvers_solutions(size, rules):
    chance, counts = random.Random(size), set()
    for full in map(nf.solve, nf.generate(3, size=size, rules=rules, level="easy", seed=1)):
        some = full.rules.replace(cages=[c for c in full.rules.cages if chance.random() < 0.7])
        for share in (0.9, 0.6, 0.5, 0.5, 0.55 if size > 9 else 0.3):
            cells = [digit * (chance.random() < share) for digit in full]
            if chance.random() < 0.4:
                cell = chance.randrange(len(cells))
                cells[cell] = chance.choice(nf.Grid(cells, some).candidates(cell) or [1])
            puzzle = nf.Grid(cells, some)
            expected = plain.count(str(puzzle), 12)
            assert nf.count(puzzle, 12) == expected, puzzle
            found = list(nf.solutions(puzzle, 3))
            assert len(set(found)) == min(expected, 3)
            assert all(plain.solves(solution, puzzle) for solution in found)
            counts.add(min(expected, 2))
    assert len(counts) > 1


def test_published_counts():
    assert len(set(nf.solutions("." * 16))) == nf.count("." * 16) == 288
    assert nf.count("." * 36, None) == 28_200_960 == 6 * 5 * nf.count("12" + "." * 34)
    assert nf.count("." * 36, 1000) == 1000


def shuffled_regions(size, seed, swaps):
    """Regions that need not hang together. Many such layouts have no solution."""
    chance, labels = random.Random(seed), [units[0] for units in nf.Rules(size).units_of]
    for _ in range(swaps):
        one, other = chance.sample(range(size * size), 2)
        labels[one], labels[other] = labels[other], labels[one]
    return nf.Rules(size, regions=labels)


def test_empty_jigsaws_get_the_plain_solvers_verdict():
    verdicts = []
    for seed in range(25):
        rules = shuffled_regions(6, seed, 3)
        verdicts.append(nf.count(nf.Grid(bytes(36), rules), 1))
        assert verdicts[-1] == plain.count(f"123456{'.' * 30}{rules.suffix}", 1)
    assert set(verdicts) == {0, 1}


@pytest.mark.parametrize("size", [9, 12, 16])
def test_a_layout_that_fails_only_by_counting_is_refuted(size):
    """The first band's leftovers are r1c1 and the cell in its column below, which must differ."""
    height = nf.Rules(size).box_shape[0]
    labels = [units[0] for units in nf.Rules(size).units_of]
    labels[0], labels[size * height] = labels[size * height], labels[0]
    for first in (0, 1):
        cells = bytes(size * size - 1) + bytes([first])
        assert nf.check(nf.Grid(cells, nf.Rules(size, regions=labels))).verdict == "none"


def test_solutions_behind_a_stubborn_branch_come_once():
    for seed in range(4):
        puzzle = nf.Grid(bytes(144), shuffled_regions(12, seed, 2))
        found = list(nf.solutions(puzzle, 300))
        assert len(set(found)) == len(found) == nf.count(puzzle, 300)
        assert all(plain.solves(solution, puzzle) for solution in found[::100])


def test_a_stubborn_cage_is_refuted():
    """Two cages of 3 in one row, in a grid that is otherwise free."""
    rules = nf.Rules(16, cages=[(3, (254, 255)), (3, (240, 241))])
    assert nf.check(nf.Grid(bytes(256), rules)).verdict == "none"
    whole = nf.Rules(4, cages=[(10, range(4))])
    assert {grid.cells[:4] for grid in nf.solutions(nf.Grid(bytes(16), whole))} == {
        *map(bytes, permutations(range(1, 5)))
    }


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("1..............1~diagonal", "r1c1 and r4c4 are both 1 in the main diagonal"),
        ("1.....1.........~antiknight", "r1c1 and r2c3 are both 1, a knight's move apart"),
        (".1....1.........~antiking", "r1c2 and r2c3 are both 1, a king's move apart"),
        (".1....1.........~cages=6:r1c2r1c3r2c3", "r1c2 and r2c3 are both 1 in the cage of 6"),
        (
            plain.samples("6x6-killer")[0].replace("=9:", "=10:"),
            "add up to 127, and the grid to 126",
        ),
    ],
    ids=["diagonal", "knight", "king", "cage", "total"],
)
def test_a_fault_is_named_as_a_player_would(puzzle, cause):
    assert cause in nf.check(puzzle).detail


def test_batches_of_other_sizes_and_mixed_rules():
    puzzles = plain.samples("killer", "jigsaw", "diagonal")
    solved = nf.solve_many([*puzzles, "." * 16], unique=True, jobs=2)
    assert solved.statuses.tolist() == [nf.Status.UNIQUE] * len(puzzles) + [nf.Status.MALFORMED]
    assert [row.tobytes() for row in solved.solutions[:-1]] == [nf.solve(p).cells for p in puzzles]
    array = np.array([nf.Grid(puzzle).rows() for puzzle in plain.samples("6x6")] * 15)
    assert nf.solve_many(array).solutions.tolist() == [nf.solve(each).rows() for each in array]


def test_ctrl_c_stops_an_endless_count():
    words = ("count", "--limit", 10**18, "-")
    with running(*SUDOKU, *words, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        process.stdin.write("1" + "." * 80 + "~diagonal\n")
        process.stdin.close()
        family = lambda: (psutil.Process(process.pid), *descendants(process))  # noqa: E731
        wait_until(lambda: sum(each.cpu_times().user for each in family()) > 1.5)
        press_ctrl_c(process)
        assert process.wait(120) == 130


@pytest.mark.parametrize("kind", ["6x6", "diagonal", "6x6-jigsaw"])
def test_the_minimize_command_keeps_size_and_rules(sudoku, tmp_path, kind):
    puzzles = [str(nf.solve(puzzle)) for puzzle in plain.samples(kind)[:2]]
    expected = [str(nf.minimize(puzzle)) for puzzle in puzzles]
    assert sudoku("minimize", *puzzles).stdout.split() == expected
    (tmp_path / "in.csv").write_text("puzzle,id\n" + ",1\n".join([*puzzles, ""]), "utf-8")
    rows = sudoku("minimize", "in.csv", "--format", "csv").stdout.split()
    assert [row.split(",")[0] for row in rows[1:]] == expected


def test_a_killer_is_counted_alike_before_and_after_its_sums_are_derived():
    """A cage added to a loose puzzle picks out just those solutions that fit it."""
    for killer in nf.generate(3, size=6, rules="killer", level="hard", seed=2):
        *kept, (_, cells) = killer.rules.cages[::2]
        whole = nf.Grid(bytes(36), nf.Rules(6, cages=kept))
        grids = list(nf.solutions(whole, 10**6))
        assert len(grids) == len(set(grids)) > 20
        digits = ({grid[cell] for cell in cells} for grid in grids)
        found = [sum(each) for each in digits if len(each) == len(cells)]
        for total in set(found):
            caged = nf.Grid(bytes(36), nf.Rules(6, cages=[*kept, (total, cells)]))
            assert nf.count(caged, None) == found.count(total)


def test_a_killer_gets_one_solution_whatever_its_company():
    for whole in nf.generate(12, rules="killer", seed=1):
        rules = whole.rules.replace(cages=whole.rules.cages[::2])
        puzzle = nf.Grid(bytes(81), rules)
        together = nf.solve_many([puzzle] * 20, jobs=1).solutions
        assert set(map(bytes, together)) == {nf.solve(puzzle).cells}
