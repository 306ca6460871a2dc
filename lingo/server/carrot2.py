"""The REST protocol of Carrot2 4.x, for its existing clients."""

from typing import Annotated, Any

import msgspec
import regex
from msgspec import Meta, Struct

from lingo.clusters.cluster import Cluster
from lingo.documents import Document, as_text
from lingo.errors import InputError, LanguageError
from lingo.server.api import Name, language_code, offered
from lingo.server.carrot2_parameters import translate
from lingo.server.messages import Call, Reply, json_reply, parsed
from lingo.server.offer import DEFAULT, Offer, extended
from lingo.server.patterns import matching

ALGORITHM = "Lingo"
STOCK_TEMPLATES = {"lingo": DEFAULT, "frontend-default": DEFAULT}
WORD = regex.compile(r"\w+")


class Carrot2Request(Struct):
    """Documents in Carrot2's form."""

    documents: Annotated[list[dict[str, Any]], Meta(description="Every field is clustered.")] = []
    language: Name | None = None
    algorithm: Name | None = None
    parameters: dict[str, Any] | None = None


class Carrot2Cluster(Struct):
    labels: Annotated[list[str], Meta(description="A topic's phrase, or the names in a theme's.")]
    documents: list[int]
    clusters: "list[Carrot2Cluster]"
    score: float


class Carrot2Clusters(Struct):
    """Clusters, best first, with no group for the unclustered documents."""

    clusters: list[Carrot2Cluster]


class Carrot2Listing(Struct):
    """Languages by algorithm, and each template's language and algorithm."""

    algorithms: dict[str, list[str]]
    templates: dict[str, dict[str, str]]


def cluster(offer: Offer, call: Call) -> Reply:
    """Cluster documents as Carrot2's service does."""
    request = parsed(call.body, Carrot2Request)
    offer.admit(len(request.documents))
    template = call.parameters.get("template") or DEFAULT
    if not (profile := _templates(offer).get(template)):
        raise InputError(f"Template not available: {template}")
    if request.algorithm not in (None, ALGORITHM):
        raise InputError(f"Algorithm not available: {request.algorithm}")
    asked = translate(request.parameters or {})
    clusterer = offer.clusterer(profile, asked.settings)
    if request.language not in (None, "auto"):
        try:
            clusterer.catalog.code(request.language)
        except LanguageError as error:
            raise InputError(f"Language not available: {request.language}") from error
    documents = [_document(fields, asked.boosted) for fields in request.documents]
    filtered = {
        "dictionary.stop_words": _words_matching(asked.word_patterns, documents),
        "dictionary.banned_labels.regex": asked.label_patterns,
    }
    clusterer = extended(clusterer, filtered)
    result = clusterer.cluster(documents, query=asked.query, language=request.language)
    reply = json_reply(Carrot2Clusters(list(map(_cluster, result.clusters))))
    reply = reply.with_header("lingo-ignored-parameters", *asked.ignored)
    if call.parameters.get("indent", "false").lower() == "false":
        return reply
    return reply._replace(body=msgspec.json.format(reply.body))


def listing(offer: Offer, call: Call) -> Reply:
    """List the algorithms, languages and templates as Carrot2's service does."""
    names = offered(offer).languages
    templates = {
        # Clients expect one of the listed languages; a request that names none is still detected.
        template: {
            "language": names.get(language_code(offer.clusterers[profile]), "English"),
            "algorithm": ALGORITHM,
        }
        for template, profile in _templates(offer).items()
    }
    return json_reply(Carrot2Listing({ALGORITHM: sorted(names.values())}, templates))


def _templates(offer: Offer) -> dict[str, str]:
    return STOCK_TEMPLATES | {name: name for name in offer.clusterers}


def _document(fields: dict[str, Any], boosted: frozenset[str]) -> Document:
    return Document(
        title=as_text([value for name, value in fields.items() if name in boosted]),
        text=as_text([value for name, value in fields.items() if name not in boosted]),
    )


def _words_matching(patterns: list[str], documents: list[Document]) -> list[str]:
    if not patterns:
        return []
    words = {word for d in documents for word in WORD.findall(f"{d.title} {d.text}".lower())}
    return matching(patterns, sorted(words))


def _cluster(cluster: Cluster) -> Carrot2Cluster:
    subclusters = list(map(_cluster, cluster.subclusters))
    return Carrot2Cluster(cluster.phrases, cluster.documents, subclusters, cluster.score)
