"""Stacking rows into grids, so that no row of one grid ends up in another.

Between two rows there is a gap, which is wider the more blank lines and rules it holds. A grid
ends at a gap unlike those inside it. Without one, or where an empty row may be decoration, the
digits decide: rows of two puzzles hardly ever make a puzzle with one solution.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ninefold.errors import SudokuError
from ninefold.formats.chunk import Game
from ninefold.formats.reading.base import Reader
from ninefold.formats.reading.marks import puzzle_of
from ninefold.formats.reading.text.grids import Row, grid_of
from ninefold.rules import CLASSIC, rules_of

RULE, BLANK, TITLE = 2, 3, 1000  # widths of gaps, as in kernel/text/scan_text.hpp
_LOOKAHEAD = 4  # grids
_SLACK = 2  # rows that a grid may have too many


class Stack:
    """Takes rows and gaps in order, and adds the grids that they make to a reader."""

    def __init__(self, reader: Reader, size: int) -> None:
        self.rows: list[Row] = []
        self._reader, self._size, self._rules = reader, size, rules_of(size)
        # Digits prove less at other sizes, so more depends on where the rows end.
        self._lookahead = _LOOKAHEAD * (size if size == CLASSIC.size else CLASSIC.area)
        self._gap = TITLE  # after the last row

    @property
    def is_open(self) -> bool:
        """Whether the line before was a row, and not the last of a grid."""
        return bool(len(self.rows) % self._size) and not self._gap

    def forget(self) -> None:
        """The kernel has read these rows again and taken over."""
        self.rows, self._gap = [], TITLE

    def push(self, row: Row) -> None:
        row.gap, self._gap = self._gap, 0
        self.rows.append(row)
        self._release()

    def add_gap(self, width: int) -> None:
        self._gap = min(self._gap + width, TITLE)
        self._release()

    def settle(self) -> None:
        """No more is coming for now: a grid need not wait for a gap to confirm it."""
        if self.rows and len(self.rows) % self._size == 0:
            self.add_gap(TITLE)

    def _release(self) -> None:
        size, rows = self._size, self.rows
        while rows and (len(rows) >= size or self._gap == TITLE):
            has_doubts = any(row.doubtful for row in rows[: size + 1])
            if not has_doubts and self._is_set_apart(range(size)):
                self._take(range(size))
            elif self._gap < TITLE and len(rows) < self._lookahead:
                return
            elif has_doubts:
                self._take_among_doubts()
            else:
                self._take(range(self._next_length()))

    def _take(self, grid: Sequence[int]) -> None:
        rows, size = [self.rows[index] for index in grid], self._size
        del self.rows[: grid[-1] + 1]
        if len(rows) <= 3 and all(len(row.marks) != size for row in rows):
            for row in rows:  # these are no grid, but puzzles that were cut short
                self._reader.add(row.place[1], puzzle_of(row.marks))
            return
        found, (height, width) = grid_of(rows, size), self._rules.box_shape
        ruled = [index for index, row in enumerate(rows) if index and row.gap]
        if isinstance(found, bytes) and height < width and ruled == [*range(width, size, width)]:
            places = map(self._rules.place, self._rules.cells)  # its boxes stand upright
            regions = [(row // width, column // height) for row, column in places]
            found = Game(found, rules=self._rules.replace(regions=regions))
        self._reader.add(rows[0].place[1], found)

    def _next_length(self) -> int:
        """Up to where a proper puzzle ends or starts, or else up to the widest gap."""
        size, ends = self._size, self._possible_ends()
        run = self._run_length() if ends[0] == size else 0
        may_be_grid = self._band_gap(range(size)) is not None or self._gap_before(size)
        if (run and run % size == 0) or (may_be_grid and self._is_proper(range(size))):
            return size
        # Where no digit repeats, these may be puzzles with several solutions: ask for more proof.
        fits = all(map(self._fits, self._grids_from(0, _LOOKAHEAD - 1)))
        spare_first = [1] if size + 1 in ends else []
        for end in sorted(ends + spare_first, key=lambda k: (min(k, abs(k - size)), k)):
            if all(map(self._is_proper, self._grids_from(end, 2 if fits else 1))):
                return end
        return run if run and not fits else max(ends, key=self._gap_before)

    def _possible_ends(self) -> list[int]:
        """The lengths that end at a gap, or any if there is none; the least damaged first."""
        size, longest = self._size, min(len(self.rows), self._size + _SLACK)
        is_drawn = self._band_gap(range(size)) is not None
        ends = [k for k in range(1, longest + 1) if is_drawn or k != size]
        return sorted([*filter(self._gap_before, ends)] or ends, key=lambda k: abs(k - size))

    def _run_length(self) -> int:
        """The rows up to a gap wider than that after the first grid, or 0 if none is in sight."""
        after, ends = self._gap_before(self._size), range(self._size, len(self.rows) + 1)
        return next((end for end in ends if self._gap_before(end) > after), 0)

    def _grids_from(self, start: int, count: int) -> list[range]:
        size = self._size
        return [range(at, at + size) for at in range(start, start + count * size, size)]

    def _take_among_doubts(self) -> None:
        """Take the reading that is a proper puzzle, or else one that is set apart."""
        rows = self.rows
        lead = next((k for k, row in enumerate(rows) if not row.doubtful), len(rows))
        readings = sorted(self._readings(lead), key=self._widest_gap_first)
        apart = [*filter(self._is_set_apart, readings)]
        if proper := next(filter(self._is_proper, apart + readings), None):
            self._take(proper)
        elif apart := [*filter(self._fits, apart)] or apart:
            if len(apart) > 1:
                cause = "an empty row could be part of this grid or not; check how it was read"
                self._reader.warn(SudokuError(cause, line=rows[apart[0][0]].place[1]))
            self._take(apart[0])
        else:  # before a broken grid they are decoration, and inside it rows
            for row in rows[lead : self._size + 1]:
                row.doubtful = False
            del rows[: min(lead, 1)]

    def _widest_gap_first(self, grid: Sequence[int]) -> tuple[int, int]:
        return -self._gap_before(grid[-1] + 1), sum(self.rows[index].doubtful for index in grid)

    def _readings(self, lead: int) -> Iterator[Sequence[int]]:
        """Each way to take a grid's rows: without doubtful ones, all in turn, or with spacers."""
        rows, size = self.rows, self._size
        firm = [index for index, row in enumerate(rows) if not row.doubtful]
        if not firm and len(rows) == size and rows[0].gap:
            yield range(size)  # an empty grid
        # Straight after another grid, one spare row is likeliest to separate the two.
        starts = sorted(range(min(lead + 1, size)), key=lambda k: abs(k - (not rows[0].gap)))
        bands = size, self._rules.box_shape[0], 1
        shapes = [tuple(at + k + k // band for k in range(size)) for band in bands for at in starts]
        for grid in dict.fromkeys([tuple(firm[:size]), *shapes]):
            if len(grid) < size or grid[-1] >= len(rows) or lead not in grid:
                continue
            skips_none = all(index in grid for index in firm if index < grid[-1])
            if skips_none and (self._band_gap(grid) is not None or self._gap_before(grid[-1] + 1)):
                yield grid

    def _gap_before(self, index: int) -> int:
        return self.rows[index].gap if index < len(self.rows) else self._gap

    def _band_gap(self, grid: Sequence[int]) -> int | None:
        """The gap after each band, if the gaps are those of a drawn grid."""
        gaps = [self.rows[index].gap for index in grid if index < len(self.rows)]
        for height in self._rules.box_shape if len(gaps) == self._size else ():
            within, between = {g for k, g in enumerate(gaps) if k % height}, gaps[height::height]
            if len(within) == len(set(between)) == 1 and between[0] >= gaps[1]:
                return between[0]
        return None

    def _is_set_apart(self, grid: Sequence[int]) -> bool:
        """Whether these rows are drawn as a grid, and what follows is unlike any gap inside it."""
        inner, after = self._band_gap(grid), grid[-1] + 1
        if inner is None or after >= len(self.rows):
            return inner is not None and self._gap > inner
        return self.rows[after].gap not in (0, inner) or self.rows[after].doubtful

    def _cells(self, grid: Sequence[int]) -> bytes:
        found = grid[-1] < len(self.rows) and grid_of([self.rows[k] for k in grid], self._size)
        return found if isinstance(found, bytes) else b""

    def _fits(self, grid: Sequence[int]) -> bool:
        """Whether these rows are whole, and no column or box repeats a digit."""
        cells, units = self._cells(grid), self._rules.units[self._size :]
        held = ([cells[k] for k in unit if cells[k]] for unit in units)
        return bool(cells) and all(len(set(digits)) == len(digits) for digits in held)

    def _is_proper(self, grid: Sequence[int]) -> bool:
        """Whether they have exactly one solution. At other sizes, counting may take too long."""
        if self._size != CLASSIC.size:
            return self._fits(grid)
        from ninefold.solver.single import count

        return bool(cells := self._cells(grid)) and count(cells, limit=2) == 1
