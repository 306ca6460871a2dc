"""Which words of a document tie it to a cluster."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import Any

from lingo.clusters.cluster import Cluster
from lingo.documents import Document, Span
from lingo.pipeline.prepared import Prepared
from lingo.text.compounds import as_terms
from lingo.text.dictionary import Dictionary
from lingo.text.matches import SHOWN_TERMS, Found, spans_of, terms_in
from lingo.text.shared_terms import SharedTerms

KEPT_TERMS = 300_000  # some 30 MB


class Highlights:
    """Finding a text's terms is most of the time of a view, so results on one text share this."""

    def __init__(self, prepared: Prepared) -> None:
        self._prepared, self._room = prepared, KEPT_TERMS
        self._terms: dict[tuple[str, str, str], list[Found]] = {}

    def terms_in(self, document: Document, language: str) -> list[Found]:
        key, toolkit = (document.title, document.text, language), self._prepared.toolkit
        if (found := self._terms.get(key)) is None:
            found = terms_in(document, toolkit.dictionary(language), toolkit.cleaning)
            if len(found) < self._room:
                self._terms[key] = found
                self._room -= len(found) + 1
        return found

    def spans(self, cluster: Cluster, document: Document, language: str) -> list[Span]:
        dictionary = self._prepared.toolkit.dictionary(language)
        found = self.terms_in(document, language)
        named = self._content(dictionary, " ".join(cluster.phrases))
        parts = as_terms((word[0] for word in found), named, dictionary.vocabulary.language)
        found = [(parts.get(word[0], word[0]), *word[1:]) for word in found]
        terms = {word[0] for word in found}
        shown = terms & named
        if not shown - self._content(dictionary, self._prepared.query or ""):
            weights = self._shared_terms(cluster)
            ranked = sorted(terms & weights.keys(), key=lambda term: (-weights[term], term))
            shown = set(ranked[:SHOWN_TERMS])
        return spans_of(found, shown)

    def __reduce__(self) -> tuple[Any, ...]:
        return Highlights, (self._prepared,)

    @cached_property
    def _content(self) -> Callable[[Dictionary, str], set[str]]:
        return cache(Dictionary.content_terms)

    @cached_property
    def _shared_terms(self) -> Callable[[Cluster], dict[str, float]]:
        shared = SharedTerms(self._prepared.text)
        return lru_cache(1000)(lambda cluster: shared(cluster.documents))
