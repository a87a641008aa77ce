"""The teacher's steps are proved one by one, and its paths are short."""

import csv
import pickle
import re
from functools import cache

import pytest

import ninefold as nf
from docs import make_techniques
from ninefold.explaining.ladder import BASICS, SINGLES, TECHNIQUES, known_techniques, taught_as
from ninefold.render.frames import step_frame
from ninefold.techniques.chains import xy_chain
from tests.explain.boards import CHAINS, DATA, EASY, HARDEST, TWO_SOLUTIONS, assert_true, made_up
from tests.explain.proofs import check_path, check_step
from tests.explain.proofs.chains import check_fish
from tests.explain.proofs.world import World, role
from tests.reference import solutions
from tests.variants.plain import SAMPLES

ROUTINE = {key for rung in (*SINGLES, *BASICS) for key in rung.finders}
DIABOLICAL = (DATA / "diabolical.txt").read_text("utf-8").split()[:40]
EXAMPLES = {key: row for key, row in make_techniques.examples().items() if row["puzzle"]}
NEEDS_A_HIDDEN_SET = (
    "........2....9..7..18..2..6..437.19.39..5.....7.2..3..4...8.5.....7..........1.2."
)
NEEDS_FORCING = "6.1..4.3..8....7...2..3....8..5..64......9...7.5.41...4....2.7.......85....7....6"
TAUGHT = [key for key in TECHNIQUES if key not in ("forcing-chain", "trial")]


@cache
def paths():
    puzzles = [*DIABOLICAL, *nf.generate(30, seed=11)]
    return [nf.explain(puzzle, method="teacher") for puzzle in puzzles]


@cache
def example(key):
    return make_techniques.example_step(EXAMPLES[key])[1]


def marks_of(board):
    return [board.candidates(cell) for cell in board.rules.cells]


def on_offer(step, **options):
    return nf.steps(step.puzzle, step.board.grid, candidates=marks_of(step.board), **options)


def is_proved(step):
    try:
        check_step(step)
    except AssertionError:
        return False
    return True


def assert_cells_are_marked_and_mentioned(step, lang):
    frame = step_frame(step, lang)
    scene = frame.scene
    marks = scene.reasons | scene.placements | scene.eliminations
    marked = {step.rules.cell_name(cell) for cell in scene.cells.union(c for c, _ in marks)}
    # Eureka notation writes r1c2 and r1c3 as r1c23.
    prose = re.split("Eureka|尤里卡", frame.text)[0]
    assert set(re.findall(r"r\d+c\d+", prose)) == marked, frame.text
    assert {at for _, arrows in frame.links for at in arrows} == set(range(len(scene.arrows)))


def test_every_step_is_proved_and_the_path_ends_at_the_solution():
    for path in paths():
        assert str(check_path(path).grid) == next(solutions(str(path.puzzle)))
        assert not any(step.technique.startswith("direct") or step.rating for step in path.steps)


@pytest.mark.parametrize("key", TAUGHT)
def test_every_step_on_offer_is_proved(key):
    offered = on_offer(example(key), techniques=[key])
    assert key in {step.technique for step in offered}
    for step in offered:
        check_step(step)


def test_all_techniques_are_sound_out_of_their_turn():
    variants = set()
    for path in paths()[:16]:
        for step in on_offer(max(path.steps, key=lambda step: len(step.pattern))):
            check_step(step)
            assert_true(step, str(path.solution))
            variants.add(step.variant)
    assert variants >= {"sashimi", "grouped", "double", "als", "loop", "trap", "4"}


@pytest.mark.parametrize("key", [key for key in TAUGHT if key not in ROUTINE])
def test_the_checker_refuses_a_false_step(key):
    step = example(key)
    solution = nf.solve(step.puzzle)
    true = next(nf.Candidate(cell, solution[cell]) for cell, _ in step.eliminations)
    assert not is_proved(step._replace(eliminations=(*step.eliminations, true)))
    open_board = nf.Board.of(nf.Grid(bytes(len(solution)), step.rules))
    assert not is_proved(step._replace(board=open_board))


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_chains_run_through_finned_fish_and_sets_that_bear_on_their_own_unit(lang):
    """Both puzzles would take forcing chains without them."""
    for puzzle, variant in ((DIABOLICAL[12], "fish"), (NEEDS_A_HIDDEN_SET, "als")):
        path = nf.explain(puzzle, method="teacher")
        assert check_path(path).solved and {step.technique for step in path.steps} <= {*TAUGHT}
        step = next(step for step in path.steps if step.variant == variant)
        assert_cells_are_marked_and_mentioned(step, lang)


def test_the_checker_refuses_a_fish_with_room_to_spare():
    steps = nf.explain(DIABOLICAL[12], method="teacher").steps
    step = next(step for step in steps if "fish" in step.variant)
    world, name = World(step.board), next(name for name in step.roles if "fish" in name)
    cells, digit = role(step, name), step.roles[name][0].digit
    both_ends = [{*link.causes[0].cells, *link.effect.cells} for link in step.links]
    link, ends = next(
        (link, ends)
        for link, ends in zip(step.links, both_ends, strict=True)
        if link.effect.on and link.effect.digit == digit and ends <= cells
    )
    check_fish(cells, ends, digit, link.unit, world)
    with pytest.raises(AssertionError):
        check_fish(cells, ends - {link.effect.cell}, digit, link.unit, world)


def test_no_elimination_can_be_left_out():
    """Without any one of them, some later step has lost its proof."""
    for path in paths()[2:40:4]:
        for at, dropped in enumerate(path.steps):
            if dropped.placements:
                continue
            board = dropped.board
            for step in path.steps[at + 1 :]:
                if not is_proved(step._replace(board=board)):
                    break
                board = board.after(step)
            else:
                pytest.fail(f"{dropped!r} is needless in {path.puzzle}")


def test_paths_are_shorter_than_the_scales():
    def advanced(steps):
        return sum(step.technique.removeprefix("direct-") not in ROUTINE for step in steps)

    ours = sum(advanced(path.steps) for path in paths()[:40])
    assert ours < 0.65 * sum(advanced(nf.explain(puzzle).steps) for puzzle in DIABOLICAL)


def test_beyond_its_techniques_come_forcing_chains_and_then_a_labelled_trial():
    steps = nf.explain(NEEDS_FORCING, method="teacher").steps
    hard = [step for step in steps if step.technique not in TAUGHT]
    assert all(map(is_proved, hard))
    assert {taught_as(step.technique) for step in hard} == {"forcing-chain"}
    path = nf.explain(HARDEST, techniques="pointing,trial")
    assert (path.outcome, path.hardest, path.rating.lower_bound) == ("trial", "trial", True)
    assert "trial, not deduction" in nf.walkthrough(path)


def test_with_several_solutions_every_step_holds_in_all():
    path = nf.explain(TWO_SOLUTIONS, method="teacher")
    assert path.outcome == "multiple" and path.steps
    for solution in solutions(TWO_SOLUTIONS):
        for step in path.steps:
            assert_true(step, solution)


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_the_cells_marked_are_the_cells_mentioned(lang):
    steps = [step for path in paths()[:40] for step in path.steps if step.eliminations]
    for step in (*steps, *map(example, EXAMPLES)):
        assert_cells_are_marked_and_mentioned(step, lang)


def test_only_chains_come_in_eureka_notation():
    for key in TAUGHT:
        assert ("Eureka" in nf.describe(example(key))) == (key in ("x-chain", "xy-chain", "aic"))
    board = made_up("r1c1:12, r1c5:23, r4c5:34, r4c9:14")

    [step] = [found.step(board) for found in xy_chain(board)]
    assert "(1=2)r1c1 - (2=3)r1c5 - (3=4)r4c5 - (4=1)r4c9 => r1c9<>1, r4c1<>1" in nf.describe(step)


@pytest.mark.parametrize(
    ("key", "roles"),
    [
        ("xy-wing", ["pivot", "pincers"]),
        ("finned-x-wing", ["body", "fins"]),
        ("simple-colouring", ["colour A", "colour B"]),
        ("als-xy-wing", ["set A", "set B", "set C"]),
    ],
)
def test_roles_are_named_and_each_has_a_shape_of_its_own(key, roles):
    step = example(key)
    assert list(step.roles) == list(step.to_dict()["roles"]) == roles
    assert {mark for marks in step.roles.values() for mark in marks} == set(step.pattern)
    assert len({role.shape for role in step_frame(step, "en").scene.roles}) == len(roles)
    assert pickle.loads(pickle.dumps(step)) == step


def test_the_page_of_techniques_is_up_to_date():
    for name, text in make_techniques.files():
        path = make_techniques.DOCS / name
        assert path.exists()
        assert name.endswith(".svg") or path.read_text("utf-8") == text


def test_the_known_techniques_are_kept_to():
    path = nf.explain(CHAINS, techniques=["Pointing", "naked pair"])
    assert (path.method, path.outcome, path.steps[-1].eliminations) == ("teacher", "stuck", ())
    singles = {"full-house", "hidden-single", "naked-single"}
    assert {step.technique for step in path.steps} <= {"pointing", "naked-pair", *singles}
    assert "not enough" in path.summary() and path.needs in TAUGHT
    hint = nf.hint(CHAINS, check_path(path).grid, techniques="pointing,naked-pair")
    assert (hint.kind, hint.steps, hint.needs) == ("stuck", (), path.needs)
    assert nf.explain(EASY, techniques=[]).outcome == "logic"


def test_techniques_go_by_the_names_that_players_use():
    named = known_techniques("Locked candidates, naked pairs, sashimi X-wing")
    assert named - known_techniques([]) == {"pointing", "claiming", "naked-pair", "finned-x-wing"}
    assert known_techniques("摩天楼，二链列、显性数对") == known_techniques(
        "skyscraper,x-wing,naked-pair"
    )


@pytest.mark.parametrize("techniques", ["x-wig", ["direct-pointing"], 3])
def test_unknown_techniques_are_refused(techniques):
    with pytest.raises(nf.InvalidOption):
        nf.explain(EASY, techniques=techniques)


def test_a_hint_holds_only_the_steps_that_its_placement_needs():
    longer = 0
    for path in paths()[:12]:
        position = next(step for step in path.steps if step.eliminations).board.grid
        *before, last = steps = nf.hint(path.puzzle, position, method="teacher").steps
        assert last.placements and all(map(is_proved, steps))
        longer += len(before) > 1
        for at, dropped in enumerate(before):
            board, proved = dropped.board, []
            for step in steps[at + 1 :]:
                proved.append(is_proved(step._replace(board=board)))
                board = board.after(step)
            assert not all(proved)
    assert longer


def test_following_hints_with_pencil_marks_solves_the_puzzle():
    board = nf.Board.of(CHAINS)
    while not board.solved:
        [step] = nf.hint(CHAINS, board.grid, candidates=marks_of(board), method="teacher").steps
        check_step(step)
        board = board.after(step)


def other_rules():
    with (DATA.parent / "variants.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["verdict"] == "unique"]
    firsts = {row["kind"]: row for row in reversed(rows)}
    return [row for kind, row in firsts.items() if not re.search("killer|sparse|-windoku", kind)]


@pytest.mark.parametrize("row", other_rules(), ids=lambda row: row["kind"])
def test_other_sizes_and_rules_take_the_same_code(row):
    puzzle = nf.Grid(row["puzzle"])
    solution = nf.solve(puzzle)
    if row["kind"].startswith("anti"):  # these are very hard, so give them a start
        puzzle = nf.Grid(
            [d if c % 7 == 0 else puzzle[c] for c, d in enumerate(solution)], puzzle.rules
        )
    path = nf.explain(puzzle)
    assert (path.method, path.rating, check_path(path).grid) == ("teacher", None, solution)
    assert path.level in path.summary() and "Rating" not in path.summary()
    offered = on_offer(path.steps[len(path.steps) // 4])
    for step in offered[:: len(offered) // 60 + 1]:
        check_step(step)
        assert step.to_dict("zh")["text"] and nf.draw(step)
    assert not puzzle.rules.names or not any(
        "rectangle" in s.technique for s in offered if s.technique != "empty-rectangle"
    )


def test_a_hint_puts_no_step_before_a_sum_that_needs_no_candidates():
    killers = [
        nf.Grid(p) for kind, p, verdict, _ in SAMPLES if (kind, verdict) == ("killer", "unique")
    ]
    at_once = [k for k in killers if any(step.placements for step in nf.steps(k))]
    assert len(at_once) > 5
    assert all(len(nf.hint(killer).steps) == 1 for killer in at_once)
