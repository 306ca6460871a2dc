"""Documents as every stage takes them: with their works, languages, vectors and words."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial
from operator import is_not
from typing import Any, Self

from numpy.typing import ArrayLike

from lingo.core.corpus import Corpus, Floats
from lingo.core.groups import Progress
from lingo.documents import Document
from lingo.duplicates.matching import works_in
from lingo.duplicates.works import NO_WORKS, Works
from lingo.learning.rows import Describer
from lingo.meaning.embedding import corpus_vectors
from lingo.pipeline.toolkit import Toolkit, silent
from lingo.text.analysis import Encoded, analyze
from lingo.text.boilerplate import RECURRING, holders_of_boilerplate, mark_boilerplate
from lingo.text.occurrences import Occurrences
from lingo.text.sites import SITE_NAMES, without_site_name
from lingo.text.weights import warn_of_unread_fields, weigh_fields
from lingo.util.collector import collector_paused

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Prepared:
    toolkit: Toolkit
    documents: Sequence[Document]
    query: str | None
    languages: Sequence[str]
    """The code of each document's language."""
    works: Works = NO_WORKS
    vectors: Floats | None = None
    embedded_as: Sequence[str] = ()
    """The languages that chose the model of the vectors. With none, they are the caller's, and
    Lingo has no model to ask about phrases."""
    _text: Encoded | None = None

    @cached_property
    def text(self) -> Encoded:
        """The words. Sorting into saved topics needs none, so they are read on demand."""
        return self._text or self._read(silent)

    @cached_property
    def corpus(self) -> Corpus:
        """The words as the algorithms take them, with each work counted once."""
        return self.works.counted_once(self.text.corpus, self.text.rows)

    @cached_property
    def occurrences(self) -> Occurrences:
        return Occurrences(self.text, self.toolkit.cleaning)

    def with_words(self, progress: Progress) -> Self:
        """With the words read now, so that `progress` hears of it."""
        if self._text or not self.documents:
            return self
        progress("finding words", 0.0)
        warn_of_unread_fields(self.documents, self.toolkit.profile.text.field_weights)
        return replace(self, _text=self._read(progress))

    def describer(self) -> Describer:
        text, title_weight = self.text, self.toolkit.profile.text.title_weight
        vectors = None if self.vectors is None else corpus_vectors(self.vectors, text.rows)
        return Describer(text.corpus, text.stem_names(), title_weight, vectors)

    def under(self, toolkit: Toolkit) -> Self:
        """With other settings, which must read the text alike."""
        return replace(self, toolkit=toolkit)

    def subset(self, positions: list[int], query: str | None = None) -> Self:
        """Some of the documents, as if there were no others."""
        return replace(
            self,
            documents=[self.documents[position] for position in positions],
            query=query or self.query,
            languages=[self.languages[position] for position in positions],
            works=self.works.among(positions),
            vectors=None if self.vectors is None else self.vectors[positions],
            _text=None,
        )

    def read_alike(self, texts: Sequence[str], languages: Sequence[str]) -> Encoded:
        """Other texts, read as these were."""
        documents = [Document(text=text) for text in texts]
        return Prepared(self.toolkit, documents, self.query, languages).text

    def __reduce__(self) -> tuple[Any, ...]:
        """Without the words, which hold the parts of their languages."""
        return Prepared, tuple(getattr(self, field.name) for field in fields(self)[:-1])

    @collector_paused()
    def _read(self, progress: Progress) -> Encoded:
        def advance(done: float) -> None:
            progress("finding words", 0.3 * done)

        documents = self.works.as_read(self.documents)
        settings, cleaning = self.toolkit.profile.text, self.toolkit.cleaning
        drops = settings.drop_boilerplate
        read = [without_site_name(d) if d.url and drops else d for d in documents]
        text = analyze(read, self.languages, self.toolkit.dictionary, self.query, advance, cleaning)
        if drops:
            text = text._replace(corpus=mark_boilerplate(text.corpus))
            text.ignored[SITE_NAMES] = sum(map(is_not, read, documents))
            text.ignored[RECURRING] = holders_of_boilerplate(text.corpus)
        log.info("Read %d words in %d distinct texts.", len(text.corpus.stems), text.corpus.size)
        return weigh_fields(text, documents, self.languages, settings, cleaning)


def prepare(
    toolkit: Toolkit,
    documents: Sequence[Document],
    query: str | None = None,
    language: str | None = None,
    embeddings: ArrayLike | None = None,
    progress: Progress = silent,
    *,
    works: Works | None = None,
    embedded_as: Sequence[str] = (),
) -> Prepared:
    """The last two are worked out from the documents, unless they are given."""
    works = works or works_in(documents, toolkit.profile)
    read = works.as_read(documents)
    identify = partial(toolkit.identify, language=language or toolkit.profile.language)
    languages = works.for_each_once(identify, read)
    embedded_as = () if embeddings is not None else embedded_as or sorted(set(languages))
    vectors = toolkit.vectors(read, embedded_as, embeddings, progress) if documents else None
    if vectors is not None and works.groups:
        vectors = vectors[works.as_read(range(len(documents)))]
    log.info("Prepared %d documents; %d are duplicates.", len(documents), len(works.firsts()))
    return Prepared(toolkit, documents, query, languages, works, vectors, embedded_as)
