"""A result as the data that static/view.js shows."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from lingo.clusters.cluster import Cluster
from lingo.documents import Document, Span, input_positions, is_filtered
from lingo.pipeline.findings import Findings
from lingo.report.breakdowns import breakdowns_data
from lingo.report.overview import overview_data
from lingo.report.texts import share_of, texts_data
from lingo.summary.choosing import summarize
from lingo.summary.reading import Reading
from lingo.util.terminal import printable

MARKED_CHARACTERS = 3_000_000
# The page marks a cluster's later documents with the spellings found in its first ones.
MARKED_DOCUMENTS, FEWEST_MARKED = 400_000, 60
KEPT_LABELS = 10_000

Describe = Callable[[Cluster], dict[str, Any]]


class Viewer:
    """Shows results on the documents of the `first`, and does not repeat what they share."""

    def __init__(self, first: Findings, fields: Sequence[str]) -> None:
        self.texts = texts_data(first.documents, fields)
        """What does not depend on the clusters."""
        self._count, self._reading = len(first.documents), Reading(first)
        self._marks = lru_cache(KEPT_LABELS)(lambda label: dict[int, list[int]]())
        self._last: dict[int, tuple[Cluster, Raw]] = {}
        """Each cluster of the last result, by identity. An edit leaves most as they are."""

    def clusters(self, result: Findings, describe: Describe = lambda cluster: {}) -> dict[str, Any]:
        """`describe` gives more keys for each cluster."""
        earlier, self._last = self._last, {}
        marked = max(MARKED_DOCUMENTS // max(self._count, 1), FEWEST_MARKED)

        def shown(cluster: Cluster) -> dict[str, Any]:
            known = self._marks(cluster.label)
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
                "typed": cluster.typed,
                **describe(cluster),
            }

        for top in result.clusters:
            self._last[id(top)] = earlier.get(id(top)) or (top, Raw(encode(shown(top))))
        catalog = result.prepared.toolkit.catalog
        return {
            "query": printable(result.query or ""),
            "where": printable(result.where),
            "kept": input_positions(result.documents) if is_filtered(result.documents) else [],
            "languages": [catalog.spec(code).name for code in result.languages],
            "clusters": [encoded for _, encoded in self._last.values()],
            "other": list(result.other),
            "overview": overview_data(summarize(result, self._reading)),
            "breakdowns": breakdowns_data(result, self._reading),
            "duplicates": {str(at): first for at, first in result.prepared.works.firsts().items()},
        }

    def _highlights(
        self, result: Findings, cluster: Cluster, positions: list[int]
    ) -> dict[int, list[int]]:
        highlight, length = result.highlighter(cluster), share_of(MARKED_CHARACTERS, self._count)
        titles, texts = self.texts["titles"], self.texts["texts"]
        starts = {p: Document(titles[p], texts[p][:length]) for p in positions}
        return {position: _marks(start, highlight(start)) for position, start in starts.items()}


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
