import gzip
import io

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ninefold.errors import UnreadableInput
from tests.formats.helpers import A, B, C, read, rows, solved
from tests.tables.helpers import SAMPLES, flat, npy, saved


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i4", "i8", "f4", "U1", "U21", "U32", "S90"])
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9), (-1, 9, 9, 1)])
@pytest.mark.parametrize("order", "CF")
def test_array_gives_its_puzzles(dtype, shape, order):
    array = np.array([flat(A), flat(B)]).reshape(shape).astype(dtype, order=order)
    assert read(npy(array)) == [A, B]
    assert read(npy(array[0])) == [A]


def test_arrays_of_strings_and_of_many_puzzles():
    assert read(npy(np.array([A, B]))) == read(npy(np.array([A, B], "S"))) == [A, B]
    assert read(npy(np.array([A] * 81))) == [A] * 81
    assert read(npy(np.array([rows(A), rows(B)], "U21"))) == [A, B]
    assert read(npy(np.array([flat(A), flat(B)] * 9000, "u1"))) == [A, B] * 9000


@pytest.mark.parametrize("spelled", [flat, str, lambda p: np.reshape(flat(p), (9, 9))])
@pytest.mark.parametrize("puzzles", [[A], [A, B], [A, B, C]], ids=len)
def test_solutions_beside_their_puzzles_are_no_puzzles(spelled, puzzles):
    pairs = np.array([[spelled(p), spelled(solved(p))] for p in puzzles])
    assert read(npy(pairs)) == read(npy(pairs[:, ::-1])) == puzzles
    assert read(npy(pairs.swapaxes(0, 1).copy())) == puzzles
    assert read(npy(pairs), column=2) == [*map(solved, puzzles)]


def test_batches_of_puzzles_are_all_read():
    assert read(npy(np.array([[flat(A), flat(B)], [flat(C), flat(A)]]))) == [A, B, C, A]


@pytest.mark.parametrize("name", ["wide_strings.npy", "puzzle_solution_pairs.npy"])
def test_samples_hold_the_same_four_puzzles(name):
    expected = pq.read_table(SAMPLES / "clues_column.parquet")["sudoku"].to_pylist()
    assert read((SAMPLES / "clues_column.parquet").read_bytes()) == expected
    assert read((SAMPLES / name).read_bytes()) == expected


@pytest.mark.parametrize("value", [10, -2, 257, 1.5, np.inf])
def test_bad_value_in_an_array_keeps_its_place(value):
    array = np.array([flat(A), [value, *flat(B)[1:]], flat(C)])
    first, fault, last = read(npy(array))
    assert (first, fault[:11], last) == (A, "in:2: found", C)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (npy(np.zeros((2, 25, 25))), "one of 4, 6, 8, 9, 12, 16"),
        (npy(np.array([{}], object)), "holds object"),
        (npy(np.zeros((3, 81)))[:-9], "cut short"),
        (npy(np.zeros((3, 81)))[:40], "damaged"),
        (npy(np.array([A]))[:-1] + b"\xff", "damaged"),
        (npy(np.zeros((0, 81))), "no puzzles"),
        (saved("npz", [{"puzzle": A}])[:-30], r"broken \.npz"),
        (saved("parquet", [{"puzzle": A}])[:-20], "broken Parquet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unusable_array_is_refused(data, cause):
    with pytest.raises(UnreadableInput, match=cause):
        read(data)


@pytest.mark.parametrize("kind", ["csv", "parquet", "npz", "xlsx"])
def test_every_table_chooses_its_column_by_one_rule(kind):
    def table(**columns):
        return saved(kind, [{name: of(p) for name, of in columns.items()} for p in (A, B)])

    by_content = table(clues=len, a=solved, b=str)
    assert read(by_content) == read(gzip.compress(by_content)) == [A, B]
    assert read(by_content, column=2) == read(by_content, column="A") == [solved(A), solved(B)]
    assert read(table(puzzle=len, grid=str)) == [A, B]
    assert read(table(other=lambda _: C, question=str)) == [A, B]
    assert read(table(quiz=lambda _: C, puzzle=str)) == [A, B]
    with pytest.raises(UnreadableInput, match=r"easy and hard .* --column"):
        read(table(easy=str, hard=lambda _: C))
    with pytest.raises(UnreadableInput, match="no column '4'; give one of clues, a, b"):
        read(by_content, column=4)


@pytest.mark.parametrize("kind", ["parquet", "npz"])
def test_a_column_may_hold_lists(kind):
    assert read(saved(kind, [{"y": flat(solved(p)), "x": flat(p)} for p in (A, B)])) == [A, B]


@pytest.mark.parametrize("kind", ["parquet", "xlsx"])
def test_a_table_may_have_a_column_for_each_cell(kind):
    table = [{"id": 7} | {f"c{k}": d or None for k, d in enumerate(flat(p))} for p in (A, B)]
    assert read(saved(kind, table)) == [A, B]


def test_a_missing_puzzle_keeps_its_place():
    first, fault = read(saved("parquet", [{"solution": C, "puzzle": p} for p in (A, None)]))
    assert (first, fault[:5]) == (A, "in:2:")


def bomb(value, **options):
    out = io.BytesIO()
    pq.write_table(pa.table({"puzzle": [value] * 40}), out, compression="zstd", **options)
    return out.getvalue()


@pytest.mark.parametrize(
    "make",
    [
        (SAMPLES / "huge_field.parquet").read_bytes,
        (SAMPLES / "long_quoted_field.csv.gz").read_bytes,
        lambda: bomb("1" * 100_000, use_dictionary=False),
        lambda: bomb("1" * 100_000, use_dictionary=False, column_encoding="DELTA_BYTE_ARRAY"),
        lambda: bomb(["1" * 60_000] * 81),
    ],
    ids=["dictionary", "csv", "plain", "delta", "list"],
)
def test_a_huge_field_is_refused_by_its_limit(make):
    with pytest.raises(UnreadableInput, match=r"limit of \d+ [KM]iB"):
        read(make())


def test_parquet_with_a_damaged_column_name_is_read_whole_or_named_as_broken():
    out = io.BytesIO()
    pq.write_table(pa.table({"quizzes": [A, B]}), out, store_schema=False)
    try:  # whether the two copies of the name must agree depends on PyArrow's version
        assert read(out.getvalue().replace(b"quizzes", b"quizzed", 1)) == [A, B]
    except UnreadableInput as error:
        assert "broken Parquet" in str(error)
