"""SearXNG."""

from collections.abc import Iterator
from itertools import count

from lingo.io.parts import Page
from lingo.io.service import Refusal, Service
from lingo_plugins.readers import replies


def search(service: Service, query: str, limit: int) -> Iterator[Page]:
    """SearXNG states no total, so pages follow until one adds no new URL."""
    path = "" if service.url.endswith("/search") else "/search"
    for number in count(1):
        parameters = {**service.settings.parameters, "q": query, "format": "json", "pageno": number}
        try:
            reply = service.json(path, parameters)
        except Refusal as refusal:
            if refusal.status != 403:
                raise
            raise service.error(
                "HTTP 403: JSON is switched off. Add json to search.formats in its settings.yml."
            ) from None
        yield service.parse(replies.searxng, reply)
