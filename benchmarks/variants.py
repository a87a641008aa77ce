"""Other sizes and rules on one core: proving uniqueness, slow inputs, and generating."""

import random
import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations, product

import ninefold as nf
from benchmarks.harness import SUDOKU, Bench, Row, times, verify
from benchmarks.peers import in_turns, one_core, peer_seconds, timed
from ninefold.rules import PLAIN_NAMES, SIZES, rules_of
from ninefold.solver.general import general_engine
from tests.variants import plain

COUNTS = {"none": 0, "conflict": 0, "unique": 1, "multiple": 2}

# Size, rules, level, Solo's parameters for the like, and how many puzzles to make.
ORDERS = (
    (6, "", "easy", "2x3db", 2000),
    (6, "", "medium", "2x3di", 40),
    (9, "diagonal", "easy", "3x3xdb", 500),
    (9, "diagonal", "medium", "3x3xdi", 200),
    (9, "diagonal", "hard", "3x3xda", 60),
    (9, "jigsaw", "easy", "9jdb", 200),
    (9, "jigsaw", "medium", "9jdi", 100),
    (9, "killer", "easy", "3x3k", 200),
    (9, "killer", "medium", "3x3kdi", 100),
    (16, "", "easy", "4x4db", 50),
    (16, "", "medium", "4x4di", 20),
)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--variant-solver", metavar="COMMAND", help="counts each line form's solutions up to 2"
    )
    parser.add_argument("--solo", metavar="COMMAND", help="Simon Tatham's Solo: sgt-solo")


def run(bench: Bench, args: Namespace) -> Iterator[Row]:
    sets: dict[str, list[tuple[str, int]]] = {}
    for kind, puzzle, verdict, _ in plain.SAMPLES:
        sets.setdefault(kind, []).append((puzzle, COUNTS[verdict]))
    for path in sorted(bench.corpora.glob("killers_*.txt")) if bench.corpora else ():
        sets[path.stem] = [(line, 1) for line in path.read_text().split()]
    with one_core():
        for name, judged in sets.items():
            yield _proving(bench, args.variant_solver, name, judged[: bench.sized(len(judged))])
        for size, count in ((9, 300), (12, 60), (16, 30)):
            yield _slowest(f"empty {size}x{size} jigsaws", _jigsaws(size, bench.sized(count)))
        yield _slowest("9x9 killers with random cages and sums", _killers(bench.sized(1000)))
        mixes = list(_combinations())
        yield _slowest("empty grids with plain rules", mixes[: bench.sized(len(mixes))])
        for order in ORDERS:
            yield _generating(bench, args.solo, *order)


def _proving(bench: Bench, peer: str | None, name: str, judged: list[tuple[str, int]]) -> Row:
    puzzles, counts = map(list, zip(*judged, strict=True))

    def prove() -> None:
        # Reading the rules and preparing for them count, as they do for the peer.
        for remembered in (rules_of, general_engine):
            remembered.cache_clear()
        statuses = nf.solve_many(puzzles, unique=True, jobs=1).statuses.tolist()
        verify([COUNTS[str(nf.Status(each))] for each in statuses] == counts, f"wrong on {name}")

    rivals = [
        partial(_warmed_up, timed(prove)),
        *([partial(peer_seconds, bench, peer, puzzles, counts)] if peer else []),
    ]
    ours, *theirs = (seconds / len(puzzles) for seconds in in_turns(bench, *rivals))
    return _row(f"proving uniqueness, {len(puzzles)} of {name}", ours, *theirs)


def _warmed_up(seconds: Callable[[], float]) -> float:
    """The best of as many passes as fit a second, which is how the peer is timed."""
    passes = [seconds()]
    while sum(passes) < 1 and len(passes) < 100:
        passes.append(seconds())
    return min(passes)


def _slowest(kind: str, layouts: Iterable[nf.Rules]) -> Row:
    grids = [nf.Grid(bytes(rules.area), rules) for rules in layouts]
    seconds = max(timed(partial(nf.check, grid))() for grid in grids)
    return _row(f"the slowest verdict on {len(grids):,} {kind}", seconds)


def _jigsaws(size: int, count: int) -> Iterator[nf.Rules]:
    """Layouts with two cells swapped, of which many have no solution."""
    chance = random.Random(1)
    for puzzle in nf.generate(count, size=size, rules="jigsaw", level="easy", seed=1):
        labels, (one, other) = list(puzzle.rules.regions), chance.sample(range(size * size), 2)
        labels[one], labels[other] = labels[other], labels[one]
        yield nf.Rules(size, regions=labels)


def _killers(count: int) -> Iterator[nf.Rules]:
    """From 3 to 20 cages of up to 9 cells. Many have no solution, and the rest a great many."""
    chance = random.Random(1)
    for _ in range(count):
        free, cages, largest = set(range(81)), [], chance.randint(2, 9)
        for _ in range(chance.randint(3, 20)):
            cells: list[int] = []
            while len(cells) < largest and (near := _beside(cells, free)):
                cells.append(chance.choice(near))
                free.remove(cells[-1])
            if cells:
                cages.append((sum(chance.sample(range(1, 10), len(cells))), cells))
        yield nf.Rules(cages=cages)


def _beside(cells: list[int], free: set[int]) -> list[int]:
    def touch(one: int, other: int) -> bool:
        return abs(one // 9 - other // 9) + abs(one % 9 - other % 9) == 1

    return [cell for cell in sorted(free) if not cells or any(touch(cell, c) for c in cells)]


def _combinations() -> Iterator[nf.Rules]:
    for size, count in product(SIZES, (1, 2, 3, 4)):
        for names in combinations(PLAIN_NAMES, count):
            if size in (4, 9, 16) or "windoku" not in names:
                yield nf.Rules(size, **dict.fromkeys(names, True))


def _generating(
    bench: Bench, solo: str | None, size: int, rules: str, level: str, like: str, count: int
) -> Row:
    count = bench.sized(count)
    options = ["--size", size, "--rules", rules, "--level", level, "--seed", 1, "-j1"]
    done = bench.best_run([*SUDOKU, "generate", count, *options])
    puzzles = done.stdout.split()
    verify(len(set(puzzles)) == count and all(map(nf.check, puzzles)), "a puzzle is not unique")
    verify(all(nf.rate(each).level == level for each in puzzles[:10]), f"not all are {level}")
    peers = [[*shlex.split(solo), "--generate", count, f"{like}#1"]] if solo else []
    work = f"generating {count:,} of {size}x{size} {rules} {level}, whole process".replace(
        "  ", " "
    )
    return _row(work, done.seconds / count, *(bench.run(each).seconds / count for each in peers))


def _row(work: str, ours: float, theirs: float | None = None) -> Row:
    row = Row(work, _milliseconds(ours))
    return row._replace(peer=_milliseconds(theirs), ratio=times(theirs / ours)) if theirs else row


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms" if seconds >= 1 else f"{seconds * 1000:,.4g} ms"
