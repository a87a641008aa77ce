"""What a search for puzzles says while it runs, and when time runs out."""

from __future__ import annotations

import sys
import time

from ninefold.cli.report import Report, say

_FIRST_LINE_SECONDS = 2
_MOST_SECONDS_BETWEEN_LINES = 60


class SearchProgress:
    """Shows the candidates tried, so that a search that finds nothing is still seen to be alive.

    A terminal has the bar. A log gets a line now and then, ever more rarely.
    """

    def __init__(self, report: Report, wanted: int) -> None:
        self._report = report
        self._wanted = wanted
        self._logging = not (sys.stderr and sys.stderr.isatty())
        self._pause = _FIRST_LINE_SECONDS
        self._next_line = time.monotonic() + self._pause

    def show(self, found: int, tried: int, seed: int) -> None:
        self._report.done = found
        self._report.doing = f"Seed {seed}, {tried:,} tried"
        if self._logging and time.monotonic() > self._next_line:
            self._report.note(f"{found:,} of {self._wanted:,} found, {tried:,} tried (seed {seed})")
            self._pause = min(2 * self._pause, _MOST_SECONDS_BETWEEN_LINES)
            self._next_line = time.monotonic() + self._pause

    def status(self, advice: str = "") -> int:
        """The exit status. A shortfall is told even to those who asked for quiet."""
        if missing := self._wanted - self._report.done:
            say(f"sudoku: time ran out: {missing:,} of {self._wanted:,} missing{advice}")
        return 1 if missing else 0
