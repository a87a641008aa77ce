"""Peer solvers, each given as a command line, and fair timing beside them."""

import os
import re
import shlex
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from benchmarks.harness import Bench, verify
from benchmarks.puzzles import as_array, verify_solutions


def peer_seconds(
    bench: Bench, command: str, puzzles: list[str], counts: list[int] | None = None
) -> float:
    """One run on the puzzles, which must give their solutions, or else `counts`.

    A peer may leave its start-up, reading and printing out by writing `seconds S` to stderr.
    """
    path = bench.scratch / "for_peer.txt"
    path.write_text("\n".join(puzzles) + "\n")
    done, name = bench.run(command, path), shlex.split(command)[0]
    if counts is None:
        verify_solutions(as_array("".join(puzzles)), as_array(done.stdout), name)
    else:
        verify([*map(int, done.stdout.split())] == counts, f"{name} counted otherwise")
    reported = re.search(r"^seconds (\S+)$", done.stderr, re.MULTILINE)
    return float(reported[1]) if reported else done.seconds


def timed(work: Callable[[], object]) -> Callable[[], float]:
    def seconds() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return seconds


def in_turns(bench: Bench, *rivals: Callable[[], float]) -> list[float]:
    """The best time of each. Taking turns spreads any slow spell of the machine over all."""
    rounds = [[rival() for rival in rivals] for _ in range(bench.repeats)]
    return [min(seconds) for seconds in zip(*rounds, strict=True)]


@contextmanager
def one_core() -> Iterator[None]:
    """Hold this process and those it starts to one core, where the system allows."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
