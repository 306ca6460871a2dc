"""Sending a reply, whole or after the stages of its work."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from starlette.types import Message, Receive, Send

from lingo.server.messages import Problem, Reply, encoded

LINGER = 30
"""Seconds for which the rest of a refused request is read and dropped."""
HEADERS = {
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "cross-origin-resource-policy": "same-origin",
}


class Outlet:
    """Once a stage has been told, the reply is JSON Lines, and a refusal is its last line."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._streaming, self._unread = False, True

    async def receive(self) -> Message:
        message = await self._receive()
        self._unread = message.get("more_body", False)
        return message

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
        await self._send({"type": "http.response.body", "body": body, "more_body": self._unread})
        if self._unread:
            # Closing on a client that still sends would reset the connection, and lose the reply.
            with suppress(TimeoutError):
                async with asyncio.timeout(LINGER):
                    while self._unread:
                        await self.receive()
            await self._send({"type": "http.response.body"})

    async def _start(self, status: int, headers: Mapping[str, str]) -> None:
        pairs = [(name.encode(), value.encode()) for name, value in {**HEADERS, **headers}.items()]
        await self._send({"type": "http.response.start", "status": status, "headers": pairs})
