"""Sending a reply, whole or after the stages of its work."""

from collections.abc import Mapping

import msgspec
from starlette.types import Send

from lingo.server.messages import Problem, Reply, encoded

HEADERS = {
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "cross-origin-resource-policy": "same-origin",
}


class Outlet:
    """Once a stage has been told, the reply is JSON Lines, and a refusal is its last line."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._streaming = False

    async def stage(self, name: str) -> None:
        if not self._streaming:
            self._streaming = True
            # The second header keeps a proxy from holding the lines back.
            await self._start(200, {"content-type": "application/jsonl", "x-accel-buffering": "no"})
        line = encoded({"stage": name}) + b"\n"
        await self._send({"type": "http.response.body", "body": line, "more_body": True})

    async def finish(self, reply: Reply) -> None:
        body = reply.body
        if not self._streaming:
            await self._start(reply.status, {**reply.headers, "content-length": str(len(body))})
        elif reply.status == 200:
            body += b"\n"
        else:
            problem = msgspec.json.decode(body, type=Problem)
            body = encoded({"status": reply.status, "message": problem.message}) + b"\n"
        await self._send({"type": "http.response.body", "body": body})

    async def _start(self, status: int, headers: Mapping[str, str]) -> None:
        pairs = [(name.encode(), value.encode()) for name, value in {**HEADERS, **headers}.items()]
        await self._send({"type": "http.response.start", "status": status, "headers": pairs})
