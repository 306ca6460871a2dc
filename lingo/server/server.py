"""Listening on a port."""

import socket
from collections.abc import Callable, Mapping

import uvicorn

from lingo.api.clusterer import Clusterer
from lingo.errors import LingoError
from lingo.server.app import make_app

SHUTDOWN_SECONDS = 5


def serve(
    clusterers: Mapping[str, Clusterer],
    host: str,
    port: int,
    workers: int,
    announce: Callable[[str], None],
) -> None:
    """Serve until interrupted. `announce` gets the address once it takes connections."""
    config = uvicorn.Config(
        make_app(clusterers, workers),
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        address = "localhost" if address in ("0.0.0.0", "::") else address
        announce(f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}")
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise LingoError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port or --host."
        ) from error
    # Connections inherit this; without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
