"""A result as the data that static/view.js shows."""

import re
from collections.abc import Sequence
from typing import Any

from lingo.clustering.result import Cluster, Result
from lingo.documents import Document, Span
from lingo.text.markup import strip_markup
from lingo.util.terminal import printable

# A page holds about PAGE_CHARACTERS of text, so that few documents are whole and many stay quick.
PAGE_CHARACTERS = 3_000_000
SHORTEST_TEXT, LONGEST_TEXT, LONGEST_TITLE = 400, 20_000, 400
WEB_LINK = re.compile(r"https?://[^\s\ud800-\udfff][^\ud800-\udfff]*", re.IGNORECASE)


def view_data(result: Result) -> dict[str, Any]:
    share = PAGE_CHARACTERS // max(len(result.documents), 1)
    length = min(max(share, SHORTEST_TEXT), LONGEST_TEXT)
    shown = [
        Document(_plain(document.title, LONGEST_TITLE), _plain(document.text, length))
        for document in result.documents
    ]
    catalog = result.origin.clusterer.catalog
    return {
        "query": printable(result.query or ""),
        "languages": [catalog.spec(code).name for code in result.languages],
        "titles": [document.title for document in shown],
        "texts": [document.text for document in shown],
        "links": [_link(document.url) for document in result.documents],
        "clusters": [_cluster(cluster, result, shown) for cluster in result.clusters],
        "other": list(result.other),
    }


def _cluster(cluster: Cluster, result: Result, shown: Sequence[Document]) -> dict[str, Any]:
    highlight = result.highlighter(cluster)
    return {
        "label": printable(cluster.label),
        "alternatives": list(map(printable, cluster.alternatives)),
        "documents": cluster.documents,
        "marks": [_marks(shown[i], highlight(shown[i])) for i in cluster.documents],
        "subclusters": [_cluster(child, result, shown) for child in cluster.subclusters],
    }


def _marks(document: Document, spans: list[Span]) -> list[int]:
    """Starts and ends in turn, in code points, with the text counted on from the title's end."""
    marks: list[int] = []
    for field, shift in [("title", 0), ("text", len(document.title))]:
        text, last = getattr(document, field), None
        for _, start, end in sorted(span for span in spans if span.field == field):
            if last is not None and not text[last:start].strip():  # a phrase is one mark
                last = max(last, end)
                marks[-1] = last + shift
            else:
                last = end
                marks += [start + shift, end + shift]
    return marks


def _plain(text: str, length: int) -> str:
    plain = strip_markup(text).strip()
    return printable(plain[:length]) + ("…" if len(plain) > length else "")


def _link(url: str | None) -> str:
    url = (url or "").strip()
    return url if WEB_LINK.fullmatch(url) else ""
