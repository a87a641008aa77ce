"""Other sizes and rules."""

import json
import random
from math import isqrt

import pytest

import ninefold as nf
from ninefold.errors import UnreadableInput
from tests.formats.helpers import A, B, Dribble, lines, read, rows

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
SIZES = [4, 6, 8, 12, 16]


def made(size, seed, share=0.55):
    """Rows of numbers, from a shifted pattern with shuffled digits."""
    rng, height = random.Random(seed), isqrt(size)
    digits = rng.sample(range(1, size + 1), size)
    shifts = [row % height * (size // height) + row // height for row in range(size)]
    return [[digits[(s + k) % size] * (rng.random() < share) for k in range(size)] for s in shifts]


def spelled(grid, symbols=SYMBOLS, blank="."):
    return [[symbols[digit - 1] if digit else blank for digit in row] for row in grid]


def line(grid, *alphabet):
    return "".join(map("".join, spelled(grid, *alphabet)))


def framed(marks):
    height = isqrt(len(marks))
    width = len(marks) // height
    boxes = [[" ".join(row[k : k + width]) for k in range(0, len(row), width)] for row in marks]
    rule = "+" + "+".join("-" * (len(box) + 2) for box in boxes[0]) + "+"
    body = [f"| {' | '.join(row)} |" for row in boxes]
    return lines(rule, *(lines(*body[k : k + height]) + rule for k in range(0, len(body), height)))


LAYOUTS = {
    "spaced": lambda marks: lines(*map(" ".join, marks), ""),
    "touching": lambda marks: lines(*map(" ".join, marks)),
    "titled": lambda marks: lines("Puzzle 7", *(" ".join(f"{m:>2}" for m in r) for r in marks)),
    "framed": framed,
    "sheet": lambda marks: lines(*(",".join(m.strip(".") for m in row) for row in marks), ""),
    "JSON": lambda marks: json.dumps(marks) + "\n",
    "code": lambda marks: f"grid = {marks};\n",
    "flat": lambda marks: json.dumps({"board": [m for row in marks for m in row]}) + "\n",
    "cell by cell": lambda marks: " ".join(m for row in marks for m in row) + "\n",
}
COMPACT = {
    "compact": lambda marks: lines(*map("".join, marks), ""),
    "line": lambda marks: lines("".join(map("".join, marks))),
    "line with more": lambda marks: f"a7 {''.join(map(''.join, marks))} # easy\n",
    "row strings": lambda marks: json.dumps([*map("".join, marks)]) + "\n",
    "table": lambda marks: f"7,{''.join(map(''.join, marks))},easy\n",
}
NUMBERS = [*map(str, range(1, 26))]


@pytest.mark.parametrize("count", [1, 7])
@pytest.mark.parametrize("blank", ".0")
@pytest.mark.parametrize("name", LAYOUTS | COMPACT)
@pytest.mark.parametrize("size", SIZES)
def test_plain_grids_of_each_size(size, name, blank, count):
    grids = [made(size, seed) for seed in range(count)]
    for symbols in [SYMBOLS, NUMBERS] if name in LAYOUTS else [SYMBOLS]:
        text = "".join((LAYOUTS | COMPACT)[name](spelled(grid, symbols, blank)) for grid in grids)
        assert read(text) == [*map(line, grids)], text


@pytest.mark.parametrize("share", [0.3, 1])
@pytest.mark.parametrize("name", LAYOUTS | COMPACT)
@pytest.mark.parametrize("symbols", ["0123456789ABCDEF", "0123456789abcdef", "ABCDEFGHIJKLMNOP"])
def test_alphabets_of_16x16(symbols, name, share):
    grids = [made(16, seed, share) for seed in range(2)]
    text = "".join((LAYOUTS | COMPACT)[name](spelled(grid, symbols)) for grid in grids)
    assert read(text) == [*map(line, grids)], text


@pytest.mark.parametrize("size", SIZES)
def test_file_has_one_size(size):
    own = line(made(size, 1))
    first, fault, last = read(lines(A, own, B))
    assert (first, last) == (A, B)
    assert fault.startswith(f"in:2: {size**2} cells, expected 81")
    assert read(lines(own, A, B))[1:] == [A, B]
    for text in (lines, lambda *puzzles: json.dumps(puzzles, indent=1)):
        found = read(text(own, A, own[1:], own[:-1] + "Z", own, own))
        assert [found[0], *found[4:]] == [own] * 3
        assert f"81 cells, expected {size**2}" in found[1]
        assert f"{size**2 - 1} cells, expected {size**2}" in found[2]
        assert f": found 'Z' at r{size}c{size}" in found[3]


@pytest.mark.parametrize("size", SIZES)
def test_broken_row_costs_only_its_own_grid(size):
    grids = [made(size, seed) for seed in range(3)]
    marks = [*map(spelled, grids)]
    marks[1][2].pop()
    first, fault, last = read("".join(map(LAYOUTS["spaced"], marks)))
    assert (first, last) == (line(grids[0]), line(grids[2]))
    assert fault == f"in:{size + 4}: row has {size - 1} cells, expected {size}"


def test_upright_boxes_are_regions():
    grid = [*map(list, zip(*made(6, 1), strict=True))]
    text = ["{} {} | {} {} | {} {}".format(*row) for row in spelled(grid)]
    (found,) = read(lines(*text[:3], "----+-----+----", *text[3:]))
    assert found == line(grid) + "~regions=" + "112233" * 3 + "445566" * 3


RULED = [
    A + "~diagonal~antiking",
    A + "~regions=" + "".join(str(k // 9 + 1) for k in range(81)),
    "." * 81 + "~cages=3:r1c1r1c2/17:r9c8r9c9",
    B,
]


@pytest.mark.parametrize(
    "row", ["{}", "{} # why", "x1\t{}\t7", "x1,{},7", '"{}"', '{{"puzzle": "{}"}}', "a.org/?p={}&b"]
)
def test_line_form_keeps_its_rules(row):
    text = lines(*map(row.format, RULED))
    assert read(text) == read(Dribble(text.encode(), [7])) == RULED
    small = "1..4" + "." * 12 + "~diagonal"
    assert read(lines(row.format(small))) == [small]


@pytest.mark.parametrize(
    ("suffix", "cause"),
    [
        ("~thermo=r1c1r1c2", "unknown rule 'thermo='"),
        ("~cages=30:r1c1r1c2", "30"),
        ("~cages=3:r1c1r1c2/4:r1c2r1c3", "r1c2"),
        ("~regions=" + "1" * 81, "region"),
        ("~", "82 cells"),
        ("~diagonal~ antiking", "unknown rule"),
    ],
    ids=range(6),
)
def test_bad_rule_keeps_its_place(suffix, cause):
    first, fault, last = read(lines(A, B + suffix, A))
    assert (first, last, cause in fault) == (A, A, True)


# One of tarek's killers, in both forms.
ARROWS = "S<J<<O<<KJ^<<^<^>^^<N<<<J^Q^S^O>>^^^>^W^<<^>^^O^<<^T^J^^^>>>^>^>^ML<S<<^^>^<^<<^<"


def test_killer_strings():
    killer = nf.Grid(ARROWS)
    cages = killer.rules.cages
    assert cages[0] == (28, (0, 1, 10, 11, 12))
    assert (sum(cage.total for cage in cages), killer.clues) == (405, 0)
    numbers = [256 * cage.total + cages.index(cage) for cage in killer.rules.cage_of]
    for start, more in (("3x3::k:", ""), ("3x3:k:", ""), ("3x3:d:k:", "~diagonal")):
        text = start + "".join(f"{number}:" for number in numbers)
        expected = str(killer).replace("~", more + "~")
        assert read(lines("Killer Sudoku 1", text)) == read(json.dumps([text])) == [expected]
    assert read(lines("# killer sudoku", ARROWS, f"{ARROWS} hard")) == [str(killer)] * 2
    assert "80 cells" in read("3x3::k:" + "0:" * 80)[0]
    assert "r1c1 lead to no sum" in read("<" + ARROWS[1:])[0]
    assert "r1c1 lead to no sum" in read(">" + ARROWS[1:])[0]


def samurai():
    """The top and bottom bands have a gap in the middle, and the middle band one on each side."""
    widths = [(9, 3, 9)] * 6 + [(21, 0, 0)] * 3 + [(0, 6, 9)] * 3
    marks = (A * 5).replace(".", "0")
    return [marks[:a] + " " * gap + marks[:b] for a, gap, b in widths + widths[8::-1]]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((LAYOUTS[n](spelled(made(25, 1), NUMBERS)), "25x25") for n in LAYOUTS),
        *(
            (COMPACT[n](spelled(made(25, 1), "ABCDEFGHIJKLMNOPQRSTUVWXY")), "25x25")
            for n in COMPACT
        ),
        (lines(*samurai()), "samurai"),
        (lines(*(row.replace(" ", ".").ljust(21, ".") for row in samurai())), "samurai"),
        (lines("Samurai 1", *[*rows(A), ""] * 5), "Samurai"),
        ((A * 5)[:369], "samurai"),
        (A + "~kropki", "kropki"),
    ],
    ids=lambda value: "" if len(value) > 9 else value,
)
def test_what_is_not_supported_is_named_and_refused(text, name):
    with pytest.raises(UnreadableInput, match=name):
        read(text)


def test_few_clues_within_four_rows_are_a_4x4():
    assert read(lines("1 1 1", "1 4 2", "2 2 3", "4 3 1")) == ["1..2.3........1."]


def test_16x16_in_two_digits_or_in_small_letters():
    grid = made(16, 1)
    padded = spelled(grid, [f"{digit:02}" for digit in range(1, 17)], "..")
    for between in " ,":
        assert read(lines(*map(between.join, padded))) == [line(grid)]
    assert read(lines(*map("".join, spelled(grid, "abcdefghijklmnop", "-")))) == [line(grid)]


def test_upright_boxes_in_json_are_not_dropped():
    grid = made(6, 1)
    assert read(json.dumps({"boxWidth": 3, "boxHeight": 2, "grid": grid})) == [line(grid)]
    with pytest.raises(UnreadableInput, match="upright"):
        read(json.dumps({"boxWidth": 2, "boxHeight": 3, "grid": grid}))


def test_space_does_not_cut_a_cage_short():
    first, fault = read(lines(A, "." * 81 + "~cages=3:r1c1 r1c2"))
    assert (first, fault[:5]) == (A, "in:2:")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["spaced", "framed"])
def test_empty_grid_keeps_its_size(size, name):
    assert read(LAYOUTS[name]([["."] * size] * size)) == ["." * size**2]


def test_space_is_a_blank_between_the_bars_of_a_16x16():
    grid = next(nf.generate(1, size=16, level="easy", seed=1))
    drawn = ("|" + "".join(f"{digit or '':>2}|" for digit in row) for row in grid.rows())
    assert read(lines(*drawn)) == [str(grid)]
