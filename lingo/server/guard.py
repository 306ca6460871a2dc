"""Keeping other sites that are open in the user's browser away from the service."""

import ipaddress
from collections.abc import Collection, Mapping
from urllib.parse import urlsplit

from lingo.server.messages import Reply, refusal


def check_caller(headers: Mapping[str, str], names: Collection[str]) -> Reply | None:
    """A refusal, unless the caller is a program or a page of the service itself."""
    host = headers.get("host", "localhost").lower()
    name = _hostname(f"//{host}")
    # A site can point its own name at this machine, and so become the service's origin.
    if name != "localhost" and name not in names and not _is_address(name):
        return refusal(403, f"The name '{name}' is not listed in service.allowed_hosts.")
    # Browsers send Origin with every POST, and without CORS headers no GET can be read.
    origin = headers.get("origin", "").lower()
    own = origin.partition("://")[2] == host or headers.get("sec-fetch-site") == "same-origin"
    if origin and not own:
        return refusal(403, "Pages of other sites may not use this service.")
    return None


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
