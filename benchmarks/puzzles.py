"""The puzzles that the solving sections use, and a check of solutions that is not Ninefold's."""

import random
from functools import cache

import numpy as np

import ninefold as nf
from benchmarks.harness import Bench, verify
from tests import reference

EASTER_MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
NORVIG_HARD1 = ".....6....59.....82....8....45........3........6..3.54...325..6.................."
CORPORA = ("17_clue", "random_minimal", "top1465", "hardest_11plus", "hardest_1106")
SEVERAL = "serg_multiple"


@cache
def corpora(bench: Bench) -> dict[str, list[str]]:
    """Those in the corpus folder or, without one, stand-ins made on the spot."""
    if bench.corpora is not None:
        found = {name: bench.corpus(name) for name in (*CORPORA, SEVERAL)}
        verify(any(found.values()), f"{bench.corpora} has none of {', '.join(found)}")
        return {name: each[: bench.sized(len(each))] for name, each in found.items() if each}
    rng = random.Random(1)
    minimal = [str(puzzle) for puzzle in nf.generate(bench.sized(50_000), seed=1)]
    # A minimal puzzle with a clue less has several solutions.
    fewer = [puzzle.replace(puzzle.lstrip(".")[0], ".", 1) for puzzle in minimal[:10_000]]
    monsters = [reference.shuffled(EASTER_MONSTER, rng) for _ in range(bench.sized(10_000))]
    return {"random_minimal": minimal, "Easter Monster, shuffled": monsters, "a clue short": fewer}


def repeated(puzzles: list[str], size: int) -> list[str]:
    return (puzzles * (size // len(puzzles) + 1))[:size]


def as_array(text: str | bytes) -> np.ndarray:
    """Grids in line or block format."""
    data = text.encode() if isinstance(text, str) else text
    cells = data.translate(bytes.maketrans(b".0123456789", bytes([0, *range(10)])), b" \r\n")
    verify(len(cells) % 81 == 0, "the output is not whole grids")
    return np.frombuffer(cells, np.uint8).reshape(-1, 81)


def verify_solutions(puzzles: np.ndarray, solutions: np.ndarray, solver: str) -> None:
    verify(puzzles.shape == solutions.shape, f"{solver} did not answer every puzzle")
    verify(((puzzles == 0) | (puzzles == solutions)).all(), f"{solver} changed a clue")
    bits = np.uint16(1) << np.ascontiguousarray(solutions.T)
    for unit in reference.UNITS:
        digits = np.bitwise_or.reduce(bits[unit])
        verify((digits == 0b11_1111_1110).all(), f"{solver} broke the rules")
