"""An existing Dask cluster as a concurrent.futures.Executor. Needs the `cluster` extra."""

# Much of Dask's interface has no annotations.
# mypy: allow-untyped-calls

from __future__ import annotations

import asyncio
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

import distributed

import ninefold
from ninefold.errors import InvalidOption, SudokuError
from ninefold.workers import WorkerError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[\da-fA-F:.]+\]):(?P<port>\d{1,5})", re.ASCII)
_CONNECT_SECONDS = 3
_ANSWER_SECONDS = 10
_SECONDS_WITHOUT_WORKERS = 30
_COLLECTORS = 4


class DaskExecutor(Executor):
    """Unlike Dask's own executor, it never waits for ever, and each failure names its cause.

    The scheduler runs a lost worker's tasks again elsewhere, so losing one costs only time.
    """

    def __init__(self, address: str) -> None:
        match = _ADDRESS.fullmatch(address)
        if not match or not 0 < int(match["port"]) < 65536:
            raise InvalidOption(f"cluster is {address!r}; expected an address like tcp://HOST:8786")
        self._address = address
        self._client = self._connect()
        self._staffed_at = time.monotonic()
        self._max_workers = 1
        self._count_workers()
        self._submitted: SimpleQueue[tuple[Any, Future[Any]] | None] = SimpleQueue()
        # Daemons, since a cluster that has gone silent must not keep this process alive.
        for _ in range(_COLLECTORS):
            threading.Thread(target=self._collect, daemon=True).start()

    def submit(
        self,
        function: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        # With the arguments bound, Dask cannot mistake a tuple among them for a task of its own.
        call = partial(
            _run_if_same_release, ninefold.__version__, partial(function, *args, **kwargs)
        )
        future: Future[Result] = Future()
        try:
            self._submitted.put((self._client.submit(call, pure=False), future))
        except Exception as error:
            raise self._failure(error) from error
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Disconnect at once. The scheduler then drops whatever was not finished."""
        for _ in range(_COLLECTORS):
            self._submitted.put(None)
        with suppress(OSError):
            self._client.close(timeout=1)

    def _connect(self) -> Any:
        try:
            # A Client would wait for good on a port that accepts but does not speak Dask.
            identity = asyncio.run(asyncio.wait_for(self._identity(), _CONNECT_SECONDS + 1))
            if identity["type"] == "Scheduler":
                return distributed.Client(
                    self._address, timeout=_ANSWER_SECONDS, set_as_default=False
                )
            cause = f"that is the address of a {identity['type'].lower()}"
        except Exception as error:
            cause = _first_line(error.__cause__ or error).rpartition(">: ")[2]
        raise WorkerError(f"cannot reach a Dask scheduler at {self._address}: {cause}")

    async def _identity(self) -> Any:
        security = distributed.Security().get_connection_args("client")
        async with distributed.rpc(
            self._address, timeout=_CONNECT_SECONDS, connection_args=security
        ) as remote:
            return await remote.identity()

    def _collect(self) -> None:
        while submitted := self._submitted.get():
            remote, future = submitted
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._result_of(remote))
                except SudokuError as error:
                    future.set_exception(error)
                except (Exception, asyncio.CancelledError) as error:
                    future.set_exception(self._failure(error))

    def _result_of(self, remote: Any) -> Any:
        while True:
            with suppress(TimeoutError):
                if time.monotonic() > self._staffed_at + 1:
                    self._count_workers()
                return remote.result(_ANSWER_SECONDS)

    def _count_workers(self) -> None:
        """Follow the cluster's size, and give up on one that stays empty."""
        try:
            threads = sum(self._client.nthreads(callback_timeout=_ANSWER_SECONDS).values())
        except OSError as error:
            raise self._lost() from error
        if threads:
            self._max_workers, self._staffed_at = threads, time.monotonic()
        elif time.monotonic() >= self._staffed_at + _SECONDS_WITHOUT_WORKERS:
            raise WorkerError(
                f"the cluster at {self._address} has had no workers for "
                f"{_SECONDS_WITHOUT_WORKERS} seconds; start one with: dask worker {self._address}"
            )

    def _lost(self) -> WorkerError:
        return WorkerError(f"lost the Dask scheduler at {self._address}")

    def _failure(self, error: BaseException) -> WorkerError:
        if self._client.status != "running" or isinstance(error, CancelledError):
            return self._lost()
        return WorkerError(
            f"a task failed on the cluster at {self._address} ({_first_line(error)}); "
            f"its scheduler and workers all need Ninefold {ninefold.__version__}"
        )


def _first_line(error: BaseException) -> str:
    silence = "no answer" if isinstance(error, TimeoutError) else type(error).__name__
    return str(error).strip().partition("\n")[0] or silence


def _run_if_same_release(release: str, call: Callable[[], Result]) -> Result:
    """Another release might rate or generate differently, and nobody would notice."""
    if ninefold.__version__ != release:
        raise WorkerError(f"a worker has Ninefold {ninefold.__version__}, but this is {release}")
    return call()
