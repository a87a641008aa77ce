"""The JSON that the routes answer with."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any, TypeAlias

from ninefold.errors import SudokuError
from ninefold.layouts import corner_signs
from ninefold.render.board import arrow_shapes
from ninefold.render.metrics import Metrics
from ninefold.render.scene import Arrow, Candidate, Frame, Scene
from ninefold.render.shapes import COLOUR
from ninefold.render.svg import path_data, point_list
from ninefold.rules import CLASSIC, SIZES, Rules, rules_of

VERSION = 1

Json: TypeAlias = dict[str, Any]


def encode(answer: Json) -> bytes:
    return json.dumps({"version": VERSION, **answer}, separators=(",", ":")).encode()


def error_json(error: SudokuError) -> Json:
    """`kinds` run from the exact to the general: the topic, if it has one, and then its classes."""
    error.source = None  # a request has no file name
    classes = [kind.__name__ for kind in type(error).__mro__ if issubclass(kind, SudokuError)]
    return {
        "message": str(error),
        "line": error.line,
        "column": error.column,
        "cells": _cells_at_fault(error),
        "kinds": [error.topic, *classes] if error.topic else classes,
        "found": error.found,
    }


def _cells_at_fault(error: SudokuError) -> list[str]:
    """An error knows no rules, but its sentence names its cells: take the size that agrees."""
    said = set(re.findall(r"r\d+c\d+", error.cause))
    options = (names(error.cells, rules) for rules in (CLASSIC, *map(rules_of, SIZES)))
    return max(options, key=lambda cells: len(said.intersection(cells)))


def names(cells: Iterable[int], rules: Rules) -> list[str]:
    return [rules.cell_name(cell) for cell in sorted(cells)]


def marks_json(candidates: Iterable[Iterable[int]], rules: Rules) -> list[str]:
    return ["".join(map(rules.symbol, digits)) for digits in candidates]


def frames_json(frames: Iterable[Frame]) -> list[Json]:
    return [
        {
            **frame._asdict(),
            "scene": scene_json(frame.scene),
            "links": [{"text": text, "arrows": arrows} for text, arrows in frame.links],
        }
        for frame in frames
    ]


def rules_json(rules: Rules) -> Json:
    def cells_of(units: range) -> list[tuple[int, ...]]:
        return [rules.units[unit] for unit in units]

    metrics = Metrics(rules)
    spots = (metrics.spot((0, digit)) for digit in rules.digits)
    return {
        "size": rules.size,
        "box": rules.box_shape,
        "symbols": "".join(map(rules.symbol, rules.digits)),
        "names": rules.names,
        "suffix": rules.suffix,
        "classic": rules.is_classic,
        "boxes": cells_of(rules.boxes),
        "diagonals": cells_of(rules.diagonals),
        "windows": cells_of(rules.windows),
        "cages": [{"sum": cage.total, "cells": cage.cells} for cage in rules.cages],
        "signs": corner_signs(rules.size, rules.cages, rules.regions),
        "peers": rules.peers,
        "spots": [(x / metrics.cell, y / metrics.cell) for x, y in spots],
        "pitch": metrics.pitch / metrics.cell,
    }


def scene_json(scene: Scene) -> Json:
    rules = scene.rules
    return {
        "position": scene.digits(),
        "candidates": marks_json(scene.candidates, rules) or None,
        "cells": names(scene.cells, rules),
        "units": [
            {"name": rules.unit_name(unit), "cells": names(rules.units[unit], rules)}
            for unit in sorted(scene.units)
        ],
        "mistakes": names(scene.mistakes, rules),
        "reasons": candidates_json(scene.reasons, rules),
        "placements": candidates_json(scene.placements, rules),
        "eliminations": candidates_json(scene.eliminations, rules),
        "arrows": [_arrow(arrow, rules) for arrow in scene.arrows],
        "groups": [candidates_json(group, rules) for group in scene.groups],
        "roles": [
            {**role._asdict(), "candidates": candidates_json(role.candidates, rules)}
            for role in scene.roles
        ],
    }


def candidates_json(candidates: Iterable[Candidate], rules: Rules) -> list[Json]:
    return [_candidate(candidate, rules) for candidate in sorted(candidates)]


def _candidate(candidate: Candidate, rules: Rules) -> Json:
    return {"cell": rules.cell_name(candidate[0]), "digit": candidate[1]}


def _arrow(arrow: Arrow, rules: Rules) -> Json:
    shaft, head = arrow_shapes(arrow, COLOUR.entry, rules)
    return {
        "start": _candidate(arrow.start, rules),
        "end": _candidate(arrow.end, rules),
        "strong": arrow.strong,
        "shaft": path_data(shaft.points),
        "head": point_list(head.points),
    }
