"""The Starlette application: the page's files, and the JSON routes on worker processes.

Explaining is Python code that holds the GIL, and a thread cannot be stopped. In a process of its
own it slows no other request, and is killed when its time is up or its asker has left.
"""

from __future__ import annotations

import mimetypes
from contextlib import suppress
from typing import Any

import anyio
from anyio import to_process
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ninefold.web.answers import VERSION, error_answer
from ninefold.web.guard import LocalOnly, json_response, read_fields
from ninefold.web.routes import ROUTES, answer

TIME_LIMIT = 60  # seconds for one request, its wait for a worker included
_WORKERS = 2  # for each route, so that no route can keep another waiting


def create_app(time_limit: float = TIME_LIMIT) -> Starlette:
    # Windows may have .js registered as text/plain, which browsers refuse for modules.
    mimetypes.add_type("text/javascript", ".js")
    routes = [
        Route(f"/{name}", _Endpoint(name, time_limit).respond, methods=["POST"]) for name in ROUTES
    ]
    return Starlette(
        routes=[
            Mount(f"/api/v{VERSION}", routes=routes),
            Mount("/", StaticFiles(packages=[("ninefold.web", "static")], html=True)),
        ],
        middleware=[Middleware(LocalOnly)],
        exception_handlers={HTTPException: _refusal},
    )


class _Endpoint:
    def __init__(self, route: str, time_limit: float) -> None:
        self._route = route
        self._time_limit = time_limit
        self._workers = anyio.CapacityLimiter(_WORKERS)

    async def respond(self, request: Request) -> Response:
        with anyio.move_on_after(self._time_limit), suppress(ClientDisconnect):
            fields = await read_fields(request)
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(_cancel_on_leaving, request, tasks.cancel_scope)
                response = await self._work(fields)
                tasks.cancel_scope.cancel()
                return response
        cause = f"stopped after {self._time_limit:g} s, the limit for one request"
        return json_response(*error_answer(503, cause))

    async def _work(self, fields: dict[str, Any]) -> Response:
        try:
            result = await to_process.run_sync(
                answer, self._route, fields, cancellable=True, limiter=self._workers
            )
        except anyio.BrokenWorkerProcess:
            result = error_answer(503, "the worker process ended before it could answer")
        return json_response(*result)


async def _cancel_on_leaving(request: Request, scope: anyio.CancelScope) -> None:
    await request.receive()  # after the body, the only message left is the disconnection
    scope.cancel()


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    cause = {
        404: f"there is nothing at {request.url.path!r:.80}",
        405: f"{request.url.path!r:.80} does not take {request.method}",
    }.get(error.status_code, error.detail)
    response = json_response(*error_answer(error.status_code, cause))
    response.headers.update(error.headers or {})
    return response
