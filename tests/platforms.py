"""Background processes, Ctrl-C and terminals, for tests that run on every system."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

WINDOWS = sys.platform == "win32"
SUDOKU = [sys.executable, "-m", "ninefold"]
_CONSOLE = [sys.executable, str(Path(__file__).with_name("windows_console.py"))]
# What Ctrl-C reaches: a group of processes, or on Windows all that share a console.
_APART = {"creationflags": subprocess.CREATE_NO_WINDOW} if WINDOWS else {"start_new_session": True}


def posix_only(reason):
    """The reason names what Windows lacks. A missing helper is none."""
    return pytest.mark.skipif(WINDOWS, reason=reason)


def windows_only(reason):
    return pytest.mark.skipif(not WINDOWS, reason=reason)


def wait_until(condition, seconds=120):
    """The first true answer of `condition`. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return answer


@contextmanager
def running(*command, **options):
    """A process with UTF-8 pipes, as if in a terminal of its own. It is killed afterwards."""
    with subprocess.Popen([*map(str, command)], encoding="utf-8", **_APART, **options) as process:
        try:
            yield process
        finally:
            kill_all(process)


def press_ctrl_c(process):
    """As a terminal does it: the workers of a `running` process get it too."""
    if WINDOWS:
        subprocess.run([*_CONSOLE, "interrupt", str(process.pid)], check=True, **_APART)
    else:
        os.killpg(process.pid, signal.SIGINT)


def kill_all(process):
    if not WINDOWS:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        for each in (*descendants(process), process):
            with suppress(psutil.Error, OSError):  # it is ending
                each.kill()


def descendants(process):
    try:
        return psutil.Process(process.pid).children(recursive=True)
    except psutil.NoSuchProcess:
        return []


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def written_so_far(path):
    """A file that another process may have locked, less the first byte, which Windows bars."""
    with suppress(FileNotFoundError), open(path, "rb") as file:
        file.seek(1)
        return file.read()
    return b""


def on_terminal(*words, until="", cwd=None, env=None, code_page=1252):
    """What the command shows on a terminal, and its status. Ctrl-C comes once `until` shows."""
    command = [*SUDOKU, *map(str, words)]
    options = {"cwd": cwd, "env": {**os.environ, "TERM": "xterm", "NO_COLOR": "1", **(env or {})}}
    if WINDOWS:
        watched = [*_CONSOLE, "watch", str(code_page), until, *command]
        done = subprocess.run(watched, stdout=subprocess.PIPE, timeout=300, **_APART, **options)
        return done.stdout.decode(), done.returncode
    screen, tty = os.openpty()
    shown = b""
    with subprocess.Popen(command, stdin=tty, stdout=tty, stderr=tty, **options) as run:
        os.close(tty)
        with suppress(OSError):  # how Linux says that the other side has closed
            while data := os.read(screen, 4096):
                shown += data
                if until and until.encode() in shown:
                    run.send_signal(signal.SIGINT)
                    until = ""
    os.close(screen)
    return shown.decode().replace("\r\n", "\n"), run.returncode
