"""SearXNG."""

from collections.abc import Iterator
from itertools import count

from lingo.io.parts import Page
from lingo.io.service import Refusal, Service
from lingo_plugins.readers import replies

CAUSES = {
    403: "JSON is switched off. Add json to search.formats in its settings.yml.",
    429: "its limiter takes this for a bot. Set server.limiter to false in its settings.yml, or "
    "add your address to botdetection.ip_lists.pass_ip in its limiter.toml.",
}


def search(service: Service, query: str, limit: int) -> Iterator[Page]:
    """SearXNG states no total, so pages follow until one adds no new URL."""
    path = "" if service.url.endswith("/search") else "/search"
    for number in count(1):
        parameters = {**service.settings.parameters, "q": query, "format": "json", "pageno": number}
        try:
            reply = service.json(path, parameters)
        except Refusal as refusal:
            if refusal.status not in CAUSES:
                raise
            raise service.error(f"HTTP {refusal.status}: {CAUSES[refusal.status]}") from None
        yield service.parse(replies.searxng, reply)
