"""OpenAlex."""

import re
from collections.abc import Iterator
from itertools import count

from lingo.io.parts import Page
from lingo.io.service import Service
from lingo_plugins.readers import replies

PAGE = 100
WINDOW = 10_000
WILDCARD = re.compile(r"[?*]")  # its stemmed search refuses them
SELECT = (
    "id,doi,title,abstract_inverted_index,authorships,primary_location,publication_year,type,"
    "cited_by_count"
)


def search(service: Service, query: str, limit: int) -> Iterator[Page]:
    service.interval = 0.1
    if not (words := " ".join(WILDCARD.sub(" ", query).split())):
        raise service.error("the query needs a word.")
    if WILDCARD.search(query.replace("? ", " ").rstrip("?")):
        service.notes.append("its search has no wildcards, so * and ? were left out.")
    size = service.page_size(min(limit, PAGE))
    parameters = {
        "select": SELECT,
        **service.settings.parameters,
        "search": words,
        "per_page": size,
        "api_key": service.key,
    }
    cursor = "*" if limit > WINDOW and service.key else None
    for number in count(1):
        if not cursor and number * size > WINDOW:
            raise service.error(f"more than {WINDOW:,} results need a key.")
        position = {"cursor": cursor} if cursor else {"page": number}
        reply = service.json("/works", parameters | position)
        page = service.parse(replies.openalex, reply)
        yield page
        if number * size >= (page.total or 0):
            return
        if cursor and not (cursor := reply["meta"].get("next_cursor")):
            return
