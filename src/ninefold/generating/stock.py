"""When a run gives up. Outside classic 9x9, many kinds of puzzle are few or do not exist."""

from __future__ import annotations

import time

from ninefold.errors import InvalidOption
from ninefold.generating.recipe import Recipe
from ninefold.generating.search import Search
from ninefold.grid import Grid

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
    """What a run has handed out. It never repeats a 4x4 puzzle, and may use them up."""

    def __init__(self, recipe: Recipe, wanted: int, search: Search) -> None:
        running_out(recipe, wanted)
        self._recipe, self._wanted = recipe, wanted
        self._seen: set[Grid] = set()
        self._last_new = 0
        self._may_give_up = recipe.size == 4 or not (recipe.is_classic or search.timeout)
        self._began = time.monotonic()

    def new_among(self, puzzles: list[Grid], tried: int) -> list[Grid]:
        """Those not seen before. Raises InvalidOption once there is no hope of more."""
        if (size := self._recipe.size) == 4:
            puzzles = [puzzle for puzzle in dict.fromkeys(puzzles) if puzzle not in self._seen]
            self._seen.update(puzzles)
        if puzzles:
            self._last_new = tried
        elif size == 4 and self._last_new and tried - self._last_new > _PATIENCE:
            raise InvalidOption(
                f"only {len(self._seen):,} distinct 4x4 puzzles of this kind were found, not "
                f"{self._wanted:,}; {_PATIENCE:,} tries in a row brought no new one",
                topic="used-up",
                found=len(self._seen),
            )
        elif self._may_give_up and not self._last_new and self._is_long(tried):
            kind = " ".join((f"{size}x{size}", *self._recipe.rules))
            raise InvalidOption(
                f"out of reach: {tried:,} tries brought no {kind} puzzle of this kind, and "
                "there may be none" + "; set a timeout to search longer" * (size > 4),
                topic="used-up",
            )
        return puzzles

    def _is_long(self, tried: int) -> bool:
        return tried > _PATIENCE or time.monotonic() - self._began > _SECONDS
