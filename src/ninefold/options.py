"""The arguments that many calls share, and their checks."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable
from typing import Literal, TypeAlias, TypeVar, get_args

from ninefold.errors import InvalidOption

Choice = TypeVar("Choice")

Language: TypeAlias = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

Method: TypeAlias = Literal["teacher", "full", "one-guess"]
METHODS: tuple[Method, ...] = get_args(Method)

WHERE, TECHNIQUE, WHOLE_STEP = DEPTHS = (1, 2, 3)  # how much a hint gives away

MAX_WORD = 2**64 - 1  # the kernel's seeds and counts are 64 bits wide


def whole_number(name: str, value: int, low: int, high: int | None = None) -> int:
    """`value` as a plain int, if it is one within the bounds."""
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        number = operator.index(value)
        if low <= number and (high is None or number <= high):
            return number
    raise InvalidOption(f"{name} is {value!r}; expected {describe_range(low, high)}")


def one_of(name: str, value: object, choices: Iterable[Choice]) -> Choice:
    for choice in choices:
        if choice == value:
            return choice
    raise InvalidOption(f"{name} is {value!r:.40}; expected one of {', '.join(map(str, choices))}")


def language_of(tag: object) -> Language:
    """The language of a tag such as "zh", "zh-CN" or "en_US.UTF-8"."""
    code = tag.lower().replace("_", "-").partition("-")[0] if isinstance(tag, str) else None
    return one_of("lang", code if code in LANGUAGES else tag, LANGUAGES)


def describe_range(low: int, high: int | None) -> str:
    if high is None:
        return f"a whole number, {low} or more"
    return f"a whole number from {low} to {high:,}"


def resolve_seed(seed: int | None) -> int:
    """By default, a fresh one from the system that is short enough to type again."""
    if seed is None:
        return int.from_bytes(os.urandom(6))
    return whole_number("seed", seed, 0, MAX_WORD)
