"""Puzzles to order.

A seed defines an endless row of candidates: number k is a random full grid, carved down in a
random order, and depends on nothing but the seed, k and the recipe. A run keeps the candidates
that fit the recipe, in order. How the row is cut into tasks therefore never shows in the result.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from itertools import compress
from math import inf
from typing import NamedTuple

from ninefold import doors
from ninefold.generating.patterns import fill_pattern
from ninefold.generating.recipe import RangeLike, Recipe, Symmetry, orbits, recipe_for
from ninefold.generating.search import Search
from ninefold.generating.stock import Stock
from ninefold.grid import Grid, GridLike, split_grids, trusted_grid
from ninefold.options import resolve_seed, whole_number
from ninefold.rating.rater import Rating, full_rating, rate_cells
from ninefold.rating.scale import Level
from ninefold.rules import CLASSIC, Rules
from ninefold.solver.single import solve
from ninefold.solver.target import target
from ninefold.techniques.keys import Technique

_AREA = CLASSIC.area


class Find(NamedTuple):
    puzzle: bytes
    solution: bytes
    rating: Rating | None
    rules: Rules = CLASSIC

    @property
    def puzzle_grid(self) -> Grid:
        return trusted_grid(self.puzzle, self.rules)

    @property
    def solution_grid(self) -> Grid:
        return trusted_grid(self.solution, self.rules)


def find(recipe: Recipe, seed: int, span: range, *, rated: bool = False) -> list[Find]:
    """Those candidates of `span` that fit the recipe. Each has its rating if `rated`."""
    if not recipe.is_classic:
        from ninefold.generating.variants import variant_candidates

        return [
            Find(grid.cells, full.cells, doors.level_rating(grid) if rated else None, grid.rules)
            for grid, full in variant_candidates(recipe, seed, span)
        ]
    finds = _rated(_candidates(recipe, seed, span), recipe, rated)
    if not (recipe.hardest or recipe.only_taught):
        return finds
    from ninefold.generating.practice import practises, worth_asking

    likely = compress(finds, worth_asking([found.puzzle for found in finds], recipe.hardest))
    return [
        found
        for found in likely
        if practises(
            found.puzzle_grid,
            found.solution_grid,
            recipe.only_taught,
            recipe.hardest,
        )
    ]


def _rated(finds: list[Find], recipe: Recipe, rated: bool) -> list[Find]:
    if not (recipe.graded or rated):
        return finds
    cells = b"".join(found.puzzle for found in finds)
    low, high = recipe.ratings
    if not (rated or recipe.on_the_scale) and high == inf and low <= Technique.TRIAL.lowest:
        # To pass a floor, the easier techniques need only fail: no chain is searched for.
        below = rate_cells(cells, nested=False, ceiling=low - 0.1)
        return [found for found, rating in zip(finds, below, strict=True) if rating is None]
    ratings = rate_cells(cells, nested=False, ceiling=high)
    return [
        Find(puzzle, solution, full_rating(puzzle) if rated and quick.lower_bound else quick)
        for (puzzle, solution, *_), quick in zip(finds, ratings, strict=True)
        if quick and _fits(puzzle, quick, recipe.on_the_scale, low, high)
    ]


def _candidates(recipe: Recipe, seed: int, span: range) -> list[Find]:
    """Those of `span` whose clues are as asked."""
    kernel = target()
    solutions = kernel.fill(bytes(_AREA * len(span)), seed, span.start)
    if recipe.pattern:
        starts = zip(span, split_grids(solutions), strict=True)
        walks = (fill_pattern(recipe.pattern, start, f"{seed} {k}") for k, start in starts)
        return [Find(puzzle.cells, solve(puzzle).cells, None) for puzzle in walks if puzzle]
    puzzles = kernel.carve(
        solutions, orbits(recipe.symmetry), seed, span.start, recipe.clues_to_leave(seed, span)
    )
    fewest, most = recipe.clues
    return [
        Find(puzzle, solution, None)
        for puzzle, solution in zip(_each_grid(puzzles), _each_grid(solutions), strict=True)
        if fewest <= _AREA - puzzle.count(0) <= most
    ]


def _each_grid(cells: bytes) -> list[bytes]:
    return [cells[start : start + _AREA] for start in range(0, len(cells), _AREA)]


def _fits(puzzle: bytes, quick: Rating, wanted: Technique | None, low: float, high: float) -> bool:
    """Whether a puzzle whose quick rating is not above `high` is one of those asked for."""
    if not quick.lower_bound:
        return quick.value >= low and (wanted is None or wanted in quick.techniques)
    # It needs nested chains. Seeds count on a narrower range passing it over, unless by name.
    surely_in_range = low <= Technique.TRIAL.lowest and high == inf
    if wanted not in (Technique.TRIAL, Technique.NESTED_FORCING_CHAINS):
        return surely_in_range and (wanted is None or wanted in quick.techniques)
    return surely_in_range or any(
        rating and rating.value >= low for rating in rate_cells(puzzle, ceiling=high)
    )


def puzzle_batches(
    n: int, recipe: Recipe, seed: int, search: Search
) -> Generator[tuple[int, list[Grid]], None, None]:
    """The first `n` puzzles in batches, each after the number of candidates tried so far.

    A batch may be empty, so that even a search that finds nothing can show its progress. The
    batches end early when time is up, or with InvalidOption when no more are to be found.
    """
    if n == 0:
        return
    search.check(recipe)
    stock = Stock(recipe, n, search)
    seen: set[Grid] = set()
    with closing(search.run(partial(_puzzles_in, recipe, seed))) as results:
        for span, found in results:
            puzzles = [trusted_grid(*parts) for parts in found]
            if recipe.size == 4:  # so few that a run would repeat them
                puzzles = [puzzle for puzzle in dict.fromkeys(puzzles) if puzzle not in seen]
                seen.update(puzzles)
            stock.add(len(puzzles), len(span))
            if len(puzzles) >= n:
                results.close()  # The workers need not wait for the last batch to be used up.
            yield span.stop, puzzles[:n]
            n -= len(puzzles)


def _puzzles_in(recipe: Recipe, seed: int, span: range) -> list[tuple[bytes, Rules]]:
    return [(found.puzzle, found.rules) for found in find(recipe, seed, span)]


class Generation(Iterator[Grid]):
    """An iterator over new puzzles.

    `seed` repeats the run. `missing` counts the puzzles not handed out yet, so it ends at 0
    unless time ran out.
    """

    def __init__(self, n: int, recipe: Recipe, seed: int, search: Search) -> None:
        self.seed = seed
        self.missing = n
        self._batches = batches = puzzle_batches(n, recipe, seed, search)
        self._puzzles = (puzzle for _, puzzles in batches for puzzle in puzzles)

    def __next__(self) -> Grid:
        puzzle = next(self._puzzles)
        self.missing -= 1
        return puzzle

    def close(self) -> None:
        """Stop early, and the workers too."""
        self._puzzles.close()
        self._batches.close()


def generate(
    n: int = 1,
    *,
    level: Level | None = None,
    rating: RangeLike | None = None,
    technique: str | None = None,
    hardest: str | None = None,
    clues: RangeLike | None = None,
    symmetry: Symmetry = "none",
    pattern: GridLike | None = None,
    size: int = 9,
    rules: str | Iterable[str] = (),
    seed: int | None = None,
    timeout: float | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
) -> Generation:
    """`n` puzzles with one solution each, made as they are taken from the iterator.

    `rules` are some of diagonal, windoku, antiknight, antiking, jigsaw and killer.
    `rating` and `clues` are a number, a pair or "A-B". A request that cannot be met raises
    InvalidOption at once; an unlikely one ends early after `timeout` seconds. The work runs on
    `executor`, or else on `jobs` processes (None: every core), with the same puzzles either way.
    """
    recipe = recipe_for(
        level=level,
        rating=rating,
        technique=technique,
        hardest=hardest,
        clues=clues,
        symmetry=symmetry,
        pattern=pattern,
        size=size,
        rules=rules,
    )
    search = Search(jobs, executor, timeout)
    search.check(recipe)
    return Generation(whole_number("n", n, 0), recipe, resolve_seed(seed), search)
