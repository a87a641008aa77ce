"""The families of sentences for steps without chains."""

from __future__ import annotations

from itertools import combinations, product

from ninefold.explaining.wording.blanks import Choice, Family, cells_of, digits_of, named_set
from ninefold.explaining.wording.chain_lines import statement
from ninefold.explaining.wording.phrasebook import Phrasebook
from ninefold.explaining.wording.variant_sentences import VARIANT_FAMILIES
from ninefold.techniques.bits import bitset
from ninefold.techniques.board import Board
from ninefold.techniques.keys import Technique
from ninefold.techniques.step import Node, Step


def _hidden_single(step: Step, board: Board, words: Phrasebook) -> Choice:
    key = "hidden-single-mixed" if step.variant else "hidden-single"
    return key if step.cells else "hidden-single-marks", {"copies": words.cells(step.cells, "or")}


def _naked_single(step: Step, board: Board, words: Phrasebook) -> Choice:
    rules = board.rules
    seen = {board.cells[peer] for peer in rules.peers[step.cells[0]]} - {0}
    crossed = [digit for digit in rules.digits if digit not in seen and digit not in step.digits]
    key = "naked-single-mixed" if crossed else "naked-single"
    return key if seen else "naked-single-marks", {
        "neighbours": words.say("cells-in-sight" if rules.names else "row-column-box"),
        "seen": words.digits(sorted(seen)),
        "crossed": words.digits(crossed),
    }


def _locked(step: Step, board: Board, words: Phrasebook) -> Choice:
    if step.placements:
        return "direct-locked", {}
    return "locked-sight" if step.variant else "locked", {}


def _naked_subset(step: Step, board: Board, words: Phrasebook) -> Choice:
    """Cells where a box crosses a line clear both."""
    geometry, targets = board.geometry, bitset(cells_of(step.eliminations))
    cleared = []
    for unit in (step.units[0], *geometry.shared_units(bitset(step.cells))):
        if targets & geometry.unit_cells[unit]:
            targets &= ~geometry.unit_cells[unit]
            cleared.append(words.unit(unit))
    return "naked-subset-sight" if targets else "naked-subset", {"cleared": words.listed(cleared)}


def _hidden_subset(step: Step, board: Board, words: Phrasebook) -> Choice:
    return "direct-subset" if step.placements else "hidden-subset", {}


def _fish(step: Step, board: Board, words: Phrasebook) -> Choice:
    size = len(step.units) // 2
    fins = step.roles.get("fins", ())
    return "finned-fish" if fins else "fish", {
        "bases": words.units(step.units[:size]),
        "covers": words.units(step.units[size:]),
        "sashimi": words.say("sashimi") if step.variant else "",
        "fins": words.say(
            "fins-one" if len(fins) == 1 else "fins", cells=words.cells(cells_of(fins))
        ),
    }


def _wing(step: Step, board: Board, words: Phrasebook) -> Choice:
    has = ["/".join(map(words.digit, board.candidates(cell))) for cell in step.cells]
    return step.technique, {"has": has}


def _turbot(step: Step, board: Board, words: Phrasebook) -> Choice:
    return "turbot", {"tie": words.tie(*step.cells[1:3])}


def _empty_rectangle(step: Step, board: Board, words: Phrasebook) -> Choice:
    near, far = (
        [cell for cell in cells_of(step.roles[role]) if cell not in step.cells[:2]]
        for role in ("link", "ends")
    )
    return step.technique, {
        "in_box": words.cells(sorted(near + far)),
        "near": words.cells(near),
        "far": words.cells(far, "or"),
    }


def _colouring(step: Step, board: Board, words: Phrasebook) -> Choice:
    if step.variant == "trap":
        return "colour-trap", {}
    pairs = combinations(cells_of(step.roles["colour A"]), 2)
    clash = next((one, other) for one, other in pairs if other in board.rules.peers[one])
    return "colour-wrap", {"clash": words.cells(clash), "tie": words.tie(*clash)}


def _sets(step: Step, board: Board, words: Phrasebook) -> Choice:
    gone = digits_of(step.eliminations)
    return f"{step.technique}-{step.variant}".rstrip("-"), {
        "set": [named_set(step, role, words) for role in step.roles],
        "z": words.digit(gone[0]),
        "likewise": words.say("likewise", digits=words.digits(gone[1:])) if gone[1:] else "",
        "count": len(step.cells),
    }


def _deadly_pattern(step: Step, board: Board, words: Phrasebook) -> Choice:
    """A rectangle, a loop or a grave. Its *roof* is the cells that have extra candidates."""
    extras, subset = step.roles.get("extras", ()), step.roles.get("subset", ())
    grave = step.technique is Technique.BUG
    if grave:
        named = (
            words.say("candidate", cell=words.cell(c), digit=words.digit(d)) for c, d in extras
        )
        shape = words.say("grave", extras=words.listed(named))
        locked = set(digits_of(step.pattern)).difference(step.digits)
    else:
        key = "rectangle" if step.technique is Technique.UNIQUE_RECTANGLE else "loop"
        shape = words.say(key, cells=words.cells(step.cells), digits=words.digits(step.digits))
        locked = set(step.digits).difference(digits_of(step.eliminations))
    roof = cells_of(step.eliminations if step.variant in ("1", "4") and not grave else extras)
    with_subset = step.digits if step.variant == "3-hidden" else digits_of(extras)
    own = f"grave-{step.variant}"
    return own if grave and own in words.phrases else f"deadly-{step.variant}", {
        "shape": shape,
        "danger": words.say("grave-danger" if grave else "swap", digits=words.digits(step.digits)),
        "roof": words.cells(roof),
        "extras": words.digits(digits_of(extras), "or"),
        "subset_digits": words.digits(sorted({*digits_of(subset), *with_subset})),
        "locked": words.digits(sorted(locked)),
    }


def _exclusion(step: Step, board: Board, words: Phrasebook) -> Choice:
    lines = []
    for cell, digit in step.eliminations:
        others = [other for other in step.cells if other != cell]
        by_failure: dict[str, list[str]] = {}
        for digits in product(*map(board.candidates, others)):
            way = dict(zip(others, digits, strict=True))
            failure = _failure(way | {cell: digit}, step, board, words)
            by_failure.setdefault(failure, []).append("/".join(map(words.digit, digits)))
        assumption = statement(Node(cell, digit, True), words)
        lines.append(
            words.say("cases", assumption=assumption, cells="/".join(map(words.cell, others)))
        )
        lines += [
            words.say("case", ways=words.listed(ways, "or"), failure=failure)
            for failure, ways in by_failure.items()
        ]
    witnesses = [cell for cell in cells_of(step.pattern) if cell not in step.cells]
    return "exclusion", {"lines": "\n".join(lines), "witnesses": words.cells(witnesses)}


def _failure(way: dict[int, int], step: Step, board: Board, words: Phrasebook) -> str:
    for one, two in combinations(way, 2):
        if way[one] == way[two] and two in board.rules.peers[one]:
            return words.say("case-repeats")
    used = set(way.values())
    emptied = next(cell for cell, _ in step.pattern if used.issuperset(board.candidates(cell)))
    return words.say("case-empties", cell=words.cell(emptied))


_TECHNIQUES_OF: dict[Family, str] = {
    _hidden_single: "hidden-single",
    _naked_single: "naked-single",
    _locked: "pointing claiming direct-pointing direct-claiming",
    _naked_subset: "naked-pair naked-triple naked-quad",
    _hidden_subset: "hidden-pair hidden-triple hidden-quad direct-hidden-pair direct-hidden-triple",
    _fish: "x-wing swordfish jellyfish finned-x-wing finned-swordfish finned-jellyfish",
    _wing: "xy-wing xyz-wing",
    _turbot: "skyscraper two-string-kite turbot-fish",
    _empty_rectangle: "empty-rectangle",
    _colouring: "simple-colouring",
    _sets: "sue-de-coq als-xz als-xy-wing",
    _deadly_pattern: "unique-rectangle unique-loop bug",
    _exclusion: "aligned-pair-exclusion aligned-triple-exclusion",
}
FAMILIES = {Technique(key): one for one, keys in _TECHNIQUES_OF.items() for key in keys.split()}
FAMILIES |= VARIANT_FAMILIES
