"""Puzzles to order.

A seed defines an endless row of candidates: number k is a random full grid, carved down in a
random order, and depends on nothing but the seed, k and the recipe. A run keeps the candidates
that fit the recipe, in order. How the row is cut into tasks therefore never shows in the result.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import cached_property, partial
from math import inf
from numbers import Real
from typing import NamedTuple, TypeVar

from ninefold.errors import InvalidOption
from ninefold.grid import Grid, trusted_grid
from ninefold.options import resolve_jobs, resolve_seed, whole_number
from ninefold.rating import Rating, rate_unique
from ninefold.recipe import RangeLike, Recipe, orbits, recipe_for
from ninefold.target import target
from ninefold.techniques.scale import Technique
from ninefold.workers import ordered_map

Result = TypeVar("Result")

# A task is long beside the cost of sending it, and short beside a person's patience.
_TASK_SECONDS = 0.25
_FIRST_SPAN = 8
_LONGEST_SPAN = 16384


class Find(NamedTuple):
    puzzle: bytes
    solution: bytes
    rating: Rating | None


def find(recipe: Recipe, seed: int, span: range, *, rated: bool = False) -> Iterator[Find]:
    """Those candidates of `span` that fit the recipe. Each has its rating if `rated`."""
    kernel = target()
    solutions = kernel.fill(bytes(81 * len(span)), seed, span.start)
    puzzles = kernel.carve(
        solutions, orbits(recipe.symmetry), seed, span.start, recipe.clues_to_leave
    )
    fewest, most = recipe.clues
    low, high = recipe.ratings
    graded = recipe.graded
    # To pass a floor, the easier techniques need only fail: no chain is searched for.
    only_a_floor = not (rated or recipe.technique) and high == inf and low <= Technique.TRIAL.lowest
    for start in range(0, len(puzzles), 81):
        puzzle, rating = puzzles[start : start + 81], None
        if not fewest <= 81 - puzzle.count(0) <= most:
            continue
        if graded and only_a_floor:
            if rate_unique(puzzle, round(low - 0.1, 1)) is not None:
                continue
        elif graded or rated:
            rating = rate_unique(puzzle, high)
            if rating is None or rating.value < low:
                continue
            if recipe.technique and recipe.technique not in rating.techniques:
                continue
        yield Find(puzzle, solutions[start : start + 81], rating)


class Search:
    """Where candidates are tried, and for how long. The clock starts with the first of them."""

    def __init__(self, jobs: int | None, executor: Executor | None, timeout: float | None) -> None:
        if timeout is not None and not (isinstance(timeout, Real) and timeout > 0):
            raise InvalidOption(f"timeout is {timeout!r}; expected a number of seconds above 0")
        self._jobs = resolve_jobs(jobs)
        self._executor = executor
        self._timeout = timeout

    @cached_property
    def _deadline(self) -> float | None:
        return None if self._timeout is None else time.monotonic() + self._timeout

    def run(
        self, task: Callable[[range], Result], start: int = 0
    ) -> Generator[tuple[range, Result], None, None]:
        """Spans of candidates from `start` on, each with the task's result, until time is up."""
        length = _FIRST_SPAN

        def spans(start: int) -> Iterator[range]:
            while True:
                span = range(start, start + length)
                start = span.stop
                yield span

        results = ordered_map(
            partial(_timed, task),
            spans(start),
            jobs=self._jobs,
            executor=self._executor,
            deadline=self._deadline,
        )
        with closing(results):
            for span, seconds, result in results:
                growth = _TASK_SECONDS / max(seconds, _TASK_SECONDS / 4)
                length = min(int(len(span) * growth) + 1, _LONGEST_SPAN)
                yield span, result


def _timed(task: Callable[[range], Result], span: range) -> tuple[range, float, Result]:
    began = time.perf_counter()
    result = task(span)
    return span, time.perf_counter() - began, result


def puzzle_batches(
    n: int, recipe: Recipe, seed: int, search: Search
) -> Generator[tuple[int, list[bytes]], None, None]:
    """The first `n` puzzles in batches, each after the number of candidates tried so far.

    A batch may be empty, so that even a search that finds nothing can show its progress.
    """
    if n == 0:
        return
    with closing(search.run(partial(_puzzles_in, recipe, seed))) as results:
        for span, puzzles in results:
            if len(puzzles) >= n:
                results.close()  # The workers need not wait for the last batch to be used up.
            yield span.stop, puzzles[:n]
            n -= len(puzzles)


def _puzzles_in(recipe: Recipe, seed: int, span: range) -> list[bytes]:
    return [found.puzzle for found in find(recipe, seed, span)]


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
        puzzle = trusted_grid(next(self._puzzles))
        self.missing -= 1
        return puzzle

    def close(self) -> None:
        """Stop early, and the workers too."""
        self._puzzles.close()
        self._batches.close()


def generate(
    n: int,
    *,
    level: str | None = None,
    rating: RangeLike | None = None,
    technique: str | None = None,
    clues: RangeLike | None = None,
    symmetry: str = "none",
    seed: int | None = None,
    timeout: float | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
) -> Generation:
    """`n` puzzles with one solution each, made as they are taken from the iterator.

    `rating` and `clues` are a number, a pair or "A-B". A request that cannot be met raises
    InvalidOption at once; an unlikely one ends early after `timeout` seconds. The work runs on
    `executor`, or else on `jobs` processes (None: every core), with the same puzzles either way.
    """
    recipe = recipe_for(
        level=level, rating=rating, technique=technique, clues=clues, symmetry=symmetry
    )
    search = Search(jobs, executor, timeout)
    return Generation(whole_number("n", n, 0), recipe, resolve_seed(seed), search)
