"""Ways to lay out nine rows: each gives a puzzle's lines, and those that follow it."""

from functools import partial

from tests.formats.helpers import drawn, lines

COMPACT = "{}" * 9
SPACED = " ".join(["{}"] * 9)
BARS = "{}{}{}|{}{}{}|{}{}{}"
OPEN = " {} {} {} | {} {} {} | {} {} {}"
FRAMED = f"|{OPEN} |"
EDGE = "+-------+-------+-------+"
CELLS = "| {} " * 9 + "|"


def layout(row, after=("",), **style):
    return partial(drawn, row=row, **style), list(after)


LAYOUTS = {
    "block": layout(SPACED, blank="0"),
    "block without separators": layout(SPACED, [], blank="0"),
    "block with trailing spaces": layout(SPACED + " ", blank="0"),
    "compact": layout(COMPACT),
    "compact without separators": layout(COMPACT, []),
    "old Simple Sudoku": layout(COMPACT, blank="X"),
    "underscores": layout(SPACED, blank="_"),
    "dollars": layout(SPACED, blank="$"),
    "question marks": layout(COMPACT, ["Next"], blank="?"),
    "hashes": layout(SPACED, ["", "# next"], blank="#"),
    "colons": layout(SPACED, blank=":"),
    "a letter": layout(COMPACT, ["Level 2"], blank="e"),
    "spaces": layout(COMPACT, blank=" "),
    "spaces and more of them": layout(COMPACT + "  ", blank=" "),
    "Markdown": layout(SPACED + "\\", ["", "## Next", ""]),
    "Markdown table": layout(CELLS, ["", "Next", "", "|" + " |" * 9, "|" + ":-:|" * 9], blank=" "),
    "quoted": layout("> " + OPEN, [">"], rule="> -------+-------+------"),
    "quoted twice": layout("> > " + COMPACT, ["> >", "> > said:"]),
    "HTML": layout(SPACED + "<br>", ["<hr>"]),
    "YAML": layout("  - " + COMPACT, ["next:"], blank="0"),
    "YAML with dots": layout("  - " + COMPACT, ["next:"]),
    "stars": layout(COMPACT, blank="*"),
    "dashes": layout(COMPACT, blank="-"),
    "spaced dashes": layout(SPACED, blank="-"),
    "dashes with rules of dashes": layout(BARS, rule="---|---|---", blank="-"),
    "equals signs between": layout(COMPACT, ["========"], blank="0"),
    "nine dashes between": layout(COMPACT, ["---------"]),
    "nine dashes between bands": layout(COMPACT, rule="---------"),
    "blank lines between bands": layout(SPACED, rule=""),
    "blank bands, ruled grids": layout(SPACED, ["====="], rule=""),
    "titles": layout(COMPACT, ["Grid 02"], blank="0"),
    "Chinese titles": layout(SPACED, ["", "第 2 题（困难）"], blank="0"),
    "dates": layout(SPACED, ["", "2024-03-01"], blank="0"),
    "numbers": layout(SPACED, ["", "1200."]),
    "long titles": layout(SPACED, ["== Sudoku of the day, for Monday and the week after =="]),
    "banners": layout(SPACED, ["=== 7 ==="]),
    "comments": layout(COMPACT, ["# next"]),
    "bars": layout(BARS, rule="-----------"),
    "exclamation marks": layout(BARS.replace("|", "!"), rule="---!---!---"),
    "plus signs": layout(BARS.replace("|", "+"), rule="---+---+---"),
    "frame of stars": layout(FRAMED.replace("|", "*"), rule="*" * 25, edge="*" * 25),
    "qqwing": layout(OPEN, rule="-------|-------|-------"),
    "Norvig": layout("{} {} {} |{} {} {} |{} {} {} ", rule="------+------+------"),
    "frame": layout(FRAMED, rule=EDGE, edge=EDGE),
    "frames that touch": layout(FRAMED, [], rule=EDGE, edge=EDGE),
    "frame of dots": layout(FRAMED, rule=":-------+-------+-------:", edge=".-------.-------."),
    "frame with spaces": layout(FRAMED, rule=EDGE, edge=EDGE, blank=" "),
    "open frame with spaces": layout(OPEN, rule="-------+-------+------", blank=" "),
    "narrow frame with spaces": layout(f"|{BARS}|", rule="+---+---+---+", blank=" "),
    "a bar for each cell": layout(CELLS, rule="+---" * 9 + "+", blank=" "),
    "Unicode": layout(FRAMED.replace("|", "║"), rule="╟───┼───╢", edge="╔═══╗", blank="·"),
    "remarks after rows": layout(SPACED + "  # a row"),
    "floats": layout(" ".join(["{}.000e+00"] * 9), blank="0"),
    "sheet": layout(",".join(["{}"] * 9), blank=""),
    "sheet with titles": layout(";".join(["{}"] * 9), ["Next;;;;;;;;"], blank=""),
    "sheet of zeros": layout("\t".join(["{}"] * 9), [], blank="0"),
    "sheet with spacers": layout(",".join(["{}"] * 9), [",,,,,,,,"], blank=""),
}


def laid_out(name, puzzles):
    draw, after = LAYOUTS[name]
    return "".join(lines(*draw(puzzle), *after) for puzzle in puzzles)
