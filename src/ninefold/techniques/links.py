"""Strong links on one digit: a unit's places in two parts, of which one holds the digit."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ninefold.techniques.bits import members
from ninefold.techniques.geometry import Geometry


class Split(NamedTuple):
    """`near` and `far` are sets of cells. Each link comes both ways round."""

    unit: int
    near: int
    far: int


@lru_cache(maxsize=256)
def conjugate_pairs(geometry: Geometry, places: int) -> list[Split]:
    """The units in which a digit has just two places. A pair that has two units comes once."""
    pairs: dict[int, int] = {}
    for unit, cells in enumerate(geometry.unit_cells):
        if (pair := places & cells).bit_count() == 2:
            pairs.setdefault(pair, unit)
    return [
        Split(unit, 1 << cell, pair ^ 1 << cell)
        for pair, unit in pairs.items()
        for cell in members(pair)
    ]


@lru_cache(maxsize=256)
def grouped_pairs(geometry: Geometry, places: int) -> list[Split]:
    """The units whose three places or more fall into two parts, each within a crossing unit."""
    return [
        split
        for unit, cells in enumerate(geometry.unit_cells)
        if (inside := places & cells).bit_count() >= 3
        for split in _splits_of(geometry, unit, inside)
    ]


@lru_cache(maxsize=8192)
def _splits_of(geometry: Geometry, unit: int, inside: int) -> list[Split]:
    splits: dict[Split, None] = {}
    crossing = {other for cell in members(inside) for other in geometry.rules.units_of[cell]}
    for other in sorted(crossing):
        near = inside & geometry.unit_cells[other]
        if (far := inside ^ near) and len(geometry.shared_units(far)) > 1:
            splits[Split(unit, near, far)] = splits[Split(unit, far, near)] = None
    return list(splits)
