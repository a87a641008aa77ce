import json
import random

import numpy as np
import pyarrow.parquet
import pytest

import ninefold as nf
from tests import reference

W = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
S = next(reference.solutions(W))
ROWS = [S[start : start + 9] for start in range(0, 81, 9)]
RELABELLED = S.translate(str.maketrans("12", "21"))
ONE_WRONG = S[:2] + "1" + S[3:]
REPLIES = {
    "sentence": f"Sure! For {W}, the solution is {S}. Hope that helps!",
    "second thoughts": f"Maybe {ONE_WRONG}? No, wait.\n<answer>{S}</answer>",
    "musing": f"Let me think... try 2 {S}...",
    "ellipsis": "Well... " + " ".join(S),
    "restated last": f"**{S}**\n(for the puzzle {W})",
    "fenced": "This 9x9 takes 3 steps:\n```\n" + "\n".join(map(" ".join, ROWS)) + "\n```\nDone.",
    "named rows": "\r\n".join(f"Row {n}: {', '.join(row)}" for n, row in enumerate(ROWS, 1)),
    "list": "\n".join(f"{n}. {' '.join(row)}" for n, row in enumerate(ROWS, 1)),
    "json": json.dumps({"grid": [[*map(int, row)] for row in ROWS]}),
    "indented json": json.dumps({"grid": [[*map(int, row)] for row in ROWS]}, indent=2),
    "escaped": json.dumps("Answer:\n" + "\n".join(ROWS)),
    "latex": "\\begin{array}{|ccc|}\n" + " \\\\ \\hline\n".join(map(" & ".join, ROWS)),
    "table": "| |1|2|3|4|5|6|7|8|9|\n|--|--|\n"
    + "\n".join(f"|**{n}**|{'|'.join(row)}|" for n, row in enumerate(ROWS, 1)),
    "frames": "\n------+------+------\n".join(f"{r[:3]} | {r[3:6]} | {r[6:]}" for r in ROWS),
    "two grids": "\n".join([*(W[at : at + 9] for at in range(0, 81, 9)), "", *ROWS]),
    "chinese": "答案如下：\n"
    + "\n".join(f"第{n}行：{'，'.join(r)}" for n, r in enumerate(ROWS, 1)),
}


@pytest.mark.parametrize("name", REPLIES)
def test_the_answer_is_read_out_of_a_reply(name):
    assert nf.score(W, REPLIES[name]) == ("correct", 1.0)


@pytest.mark.parametrize(
    ("answer", "verdict", "right"),
    [
        (ONE_WRONG, "wrong", 50),
        ("9" + S[1:], "wrong", 51),
        (RELABELLED, "wrong", sum(w == "." and s not in "12" for w, s in zip(W, S, strict=True))),
        (S[:2] + "." + S[3:], "incomplete", 50),
        (W, "incomplete", 0),
        (S[:80], "malformed", 0),
        (S + "1", "malformed", 0),
        ("\n".join(ROWS[:8]), "malformed", 0),
        ("I cannot.", "malformed", 0),
        (None, "malformed", 0),
    ],
    ids=range(10),
)
def test_verdicts_and_partial_credit(answer, verdict, right):
    assert nf.score(W, answer) == (verdict, right / 51)
    assert not nf.score(W, answer)
    assert [column.tolist() for column in nf.score([W], [answer])] == [[verdict], [right / 51]]


def test_any_true_solution_is_correct():
    loose = "." * 9 + W[9:]
    answers = list(reference.solutions(loose))
    assert len(answers) > 1
    assert all(nf.score(loose, answer) for answer in answers)
    assert set(nf.score([loose] * len(answers), answers).verdict) == {"correct"}
    assert nf.score(loose, "." + answers[-1][1:]).verdict == "incomplete"
    assert nf.score(loose, answers[-1][1] + answers[-1][1:]) == ("wrong", 53 / 54)


@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_arrays_are_marked_as_their_rows_are(shape):
    rng = random.Random(1)
    puzzles = np.array(list(nf.generate(81, seed=1)), np.int64).reshape(-1, 81)
    answers = nf.solve_many(puzzles).solutions.astype(np.int64)
    for answer in answers:
        answer[rng.randrange(81)] = rng.choice([0, 1, 2, 3, 77])
    puzzles, answers = puzzles.reshape(-1, *shape), answers.reshape(-1, *shape)
    scores = nf.score(puzzles, answers)
    assert [*zip(*scores, strict=True)] == [*map(nf.score, puzzles, answers)]
    assert len(set(scores.verdict)) == 4
    with pytest.raises(nf.InvalidOption, match="81 puzzles, but 2 answers"):
        nf.score(puzzles, answers[:2])


ANSWERS = [REPLIES["fenced"], ONE_WRONG, "no idea"]
FILES = {
    "lines.txt": f"It is {S}\r\n{ONE_WRONG}\r\n\r\n",
    "paragraphs.txt": "\n\n".join(ANSWERS),
    "replies.jsonl": "\n".join(json.dumps({"solution": S, "response": text}) for text in ANSWERS),
    "keyed.json": json.dumps([{"answer": S, "response": text} for text in ANSWERS]),
    "named.json": json.dumps([{"solution": S, "model_answer": text} for text in ANSWERS]),
    "semicolons.csv": f"id;answer\n1;Well, {S}\n2;{ONE_WRONG}\n3;\n",
    "replies.json": json.dumps(ANSWERS),
    "replies.csv": "id,answer\n" + "".join(f'{n},"{text}"\n' for n, text in enumerate(ANSWERS)),
}


@pytest.mark.parametrize("name", [*FILES, "replies.parquet"])
def test_the_command_pairs_each_puzzle_with_its_answer(sudoku, tmp_path, name):
    if name in FILES:
        (tmp_path / name).write_bytes(FILES[name].encode())
    else:
        pyarrow.parquet.write_table(pyarrow.table({"output": ANSWERS}), tmp_path / name)
    done = sudoku("score", W, W, W, "--answers", name)
    assert done.stdout == f"{W}\tcorrect\t1.0\n{W}\twrong\t0.9804\n{W}\tmalformed\t0.0\n"
    assert done.returncode == 0


def test_the_command_keeps_columns_and_refuses_a_missing_answer(sudoku, tmp_path):
    (tmp_path / "in.csv").write_text(f"id,puzzle\na,{W}\nb,{W}\n")
    sudoku("-s", "in.csv")
    done = sudoku("score", "in.csv", "--answers", "sudoku.txt", "--format", "csv")
    assert done.stdout == f"puzzle,verdict,share,id\n{W},correct,1.0,a\n{W},correct,1.0,b\n"
    done = sudoku("score", W, W, W, "--answers", "sudoku.txt")
    assert (done.returncode, done.stdout) == (2, "")
    assert "2 answers for 3 puzzles" in done.stderr


def test_a_table_of_grids_gives_its_answers_and_not_its_puzzles(sudoku, tmp_path):
    np.savez(tmp_path / "model.npz", puzzle=[W], solution=[S], prediction=[ONE_WRONG])
    assert sudoku("score", W, "--answers", "model.npz").stdout == f"{W}\twrong\t0.9804\n"
    sudoku("solve", W, "-o", "solved.xlsx")
    assert sudoku("score", W, "--answers", "solved.xlsx").stdout == f"{W}\tcorrect\t1.0\n"


@pytest.mark.parametrize("name", ["replies.csv", "replies.jsonl"])
def test_answers_that_name_their_puzzles_may_come_in_any_order(sudoku, tmp_path, name):
    other, answer = W.translate(str.maketrans("12", "21")), RELABELLED
    rows = [{"puzzle": other, "response": answer}, {"puzzle": W, "response": S}]
    lines = map(json.dumps, rows)
    if name.endswith("csv"):
        lines = ["puzzle,response", *(",".join(row.values()) for row in rows)]
    (tmp_path / name).write_text("\n".join(lines))
    done = sudoku("score", W, other, "--answers", name)
    assert done.stdout == f"{W}\tcorrect\t1.0\n{other}\tcorrect\t1.0\n"
    done = sudoku("score", W, W, "--answers", name)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"{name}: its puzzle column has no row for puzzle 2" in done.stderr


@pytest.mark.parametrize("text", [json.dumps([S]), f"{S}\n"])
def test_a_bare_list_of_answers_names_no_puzzles(sudoku, tmp_path, text):
    name = "replies.json" if text[0] == "[" else "replies.csv"
    (tmp_path / name).write_text(text)
    assert sudoku("score", W, "--answers", name).stdout == f"{W}\tcorrect\t1.0\n"
