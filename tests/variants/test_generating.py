"""Puzzles to order, and the teacher's way through them."""

import pytest

import ninefold as nf
from tests.explain.proofs import check_path, check_step
from tests.variants import plain

KINDS = [
    (6, ""),
    (8, "antiking"),
    (9, "diagonal"),
    (9, "windoku,antiknight"),
    (9, "jigsaw"),
    (9, "killer"),
    (8, "diagonal,jigsaw,killer"),
    (12, ""),
]


@pytest.mark.parametrize(
    ("size", "rules", "level"),
    [
        *((*kind, level) for kind in KINDS for level in ("easy", "medium", "hard")),
        (6, "", "diabolical"),
        (9, "killer", "diabolical"),
    ],
)
def test_a_puzzle_has_the_level_asked_for(size, rules, level):
    """Below diabolical, this holds the kernel's player to the teacher."""
    count = 1 if level == "diabolical" else 4
    puzzles = list(nf.generate(count, size=size, rules=rules, level=level, seed=3))
    assert len(set(puzzles)) == count
    for puzzle in puzzles:
        rating = nf.rate(puzzle)
        assert (rating.level, rating.value) == (level, None)
        assert (puzzle.size, ",".join(puzzle.rules.names)) == (size, rules)
        assert not (puzzle.clues and "killer" in rules and level != "easy")
    if level != "diabolical":
        explanation = nf.explain(puzzles[0])
        assert explanation.level == level
        assert plain.solves(check_path(explanation).grid, puzzles[0])


def is_one_piece(cells, size):
    reached = [min(cells)]
    for cell in reached:
        apart = {c: abs(c // size - cell // size) + abs(c % size - cell % size) for c in cells}
        reached += [c for c in cells if apart[c] == 1 and c not in reached]
    return len(reached) == len(cells)


@pytest.mark.parametrize("size", [4, 6, 9, 16])
def test_regions_and_cages_hang_together_and_cover_the_grid(size):
    for puzzle in nf.generate(3, size=size, rules="jigsaw,killer", level="easy", seed=size):
        rules = puzzle.rules
        regions = [rules.units[region] for region in rules.boxes]
        cages = [cage.cells for cage in rules.cages]
        assert all(is_one_piece(cells, size) for cells in (*regions, *cages))
        assert sorted(cell for cells in cages for cell in cells) == list(range(size * size))
        assert len(set(regions) & set(nf.Rules(size).units)) <= size // 4


def test_a_seed_gives_the_same_puzzles_on_any_number_of_cores(sudoku):
    words = ("generate", 30, "--size", 6, "--rules", "killer,jigsaw", "--seed", 5)
    puzzles = sudoku(*words, "-j2").stdout.split()
    assert puzzles == [*map(str, nf.generate(30, size=6, rules=["jigsaw", "killer"], seed=5))]
    assert all(plain.count(puzzle) == 1 for puzzle in puzzles[:3])


def test_clues_and_cages_follow_the_symmetry():
    for puzzle in nf.generate(5, size=8, symmetry="rotational", clues="30-34", seed=1):
        assert [*map(bool, puzzle)] == [*map(bool, puzzle)][::-1] and 30 <= puzzle.clues <= 34
    [killer] = nf.generate(1, rules="killer", symmetry="rotational", seed=1)
    cages = {frozenset(cage.cells) for cage in killer.rules.cages}
    assert cages == {frozenset(80 - cell for cell in cells) for cells in cages}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 25}, "size is 25"),
        ({"rules": "thermo"}, "unknown rule 'thermo'"),
        ({"size": 6, "rules": "windoku"}, "windoku needs"),
        ({"size": 4, "rules": "antiking"}, "no 4x4 antiking grid exists"),
        ({"size": 6, "rating": 2}, "only for classic"),
        ({"size": 6, "clues": 7}, "at least 8"),
        ({"rules": "killer", "clues": 20}, "a killer has no clues"),
        ({"hardest": "rule-of-45"}, "killers"),
        ({"size": 4, "level": "medium"}, "all are easy"),
        ({"size": 4, "rules": "windoku", "level": "medium"}, "tries brought no 4x4 windoku"),
        ({"n": 100_000, "size": 4}, "only 85,632"),
    ],
)
def test_an_impossible_request_is_refused(options, cause):
    with pytest.raises(nf.InvalidOption, match=cause):
        list(nf.generate(**options))


def test_a_hopeless_search_ends_unless_it_has_a_timeout(monkeypatch):
    monkeypatch.setattr("ninefold.generating.stock._PATIENCE", 50)
    hopeless = {"size": 6, "rules": "antiknight", "clues": 5, "level": "diabolical", "seed": 1}
    with pytest.raises(nf.InvalidOption, match="set a timeout"):
        list(nf.generate(**hopeless))
    assert list(nf.generate(**hopeless, timeout=0.5)) == []


@pytest.mark.parametrize(
    ("size", "rules", "technique"),
    [(9, "diagonal", "xy-wing"), (9, "jigsaw", "law-of-leftovers"), (12, "", "naked-pair")],
)
def test_a_technique_comes_in_a_puzzle_of_its_own_level(size, rules, technique):
    [puzzle] = nf.generate(1, size=size, rules=rules, technique=technique, seed=1)
    explanation = nf.explain(puzzle, method="teacher")
    assert explanation.level == "hard"
    assert technique in {step.technique for step in explanation.steps}


def test_a_run_that_uses_up_the_4x4_puzzles_keeps_them_and_says_so(sudoku, tmp_path):
    done = sudoku("generate", 300, "--size", 4, "--clues", 16, "-j1", "-o", "all.txt")
    assert (done.returncode, "only 288 distinct" in done.stderr) == (1, True)
    assert sorted((tmp_path / "all.txt").read_text("utf-8").split()) == sorted(
        plain.solutions("." * 16)
    )


def test_the_sample_killers_need_no_trial():
    for puzzle in plain.samples("killer", "6x6-killer")[::3]:
        explanation = nf.explain(puzzle)
        assert explanation.outcome == "logic"
        assert plain.solves(check_path(explanation).grid, puzzle)


def test_every_kind_of_step_is_proved_and_worded():
    puzzles = [
        *nf.generate(2, rules="killer", level="hard", seed=1),
        *nf.generate(2, rules="killer", size=6, level="easy", seed=1),
        *plain.samples("jigsaw")[:2],
    ]
    wanted = "cage-combination,cage-overlap,rule-of-45,innies-and-outies,law-of-leftovers"
    met = set()
    for puzzle in puzzles:
        for board in [step.board for step in nf.explain(puzzle).steps][10:70:20]:
            marks = [*map(board.candidates, board.rules.cells)]
            for step in nf.steps(puzzle, board.grid, candidates=marks, techniques=wanted):
                check_step(step)
                met.add(f"{step.technique} {step.variant}".strip())
                for lang in ("en", "zh"):
                    text = nf.describe(step, lang=lang)
                    assert all(board.rules.cell_name(cell) in text for cell in step.cells)
    assert met >= {
        *("cage-remainder", "cage-combination", "cage-overlap cage", "cage-overlap unit"),
        *("rule-of-45", "innies-and-outies", "law-of-leftovers innies", "law-of-leftovers outies"),
    }
