"""The JSON replies of search services and APIs, whether fetched or saved."""

from collections.abc import Mapping
from typing import Any

from lingo.documents import lookup
from lingo.io.parts import Fields, Page, Record

Payload = Mapping[str, Any]

OPENSEARCH = Fields(id="_id")
SEARXNG = Fields(title="title", text="content", url="url", id="url")
OPENALEX = Fields(title="title", text="abstract", url="url", id="id", language="")
YOUTUBE = Fields(title="", text="textOriginal", url="url", id="id", language="")
GITHUB = Fields(title="title", text="body", url="html_url", id="id", language="")


def recognize(reply: Payload) -> tuple[Page, Fields] | None:
    if "hits" in reply and isinstance(lookup(reply, "hits.hits"), list):
        return opensearch(reply), OPENSEARCH
    if "response" in reply and isinstance(lookup(reply, "response.docs"), list):
        return solr(reply), Fields()
    if "abstract_inverted_index" in reply:
        return Page([_work(reply)]), OPENALEX
    if "kind" in reply and str(reply["kind"]).startswith("youtube#comment"):
        return Page(_comments(reply)), YOUTUBE
    if "author_association" in reply and "html_url" in reply:
        return Page([_issue(reply)]), GITHUB
    if "incomplete_results" in reply and any(lookup(reply, "items.author_association") or ()):
        problems = ["GitHub's search timed out."] if reply["incomplete_results"] else []
        return Page([_issue(item) for item in reply["items"]], None, problems), GITHUB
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


def _comments(item: Payload) -> list[Record]:
    """Those of a page of threads, of a thread with its replies, or the one that `item` is."""
    snippet = item.get("snippet") or {}
    if "items" in item or "topLevelComment" in snippet:
        inner = item["items"] if "items" in item else [snippet["topLevelComment"]]
        inner = [*inner, *(lookup(item, "replies.comments") or ())]
        return [comment for part in inner for comment in _comments(part)]
    video, identifier = snippet.get("videoId"), item.get("id")
    record = {
        "id": identifier,
        "textOriginal": snippet.get("textDisplay"),  # the other is given only to some callers
        "author": snippet.get("authorDisplayName"),
        "date": snippet.get("publishedAt"),
        "url": f"https://www.youtube.com/watch?v={video}&lc={identifier}" if video else "",
    }
    return [record | snippet]


def _issue(issue: Payload) -> Record:
    """Or a pull request, or a comment on either."""
    return {"author": lookup(issue, "user.login"), "date": issue.get("created_at"), **issue}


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
