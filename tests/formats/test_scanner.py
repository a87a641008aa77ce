"""The kernel's scanners and the general readers agree, on any bytes, however they arrive."""

from array import array
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninefold._kernel import text as kernel
from ninefold.errors import MissingExtra, UnreadableInput
from ninefold.formats.reading.base import Reader
from ninefold.formats.reading.kinds import INPUT_FORMATS
from tests.formats.helpers import (
    PUZZLES,
    A,
    B,
    Dribble,
    lines,
    many,
    read,
    records,
    rows,
    solved,
    zeros,
)
from tests.formats.layouts import laid_out
from tests.formats.mutants import mutant


def outcome(data, **options):
    warnings = []
    try:
        found = records(data, warnings, **options)
    except (UnreadableInput, MissingExtra) as error:  # the sanitizers run without extras
        return str(error)
    told = [(r.grid, r.line, str(r.fault), r.candidates) for r in found]
    return told, list(map(str, warnings))


def check_agreement(data, sizes, **options):
    with mock.patch.object(Reader, "add_scanned", return_value=False):
        general = outcome(data, **options)
    assert outcome(data, **options) == general
    # A small head and margin move the window many times even within a short input.
    with mock.patch.multiple("ninefold.formats.reading.sources.feed", HEAD=700, _MARGIN=1):
        dribbled, whole = outcome(Dribble(data, sizes), **options), outcome(data, **options)
    # Of two reasons to refuse, a stated rule comes first only if it has arrived.
    assert dribbled == whole or (isinstance(dribbled, str) and "states the rule" in whole)


FORMATS = st.sampled_from([name for name in INPUT_FORMATS if name != "parquet"])  # needs an extra
SIZES = st.lists(st.integers(1, 400), min_size=1, max_size=4)


@settings(max_examples=250)
@given(st.randoms(use_true_random=True), SIZES)
def test_readers_agree_on_damaged_files(rng, sizes):
    check_agreement(mutant(rng), sizes)


@settings(max_examples=100)
@given(st.binary(max_size=200), st.randoms(use_true_random=True), FORMATS)
def test_any_bytes_in_any_format_give_records_or_a_refusal(noise, rng, format):
    data = mutant(rng)
    at = rng.randrange(len(data) + 1)
    check_agreement(noise, [3], format=format)
    check_agreement(data[:at] + noise + data[at:], [50], format=format)


BULK = {
    "lines": lambda puzzles: lines(*puzzles),
    "lines of dollars": lambda puzzles: lines(*puzzles).replace(".", "$"),
    "lines with more": lambda puzzles: lines(*(f"b34db23af448 {zeros(p)}  1.2" for p in puzzles)),
    "CSV": lambda ps: lines("quizzes,solutions", *(f"{zeros(p)},{solved(p)}" for p in ps)),
    "quoted CSV": lambda ps: lines('"note";"puzzle"', *(f'"é; ""x""";"{p}"' for p in ps)),
    "CSV with names": lambda puzzles: lines("puzzle,name", *(f"{p},Steven" for p in puzzles)),
    "81 fields": lambda puzzles: lines(*(",".join(p).replace(".", "") for p in puzzles)),
    **{
        name: lambda puzzles, name=name: laid_out(name, puzzles)
        for name in (
            "block",
            "dollars",
            "question marks",
            "block without separators",
            "block with trailing spaces",
            "titles",
            "long titles",
            "numbers",
            "blank lines between bands",
            "Chinese titles",
            "equals signs between",
            "frame",
            "qqwing",
        )
    },
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", BULK)
def test_odd_record_leaves_the_rest_to_the_kernel(name, line_end):
    puzzles = PUZZLES * 400
    text = BULK[name]([*puzzles[:1000], A.replace("8", "q", 1), *puzzles[1000:]])
    with mock.patch(
        "ninefold.formats.reading.sources.feed.decode", side_effect=bytes.decode
    ) as in_python:
        found = read(text.replace("\n", line_end))
    assert "'q' at r1c3" in found.pop(1000)
    assert found == puzzles
    assert 0 < in_python.call_count < 1500


@pytest.mark.parametrize("name", BULK)
def test_scanners_stay_inside_a_text_cut_anywhere(name):
    """Each cut is a buffer of its own, so that AddressSanitizer sees any read past its end."""
    text = BULK[name](many(4) if "CSV" not in name else [A] * 3).encode()
    for end in range(len(text)):
        cut = memoryview(array("B", text[:end]))
        room = bytearray(81), array("q", [0]), 0
        scans = [
            kernel.scan_text(True, True, True, False, True, "$", cut, 1, *room),
            kernel.scan_table(",", 2, 0, 1, cut, 1, *room),
            kernel.scan_table(";", 2, 1, 1, cut, 1, *room),
            kernel.scan_table(",", 81, 0, 81, cut, 1, *room),
        ]
        assert all(used <= end and count <= 1 for used, _, count in scans)
        kernel.rows_are_plain(cut, 2)
        kernel.wordy_lines(cut)


def test_readers_agree_on_rows_of_spaces_after_a_full_grid():
    check_agreement(laid_out("spaces", [solved(A), "." * 81, A, B]).encode(), [50])


CELL_FIELDS = ",".join(A).replace(".", "")
# What fuzzing found: each text, and which of its records are puzzles.
FOUND = {
    "one line as wide as a samurai": (lines(A[:60], A[60:]), [False, False]),
    "a quote for the last cell": (lines(A, '"' + solved(A)[1:]), [True, False]),
    "a bracket in a table of cells": (lines(CELL_FIELDS, "[" + CELL_FIELDS), [True, False]),
    "a bracket in a grid": (laid_out("underscores", [A, A]).replace("_", "(_", 1), [False, True]),
    "a bracket in a sheet": (laid_out("sheet", [A, A]).replace("8", "(8", 1), [False, True]),
    "a bracket in a table": (lines(f'"a";"{A}"', f'("a";"{A[1:]}"'), [True, False]),
    "a line above a list of clues": (
        lines(f"a1 {A}", *(f"1 {k} {k}" for k in "123")),
        [True, False, False, False],
    ),
    "a label before many bars": (lines(A, "12|" + "1|0|" * 200 + "x", B), [True, False, True]),
    "a rule for a lost row": (
        lines(*rows(solved(A))[:5], "-" * 9, *rows(solved(A))[6:], "", *rows(A)),
        [False, True],
    ),
    "a clue without its bracket": (
        lines(*(f"(1, {k}, {k})" for k in range(1, 9)), "(58)", "(2, 1, 9)"),
        [False],
    ),
    "a clue of two digits": (lines("116", "148", "174", "54", "615", "623"), [False]),
    "a 4x4 with a lost row": (
        lines("1.42", ".42.", "2.34", "", "3.4.", "4...", ".4..", ".3.."),
        [False, True],
    ),
    "two files with their own blanks": (
        laid_out("block", [A, B]) + laid_out("dollars", [A]),
        [True] * 3,
    ),
    "a conflict after a lost row": (
        lines(*rows(A)[1:], "", *["1" * 9] * 9, "", *rows(A)),
        [False, True, True],
    ),
}


@pytest.mark.parametrize("name", FOUND)
def test_damage_stays_where_it_is(name):
    text, expected = FOUND[name]
    format = "text" if "samurai" in name else None
    assert [not record.fault for record in records(text, format=format)] == expected
