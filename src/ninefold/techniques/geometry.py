"""A `Rules` as sets of cells and candidates (see `bits`)."""

from __future__ import annotations

from functools import cached_property, lru_cache

from ninefold.rules import Rules
from ninefold.techniques.bits import bitset, first, members
from ninefold.techniques.step import Candidate


class Geometry:
    """Get one from `geometry_of`, so that boards of the same rules share its tables."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.area = rules.area
        self.all_cells = (1 << rules.area) - 1
        self.all_digits = bitset(rules.digits)
        # Where each digit's cells start in a set of candidates.
        self.shifts = range(0, rules.area * rules.size, rules.area)
        self._every_digit = bitset(self.shifts)
        self.all_marks = self.in_cells(self.all_cells)
        self.unit_cells = tuple(map(bitset, rules.units))
        self.unit_marks = tuple(map(self.in_cells, self.unit_cells))
        self.peers = tuple(map(bitset, rules.peers))
        # As the eye scans them: boxes first.
        further = range(rules.boxes.stop, len(rules.units))
        self.units = (*rules.boxes, *rules.columns, *rules.rows, *further)
        self.seen = lru_cache(maxsize=16384)(self._seen)
        self.cells_in = lru_cache(maxsize=4096)(self._cells_in)
        self.shared_units = lru_cache(maxsize=4096)(self._shared_units)
        self._copies = lru_cache(maxsize=1024)(self._shifts_of)

    def _seen(self, cells: int) -> int:
        """The cells that are peers of every one of `cells`."""
        seen = self.all_cells
        for cell in members(cells):
            seen &= self.peers[cell]
        return seen

    def _shifts_of(self, digits: int) -> int:
        return bitset(self.shifts[digit - 1] for digit in members(digits))

    def marks(self, cells: int, digits: int) -> int:
        """The candidates of a set of digits in a set of cells."""
        return cells * self._copies(digits)

    def in_cells(self, cells: int) -> int:
        """The candidates of every digit in a set of cells."""
        return cells * self._every_digit

    def of_digit(self, cells: int, digit: int) -> int:
        """The candidates of one digit in a set of cells."""
        return cells << self.area * (digit - 1)

    def _cells_in(self, units: int) -> int:
        """The cells of a set of units."""
        cells = 0
        for unit in members(units):
            cells |= self.unit_cells[unit]
        return cells

    def spanned(self, marks: int) -> int:
        """Every digit of some candidates in every cell of them."""
        cells, digits = zip(*self.candidates(marks), strict=True)
        return self.marks(bitset(cells), bitset(digits))

    def _shared_units(self, cells: int) -> list[int]:
        """The units that hold all of a set of cells, a box first."""
        units = self.rules.units_of[first(cells)]
        return [unit for unit in units if not cells & ~self.unit_cells[unit]]

    def candidates(self, marks: int) -> tuple[Candidate, ...]:
        """A set of candidates in reading order."""
        area = self.area
        return tuple(sorted([Candidate(at % area, at // area + 1) for at in members(marks)]))

    @cached_property
    def survivors(self) -> tuple[int, ...]:
        """For each candidate's bit, the candidates that remain once it is placed."""
        return tuple(
            self.all_marks ^ (self._every_digit << cell | peers << shift)
            for shift in self.shifts
            for cell, peers in enumerate(self.peers)
        )


geometry_of = lru_cache(maxsize=16)(Geometry)
