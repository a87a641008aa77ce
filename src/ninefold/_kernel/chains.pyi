"""Chain search. Each call takes every cell's set of digits and gives the simplest proof."""

from collections.abc import Sequence
from typing import TypeAlias

# cell, digit, on
_Node: TypeAlias = tuple[int, int, bool]
# causes, effect, unit; the first link of a chain is its assumption, without causes
_Link: TypeAlias = tuple[list[_Node], _Node, int | None]
# form, unrounded rating, the unit whose places are tried, conclusions, chains
Proof: TypeAlias = tuple[str, float, int | None, list[_Node], list[list[_Link]]]

def simple_chain(options: Sequence[int], /) -> Proof | None: ...
def nishio(options: Sequence[int], /) -> Proof | None: ...
def multiple_chains(options: Sequence[int], /) -> Proof | None: ...
def dynamic_chains(options: Sequence[int], /) -> Proof | None: ...
