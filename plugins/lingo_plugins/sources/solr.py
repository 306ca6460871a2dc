"""Solr."""

import re
from collections.abc import Iterator
from contextlib import suppress

from lingo.errors import SourceError
from lingo.io.parts import Page
from lingo.io.service import Refusal, Service
from lingo_plugins.readers import replies
from lingo_plugins.sources import plain

PAGE = 1_000
OPERATOR = re.compile(r'[-+&|!(){}\[\]^"~*?:\\/]|\b(?=(?:AND|OR|NOT)\b)')


def search(service: Service, query: str, limit: int) -> Iterator[Page]:
    settings = service.settings
    if service.key:
        service.authorization = f"Bearer {service.key}"
    if query.strip() == "*":
        query = "*:*"
    elif not settings.syntax:
        query = OPERATOR.sub(r"\\\g<0>", plain.words(query))
    shown = [settings.fields.title or "", *settings.fields.texts]
    fields = " ".join(settings.search_fields or shown).strip()
    if not (fields or query == "*:*" or {"qf", "df"} & set(settings.parameters)):
        fields = _text_fields(service)
    rows = service.page_size(min(limit, PAGE))
    parameters = {
        "defType": "edismax",
        "q.op": "AND",
        # Without it, where fields are analyzed differently, one of them must hold all the words.
        "sow": True if fields else None,
        "qf": fields,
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


def _text_fields(service: Service) -> str:
    """The fields to search, unless the collection has chosen. Its stock default field is empty."""
    asked = {"q": "*:*", "rows": 0, "echoParams": "all", "wt": "json"}
    reply = service.json("/select", {**service.settings.parameters, **asked}, form=True)
    if "qf" in service.parse(lambda r: r.get("responseHeader", {}).get("params", {}), reply):
        return ""
    names: set[str] = set()
    for fields in (_indexed, _declared):
        with suppress(SourceError, LookupError, TypeError):  # they may be closed to this user
            names |= fields(service)
    if not names:
        service.notes.append(
            "Solr named no text fields, so only its default field was searched. Set "
            f"sources.{service.name}.search_fields."
        )
    return " ".join(sorted(names))


def _indexed(service: Service) -> set[str]:
    """The text fields in use, dynamic ones among them, but on one shard only."""
    fields = service.json("/admin/luke", {"numTerms": 0, "wt": "json"})["fields"]
    return {name for name in fields if fields[name].get("schema", "").startswith("IT")}


def _declared(service: Service) -> set[str]:
    """The schema's text fields, but for Solr's own."""
    fields = service.json("/schema/fields", {"showDefaults": True, "wt": "json"})["fields"]
    texts = (field["name"] for field in fields if field.get("indexed") and field.get("tokenized"))
    return {name for name in texts if not name.startswith("_")}


def _unique_key(service: Service) -> str:
    try:
        return str(service.json("/schema/uniquekey", {"wt": "json"})["uniqueKey"])
    except Refusal as refusal:
        hint = f"If only the schema is closed to you, set sources.{service.name}.unique_key."
        raise Refusal(f"{refusal} {hint}", refusal.status) from None
