"""Helpers for tests that run commands in the background."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

SUDOKU = [sys.executable, "-m", "ninefold"]


def wait_until(condition, seconds=60):
    """The first true answer of `condition`. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return answer


@contextmanager
def running(*command, **options):
    """A process that leads its own group, all of which is killed afterwards."""
    with subprocess.Popen(
        map(str, command), start_new_session=True, text=True, **options
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
