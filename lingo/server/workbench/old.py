"""What the workbench's page asks of the server."""

import math
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from lingo.clustering.clusterer import Clusterer
from lingo.clustering.result import Result
from lingo.documents import Collection, Document
from lingo.errors import InputError, LimitError, suggest
from lingo.io.reading import read_bytes
from lingo.io.records import Dataset
from lingo.io.searching import search_with
from lingo.io.writing import render
from lingo.profile import dump_profile, load_profile
from lingo.profile.io import Fields
from lingo.report.page import render_page
from lingo.report.view import view_data
from lingo.server.api import Choices, Query, language_code, offered
from lingo.server.messages import Call, Reply, encoded, json_reply, parsed
from lingo.server.offer import DEFAULT, Offer, split_settings
from lingo.server.portable import portable
from lingo.util.terminal import printable

PAGE = Path(__file__).parents[1] / "static" / "workbench.html"
DOWNLOADS = ["csv", "xlsx", "html"]


class SearchRequest(Struct):
    source: str
    query: Query
    limit: int
    fields: Fields | None = None


class ViewRequest(Choices, kw_only=True):
    documents: list[Document]
    query: Query | None = None


def page(offer: Offer, call: Call) -> Reply:
    data = msgspec.structs.asdict(offered(offer)) | {
        "granularity": offer.default.profile.clusters.granularity,
        "language": language_code(offer.default),
    }
    html = render_page(PAGE, "Lingo", data, connect="'self'")
    return Reply(html.encode(), headers={"content-type": "text/html; charset=utf-8"})


def read(offer: Offer, call: Call) -> Reply:
    fields = parsed(call.parameters.get("fields", "{}").encode(), dict[str, Any])
    clusterer = offer.clusterer(DEFAULT, {"fields": fields})
    name = call.parameters.get("name", "upload")
    # A compressed upload must meet the service's limit once it is unpacked, too.
    unpacked = {"input.max_megabytes": math.ceil(offer.limits.max_body_mb)}
    profile = load_profile(clusterer.profile, unpacked)
    try:
        dataset = read_bytes(call.body, name, clusterer.host, profile)
    except LimitError as error:
        raise LimitError(
            str(error).replace("input.max_megabytes", "service.max_body_mb")
        ) from error
    return _opened(offer, dataset)


def search(offer: Offer, call: Call) -> Reply:
    request = parsed(call.body, SearchRequest)
    offer.admit(request.limit)
    host, profile = offer.default.host, offer.default.profile
    # The library knows public services by name; a request gets only those that were set up.
    if request.source not in profile.sources:
        choices = suggest(request.source, profile.sources) if profile.sources else ""
        raise InputError(f"The server's profile has no source '{request.source}'. {choices}")
    if not request.query.strip() or request.limit < 1:
        raise InputError("A search needs some words, and a limit of at least 1.")
    found = search_with(
        request.source, request.query, host, profile, limit=request.limit, fields=request.fields
    )
    return _opened(offer, found)


def view(offer: Offer, call: Call) -> Reply:
    _, result = _cluster(offer, call)
    return json_reply(view_data(result) | {"notes": list(map(printable, result.notes))})


def export(offer: Offer, call: Call) -> Reply:
    if (format := call.parameters.get("format", "")) not in DOWNLOADS:
        raise InputError(f"'{format}' is no format to download. {suggest(format, DOWNLOADS)}")
    clusterer, result = _cluster(offer, call)
    return _download(render(result, format, clusterer.host))


def profile(offer: Offer, call: Call) -> Reply:
    request = parsed(call.body, Choices)
    clusterer = offer.clusterer(request.profile, request.settings)
    return _download(dump_profile(portable(clusterer.profile)).encode())


def _opened(offer: Offer, dataset: Dataset) -> Reply:
    offer.admit(len(dataset))
    # The page sends each one back unparsed: JavaScript would round long numbers and reorder keys.
    documents = list(map(encoded, dataset))
    if sum(map(len, documents)) > offer.limits.max_body_mb * 1_000_000:
        raise LimitError(
            f"Once read, these documents take more than the {offer.limits.max_body_mb:g} MB that "
            "this service accepts (service.max_body_mb). `lingo cluster` takes larger files."
        )
    return json_reply(
        {
            "documents": [document.decode() for document in documents],
            "query": dataset.query,
            "notes": list(map(printable, dataset.notes)),
            "picked": dataset.picked,
            "columns": dataset.columns,
        }
    )


def _cluster(offer: Offer, call: Call) -> tuple[Clusterer, Result]:
    request = parsed(call.body, ViewRequest)
    offer.admit(len(request.documents))
    clusterer = offer.clusterer(request.profile, request.settings)  # checks them all
    late, early = split_settings(request.settings)
    reader = offer.clusterer(request.profile, early)
    documents = Collection(request.documents).picked_with(reader.profile.fields)
    asked = encoded([request.profile, early, request.query, request.documents])
    analysis = offer.recent.get(
        "old", asked, lambda: reader.analyze(documents, query=request.query)
    )
    return clusterer, analysis.cluster(settings=late)


def _download(content: bytes) -> Reply:
    headers = {"content-type": "application/octet-stream", "content-disposition": "attachment"}
    return Reply(content, headers=headers)
