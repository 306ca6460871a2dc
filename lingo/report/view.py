"""A result as the data that static/view.js shows."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from lingo.clusters.cluster import Cluster
from lingo.documents import Document, Span, input_positions, is_filtered
from lingo.pipeline.findings import Findings
from lingo.report.breakdowns import breakdown_data
from lingo.text.display import plain, shortened, words_beyond
from lingo.util.terminal import printable

# Each budget is shared evenly, so that few documents are whole and many stay quick.
PAGE_CHARACTERS, SHORTEST_TEXT, LONGEST_TEXT, LONGEST_TITLE = 30_000_000, 400, 20_000, 400
MARKED_CHARACTERS = 3_000_000
# The page marks a cluster's later documents with the spellings found in its first ones.
MARKED_DOCUMENTS, FEWEST_MARKED = 400_000, 60

Describe = Callable[[Cluster], dict[str, Any]]


class Viewer:
    """Shows results on the same documents, and does not repeat what they have in common."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._documents = documents
        self._whole = [(printable(plain(d.title)), plain(d.text)) for d in documents]
        self._marks: dict[str, dict[int, list[int]]] = {}

    @cached_property
    def texts(self) -> dict[str, list[str]]:
        """What does not depend on the clusters. `rests` lets the filter find what was cut."""
        length = self._share(PAGE_CHARACTERS)
        return {
            "titles": [shortened(title, LONGEST_TITLE) for title, _ in self._whole],
            "texts": [shortened(text, length) for _, text in self._whole],
            "rests": [
                f"{words_beyond(title, LONGEST_TITLE)} {words_beyond(text, length)}".strip()
                for title, text in self._whole
            ],
            "links": [printable(document.url or "") for document in self._documents],
        }

    def clusters(self, result: Findings, describe: Describe = lambda cluster: {}) -> dict[str, Any]:
        """`describe` gives more keys for each cluster."""
        earlier, self._marks = self._marks, {}
        marked = max(MARKED_DOCUMENTS // max(len(self._whole), 1), FEWEST_MARKED)

        def shown(cluster: Cluster) -> dict[str, Any]:
            known = self._marks.setdefault(cluster.label, earlier.get(cluster.label, {}))
            if missing := [p for p in cluster.documents[:marked] if p not in known]:
                known |= self._highlights(result, cluster, missing)
            return {
                "label": printable(cluster.label),
                "is_theme": cluster.is_theme,
                "phrases": list(map(printable, cluster.phrases)),
                "alternatives": list(map(printable, cluster.alternatives)),
                "documents": cluster.documents,
                "marks": [known[position] for position in cluster.documents[:marked]],
                "subclusters": list(map(shown, cluster.subclusters)),
                "saved_share": cluster.saved_share,
                "is_new": cluster.is_new,
                **describe(cluster),
            }

        catalog = result.prepared.toolkit.catalog
        return {
            "query": printable(result.query or ""),
            "where": printable(result.where),
            "kept": input_positions(result.documents) if is_filtered(result.documents) else [],
            "languages": [catalog.spec(code).name for code in result.languages],
            "clusters": list(map(shown, result.clusters)),
            "other": list(result.other),
            "breakdowns": list(map(breakdown_data, result.breakdowns)),
            "duplicates": {str(at): first for at, first in result.prepared.works.firsts().items()},
        }

    def _highlights(
        self, result: Findings, cluster: Cluster, positions: list[int]
    ) -> dict[int, list[int]]:
        highlight, length = result.highlighter(cluster), self._share(MARKED_CHARACTERS)
        titles, texts = self.texts["titles"], self.texts["texts"]
        starts = {p: Document(titles[p], texts[p][:length]) for p in positions}
        return {position: _marks(start, highlight(start)) for position, start in starts.items()}

    def _share(self, characters: int) -> int:
        return min(max(characters // max(len(self._whole), 1), SHORTEST_TEXT), LONGEST_TEXT)


def _marks(document: Document, spans: list[Span]) -> list[int]:
    """Starts and ends in turn, in code points, with the text counted on from the title's end."""
    marks: list[int] = []
    for field, shift in [("title", 0), ("text", len(document.title))]:
        text, last = getattr(document, field), None
        for _, start, end in sorted(span for span in spans if span.field == field):
            if last is not None and not text[last:start].strip(" "):  # a phrase is one mark
                last = max(last, end)
                marks[-1] = last + shift
            else:
                last = end
                marks += [start + shift, end + shift]
    return marks
