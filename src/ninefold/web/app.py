"""The Starlette application: the page's files, and the JSON routes on worker processes.

Explaining is Python code that holds the GIL, and a thread cannot be stopped. In a process of its
own it slows no other request, and is killed when its time is up or its asker has left.
"""

from __future__ import annotations

import mimetypes
from contextlib import suppress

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
from ninefold.web.guard import LocalOnly, json_response, read_body
from ninefold.web.routes import ROUTES, answer

TIME_LIMIT = 60  # seconds for one request, its wait for a worker included
_WORKERS = 2  # for each route, so that no route can keep another waiting


def create_app() -> Starlette:
    # Windows may have .js registered as text/plain, which browsers refuse for modules.
    mimetypes.add_type("text/javascript", ".js")
    routes = [
        Route(f"/v{VERSION}/{name}", _Endpoint(name).respond, methods=["POST"]) for name in ROUTES
    ]
    return Starlette(
        routes=[
            Mount("/api", routes=routes),
            Mount("/", StaticFiles(packages=[("ninefold.web", "static")], html=True)),
        ],
        middleware=[Middleware(LocalOnly)],
        exception_handlers={HTTPException: _refusal},
    )


class _Endpoint:
    def __init__(self, route: str) -> None:
        self._route = route
        self._workers = anyio.CapacityLimiter(_WORKERS)

    async def respond(self, request: Request) -> Response:
        with anyio.move_on_after(TIME_LIMIT), suppress(ClientDisconnect):
            body = await read_body(request)
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(_cancel_on_leaving, request, tasks.cancel_scope)
                response = await self._work(body)
                tasks.cancel_scope.cancel()
                return response
        cause = f"stopped after {TIME_LIMIT:g} s, the limit for one request"
        return json_response(*error_answer(503, cause))

    async def _work(self, body: bytes) -> Response:
        try:
            result = await to_process.run_sync(
                answer, self._route, body, cancellable=True, limiter=self._workers
            )
        except (anyio.BrokenWorkerProcess, KeyboardInterrupt):  # Ctrl-C reaches workers too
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
