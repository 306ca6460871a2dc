"""Talking to a search service: its credentials, its rate, retries and bounds."""

import base64
import http.client
import json
import os
import re
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus, urlencode, urlsplit

from lingo.documents import lookup
from lingo.errors import SourceError
from lingo.profile.io import SourceSettings

MAX_REPLY_BYTES = 256 << 20
MAX_WAIT_SECONDS = 20
FIRST_WAIT_SECONDS = 0.5
BUSY = (429, 500, 502, 503, 504)
# Where services put the reason for a refusal.
REASONS = ("error.root_cause.reason", "error.reason", "error.msg", "message", "error")

T = TypeVar("T")
Parameters = Mapping[str, Any]


class Refusal(SourceError):
    """A reply with an error status."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class Service:
    """The service behind one search. A source sets `interval` and `authorization` as it needs."""

    def __init__(self, name: str, settings: SourceSettings) -> None:
        self.name = name
        self.settings = settings
        self._prefix = f"LINGO_{re.sub('[^A-Z0-9]', '_', name.upper())}"
        self.key, user, password = map(self._credential, ("KEY", "USER", "PASSWORD"))
        basic = base64.b64encode(f"{user}:{password}".encode()).decode() if user else ""
        self.authorization = f"Basic {basic}" if basic else ""
        self.interval = 0.0
        """The fewest seconds between requests."""
        self._secrets = [secret for secret in (self.key, password, basic) if secret]
        self._last_request = time.monotonic()  # so that searches in a row keep the rate too
        self._opener = urllib.request.build_opener(_NoRedirects)

    @cached_property
    def url(self) -> str:
        """The address, which only a source that makes requests needs."""
        return _checked_url(self.name, self.settings.url)

    def page_size(self, most: int) -> int:
        return min(most, self.settings.page_size or most)

    def json(self, path: str, parameters: Parameters | None = None, **options: Any) -> Any:
        """The decoded reply to a `request`."""
        data = self.request(path, parameters, **options)
        try:
            return json.loads(data, strict=False)  # PubMed leaves line breaks raw in its errors
        except (ValueError, RecursionError):
            raise self.error("the reply is not JSON. Is that the service's address?") from None

    def request(
        self,
        path: str,
        parameters: Parameters | None = None,
        *,
        body: Any = None,
        form: bool = False,
        method: str | None = None,
        base: str | None = None,
    ) -> bytes:
        """The reply's content. `body` is sent as JSON; with `form`, the parameters are posted."""
        sent = {
            name: str(value).lower() if isinstance(value, bool) else value
            for name, value in (parameters or {}).items()
            if value not in (None, "")
        }
        query = urlencode(sent, doseq=True, errors="replace")
        url = (base or self.url) + path + (f"?{query}" if query and not form else "")
        data = query.encode() if form else None if body is None else json.dumps(body).encode()
        headers = {"User-Agent": "lingo-clustering", "Accept": "*/*"}
        headers |= {} if body is None else {"Content-Type": "application/json"}
        headers |= {"Authorization": self.authorization} if self.authorization else {}
        request = urllib.request.Request(url, data, headers, method=method)
        attempt = 0
        while True:
            status, reply_headers, content = self._send(request)
            if status < 300:
                return content
            wait = _retry_after(reply_headers) or FIRST_WAIT_SECONDS * 2**attempt
            if status not in BUSY or attempt == self.settings.retries or wait > MAX_WAIT_SECONDS:
                raise self._refusal(status, reply_headers, content)
            time.sleep(wait)
            attempt += 1

    def parse(self, parser: Callable[[Any], T], reply: Any) -> T:
        """What `parser` makes of a reply, which may have come from quite another service."""
        try:
            return parser(reply)
        except (LookupError, TypeError, AttributeError, ValueError):
            raise self.error("the reply is not search results. Is that the address?") from None

    def error(self, problem: str) -> SourceError:
        return SourceError(self.redact(f"{self.name} at {self.url}: {problem}"))

    def redact(self, message: str) -> str:
        for secret in self._secrets:
            for spelling in (secret, quote(secret), quote_plus(secret)):
                message = message.replace(spelling, "***")
        return message

    def _credential(self, kind: str) -> str:
        value = os.environ.get(f"{self._prefix}_{kind}", "").strip()
        if not value.isprintable() or (kind == "KEY" and not value.isascii()):
            raise SourceError(f"{self._prefix}_{kind} holds a character that cannot be sent.")
        return value

    def _send(self, request: urllib.request.Request) -> tuple[int, Any, bytes]:
        time.sleep(max(0, self._last_request + self.interval - time.monotonic()))
        self._last_request = time.monotonic()
        timeout = self.settings.timeout
        try:
            try:
                reply = self._opener.open(request, timeout=timeout)
            except urllib.error.HTTPError as refusal:
                reply = refusal
            with reply:
                content = bytearray()
                while block := reply.read1(1 << 16):
                    content += block
                    if len(content) > MAX_REPLY_BYTES:
                        raise self.error(f"a reply is over {MAX_REPLY_BYTES >> 20} MB.")
                    if time.monotonic() > self._last_request + timeout:
                        raise TimeoutError
                if getattr(reply, "length", 0):
                    raise self.error("a reply was cut short.")
                return reply.status, reply.headers, bytes(content)
        except (OSError, http.client.HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            if isinstance(cause, TimeoutError):
                cause = f"it took over {timeout:g} seconds (sources.{self.name}.timeout)"
            # Not chained: the original may quote the URL, and with it the key.
            raise self.error(f"no reply: {getattr(cause, 'strerror', None) or cause}.") from None

    def _refusal(self, status: int, headers: Any, content: bytes) -> Refusal:
        problem = f"HTTP {status} {http.client.responses.get(status, '')}".strip()
        with suppress(ValueError, TypeError, AttributeError, StopIteration, RecursionError):
            reason = next(filter(None, (lookup(json.loads(content), path) for path in REASONS)))
            reason = reason[0] if isinstance(reason, list) else reason
            problem += f": {' '.join(self.redact(str(reason)).split()):.300}".rstrip(".")
        problem += "."
        if status < 400:  # not followed, as credentials are meant for one address
            problem += f" It points to {headers.get('Location', '').partition('?')[0]}."
        elif status in (401, 403):
            problem += f" Check {self._prefix}_KEY, or {self._prefix}_USER and _PASSWORD."
        elif wait := _retry_after(headers):
            problem += f" Try again in {wait:,.0f} seconds."
        return Refusal(str(self.error(problem)), status)


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *arguments: Any, **options: Any) -> None:
        return None


def _checked_url(name: str, url: str | None) -> str:
    where = f"--url or the setting sources.{name}.url"
    if not url:
        raise SourceError(f"{name} needs an address: give {where}.")
    if re.match(r"[^/]*(//)?[^/]*@", url):
        raise SourceError(f"Keep credentials out of {where}; they come from the environment.")
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.query:
            path = quote(parts.path.rstrip("/"), safe="/%,*:")
            return f"{parts.scheme}://{parts.netloc}{path}"
    raise SourceError(f"{where} must be like http://host:port/path, with no '?'.")


def _retry_after(headers: Any) -> float:
    """The seconds that a service asks us to wait, given as a number or a date; else 0."""
    value = headers.get("Retry-After", "").strip()
    with suppress(ValueError, OverflowError):
        if value.isdigit():
            return float(value)
        return max(0, parsedate_to_datetime(value).timestamp() - time.time())
    return 0
