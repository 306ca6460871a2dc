"""OpenSearch and Elasticsearch, which differ only in how they page past 10,000 hits."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lingo.errors import SourceError
from lingo.io.parts import Page
from lingo.io.service import Refusal, Service
from lingo_plugins.readers import replies
from lingo_plugins.sources import plain

WINDOW = 10_000
PAGE = 1_000
KEEP_ALIVE = "2m"


def search(service: Service, query: str, limit: int, elastic: bool = False) -> Iterator[Page]:
    if service.key:
        service.authorization = f"{'ApiKey' if elastic else 'Bearer'} {service.key}"
    size = service.page_size(min(limit, PAGE))
    body = {"query": _query(service, query), "size": size, "track_total_hits": True}
    if limit > WINDOW:
        yield from _past_the_window(service, body, elastic)
        return
    # One preference keeps all pages on the same replicas, which order ties alike.
    parameters = {"preference": os.urandom(8).hex(), **service.settings.parameters}
    for start in range(0, limit, size):
        wanted = body | {"from": start, "size": min(size, limit - start)}
        page = service.parse(replies.opensearch, service.json("/_search", parameters, body=wanted))
        yield page
        if len(page.records) < size:
            return


def search_elasticsearch(service: Service, query: str, limit: int) -> Iterator[Page]:
    return search(service, query, limit, elastic=True)


def _query(service: Service, text: str) -> dict[str, Any]:
    if text.strip() == "*":
        return {"match_all": {}}
    fields = service.settings.search_fields
    common = {"lenient": True, "default_operator": "and"} | ({"fields": fields} if fields else {})
    if service.settings.syntax:
        return {"query_string": common | {"query": text}}
    # With no flags, no character is an operator, yet each word may match in another field.
    return {"simple_query_string": common | {"query": plain.words(text), "flags": "WHITESPACE"}}


def _past_the_window(service: Service, body: dict[str, Any], elastic: bool) -> Iterator[Page]:
    """Pages from a point in time, each asked for after the last hit of the one before."""
    endpoint, key = ("/_pit", "id") if elastic else ("/_search/point_in_time", "pit_id")
    root = service.url.rpartition("/")[0]  # a point in time knows its index
    if "//" not in root:
        raise service.error(f"for over {WINDOW:,} results, the address must end with an index.")
    point = service.json(endpoint, {"keep_alive": KEEP_ALIVE}, method="POST")[key]
    # OpenSearch numbers the shards of each index from 0.
    body = body | {"sort": ["_score", *([] if elastic else ["_index"]), "_shard_doc"]}
    try:
        while True:
            body["pit"] = {"id": point, "keep_alive": KEEP_ALIVE}
            try:
                reply = service.json("/_search", service.settings.parameters, body=body, base=root)
            except Refusal as refusal:
                if "_shard_doc" not in str(refusal) or body["sort"][-1] == "_id":
                    raise
                body["sort"][-1] = "_id"  # the only tiebreaker before OpenSearch 3.3
                continue
            point = reply.get("pit_id", point)
            yield service.parse(replies.opensearch, reply)
            if len(hits := reply["hits"]["hits"]) < body["size"]:
                return
            body |= {"search_after": hits[-1]["sort"], "track_total_hits": False}
    finally:
        with suppress(SourceError):  # it expires by itself
            closing = {key: point if elastic else [point]}
            service.request(endpoint, body=closing, method="DELETE", base=root)
