"""Lingo's own JSON API."""

import json
from importlib.metadata import version
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from lingo.api.result import Result
from lingo.errors import ProfileError
from lingo.pipeline.toolkit import Toolkit
from lingo.server.messages import Call, Reply, encoded, json_reply, parsed
from lingo.server.offer import DEFAULT, Offer, flattened
from lingo.server.topics import FREE, opened_topics, portable_topics, under

LONGEST_QUERY = 2000
MOST_BREAKDOWNS = 10
Query = Annotated[str, Meta(max_length=LONGEST_QUERY)]
Name = Annotated[str, Meta(max_length=200)]


class Request(Struct, kw_only=True, forbid_unknown_fields=True):
    documents: Annotated[
        list[str | dict[str, Any] | None],
        Meta(description="Strings, or objects with title, text, url, id, language, doi and so on."),
    ]
    profile: Annotated[Name, Meta(description="One of the profiles in /api/info.")] = DEFAULT
    settings: Annotated[
        dict[str, Any], Meta(description="Changes to the profile, nested or under dotted keys.")
    ] = {}
    by: Annotated[
        Name | Annotated[list[Name], Meta(max_length=MOST_BREAKDOWNS)],
        Meta(description="Keys of the documents to set the clusters against."),
    ] = []
    period: Literal["day", "week", "month", "quarter", "year"] | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    save: Annotated[bool, Meta(description="Also give the clusters as saved topics.")] = False


class ClusterRequest(Request, kw_only=True):
    """Documents, and how to cluster them."""

    query: Annotated[Query | None, Meta(description="The search that found them.")] = None
    language: Annotated[Name | None, Meta(description="A code or name; else detected.")] = None


class CategorizeRequest(ClusterRequest, kw_only=True):
    """Documents, and the categories to sort them into."""

    categories: Annotated[
        list[str] | dict[str, Any] | None,
        Meta(description="Names, or for each name a description and examples."),
    ] = None
    labels: Annotated[Name | None, Meta(description="A key whose values are examples.")] = None
    other: Annotated[bool, Meta(description="Leave out what fits no category.")] = True
    discover: Annotated[bool, Meta(description="Also cluster what fits no category.")] = False


class AssignRequest(Request, kw_only=True):
    """Documents, and the saved topics to sort them into."""

    topics: Annotated[dict[str, Any], Meta(description="The content of a topics file.")]
    discover: Annotated[bool, Meta(description="Also cluster what fits no topic.")] = False


class Info(Struct):
    """What this service offers."""

    version: str
    profiles: list[str]
    languages: Annotated[dict[str, str], Meta(description="Names by code.")]
    sources: list[str]
    max_body_mb: float
    max_documents: int


class Health(Struct):
    status: str


def cluster(offer: Offer, call: Call) -> Reply:
    """Sort documents into labelled clusters."""
    request = parsed(call.body, ClusterRequest)
    offer.admit(len(request.documents))
    clusterer = offer.clusterer(request.profile, request.settings)
    result = clusterer.cluster(request.documents, query=request.query, language=request.language)
    return _answer(result, request)


def categorize(offer: Offer, call: Call) -> Reply:
    """Sort documents into your own categories."""
    request = parsed(call.body, CategorizeRequest)
    offer.admit(len(request.documents))
    result = offer.clusterer(request.profile, request.settings).categorize(
        request.documents,
        request.categories,
        labels=request.labels,
        other=request.other,
        discover=request.discover,
        query=request.query,
        language=request.language,
    )
    return _answer(result, request)


def assign(offer: Offer, call: Call) -> Reply:
    """Sort documents into saved topics, and compare their shares with the saved ones."""
    request = parsed(call.body, AssignRequest)
    offer.admit(len(request.documents))
    offer.clusterer(request.profile, request.settings)  # checks them
    settings = dict(flattened(request.settings))
    if fixed := [key for key in settings if not key.startswith(FREE)]:
        raise ProfileError(f"settings: saved topics keep their own '{fixed[0]}'.")
    saved = opened_topics("topics", encoded(request.topics), offer.clusterers[request.profile])
    result = under(saved, settings).compare(request.documents, discover=request.discover)
    return _answer(result, request)


def info(offer: Offer, call: Call) -> Reply:
    """List the profiles, languages, sources and limits."""
    return json_reply(offered(offer))


def health(offer: Offer, call: Call) -> Reply:
    """Answer at once, however busy the workers are."""
    return json_reply(Health("ok"))


def language_code(clusterer: Toolkit) -> str:
    """The code of the profile's language, however it was spelt there, or 'auto'."""
    language = clusterer.profile.language
    return language if language == "auto" else clusterer.catalog.code(language)


def offered(offer: Offer) -> Info:
    catalog = offer.default.catalog
    return Info(
        version=version("lingo-clustering"),
        profiles=list(offer.clusterers),
        languages={code: catalog.spec(code).name for code in catalog.codes()},
        sources=list(offer.default.profile.sources),
        max_body_mb=offer.limits.max_body_mb,
        max_documents=offer.limits.max_documents,
    )


def _answer(result: Result, request: Request) -> Reply:
    for field in [request.by] if isinstance(request.by, str) else request.by:
        result = result.by(field, period=request.period, date_order=request.date_order)
    saved = {"topics": json.loads(portable_topics(result.topics()))} if request.save else {}
    return json_reply(result.to_dict() | saved)
