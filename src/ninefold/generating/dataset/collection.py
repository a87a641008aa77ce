"""The rows of a data set so far: in the checkpoint, and by their forms in memory."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ninefold._kernel.canonical import GridSet
from ninefold.generating.dataset.checkpoint import Batch, Checkpoint
from ninefold.generating.dataset.layout import Layout, Row
from ninefold.generating.dataset.splits import Splits
from ninefold.generating.equivalence import each_form, forms_of_grids
from ninefold.generating.puzzles import find
from ninefold.generating.recipe import Recipe
from ninefold.generating.search import Search
from ninefold.generating.stock import Stock
from ninefold.grid import Grid

_PROBE = 32  # candidates


class DatasetReport(NamedTuple):
    """How far a data set has come. `resumed` of its `rows` were found by an earlier run."""

    rows: int
    missing: int
    resumed: int
    tried: int
    seed: int


@dataclass
class Part:
    """The rows that follow one recipe: the whole data set, or the quota of a level or a count."""

    recipe: Recipe
    wanted: int
    start: int = 0
    tried: int = 0
    found: int = 0


class Collection:
    def __init__(
        self,
        parts: list[Part],
        layout: Layout,
        seed: int,
        checkpoint: Checkpoint,
        splits: Splits | None,
        barred: GridSet,
    ) -> None:
        self._parts = parts
        self._layout = layout
        self._seed = seed
        self._checkpoint = checkpoint
        self._splits = splits
        self._barred = barred
        self._seen = GridSet()
        self._resumed = 0

    def report(self) -> DatasetReport:
        rows = sum(part.found for part in self._parts)
        missing = sum(part.wanted for part in self._parts) - rows
        tried = sum(part.tried for part in self._parts)
        return DatasetReport(rows, missing, self._resumed, tried, self._seed)

    def complete(self, search: Search, progress: Callable[[DatasetReport], None]) -> None:
        for batch in self._checkpoint.recover(self._follows_a_gap):
            self._recall(batch)
            progress(self.report())
        with_solutions = bool(self._splits or self._barred)
        for number, part in enumerate(self._parts):
            task = partial(_rows_in, part.recipe, self._layout, self._seed, with_solutions)
            stock = Stock(part.recipe, part.wanted, search, part.found)
            with closing(search.run(task, part.start + part.tried)) as results:
                while part.found < part.wanted and (result := next(results, None)):
                    span, found = result
                    new = self._first_new(*found, part.wanted - part.found)
                    stock.add(len(new), len(span))
                    batch = Batch(number, span.stop - part.start, new)
                    self._checkpoint.append(batch)
                    self._count(batch)
                    progress(self.report())

    def rows(self) -> Iterator[Row]:
        """The parts are dealt out evenly, so that any slice of the table has the same mix."""

        def placed(number: int) -> Iterator[tuple[float, int, Row]]:
            for index, row in enumerate(self._checkpoint.rows(number)):
                yield (index + 0.5) / self._parts[number].found, number, row

        return (row for _, _, row in heapq.merge(*map(placed, range(len(self._parts)))))

    def _first_new(self, rows: list[Row], puzzles: bytes, solutions: bytes, room: int) -> list[Row]:
        """Only the rows that are kept may leave a trace: a resumed run never sees the others."""
        new: list[Row] = []
        solution_forms = each_form(solutions)
        for row, puzzle in zip(rows, each_form(puzzles), strict=True):
            solution = next(solution_forms, b"")
            if len(new) == room:
                break
            if self._barred and any(self._barred.contains(puzzle + solution)):
                continue
            split = self._splits and self._splits.choose(solution)
            if (split or not self._splits) and self._seen.add(puzzle)[0]:
                if split and self._splits:
                    self._splits.add(split, solution)
                    row.append(split)
                new.append(row)
        return new

    def _recall(self, batch: Batch) -> None:
        self._seen.add(forms_of_grids([Grid(row[0]) for row in batch.rows]))
        if self._splits:
            solutions = forms_of_grids([Grid(row[1]) for row in batch.rows])
            for row, solution in zip(batch.rows, each_form(solutions), strict=True):
                self._splits.add(row[-1], solution)
        self._count(batch)
        self._resumed += len(batch.rows)

    def _follows_a_gap(self, batch: Batch) -> bool:
        """Whether the search meets a new row between the last batch and this one's first."""
        part, skipped = self._parts[batch.part], False
        known = {row[1] for row in batch.rows}
        span = range(part.start + part.tried, part.start + batch.tried)
        for at in range(0, len(span), _PROBE):
            for found in find(part.recipe, self._seed, span[at : at + _PROBE]):
                if str(found.solution_grid) in known:
                    return skipped
                skipped |= not self._seen.contains(forms_of_grids([found.puzzle_grid]))[0]
        return skipped and not known

    def _count(self, batch: Batch) -> None:
        self._parts[batch.part].tried = batch.tried
        self._parts[batch.part].found += len(batch.rows)


def _rows_in(
    recipe: Recipe, layout: Layout, seed: int, with_solutions: bool, span: range
) -> tuple[list[Row], bytes, bytes]:
    """The rows for a span of candidates, the forms of their puzzles, and those of the solutions."""
    finds = find(recipe, seed, span, rated=layout.rated)
    puzzles = [found.puzzle_grid for found in finds]
    solutions = [found.solution_grid for found in finds if with_solutions]
    return [*map(layout.row, finds)], forms_of_grids(puzzles), forms_of_grids(solutions)
