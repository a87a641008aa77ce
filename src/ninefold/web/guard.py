"""What keeps other sites, and oversized requests, away from the server."""

from __future__ import annotations

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ninefold.web.answers import error_answer

MAX_BODY = 256 * 1024

# Any port will do, for the sake of SSH tunnels: a rebinding attack needs a foreign name.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",  # or a browser would mix the modules of two releases
}


def json_response(status: int, body: bytes) -> Response:
    return Response(body, status, media_type="application/json")


class LocalOnly:
    """Refuse requests that name another host or come from another site's page."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        cause = _objection(Headers(scope=scope)) if scope["type"] == "http" else None
        app = json_response(*error_answer(403, cause)) if cause else self._app
        await app(scope, receive, send_with_headers)


def _objection(headers: Headers) -> str | None:
    host, origin = headers.get("host", ""), headers.get("origin")
    if not _OWN_HOST.fullmatch(host):
        return f"Host is {host!r:.80}; this server answers only to 127.0.0.1 and localhost"
    if origin is not None and origin.lower() != f"http://{host}".lower():
        return f"Origin is {origin!r:.80}; this server answers only its own page"
    return None


async def read_body(request: Request) -> bytes:
    """The body, if it is small enough and says that it is JSON."""
    too_large = HTTPException(413, f"the body is larger than the limit of {MAX_BODY // 1024} KiB")
    if int(request.headers.get("content-length", 0)) > MAX_BODY:
        raise too_large
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > MAX_BODY:
            raise too_large
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if kind != "application/json":
        raise HTTPException(415, f"Content-Type is {kind!r:.80}; send application/json")
    return bytes(body)
