"""The check of an argument that has only a few possible values."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from ninefold.errors import InvalidOption

Choice = TypeVar("Choice")


def one_of(name: str, value: object, choices: Iterable[Choice]) -> Choice:
    for choice in choices:
        if choice == value:
            return choice
    raise InvalidOption(f"{name} is {value!r:.40}; expected one of {', '.join(map(str, choices))}")
