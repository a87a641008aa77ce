"""`-c`, `-s`, solve, check, count and grids, run as a user runs them."""

import json
import re

import pytest

from ninefold._kernel.solver import targets
from tests import reference
from tests.solving.samples import CONFLICT, EMPTY, NONE, SOLUTION, TWENTY_SIX, UNIQUE

BLOCK = r"(?:\d(?: \d){8}\n){9}"
MIXED = "\n".join([UNIQUE, UNIQUE[:80], CONFLICT, NONE, TWENTY_SIX, UNIQUE]) + "\n"


def blocks(path):
    text = path.read_bytes().decode()
    assert re.fullmatch(f"{BLOCK}(?:\n{BLOCK})*", text)
    return [re.sub(r"\s", "", block) for block in text.split("\n\n")]


def test_c_writes_distinct_grids_that_s_can_read_in_place(sudoku, tmp_path):
    done = sudoku("--first-digit", 6, "-c", 2500)
    assert (done.returncode, done.stdout) == (0, "")
    grids = blocks(tmp_path / "sudoku.txt")
    assert len(set(grids)) == 2500
    assert all(reference.is_solution(grid, "6" + "." * 80) for grid in grids)
    assert sudoku("-s", "sudoku.txt").returncode == 0
    assert blocks(tmp_path / "sudoku.txt") == grids


def test_the_reported_seed_repeats_a_run(sudoku):
    first, second = sudoku("grids", 5), sudoku("grids", 5)
    assert first.stdout != second.stdout
    assert sudoku("grids", 5, "--seed", re.search(r"seed (\d+)", first.stderr)[1]).stdout == (
        first.stdout
    )


def test_bad_puzzles_keep_their_place_and_name_their_line(sudoku, tmp_path):
    (tmp_path / "in.txt").write_text(MIXED)
    done = sudoku("-s", "in.txt")
    grids = blocks(tmp_path / "sudoku.txt")
    assert done.returncode == 1
    assert grids[:4] + grids[5:] == [SOLUTION, *["0" * 81] * 3, SOLUTION]
    assert reference.is_solution(grids[4], TWENTY_SIX)
    for line, cause in ((2, "80 cells"), (3, "r9c1 and r9c9"), (4, "no solution")):
        assert re.search(f"^in.txt:{line}:.*{cause}", done.stderr, re.MULTILINE)


@pytest.mark.parametrize(
    "words",
    [
        ["-c", "abc"],
        ["-c", "0"],
        ["-c", "-1"],
        ["-c", "1.5"],
        ["-c"],
        ["-c", "99999999999999"],
        ["-c", "5", "-s", "sudoku.txt"],
        ["-s", "missing.txt"],
        ["-s", "."],
        ["-s", "-"],
        ["--quiet"],
        ["slove"],
        ["solve", "--unique", "--all", UNIQUE, "-o", "sudoku.txt"],
        ["solve", UNIQUE, "missing.txt", "-o", "sudoku.txt"],
        ["solve", UNIQUE, "-o", "no/such/folder.txt"],
        ["solve", UNIQUE, "-o", "/dev/full"],
    ],
)
def test_wrong_use_gets_one_line_and_leaves_the_old_file(sudoku, tmp_path, words):
    (tmp_path / "sudoku.txt").write_text("old")
    done = sudoku(*words)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_no_arguments_gets_the_usage(sudoku):
    done = sudoku()
    assert (done.returncode, done.stderr[:13]) == (2, "usage: sudoku")


def test_a_flood_of_faults_is_cut_short_with_a_count(sudoku):
    done = sudoku("solve", "-q", stdin=f"{NONE}\n" * 500 + UNIQUE)
    assert done.stdout.split() == [EMPTY] * 500 + [SOLUTION]
    assert done.stderr.splitlines()[20:] == ["... and 480 more like these"]


@pytest.mark.parametrize("blank", ".0-x")
def test_a_puzzle_may_be_typed_in_place(sudoku, blank):
    done = sudoku("solve", UNIQUE.replace(".", blank), "--quiet")
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{SOLUTION}\n", "")


def test_unique_faults_a_puzzle_with_several_solutions(sudoku):
    done = sudoku("solve", "--unique", "--format", "jsonl", UNIQUE, TWENTY_SIX)
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(row["solution"], row["status"]) for row in rows] == [
        (SOLUTION, "unique"),
        (None, "multiple"),
    ]
    assert done.returncode == 1


def test_all_lists_each_solution_once_and_says_when_it_stopped(sudoku):
    done = sudoku("solve", "--all", stdin="\n".join([UNIQUE, TWENTY_SIX, NONE]))
    first, *middle, last = done.stdout.split()
    assert (first, sorted(middle), last) == (
        SOLUTION,
        sorted(reference.solutions(TWENTY_SIX)),
        EMPTY,
    )
    for limit, stopped in ((25, True), (26, False)):
        done = sudoku("solve", "--limit", limit, TWENTY_SIX)
        assert (len(set(done.stdout.split())), "stopped" in done.stderr) == (limit, stopped)


def test_check_gives_a_verdict_and_its_cells(sudoku):
    done = sudoku("check", stdin=MIXED)
    rows = [line.split("\t") for line in done.stdout.splitlines()]
    verdicts = ["unique", "malformed", "conflict", "none", "multiple", "unique"]
    assert [row[1] for row in rows] == verdicts
    assert (rows[0], rows[3]) == ([UNIQUE, "unique"], [NONE, "none"])
    assert "r9c1 and r9c9" in rows[2][2]
    assert len(re.findall(r"r\dc\d", rows[4][2])) >= 4
    objects = sudoku("check", "--format", "jsonl", stdin=MIXED).stdout.splitlines()
    assert [json.loads(line)["verdict"] for line in objects] == verdicts
    assert [sudoku("check", puzzle).returncode for puzzle in (UNIQUE, TWENTY_SIX)] == [0, 1]


def test_count_marks_where_it_stopped(sudoku):
    done = sudoku("count", stdin=MIXED + EMPTY)
    counts = [line.split("\t")[1] for line in done.stdout.splitlines()]
    assert (counts, done.returncode) == (["1", "malformed", "0", "0", "26", "1", "1000000+"], 1)
    done = sudoku("count", TWENTY_SIX, "--limit", 10, "--format", "csv")
    assert (done.stdout, done.returncode) == (f"puzzle,count\n{TWENTY_SIX},10+\n", 0)


def test_every_target_can_be_forced_and_writes_the_same_bytes(sudoku):
    outputs = set()
    for target in targets():
        env = {"NINEFOLD_TARGET": target.name}
        assert target.name in sudoku("--version", env=env).stdout
        solved = sudoku("solve", stdin=MIXED * 100, env=env).stdout
        outputs.add(solved + sudoku("grids", 50, "--seed", 1, env=env).stdout)
    assert len(outputs) == 1
    done = sudoku("--version", env={"NINEFOLD_TARGET": "quantum"})
    assert (done.returncode, "baseline" in done.stderr) == (2, True)
