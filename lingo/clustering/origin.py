"""What a result was made from, kept so that it can explain itself and give topics."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from lingo.clustering.cluster import Cluster
from lingo.clustering.shared_terms import SharedTerms
from lingo.clustering.toolkit import Toolkit
from lingo.clustering.works.works import NO_WORKS, Works
from lingo.core.corpus import Floats
from lingo.documents import Document, Span
from lingo.text.analysis import Encoded, analyze
from lingo.text.boilerplate import mark_boilerplate
from lingo.text.compounds import as_terms
from lingo.text.dictionary import Dictionary
from lingo.text.matches import SHOWN_TERMS, Found, spans_of, terms_in
from lingo.text.sites import without_site_name
from lingo.text.weights import weigh_fields


class Readings:
    """The terms of texts that were highlighted; finding them is most of the time of a view."""

    def __init__(self) -> None:
        self.terms: dict[tuple[str, str, str], list[Found]] = {}
        self.room = 300_000  # terms; some 30 MB


@dataclass(frozen=True)
class Origin:
    clusterer: Toolkit
    documents: Sequence[Document]
    query: str | None
    library: str | None
    """The data frame library that the documents came from."""
    index: Any
    """The index of their pandas frame or series."""
    languages: Sequence[str]
    """The code of each document's language."""
    vectors: Floats | None
    given_vectors: bool = False
    """They came from the caller, and so from a model that Lingo cannot ask about phrases."""
    topics: Any = None
    """The saved topics that the documents were compared with, if any."""
    works: Works = NO_WORKS
    """The documents that are one work."""

    def analyze(self, progress: Callable[[float], None] = lambda done: None) -> Encoded:
        documents = self.works.as_read(self.documents)
        arguments = documents, self.languages, self.clusterer.dictionary, self.query, progress
        settings, cleaning = self.clusterer.profile.text, self.clusterer.cleaning
        if settings.drop_boilerplate:
            analysis = analyze(*arguments, without_site_name, cleaning)
            analysis = analysis._replace(corpus=mark_boilerplate(analysis.corpus))
        else:
            analysis = analyze(*arguments, cleaning=cleaning)
        return weigh_fields(analysis, documents, self.languages, settings, cleaning)

    @functools.cached_property
    def analysis(self) -> Encoded:
        """Made again on demand, so that a result which is only read stays small."""
        return self.analyze()

    def keep(self, analysis: Encoded) -> None:
        """Spares `analysis` its work."""
        vars(self)["analysis"] = analysis

    def under(self, toolkit: Toolkit) -> "Origin":
        """With other settings, which must read the text alike."""
        changed = replace(self, clusterer=toolkit)
        changed.keep(self.analysis)
        vars(changed)["_readings"] = self._readings
        return changed

    def about(self, documents: Sequence[Document], languages: Sequence[str]) -> "Origin":
        """Other documents, to be read as these were."""
        return replace(self, documents=documents, languages=languages, vectors=None, works=NO_WORKS)

    def terms_in(self, document: Document, language: str) -> list[Found]:
        key, readings = (document.title, document.text, language), self._readings
        if (found := readings.terms.get(key)) is None:
            found = terms_in(document, self.clusterer.dictionary(language), self.clusterer.cleaning)
            if len(found) < readings.room:
                readings.terms[key] = found
                readings.room -= len(found) + 1
        return found

    def spans(self, cluster: Cluster, document: Document, language: str) -> list[Span]:
        dictionary = self.clusterer.dictionary(language)
        found = self.terms_in(document, language)
        named = self._content(dictionary, " ".join(cluster.phrases))
        parts = as_terms((word[0] for word in found), named, dictionary.vocabulary.language)
        found = [(parts.get(word[0], word[0]), *word[1:]) for word in found]
        terms = {word[0] for word in found}
        shown = terms & named
        if not shown - self._content(dictionary, self.query or ""):
            weights = self._shared_terms(cluster)
            ranked = sorted(terms & weights.keys(), key=lambda term: (-weights[term], term))
            shown = set(ranked[:SHOWN_TERMS])
        return spans_of(found, shown)

    def __reduce__(self) -> tuple[Any, ...]:
        return Origin, tuple(getattr(self, field.name) for field in fields(self))  # less its caches

    @functools.cached_property
    def _readings(self) -> Readings:
        return Readings()

    @functools.cached_property
    def _content(self) -> Callable[[Dictionary, str], set[str]]:
        return functools.cache(Dictionary.content_terms)

    @functools.cached_property
    def _shared_terms(self) -> Callable[[Cluster], dict[str, float]]:
        shared = SharedTerms(self.analysis)
        return functools.cache(lambda cluster: shared(cluster.documents))
