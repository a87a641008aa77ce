"""When a run gives up. Outside classic 9x9, many kinds of puzzle are few or do not exist."""

from __future__ import annotations

import time

from ninefold.errors import InvalidOption
from ninefold.generating.recipe import Recipe
from ninefold.generating.search import Search

_ALL, _MINIMAL = 13_579_680, 85_632  # 4x4 puzzles with one solution
_PATIENCE = 20_000  # candidates in a row that bring nothing new
_SECONDS = 30  # for the first puzzle, where candidates are slow


def running_out(recipe: Recipe, wanted: int) -> None:
    """Refuse a request for more puzzles than are known to exist."""
    if recipe.size == 4 and not recipe.rules:
        minimal = recipe.clues == (0, 16) and recipe.symmetry == "none"
        minimal &= not (recipe.level or recipe.hardest or recipe.pattern)
        if wanted > (most := _MINIMAL if minimal else _ALL):
            kind = "minimal 4x4 puzzles" if minimal else "4x4 puzzles"
            raise InvalidOption(f"impossible: only {most:,} distinct {kind} exist", topic="used-up")


class Stock:
    """How much a run has found. It raises InvalidOption once there is no hope of more."""

    def __init__(self, recipe: Recipe, wanted: int, search: Search, found: int = 0) -> None:
        running_out(recipe, wanted)
        self._recipe, self._wanted, self._found = recipe, wanted, found
        self._in_vain = 0  # tries since the last new puzzle
        self._may_give_up = recipe.size == 4 or not (recipe.is_classic or search.timeout)
        self._began = time.monotonic()

    def add(self, new: int, tries: int) -> None:
        self._found += new
        self._in_vain = 0 if new else self._in_vain + tries
        size, out_of_tries = self._recipe.size, self._in_vain > _PATIENCE
        if self._found:
            if size == 4 and out_of_tries:
                raise InvalidOption(
                    f"only {self._found:,} distinct 4x4 puzzles of this kind were found, not "
                    f"{self._wanted:,}; {_PATIENCE:,} tries in a row brought no new one",
                    topic="used-up",
                    found=self._found,
                )
        elif self._may_give_up and (out_of_tries or time.monotonic() - self._began > _SECONDS):
            kind = " ".join((f"{size}x{size}", *self._recipe.rules))
            raise InvalidOption(
                f"out of reach: {self._in_vain:,} tries brought no {kind} puzzle of this kind, and "
                "there may be none" + "; set a timeout to search longer" * (size > 4),
                topic="used-up",
            )
