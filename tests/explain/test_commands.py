import json
import re

import pytest

import ninefold as nf
from tests.explain.boards import CHAINS, EASY, HARDEST, TWO_SOLUTIONS, table, with_digits
from tests.explain.test_hints import written_out

UNSOLVABLE = with_digits(CHAINS, r8c9=6)
CONFLICT = with_digits(CHAINS, r3c1=1)
MIXED = "\n".join([EASY, EASY[:-1], TWO_SOLUTIONS, UNSOLVABLE, CONFLICT, HARDEST])


def test_rate_keeps_a_row_for_every_record(sudoku):
    done = sudoku("rate", stdin=MIXED, env={"LC_ALL": "zh_CN.UTF-8"})
    assert [line.split("\t") for line in done.stdout.splitlines()] == [
        [EASY, "1.2", "easy", "Hidden single"],
        ["." * 81, "malformed"],
        [TWO_SOLUTIONS, "multiple"],
        [UNSOLVABLE, "none"],
        [CONFLICT, "conflict"],
        [HARDEST, "10.7", "diabolical", "Nested forcing chains"],
    ]
    assert done.returncode == 1
    assert "<stdin>:4: no solution" in done.stderr


def test_rate_on_several_cores_keeps_the_order(sudoku):
    rows = table("rated.tsv")[::-2]
    done = sudoku("rate", "--jobs", 2, stdin="\n".join(row["puzzle"] for row in rows))
    rated = [line.split("\t")[:2] for line in done.stdout.splitlines()]
    assert rated == [[row["puzzle"], row["ER"]] for row in rows]


def test_rate_as_a_table(sudoku, tmp_path):
    sudoku("rate", HARDEST, TWO_SOLUTIONS, "-o", "rated.csv")
    assert (tmp_path / "rated.csv").read_text().splitlines() == [
        "puzzle,rating,level,technique,lower_bound,verdict",
        f"{HARDEST},10.7,diabolical,nested-forcing-chains,False,unique",
        f"{TWO_SOLUTIONS},,,,,multiple",
    ]


def test_explain_json_has_one_object_for_each_record(sudoku):
    done = sudoku("explain", "--method", "one-guess", "--json", stdin=MIXED)
    records = [json.loads(line) for line in done.stdout.splitlines()]
    outcomes = [record["outcome"] for record in records]
    assert outcomes == ["rules", "malformed", "multiple", "none", "conflict", "beyond"]
    assert all(record["version"] == 1 and "steps" in record for record in records)
    assert done.returncode == 1


def test_one_guess_shows_the_board_the_guess_and_the_count_and_time(sudoku):
    done = sudoku("explain", CHAINS, "--method", "one-guess")
    assert done.stdout.index(". . 8 | . . . | 6 . .") < done.stdout.index("1. ")
    numbers = re.findall(r"^(\d+)\. ", done.stdout, re.MULTILINE)
    assert done.stdout.count(". Guess: ") == 1
    assert f"in {len(numbers)} steps" in done.stdout.splitlines()[-1]
    assert re.search(rf"{len(numbers)} steps in [\d.]+ m?s$", done.stderr)
    assert done.returncode == 0


@pytest.mark.parametrize(
    ("flags", "locale", "word"),
    [
        ((), "zh_CN.UTF-8", "排除法"),
        (("--lang", "zh"), "C", "排除法"),
        (("--lang", "en"), "zh_CN.UTF-8", "Hidden"),
    ],
)
def test_the_language_is_the_option_or_else_the_locale(sudoku, flags, locale, word):
    assert word in sudoku("hint", EASY, *flags, env={"LC_ALL": locale}).stdout


def test_boards_mark_the_step(sudoku):
    assert re.search(r"^ 1 \|.*=4", sudoku("hint", CHAINS, "--boards").stdout, re.MULTILINE)
    assert "=4" not in sudoku("hint", CHAINS, "--boards", "--depth", 2).stdout


def test_explain_writes_a_page(sudoku, tmp_path):
    sudoku("explain", EASY, "-o", "walk.html")
    assert (tmp_path / "walk.html").read_text().count("<svg") >= EASY.count(".")


@pytest.mark.parametrize("command", ["explain", "steps"])
def test_a_command_that_cannot_go_on_from_a_position_fails(sudoku, command):
    done = sudoku(command, CHAINS, "--position", with_digits(CHAINS, r1c5=1))
    assert done.returncode == 1 and "an entry is wrong" in done.stderr
    assert "The 1 in r1c5 is wrong." in done.stdout


def test_hint_takes_a_position_typed_or_as_a_file_of_pencil_marks(sudoku, tmp_path):
    wrong = sudoku("hint", CHAINS, "--position", with_digits(CHAINS, r1c5=1))
    assert (wrong.returncode, wrong.stdout) == (0, "The 1 in r1c5 is wrong.\n")
    step = next(step for step in nf.explain(CHAINS).steps if step.chains)
    (tmp_path / "marks.txt").write_text(written_out(step.board), encoding="utf-8")
    for words in (["marks.txt"], [CHAINS, "--position", "marks.txt"]):
        assert sudoku("hint", "--method", "full", *words).stdout == nf.describe(step) + "\n"


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ([CHAINS, EASY, "--position", CHAINS], 2, "one position for each puzzle"),
        (["-", "--position", "-"], 2, "both come from standard input"),
        ([CHAINS, "--position", CHAINS[1:]], 1, "80 cells"),
        ([CHAINS, "-o", "hint.svg"], 2, "use sudoku draw"),
        ([UNSOLVABLE], 1, "no solution"),
    ],
)
def test_hint_reports_what_is_wrong(sudoku, words, status, cause):
    done = sudoku("hint", *words)
    assert done.returncode == status and cause in done.stderr
