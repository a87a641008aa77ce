import random
import select
import shlex
import socket
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from ninefold.web.guard import MAX_BODY
from ninefold.web.server import listen
from tests.platforms import has_ended, posix_only, wait_until
from tests.render.puzzles import EASY
from tests.web.serving import serving

JSON = {"Content-Type": "application/json"}
STALLING = [str(Path(__file__).with_name("stalling.py"))]


def connect(server):
    return socket.create_connection(("127.0.0.1", urlsplit(server.address).port), timeout=30)


def start_explaining(server):
    """A connection that is waiting for an explanation."""
    connection = connect(server)
    head = "Host: localhost\r\nContent-Type: application/json\r\nContent-Length: 2"
    connection.sendall(f"POST /api/v1/explain HTTP/1.1\r\n{head}\r\n\r\n{{}}".encode())
    return connection


def stalled_workers(folder):
    return [int(file.stem) for file in folder.glob("*.pid")]


def test_the_page_is_served_under_a_strict_policy(server):
    response = server.request("GET", "")
    assert "<title>Ninefold</title>" in response.text
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    ("headers", "cause"),
    [
        ({"Host": "example.test"}, "Host"),
        ({"Host": "localhost.example.test"}, "Host"),
        ({"Host": "127.0.0.1:80@example.test"}, "Host"),
        ({"Host": "example.test", "Origin": "http://example.test"}, "Host"),
        ({"Origin": "http://example.test"}, "Origin"),
        ({"Origin": "http://127.0.0.1:1"}, "Origin"),
        ({"Origin": "null"}, "Origin"),
    ],
)
@pytest.mark.parametrize(("method", "path"), [("GET", ""), ("POST", "api/v1/check")])
def test_foreign_hosts_and_origins_are_refused(server, method, path, headers, cause):
    response = server.request(method, path, headers=headers, json={"puzzle": EASY})
    assert response.status_code == 403
    assert response.json()["error"]["message"].startswith(cause)


def test_localhost_is_welcome_with_its_own_origin(server):
    headers = {"Host": "localhost:8000", "Origin": "http://localhost:8000"}
    response = server.request("POST", "api/v1/check", headers=headers, json={"puzzle": EASY})
    assert response.json()["verdict"] == "unique"


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "cause"),
    [
        ("POST", "api/v1/read", {"content": b" " * (MAX_BODY + 1), "headers": JSON}, 413, "KiB"),
        ("POST", "api/v1/read", {"content": [b" " * MAX_BODY, b" "], "headers": JSON}, 413, "KiB"),
        ("POST", "api/v1/read", {"content": b"{}"}, 415, "application/json"),
        ("POST", "api/v1/read", {"content": b"{", "headers": JSON}, 400, "not JSON"),
        ("POST", "api/v1/read", {"json": {}}, 422, "'text' is missing"),
        ("POST", "api/v2/read", {"json": {}}, 404, "/api/v2/read"),
        ("GET", "api/v1/read", {}, 405, "GET"),
        ("GET", "%2e%2e/app.py", {}, 404, "nothing at"),
    ],
)
def test_a_bad_request_gets_its_cause(server, method, path, options, status, cause):
    response = server.request(method, path, **options)
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]


def test_a_port_in_use_is_named(server, sudoku):
    port = urlsplit(server.address).port
    done = sudoku("serve", "--port", port, "--no-browser")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"port {port} is in use" in done.stderr


def test_the_browser_is_opened_at_the_printed_address(tmp_path):
    opened = tmp_path / "opened"
    (tmp_path / "browser.py").write_text("import sys; open('opened', 'w').write(sys.argv[1])")
    browser = shlex.join([sys.executable, "browser.py", "%s"])
    with serving(words=(), cwd=tmp_path, BROWSER=browser) as server:
        assert wait_until(lambda: opened.exists() and opened.read_text()) == server.address


def test_workers_import_nothing_from_the_current_folder(tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    with serving(("-P", "-m", "ninefold"), cwd=tmp_path) as server:
        assert server.post("check", puzzle=EASY).status_code == 200


def test_slow_explanations_block_nothing_and_end_with_their_askers(tmp_path):
    with serving(STALLING, cwd=tmp_path, TIME_LIMIT="600") as server:
        connections = [start_explaining(server) for _ in range(3)]
        wait_until(lambda: len(stalled_workers(tmp_path)) == 2)
        assert server.request("GET", "").status_code == 200
        assert server.post("hint", puzzle=EASY).json()["kind"] == "step"
        workers = stalled_workers(tmp_path)
        assert len(workers) == 2
        for connection in reversed(connections):
            connection.close()
        wait_until(lambda: all(map(has_ended, workers)))
        assert "Traceback" not in server.stop()


def test_workers_stay_bounded_however_clients_hang_up(tmp_path):
    chance = random.Random(1)
    with serving(STALLING, cwd=tmp_path, TIME_LIMIT="600") as server:
        waiting = []
        for _ in range(60):
            waiting.append(start_explaining(server))
            time.sleep(chance.choice([0, 0.002, 0.02]))  # before, during and after a worker's start
            while len(waiting) > chance.randrange(4):
                waiting.pop(chance.randrange(len(waiting))).close()
            assert len(server.workers()) <= 2
        for connection in waiting:
            connection.close()
        wait_until(lambda: not server.workers())
        assert server.post("check", puzzle=EASY).json()["verdict"] == "unique"
        assert server.stop() == ""


def test_idle_connections_are_closed_and_busy_ones_are_not(tmp_path):
    with (
        serving(STALLING, cwd=tmp_path, TIME_LIMIT="600", IDLE_LIMIT="1") as server,
        start_explaining(server) as busy,
        connect(server) as silent,
        connect(server) as halting,
    ):
        halting.sendall(b"GET / HTTP/1.1\r\nHo")
        for connection in (silent, halting):
            with suppress(ConnectionError):
                assert connection.recv(1) == b""
        assert select.select([busy], [], [], 0.3)[0] == []


def test_a_bug_or_a_dead_worker_gets_an_error_and_the_server_goes_on(tmp_path):
    with serving(STALLING, cwd=tmp_path, TIME_LIMIT="600") as server:
        response = server.post("candidates")
        assert (response.status_code, response.json()["error"]["kinds"]) == (500, ["SudokuError"])
        with start_explaining(server) as connection:
            [worker] = wait_until(lambda: stalled_workers(tmp_path))
            psutil.Process(worker).kill()
            assert connection.recv(12) == b"HTTP/1.1 503"
        assert server.post("check", puzzle=EASY).status_code == 200
        assert "ZeroDivisionError" in server.stop()


def test_a_chosen_port_is_named_for_the_next_start():
    with serving(words=["--no-browser"]) as server:
        server.request("GET", "")
        assert f"--port {urlsplit(server.address).port}" in server.stop()


def test_work_is_stopped_at_the_time_limit(tmp_path):
    with serving(STALLING, cwd=tmp_path, TIME_LIMIT="2") as server:
        response = server.post("explain")
        assert response.status_code == 503
        assert "after 2 s" in response.json()["error"]["message"]
        wait_until(lambda: all(map(has_ended, stalled_workers(tmp_path))))


def test_ctrl_c_stops_a_busy_server_quietly(tmp_path):
    with serving(STALLING, cwd=tmp_path, TIME_LIMIT="600") as server, start_explaining(server):
        [worker] = wait_until(lambda: stalled_workers(tmp_path))
        assert server.press_ctrl_c() == "sudoku: interrupted\n"
        assert server.process.returncode == 130
        wait_until(lambda: has_ended(worker))


@posix_only("a signal that asks a process to end")
def test_terminating_a_busy_server_ends_its_workers(tmp_path):
    with serving(STALLING, cwd=tmp_path, TIME_LIMIT="600") as server, start_explaining(server):
        [worker] = wait_until(lambda: stalled_workers(tmp_path))
        server.process.terminate()
        assert server.process.communicate(timeout=30)[1] == ""
        wait_until(lambda: has_ended(worker))
