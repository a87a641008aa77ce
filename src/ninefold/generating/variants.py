"""Puzzles of other sizes and rules. Their levels are the teacher's.

The kernel sets each puzzle for a player of its own, who knows exactly the teacher's easy and medium
techniques and some of the hard ones. The teacher is asked only where that cannot tell the level.
"""

from __future__ import annotations

from collections.abc import Iterator

from ninefold.generating.patterns import fill_pattern
from ninefold.generating.recipe import Recipe, images, in_turns
from ninefold.grid import Grid, trusted_grid
from ninefold.rating.scale import LEVELS, Level
from ninefold.solver.general import general_engine
from ninefold.solver.single import solve

_EASY, _MEDIUM, _HARD, _BEYOND = range(4)
_EASY_CLUES = 0.39  # of the cells: as many as a classic easy puzzle has
_FULL_HOUSE_CLUES = 0.84


def variant_candidates(recipe: Recipe, seed: int, span: range) -> Iterator[tuple[Grid, Grid]]:
    """Those candidates of `span` that fit the recipe, each with its solution."""
    plain, (fewest, most) = recipe.plain_rules, recipe.clues
    make, image = general_engine(plain, as_stated=True).make, images(recipe.symmetry, plain.size)
    jigsaw, killer = "jigsaw" in recipe.rules, "killer" in recipe.rules
    lowest, highest = _levels_to_set(recipe)
    for candidate, floor in zip(span, _clues_to_leave(recipe, seed, span), strict=True):
        past = _clues_past_hard(recipe, candidate)
        made = make(seed, candidate, jigsaw, killer, lowest, highest, image, floor, past)
        if made is None:
            continue
        clues, full, regions, cages = made
        rules = plain.replace(regions=regions or None, cages=cages) if jigsaw or killer else plain
        puzzle, solution = trusted_grid(clues, rules), trusted_grid(full, rules)
        if recipe.pattern:
            if not (shaped := fill_pattern(recipe.pattern, solution, f"{seed} {candidate}")):
                continue
            puzzle, solution = shaped, solve(shaped)
        if fewest <= puzzle.clues <= most and _fits(recipe, puzzle, solution, highest < _BEYOND):
            yield puzzle, solution


def _levels_to_set(recipe: Recipe) -> tuple[int, int]:
    """The lowest and the highest level, for the kernel's player."""
    if recipe.pattern:
        return _EASY, _BEYOND
    if not (asked := _level(recipe)):
        # Left to chance, a large or caged puzzle would be beyond any player.
        return _EASY, _HARD if "killer" in recipe.rules or recipe.size > 9 else _BEYOND
    level = list(LEVELS).index(asked)
    # Small grids seldom need a subset, and other hard techniques are the teacher's alone.
    open_ended = level == _HARD and (
        recipe.plain_rules.size < 8 or recipe.technique or recipe.hardest
    )
    return level, _BEYOND if open_ended else level


def _level(recipe: Recipe) -> Level | None:
    """The one asked for, or else that of the technique asked for."""
    if recipe.level or not (technique := recipe.hardest or recipe.technique):
        return recipe.level
    from ninefold.explaining.ladder import level_of

    return level_of(technique)


def _clues_past_hard(recipe: Recipe, candidate: int) -> int | None:
    """How many more clues to take once the kernel's player needs all that are left; None for all.

    A minimal puzzle is mostly far beyond the technique asked for, and slow to grade.
    """
    level, large = _level(recipe), recipe.size > 9
    if recipe.pattern or recipe.clues[1] < recipe.plain_rules.area or recipe.size < 8:
        return None
    if level == "hard":
        return candidate % 4
    return 1 + candidate % 8 if level == "diabolical" and large else None


def _clues_to_leave(recipe: Recipe, seed: int, span: range) -> list[int]:
    area, (fewest, most) = recipe.plain_rules.area, recipe.clues
    if recipe.pattern:
        return [area] * len(span)
    if most < area:
        counts = recipe.clue_counts
        return [counts[turn] for turn in in_turns(range(len(counts[:256])), seed, span)]
    gentle = recipe.level == "easy" and "killer" not in recipe.rules
    share = _FULL_HOUSE_CLUES if recipe.hardest == "full-house" else _EASY_CLUES * gentle
    return [max(round(share * area), fewest and recipe.clue_counts[0])] * len(span)


def _fits(recipe: Recipe, puzzle: Grid, solution: Grid, level_is_sure: bool) -> bool:
    if not (recipe.technique or recipe.hardest or (recipe.level and not level_is_sure)):
        return True
    from ninefold.explaining import levels
    from ninefold.generating.practice import practises

    level = recipe.level if recipe.hardest else _level(recipe)
    if level and not level_is_sure:
        grade = levels.grade(puzzle, "hard" if level == "diabolical" else level)
        if (grade.level if grade else "diabolical") != level:
            return False
    return practises(puzzle, solution, recipe.technique, recipe.hardest)
