"""The fields of a request. A name means the same on every route, and is checked here."""

from __future__ import annotations

import base64
import inspect
import json
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, get_args

from ninefold.errors import InvalidOption, SudokuError
from ninefold.explaining.positions import Marks
from ninefold.grid import Grid
from ninefold.options import METHODS, language_of, one_of, resolve_seed, whole_number
from ninefold.rating.scale import LEVELS
from ninefold.rules import RULE_NAMES, SIZES, Rules
from ninefold.techniques.keys import Technique


class NotJson(SudokuError):
    """A body that is no JSON object."""


def _fields(body: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise NotJson(f"the body is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise NotJson("the body must be a JSON object")
    return fields


def _of_type(kind: type, expected: str, name: str, value: Any) -> Any:
    if not isinstance(value, kind):
        raise InvalidOption(f"{name} is {value!r:.40}; expected {expected}")
    return value


def _grid(name: str, value: Any) -> Grid:
    try:
        return Grid(value)
    except SudokuError as error:
        raise InvalidOption(f"{name}: {error}", cells=error.cells) from None


def _candidates(value: Any, rules: Rules) -> list[set[int]]:
    digit_of = {rules.symbol(digit): digit for digit in rules.digits}
    if not (
        isinstance(value, list)
        and len(value) == rules.area
        and all(isinstance(marks, str) and set(marks) <= digit_of.keys() for marks in value)
    ):
        raise InvalidOption(
            f"candidates must be {rules.area} strings of the digits 1-{rules.symbol(rules.size)}, "
            'such as "134" or ""'
        )
    return [{digit_of[mark] for mark in marks} for marks in value]


def _position(position: Grid, puzzle: Grid) -> Grid:
    if position.size != puzzle.size:
        sizes = [f"{grid.size}x{grid.size}" for grid in (position, puzzle)]
        raise InvalidOption("position is {}, but the puzzle is {}".format(*sizes))
    return Grid(position, puzzle.rules)


def _image(name: str, value: Any) -> bytes:
    try:
        return base64.b64decode(_of_type(str, "base64 text", name, value), validate=True)
    except ValueError:
        raise InvalidOption(f"{name} must be the bytes of a picture in base64") from None


def _list_of(choices: Collection[str], name: str, value: Any) -> list[str]:
    return [one_of(name, item, choices) for item in _of_type(list, "a list", name, value)]


_READERS: dict[str, Callable[[str, Any], Any]] = {
    "puzzle": _grid,
    "position": _grid,
    "image": _image,
    "size": partial(one_of, choices=SIZES),
    "rules": partial(_list_of, RULE_NAMES),
    "text": partial(_of_type, str, "a string"),
    "keep_going": partial(_of_type, bool, "true or false"),
    "depth": partial(whole_number, low=1, high=3),
    "seed": lambda _, value: resolve_seed(value),
    "level": partial(one_of, choices=LEVELS),
    "method": partial(one_of, choices=METHODS),
    "marks": partial(one_of, choices=get_args(Marks)),
    "techniques": partial(_list_of, [*Technique]),
    "lang": lambda _, value: language_of(value),
}


def arguments(route: Callable[..., Any], body: bytes) -> dict[str, Any]:
    """The checked arguments for a route's function.

    A null is the same as no field, and `lang` may be sent even where nothing is worded.
    """
    parameters = inspect.signature(route).parameters
    given = {name: value for name, value in _fields(body).items() if value is not None}
    for name in given:
        if name not in parameters and name != "lang":
            raise InvalidOption(f"unknown field {name!r:.40}; expected {', '.join(parameters)}")
    for name, parameter in parameters.items():
        if name not in given and parameter.default is parameter.empty:
            raise InvalidOption(f"the field {name!r} is missing")
    marks = given.pop("candidates", None)
    checked = {name: _READERS[name](name, value) for name, value in given.items()}
    # These two take their rules from the puzzle.
    if "puzzle" in checked and "position" in checked:
        checked["position"] = _position(checked["position"], checked["puzzle"])
    if marks is not None:
        checked["candidates"] = _candidates(marks, checked["puzzle"].rules)
    return {name: value for name, value in checked.items() if name in parameters}
