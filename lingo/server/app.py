"""The ASGI application: routes, and the limits that apply before a request reaches a worker."""

import asyncio
from collections.abc import Coroutine, Mapping
from dataclasses import dataclass
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from lingo.api.clusterer import Clusterer
from lingo.profile.service import ServiceSettings
from lingo.server.endpoints import ENDPOINTS, Endpoint
from lingo.server.guard import check_caller
from lingo.server.messages import Call, Reply, json_reply, refusal
from lingo.server.offer import Offer
from lingo.server.openapi import describe
from lingo.server.outlet import HEADERS, Outlet
from lingo.server.pool import Pool, Tell
from lingo.server.worker import Job


class Door:
    """Lets through to the pool only what is within the limits."""

    def __init__(self, pool: Pool, limits: ServiceSettings) -> None:
        self._pool = pool
        self._limits = limits
        self._max_bytes = limits.max_body_mb * 1_000_000
        self._inside = 0

    async def submit(self, job: Job, request: Request, tell: Tell) -> Reply:
        if int(request.headers.get("content-length", 0)) > self._max_bytes:
            return self._too_large()
        if self._inside >= self._limits.max_requests:
            return refusal(503, "Lingo is busy; try again shortly.").with_header("retry-after", "1")
        self._inside += 1
        try:
            body = await self._receive(request)
            if isinstance(body, Reply):
                return body
            call = Call(dict(request.query_params), body)
            return await _while_connected(self._pool.run(job, call, tell), request)
        finally:
            self._inside -= 1

    async def _receive(self, request: Request) -> bytes | Reply:
        chunks, size = [], 0
        try:
            async with asyncio.timeout(self._limits.max_seconds):
                async for chunk in request.stream():
                    if (size := size + len(chunk)) > self._max_bytes:
                        return self._too_large()
                    chunks.append(chunk)
        except (TimeoutError, ClientDisconnect):
            return refusal(408, "The request came too slowly.").with_header("connection", "close")
        return b"".join(chunks)

    def _too_large(self) -> Reply:
        limit = f"{self._limits.max_body_mb:g} MB"
        return refusal(413, f"This service takes at most {limit} at once (service.max_body_mb).")


async def _while_connected(work: Coroutine[Any, Any, Reply], request: Request) -> Reply:
    """A caller who leaves ends its job, and so frees the worker."""
    job, left = asyncio.create_task(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([job, left], return_when=asyncio.FIRST_COMPLETED)
    finally:
        left.cancel()
        job.cancel()
        await asyncio.wait([job])
    return refusal(408, "The caller left.") if job.cancelled() else job.result()


@dataclass(frozen=True)
class Responder:
    """The ASGI application of one endpoint."""

    job: Job
    fixed: Reply | None
    door: Door
    names: set[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        outlet = Outlet(receive, send)
        request = Request(scope, outlet.receive)
        ready = check_caller(request.headers, self.names) or self.fixed
        await outlet.finish(ready or await self.door.submit(self.job, request, outlet.stage))


def make_app(clusterers: Mapping[str, Clusterer], workers: int) -> Starlette:
    offer = Offer(clusterers)
    pool = Pool(clusterers, workers, offer.limits.max_seconds)
    door = Door(pool, offer.limits)
    names = {name.lower() for name in offer.limits.allowed_hosts}

    description = Endpoint("GET", "/openapi.json", lambda *_: json_reply(describe(ENDPOINTS)))
    routes = []
    for endpoint in [*ENDPOINTS, description]:
        # What GET returns never changes, and must not wait for a worker.
        fixed = endpoint.job(offer, Call({}, b"")) if endpoint.method == "GET" else None
        respond = Responder(endpoint.job, fixed, door, names)
        # No redirect for a trailing slash: many clients would not repeat a POST.
        for path in {endpoint.path, endpoint.path.rstrip("/") + "/"}:
            routes.append(Route(path, respond, methods=[endpoint.method]))
    return Starlette(
        routes=routes,
        exception_handlers={HTTPException: _no_route},
        lifespan=lambda app: pool.running(),
    )


async def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = f"There is no {request.method} {request.scope['path']}; see /openapi.json."
    reply = refusal(error.status_code, message)
    return Response(reply.body, reply.status, {**HEADERS, **reply.headers, **(error.headers or {})})
