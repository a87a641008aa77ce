"""Threads share the kernel, with or without the GIL."""

import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor

import pytest

import ninefold as nf

IMPORT_ALL = """
import importlib, pkgutil, sys, ninefold._kernel as kernel
names = [module.name for module in pkgutil.iter_modules(kernel.__path__, "ninefold._kernel.")]
print(len([*map(importlib.import_module, names)]) > 3, sys._is_gil_enabled())
"""


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="this Python has a GIL")
def test_no_kernel_module_turns_the_gil_back_on():
    done = subprocess.run([sys.executable, "-c", IMPORT_ALL], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True False\n", "")


def test_threads_get_the_answers_that_one_does():
    def work(seed):
        [puzzle] = nf.generate(1, seed=seed % 8)
        puzzle = nf.Grid(str(puzzle))
        return puzzle, nf.solve(puzzle), nf.rate(puzzle), nf.canonical(puzzle), nf.hint(puzzle)

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(work, range(64))) == 8 * list(map(work, range(8)))


@pytest.mark.parametrize(
    "work",
    [
        "nf.solve_many([puzzle] * 2000, jobs=1)",
        "nf.count('.' * 81, None)",
        "nf.count('.' * 256, None)",
        "nf.canonical(solution)",
    ],
)
def test_a_program_can_end_while_a_daemon_thread_is_in_the_kernel(work):
    program = f"""
import threading, time, ninefold as nf
[puzzle] = nf.generate(seed=1)
solution, begun = nf.solve(puzzle), threading.Event()
nf.solve_many([puzzle]), nf.count('.' * 256, 1), nf.canonical(solution)

class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

def work():
    begun.set()
    while True:
        {work}

time.last = SlowToGo()
threading.Thread(target=work, daemon=True).start()
begun.wait()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
