"""Rules, the line form, and what the commands and pictures make of them."""

import pickle
import re

import pytest

import ninefold as nf
from ninefold.render.scene import Scene
from ninefold.render.terminal import board_text
from tests.variants import plain

KINDS = {kind: puzzle for kind, puzzle, verdict, _ in plain.SAMPLES if verdict == "unique"}
EMPTY = "." * 16


@pytest.mark.parametrize("kind", KINDS)
def test_a_grid_holds_the_rules_that_its_line_states(kind):
    grid = nf.Grid(KINDS[kind])
    size, digits, units, _, peers = plain.parse(KINDS[kind])
    assert (grid.size, list(grid), str(grid)) == (size, digits, KINDS[kind])
    assert [*map(set, grid.rules.units)] == units
    assert [*map(set, grid.rules.peers)] == peers
    assert pickle.loads(pickle.dumps(grid)) == grid == nf.Grid(grid.rows(), grid.rules.replace())
    assert str(nf.Grid(grid.rows(), grid.rules.replace())) == KINDS[kind]


def test_equal_rules_may_be_spelled_otherwise():
    one = nf.Grid(EMPTY + "~cages=3:r1c2r1c1/7:r4c3r4c4~diagonal~regions=aabbaabbcdddcccd")
    other = nf.Rules(
        4, diagonal=True, regions="1122112234443334", cages=[(7, (14, 15)), (3, (0, 1))]
    )
    assert (one.rules, hash(one.rules)) == (other, hash(other))
    assert one != nf.Grid(EMPTY)
    assert nf.Grid(EMPTY + "~cages=0:r1c1").rules == nf.Rules(4)


@pytest.mark.parametrize(
    ("suffix", "cause"),
    [
        ("regions=1111222233334443", "region 3 has 5 cells, expected 4"),
        ("regions=1111", "4 labels, expected 16"),
        ("cages=3:r1c1r1c2/5:r1c2r1c3", "cages of 3 and 5 overlap at r1c2"),
        ("cages=3:r1c1r1c1", "names r1c1 twice"),
        ("cages=8:r1c1r1c2", "impossible sum: 2 different digits make 3 to 7"),
        ("cages=0:r1c1r1c2", "impossible sum"),
        ("cages=10:r1c1r1c2r1c3r1c4r2c1", "5 cells"),
        ("cages=3:r1c1r5c1", "'r5c1'"),
        ("cages=r1c1", "9:r1c1r1c2"),
        ("cages=3:", "no cells"),
        ("thermo", "unknown rule 'thermo'"),
    ],
)
def test_a_bad_layout_names_its_cause(suffix, cause):
    with pytest.raises(nf.MalformedPuzzle, match=cause):
        nf.Grid(f"{EMPTY}~{suffix}")


def test_what_holds_only_for_classic_is_refused_by_name(sudoku):
    with pytest.raises(nf.InvalidOption, match=r"canonical form .* 9x9 diagonal"):
        nf.canonical(KINDS["diagonal"])
    done = sudoku("canonical", KINDS["6x6"])
    assert (done.returncode, done.stdout, "canonical form" in done.stderr) == (2, "", True)


def test_commands_answer_with_the_rules(sudoku):
    puzzles = [KINDS[kind] for kind in ("killer", "diagonal", "jigsaw", "antiknight")]
    text = "\n".join(puzzles) + "\n"
    solved = sudoku("solve", stdin=text).stdout.split()
    assert all(plain.solves(*pair) for pair in zip(solved, puzzles, strict=True))
    assert sudoku("check", stdin=text).stdout == "".join(f"{each}\tunique\n" for each in puzzles)
    assert sudoku("count", stdin=text).stdout == "".join(f"{each}\t1\n" for each in puzzles)
    for row in sudoku("rate", stdin=text).stdout.splitlines():
        puzzle, number, level, _ = row.split("\t")
        assert (number, level) == ("-", nf.rate(puzzle).level)
    assert sudoku("solve", "--rules", "diagonal", puzzles[1][:81]).stdout.split() == solved[1:2]


@pytest.mark.parametrize("format", ["line", "block", "pretty", "csv", "jsonl"])
@pytest.mark.parametrize("kind", ["4x4", "6x6", "12x12", "16x16", "killer", "diagonal"])
def test_a_format_holds_the_puzzle_or_refuses_it(kind, format, tmp_path):
    grids, path = [*map(nf.Grid, plain.samples(kind)[:3])], tmp_path / "out"
    if format in ("block", "pretty") and grids[0].rules.names:
        with pytest.raises(nf.InvalidOption, match=f"{format} format cannot hold .* {kind}"):
            nf.write(path, grids, format=format)
        assert not path.exists()
    else:
        nf.write(path, grids, format=format)
        assert list(nf.read(path)) == grids


def test_pictures_show_cages_diagonals_and_windows():
    grid = nf.Grid(EMPTY + "~diagonal~windoku~cages=7:r1c1r1c2r2c1/3:r4c3r4c4")
    svg = grid._repr_svg_()
    assert svg.count("stroke-dasharray") == 6 + 4  # the sides of an L and of a bar
    assert "M0,0L540,540" in svg and "M540,0L0,540" in svg
    assert '<rect x="135" y="135" width="270" height="270"' in svg
    assert re.findall(r'bold">(\d+)<', svg) == ["7", "3"]
    text = board_text(Scene(grid))
    assert " 2 | .  \\# | /# .  |" in text and " 4 | .   . | 3   |" in text


def test_no_rule_is_lost_after_a_space():
    empty = "." * 16
    assert nf.Grid(f"{empty} ~diagonal  ~antiknight").rules.names == ("diagonal", "antiknight")
    assert nf.Grid(f"{empty}~diagonal ~5 minutes").rules.names == ("diagonal",)
    for rest in (" /7:r4c1r4c2", " / 7:r4c1r4c2", " 7:r4c1r4c2", " r1c3"):
        with pytest.raises(nf.MalformedPuzzle, match="cage"):
            nf.Grid(f"{empty}~cages=6:r1c1r1c2{rest}")
    with pytest.raises(nf.MalformedPuzzle, match="write ~cages="):
        nf.Grid(f"{empty}~killer")
