"""Solr."""

import re
from collections.abc import Iterator

from lingo.io.parts import Page
from lingo.io.service import Refusal, Service
from lingo_plugins.readers import replies

PAGE = 1_000
OPERATOR = re.compile(r'[-+&|!(){}\[\]^"~*?:\\/]|\b(?=(?:AND|OR|NOT)\b)')


def search(service: Service, query: str, limit: int) -> Iterator[Page]:
    settings = service.settings
    if service.key:
        service.authorization = f"Bearer {service.key}"
    if query.strip() == "*":
        query = "*:*"
    elif not settings.syntax:
        query = OPERATOR.sub(r"\\\g<0>", query)
    shown = [settings.fields.title or "", *settings.fields.texts]
    rows = service.page_size(min(limit, PAGE))
    parameters = {
        "defType": "edismax",
        "q.op": "AND",
        "qf": " ".join(settings.search_fields or shown).strip(),
        **settings.parameters,
        "q": query,
        "rows": rows,
        "wt": "json",
    }
    if limit <= rows:  # one page needs no cursor, and so no right to read the schema
        yield service.parse(replies.solr, service.json("/select", parameters, form=True))
        return
    key = settings.unique_key or _unique_key(service)
    order = str(parameters.get("sort", "score desc"))
    parameters["sort"] = order if key in re.split(r"[\s,]+", order) else f"{order}, {key} asc"
    cursor, previous = "*", None
    while cursor != previous:
        reply = service.json("/select", parameters | {"cursorMark": cursor}, form=True)
        yield service.parse(replies.solr, reply)._replace(key=key)
        cursor, previous = reply.get("nextCursorMark", cursor), cursor


def _unique_key(service: Service) -> str:
    try:
        return str(service.json("/schema/uniquekey", {"wt": "json"})["uniqueKey"])
    except Refusal as refusal:
        hint = f"If only the schema is closed to you, set sources.{service.name}.unique_key."
        raise Refusal(f"{refusal} {hint}", refusal.status) from None
