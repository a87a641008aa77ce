"""Sets as integers.

A set of cells has bit `cell`. A set of digits has bit `digit`, so bit 0 stays clear. A set of
candidates is one set of cells for each digit, end to end: it has bit `area * (digit - 1) + cell`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_


def bitset(members: Iterable[int]) -> int:
    bits = 0
    for member in members:
        bits |= 1 << member
    return bits


@lru_cache(maxsize=32768)
def members(bits: int) -> tuple[int, ...]:
    """The set bits, ascending."""
    found = []
    while bits:
        highest = bits.bit_length() - 1
        found.append(highest)
        bits ^= 1 << highest
    return tuple(reversed(found))


def first(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def union_at(table: Sequence[int], indices: int) -> int:
    """The union of a table's sets at a set of indices."""
    joined = 0
    for index in members(indices):
        joined |= table[index]
    return joined


def tight_choices(sets: Iterable[tuple[int, int]], most: int) -> list[tuple[int, int]]:
    """Each choice among numbered sets that has at most `most` members between them.

    This is the search behind subsets, fish and almost locked sets. A choice is (the set of its
    numbers, the union of its sets). Sets of one member are singles, and take no part.
    """
    choices = [(0, 0)]
    for number, bits in sets:
        if 2 <= bits.bit_count() <= most:
            own = 1 << number
            choices += [
                (chosen | own, wider)
                for chosen, joined in choices
                if (wider := joined | bits).bit_count() <= most
            ]
    return choices[1:]
