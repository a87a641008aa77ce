"""A real server in a process of its own, on a free loopback port."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import psutil

from tests.platforms import descendants, kill_all, press_ctrl_c, running


class Server:
    def __init__(self, process, client):
        self._client = client
        self.process = process
        self.address = process.stdout.readline().strip()
        assert self.address.startswith("http://127.0.0.1:"), process.stderr.read()

    def request(self, method, path, **options):
        return self._client.request(method, self.address + path, **options)

    def post(self, route, **fields):
        return self.request("POST", f"api/v1/{route}", json=fields)

    def workers(self):
        """On Windows a launcher stands above each Python, so count the ends of the tree."""
        found = []
        for member in descendants(self.process):
            with suppress(psutil.Error, OSError):  # it is ending
                found += [member] * ("work" in member.cmdline() and not member.children())
        return found

    def press_ctrl_c(self):
        """A terminal signals the workers too. Returns what was written to standard error."""
        press_ctrl_c(self.process)
        return self.process.communicate(timeout=30)[1]

    def stop(self):
        """Returns what was written to standard error."""
        kill_all(self.process)
        return self.process.communicate(timeout=30)[1]


@contextmanager
def serving(program=("-m", "ninefold"), words=("--no-browser", "--quiet"), cwd=None, **env):
    command = [sys.executable, *program, "serve", "--port", "0", *words]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        running(*command, **pipes, cwd=cwd, env={**os.environ, **env}) as process,
        httpx.Client(timeout=120, trust_env=False) as client,
    ):
        yield Server(process, client)
