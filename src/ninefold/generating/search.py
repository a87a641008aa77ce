"""Trying span after span of a seed's candidates, here or on workers, until time is up."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import cached_property, partial
from numbers import Real
from typing import TypeVar

from ninefold.errors import InvalidOption
from ninefold.generating.recipe import Recipe
from ninefold.system.cores import resolve_jobs
from ninefold.system.workers import ordered_map

Result = TypeVar("Result")

# A task is long beside the cost of sending it, and short beside a person's patience.
_TASK_SECONDS = 0.25
_FIRST_SPAN = 1
_LONGEST_SPAN = 16384


class Search:
    """Where candidates are tried, and for how long. The clock starts with the first of them."""

    def __init__(self, jobs: int | None, executor: Executor | None, timeout: float | None) -> None:
        if timeout is not None and not (isinstance(timeout, Real) and timeout > 0):
            raise InvalidOption(f"timeout is {timeout!r}; expected a number of seconds above 0")
        self._jobs = resolve_jobs(jobs)
        self._executor = executor
        self.timeout = timeout

    def check(self, recipe: Recipe) -> None:
        """Refuses a search that neither a puzzle nor the clock would end."""
        if self.timeout is None and (cause := recipe.out_of_reach):
            raise InvalidOption(f"out of reach: {cause}; set a timeout to search all the same")

    @cached_property
    def _deadline(self) -> float | None:
        return None if self.timeout is None else time.monotonic() + self.timeout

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
