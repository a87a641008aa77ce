"""What every section of the benchmark shares: clocks, corpora, commands and rows."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")

SUDOKU = [sys.executable, "-m", "ninefold"]


class Row(NamedTuple):
    """One line of the table."""

    work: str
    ours: str
    peer: str = ""
    ratio: str = ""


class Run(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory
    stdout: str
    stderr: str


class WrongAnswer(Exception):
    """A figure for wrong answers is worthless, so this ends the benchmark."""


def verify(holds: object, what: str) -> None:
    if not holds:
        raise WrongAnswer(what)


@dataclass(frozen=True)
class Bench:
    corpora: Path | None
    scratch: Path
    repeats: int
    scale: float

    def sized(self, size: int) -> int:
        """A workload's size, shrunk by --scale."""
        return max(1, round(size * self.scale))

    def corpus(self, name: str) -> list[str] | None:
        """The puzzles of NAME.txt in the corpus folder, if it is there."""
        if self.corpora is None or not (path := self.corpora / f"{name}.txt").exists():
            return None
        lines = path.read_text().splitlines()
        return [line[:81].replace("0", ".") for line in lines if line and line[0] != "#"]

    def best(self, work: Callable[[], Result]) -> tuple[float, Result]:
        """The shortest time of several, in seconds, and the last result."""
        times = []
        for _ in range(self.repeats):
            began = time.perf_counter()
            result = work()
            times.append(time.perf_counter() - began)
        return min(times), result

    def run(self, command: str | Sequence[object], stdin: Path | None = None) -> Run:
        """Run a command once in the scratch folder, and measure the whole process."""
        words = shlex.split(command) if isinstance(command, str) else [*map(str, command)]
        out, err, usage = (self.scratch / name for name in ("run.out", "run.err", "run.usage"))
        with open(stdin or os.devnull, "rb") as source, out.open("wb") as o, err.open("wb") as e:
            meter = [sys.executable, "-S", str(Path(__file__).with_name("meter.py")), str(usage)]
            done = subprocess.run(meter + words, stdin=source, stdout=o, stderr=e, cwd=self.scratch)
        verify(done.returncode == 0, f"{shlex.join(words)} failed: {err.read_text()[-500:]}")
        seconds, megabytes = map(float, usage.read_text().split())
        return Run(seconds, megabytes, out.read_text(), err.read_text())

    def best_run(self, command: str | Sequence[object], stdin: Path | None = None) -> Run:
        return min(self.run(command, stdin) for _ in range(self.repeats))


def times(ratio: float) -> str:
    return f"{ratio:,.0f}x" if ratio >= 100 else f"{ratio:.{1 if ratio >= 3 else 2}f}x"
