"""Talking to a search service: its credentials, its rate, retries and bounds."""

import base64
import json
import logging
import os
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from http.client import responses
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus, unquote, urlencode, urlsplit
from urllib.request import getproxies, proxy_bypass

from urllib3 import BaseHTTPResponse, PoolManager, ProxyManager, Retry, make_headers
from urllib3.exceptions import HTTPError, InvalidHeader

from lingo.documents import lookup
from lingo.errors import SourceError
from lingo.profile.io import SourceSettings

MAX_REPLY_BYTES = 256 << 20
MAX_WAIT_SECONDS = 20
BUSY = (429, 500, 502, 503, 504)
RETRY = Retry(backoff_factor=1, backoff_max=MAX_WAIT_SECONDS, retry_after_max=1 << 32)
# Where services put the reason for a refusal.
REASONS = (
    *("error.root_cause.reason", "error.reason", "error.msg", "error.message"),
    *("message", "error", "detail"),
)

T = TypeVar("T")


class Refusal(SourceError):
    """A reply with an error status, and the `reason` in the service's own words."""

    def __init__(self, message: str, status: int = 0, reason: str = "") -> None:
        super().__init__(message)
        self.status, self.reason = status, reason


class Service:
    """The service behind one search. A source sets `interval` and `authorization` as it needs."""

    def __init__(self, name: str, settings: SourceSettings) -> None:
        self.name, self.settings = name, settings
        self._prefix = f"LINGO_{re.sub('[^A-Z0-9]', '_', name.upper())}"
        self.key, user, password = map(self._credential, ("KEY", "USER", "PASSWORD"))
        basic = base64.b64encode(f"{user}:{password}".encode()).decode() if user else ""
        self.authorization = f"Basic {basic}" if basic else ""
        self.headers = {"User-Agent": "lingo-clustering", "Accept": "*/*"}
        self.interval = 0.0  # the fewest seconds between requests
        self.notes: list[str] = []  # what the user should know about this search
        self.redact = _Secrets(filter(None, (self.key, password, basic)))
        self._last_request = time.monotonic()  # so that searches in a row keep the rate too
        for part in ("connectionpool", "connection"):  # these log whole addresses
            logging.getLogger(f"urllib3.{part}").addFilter(self.redact)

    @cached_property
    def url(self) -> str:
        """The address, which only a source that makes requests needs."""
        where = f"--url or the setting sources.{self.name}.url"
        if not (url := self.settings.url):
            raise SourceError(f"{self.name} needs an address: give {where}.")
        if re.match(r"[^/]*(//)?[^/]*@", url):
            raise SourceError(f"Keep credentials out of {where}; they come from the environment.")
        with suppress(ValueError):
            scheme, host, path, query, _ = parts = urlsplit(url)
            if scheme in ("http", "https") and parts.hostname and not query:
                return f"{scheme}://{host}{quote(path.rstrip('/'), safe='/%,*:')}"
        raise SourceError(f"{where} must be like http://host:port/path, with no '?'.")

    def page_size(self, most: int) -> int:
        return min(most, self.settings.page_size or most)

    def json(self, path: str, parameters: Mapping[str, Any] | None = None, **options: Any) -> Any:
        """The decoded reply to a `request`."""
        data = self.request(path, parameters, **options)
        with suppress(ValueError, RecursionError):
            return json.loads(data, strict=False)  # PubMed leaves line breaks raw in its errors
        raise self.error("the reply is not JSON. Is that the service's address?")

    def request(
        self,
        path: str,
        parameters: Mapping[str, Any] | None = None,
        *,
        body: Any = None,
        form: bool = False,
        method: str | None = None,
        base: str | None = None,
    ) -> bytes:
        """The reply's content. `body` is sent as JSON; with `form`, the parameters are posted."""
        given = ((k, v) for k, v in (parameters or {}).items() if v not in (None, ""))
        sent = {name: str(v).lower() if isinstance(v, bool) else v for name, v in given}
        query = urlencode(sent, doseq=True, errors="replace")
        url = (base or self.url) + path + (f"?{query}" if query and not form else "")
        data = query.encode() if form else None if body is None else json.dumps(body).encode()
        kind = "application/x-www-form-urlencoded" if form else "application/json"
        headers = self.headers | ({"Content-Type": kind} if data else {})
        headers |= {"Authorization": self.authorization} if self.authorization else {}
        method = method or ("GET" if data is None else "POST")
        # Left to itself, urllib3 would not repeat a reply that breaks off, nor bound a refusal's.
        retry = RETRY.new(total=self.settings.retries)
        while True:
            wait = 0.0
            try:
                reply, content = self._send(method, url, body=data, headers=headers)
            except (HTTPError, OSError) as error:
                # Not chained: the original may quote the address, and with it the key.
                if isinstance(cause := _cause(error), TimeoutError):
                    limit = f"{self.settings.timeout:g} seconds (sources.{self.name}.timeout)"
                    raise self.error(f"no reply: it took over {limit}.") from None
                if not retry.total:
                    why = getattr(cause, "strerror", None) or cause
                    raise self.error(f"no reply: {why}.") from None
            else:
                if reply.status < 300:
                    return content
                with suppress(InvalidHeader):
                    wait = retry.get_retry_after(reply) or 0
                if reply.status not in BUSY or wait > MAX_WAIT_SECONDS or not retry.total:
                    raise self._refusal(reply, content, wait)
            retry = retry.increment()
            time.sleep(wait or retry.get_backoff_time() or 1)  # urllib3's first pause is none

    def parse(self, parser: Callable[[Any], T], reply: Any) -> T:
        """What `parser` makes of a reply, which may have come from quite another service."""
        with suppress(LookupError, TypeError, AttributeError, ValueError):
            return parser(reply)
        raise self.error("the reply is not search results. Is that the address?")

    def error(self, problem: str) -> SourceError:
        return SourceError(self.redact(f"{self.name} at {self.url}: {problem}"))

    def _credential(self, kind: str) -> str:
        value = os.environ.get(f"{self._prefix}_{kind}", "").strip()
        if not value.isprintable() or (kind == "KEY" and not value.isascii()):
            raise SourceError(f"{self._prefix}_{kind} holds a character that cannot be sent.")
        return value

    @cached_property
    def _pool(self) -> PoolManager:
        address = urlsplit(self.url)
        if not (proxy := getproxies().get(address.scheme)) or proxy_bypass(address.netloc):
            return PoolManager()
        scheme, _, rest = proxy.rpartition("://")
        login, _, host = rest.rpartition("@")
        headers = make_headers(proxy_basic_auth=unquote(login) or None)
        return ProxyManager(f"{scheme or 'http'}://{host}", proxy_headers=headers)

    def _send(self, method: str, url: str, **options: Any) -> tuple[BaseHTTPResponse, bytes]:
        time.sleep(max(0, self._last_request + self.interval - time.monotonic()))
        self._last_request, timeout, content = time.monotonic(), self.settings.timeout, bytearray()
        options |= {"timeout": timeout, "retries": False, "preload_content": False}
        # No redirect is followed, as credentials are meant for one address.
        with self._pool.urlopen(method, url, redirect=False, **options) as reply:
            while block := reply.read1(1 << 16):
                content += block
                if len(content) > MAX_REPLY_BYTES:
                    raise self.error(f"a reply is over {MAX_REPLY_BYTES >> 20} MB.")
                if time.monotonic() > self._last_request + timeout:
                    raise TimeoutError
        return reply, bytes(content)

    def _refusal(self, reply: BaseHTTPResponse, content: bytes, wait: float) -> Refusal:
        problem, reason = f"HTTP {reply.status} {responses.get(reply.status, '')}".strip(), ""
        with suppress(ValueError, TypeError, AttributeError, StopIteration, RecursionError):
            told = next(filter(None, (lookup(json.loads(content), p) for p in REASONS)))
            told = told[0] if isinstance(told, list) else told
            reason = " ".join(self.redact(str(told)).split())[:300].rstrip(".")
            problem += f": {reason}"
        if reply.status < 400:
            problem += f". It points to {reply.headers.get('Location', '').partition('?')[0]}"
        elif reply.status in (401, 403):
            problem += f". Check {self._prefix}_KEY, or {self._prefix}_USER and _PASSWORD"
        elif wait:
            problem += f". Try again in {wait:,.0f} seconds"
        return Refusal(str(self.error(f"{problem}.")), reply.status, reason)


class _Secrets(tuple[str, ...]):
    """Blanks them out of a message; as a log's filter, drops the records that hold one."""

    def __call__(self, message: str) -> str:
        for spelling in (spell(secret) for secret in self for spell in (str, quote, quote_plus)):
            message = message.replace(spelling, "***")
        return message

    def filter(self, record: logging.LogRecord) -> bool:
        return self(message := record.getMessage()) == message


def _cause(error: BaseException) -> BaseException:
    """The system's own error, which says in plain words what urllib3's wraps."""
    inner = error.__cause__ or error.__context__
    return _cause(inner) if inner and isinstance(error, HTTPError) else error
