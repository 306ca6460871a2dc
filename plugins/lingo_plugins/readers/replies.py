"""The JSON replies of search services, whether fetched or saved."""

from collections.abc import Mapping
from typing import Any

from lingo.documents import lookup
from lingo.io.parts import Fields, Page, Record

Payload = Mapping[str, Any]

OPENSEARCH = Fields(id="_id")
SEARXNG = Fields(title="title", text="content", url="url", id="url")
OPENALEX = Fields(title="title", text="abstract", url="url", id="id", language="")


def recognize(reply: Payload) -> tuple[Page, Fields] | None:
    if "hits" in reply and isinstance(lookup(reply, "hits.hits"), list):
        return opensearch(reply), OPENSEARCH
    if "response" in reply and isinstance(lookup(reply, "response.docs"), list):
        return solr(reply), Fields()
    if "abstract_inverted_index" in reply:
        return Page([_work(reply)]), OPENALEX
    if isinstance(results := reply.get("results"), list):
        if "unresponsive_engines" in reply:
            return searxng(reply), SEARXNG
        if results and isinstance(results[0], dict) and "abstract_inverted_index" in results[0]:
            return openalex(reply), OPENALEX
    return None


def opensearch(reply: Payload) -> Page:
    records = [
        {"_id": hit.get("_id"), **(hit.get("_source") or hit.get("fields") or {})}
        | {"_index": hit.get("_index")}
        for hit in reply["hits"]["hits"]
    ]
    total = reply["hits"].get("total")
    if isinstance(total, dict):
        total = total["value"] if total.get("relation", "eq") == "eq" else None
    problems = ["the search timed out."] if reply.get("timed_out") else []
    if failed := lookup(reply, "_shards.failed"):
        problems.append(f"{failed} of {lookup(reply, '_shards.total')} shards failed.")
    return Page(records, total, problems, key=("_index", "_id"))


def solr(reply: Payload) -> Page:
    partial = lookup(reply, "responseHeader.partialResults")
    problems = ["Solr ran out of time or lost a shard."] if partial else []
    return Page(reply["response"]["docs"], reply["response"].get("numFound"), problems)


def searxng(reply: Payload) -> Page:
    silent = reply.get("unresponsive_engines") or []
    names = ", ".join(f"{engine} ({reason})" for engine, reason, *_ in silent)
    return Page(reply["results"], None, [f"no answer from {names}."] if silent else [])


def openalex(reply: Payload) -> Page:
    return Page([_work(work) for work in reply["results"]], lookup(reply, "meta.count"))


def _work(work: Payload) -> Record:
    index = work.get("abstract_inverted_index") or {}
    words = sorted((place, word) for word, places in index.items() for place in places)
    record = {
        "id": work.get("id"),
        "title": work.get("title") or work.get("display_name"),
        "abstract": " ".join(word for _, word in words),
        "authors": lookup(work, "authorships.author.display_name"),
        "journal": lookup(work, "primary_location.source.display_name"),
        "url": work.get("doi") or work.get("id"),
    }
    rest = (key for key in work if key not in record and key != "abstract_inverted_index")
    return record | {key: work[key] for key in rest}
