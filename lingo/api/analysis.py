"""What Lingo learns about a collection, open to questions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from lingo.analysis.axes import concept_axes
from lingo.analysis.key_phrases import KeyPhrases, Ranked
from lingo.analysis.likeness import Likeness
from lingo.api.result import Result
from lingo.core.corpus import Floats
from lingo.core.graph import unit_length
from lingo.core.groups import Progress
from lingo.core.phrases import Phrase
from lingo.core.topics import Model
from lingo.documents import Document, Span
from lingo.errors import InputError, ProfileError
from lingo.io.intake import Intake
from lingo.pipeline.highlights import Highlights
from lingo.pipeline.prepared import Prepared, prepare
from lingo.pipeline.stages import LATE_SECTIONS, learn_model, run
from lingo.pipeline.toolkit import silent
from lingo.text.matches import phrase_spans
from lingo.text.positions import Copies, hyphenated
from lingo.text.spelling import Speller
from lingo.util.headings import distinct
from lingo.util.threads import one_blas_thread

CONCEPT_PHRASES, CONCEPT_DOCUMENTS = 5, 10


@dataclass(frozen=True, slots=True)
class KeyPhrase:
    """A phrase that says what a document or the collection is about."""

    text: str
    """In its base form."""
    score: float
    count: int
    """How often it occurs there, in any form; a work's duplicates add nothing."""
    documents: list[int] = field(repr=False, hash=False)
    """The positions of the documents that those occurrences are in."""
    stems: tuple[str, ...] = field(repr=False)

    def __str__(self) -> str:
        return self.text


class Concept(NamedTuple):
    """A singular vector of the term matrix, by what lies nearest to it."""

    phrases: list[str]
    strength: float
    """Its share of all concepts."""
    documents: list[int]


class Match(NamedTuple):
    position: int
    score: float


class Analysis:
    """A collection whose text has been read. All else is worked out when it is first asked for."""

    def __init__(
        self, intake: Intake, prepared: Prepared, language: str | None, progress: Progress = silent
    ) -> None:
        self._intake, self._language, self.documents = intake, language, intake.documents
        self._prepared = prepared.with_words(progress)
        self._highlights = Highlights(self._prepared)
        self._learnt: Model | None = None
        progress("done", 1.0)

    def cluster(
        self, *, settings: Mapping[str, Any] | None = None, progress: Progress | None = None
    ) -> Result:
        """What `lingo.cluster` gives. Only the stages that `settings` affect are run again."""
        prepared, progress = self._prepared, progress or silent
        toolkit = prepared.toolkit.with_settings(settings or {})
        old, new = prepared.toolkit.profile, toolkit.profile
        changed = {key for key in old.__struct_fields__ if getattr(old, key) != getattr(new, key)}
        if "fields" in changed:
            raise ProfileError("fields: an analysis has its text; give these to lingo.analyze.")
        if not self.documents or changed - LATE_SECTIONS:
            vectors = None if prepared.embedded_as else prepared.vectors
            again = prepare(
                toolkit, self.documents, prepared.query, self._language, vectors, progress
            )
            return Result.of(run(again, progress), self._intake)
        model = self._model(progress) if new.algorithm == "topics" else None
        found = run(prepared.under(toolkit), progress, model)
        return Result.of(found, self._intake, highlights=self._highlights)

    def key_phrases(self, count: int = 20, *, document: int | None = None) -> list[KeyPhrase]:
        """Of the collection, or of the document at a position; best first."""
        _check_count(count)
        if document is not None:
            row = self._row(document)
            ranked = self._key_phrases.of_document(row)
        else:
            ranked = self._key_phrases.of_corpus() if self.documents else iter(())
        return list(islice(filter(None, (self._key_phrase(r, document) for r in ranked)), count))

    def spans(self, phrase: KeyPhrase, position: int) -> list[Span]:
        """Where `phrase` stands, in any form, in the original text of a document."""
        self._row(position)
        document, language = self.documents[position], self._prepared.languages[position]
        return phrase_spans(document, self._highlights.terms_in(document, language), phrase.stems)

    @property
    def terms(self) -> list[str]:
        """The words and phrases that two distinct documents share: the columns of `matrix`."""
        return self._table[0]

    @property
    def matrix(self) -> sparse.csr_array:
        """Documents by terms: tf-idf rows of unit length, or empty."""
        return self._table[1]

    @one_blas_thread()
    def concepts(self, count: int = 5) -> list[Concept]:
        """The strongest concepts of the SVD, or as many as there are."""
        _check_count(count)
        if not self.documents:
            return []
        model, rows = self._model(), self._prepared.text.rows
        candidates, concepts = model.grower.namer.candidates, []
        for share, nearest, cosines in islice(concept_axes(model.terms, candidates.fitness), count):
            phrases: list[str] = []
            said: set[int] = set()
            for candidate, words in zip(nearest.tolist(), candidates.words(nearest), strict=True):
                if not words <= said and (text := self._spell(candidates.phrase(candidate))):
                    phrases.append(text)
                    said |= words
                if len(phrases) == CONCEPT_PHRASES:
                    break
            documents = [match.position for match in _best(cosines[rows], CONCEPT_DOCUMENTS)]
            concepts.append(Concept(phrases, round(share, 4), documents))
        return concepts

    @one_blas_thread()
    def similar(self, position_or_text: int | str, count: int = 10) -> list[Match]:
        """The documents most like a text, or like the one at a position, which is left out."""
        _check_count(count)
        prepared = self._prepared
        if isinstance(position_or_text, str):
            return _best(self._likeness_to(position_or_text), count) if self.documents else []
        row = self._row(position_or_text)
        scores = self._likeness.to_document(row)[prepared.text.rows]
        if prepared.vectors is not None:
            scores = (scores + prepared.vectors @ prepared.vectors[position_or_text]) / 2
        scores[position_or_text] = 0
        return _best(scores, count)

    def __repr__(self) -> str:
        return f"<Analysis of {len(self.documents)} documents>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Analysis, (self._intake, self._prepared, self._language)

    def _model(self, progress: Progress = silent) -> Model:
        self._learnt = self._learnt or learn_model(self._prepared, progress)
        return self._learnt

    def _row(self, position: int) -> int:
        if not isinstance(position, Integral) or not 0 <= position < len(self.documents):
            raise InputError(f"There is no document at position {position!r}.")
        return self._prepared.text.rows.item(position)

    def _key_phrase(self, ranked: Ranked, position: int | None) -> KeyPhrase | None:
        phrase, score, starts = ranked
        if not (text := self._spell(phrase)):
            return None
        if position is None:
            rows = self._prepared.corpus.documents[starts]
            count = int(self._prepared.corpus.copies[rows].sum())
            documents = sorted(self._copies.positions(np.unique(rows)))
        else:
            count, documents = len(starts), [int(position)]
        return KeyPhrase(text, round(score, 4), count, documents, self._stems(phrase))

    def _stems(self, phrase: Phrase) -> tuple[str, ...]:
        start, names = phrase.starts.item(0), self._stem_names
        stems = self._prepared.text.corpus.stems[start : start + phrase.length]
        return tuple([names[stem] for stem in stems.tolist()])

    def _likeness_to(self, text: str) -> Floats:
        """A short text does not show its language, so it is read in each of the collection's."""
        prepared, numbers = self._prepared, self._stem_numbers
        readings = [prepared.read_alike([text], [code]) for code in self._languages]
        scores = np.zeros(prepared.text.corpus.size)
        for reading in readings:
            known = np.array([numbers.get(name, -1) for name in reading.stem_names()], np.intp)
            stems = known[reading.corpus.stems]
            scores = np.maximum(scores, self._likeness.to_stems(stems[stems >= 0]))
        scores = scores[prepared.text.rows]
        if prepared.vectors is None or not prepared.embedded_as or not text.strip():
            return scores
        vectors = prepared.toolkit.vectors([Document(text=text)], prepared.embedded_as, None)
        return scores if vectors is None else (scores + prepared.vectors @ vectors[0]) / 2

    @cached_property
    def _table(self) -> tuple[list[str], sparse.csr_array]:
        if not self.documents:
            return [], sparse.csr_array((0, 0), dtype=np.float32)
        model = self._model()
        candidates = model.grower.namer.candidates
        matrix = (model.terms.matrix * model.terms.own).tocsr()[:, : len(model.terms.phrases)]
        names = {}
        for column in matrix.sum(axis=0).nonzero()[0].tolist():  # the query weighs nothing
            phrase = candidates.phrase(column)
            names[column] = (self._spell(phrase) or " ".join(self._stems(phrase))).lower()
        columns = sorted(names, key=names.__getitem__)
        matrix = unit_length(matrix[:, columns])[self._prepared.text.rows].sorted_indices()
        # scikit-learn's solvers take only 32-bit indices.
        arrays = matrix.data, matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
        return distinct(map(names.__getitem__, columns)), sparse.csr_array(arrays, matrix.shape)

    @cached_property
    def _key_phrases(self) -> KeyPhrases:
        profile, text = self._prepared.toolkit.profile, self._prepared.text
        joined = np.concatenate(list(map(hyphenated, text.parts)))
        return KeyPhrases(text.corpus, joined, profile.labels.max_words, profile.text.title_weight)

    @cached_property
    def _likeness(self) -> Likeness:
        title_weight = self._prepared.toolkit.profile.text.title_weight
        return Likeness(self._prepared.text.corpus, title_weight)

    @cached_property
    def _spell(self) -> Callable[[Phrase], str | None]:
        return Speller(self._prepared.text).label

    @cached_property
    def _copies(self) -> Copies:
        return Copies(self._prepared.text)

    @cached_property
    def _languages(self) -> set[str]:
        return set(self._prepared.languages)

    @cached_property
    def _stem_names(self) -> list[str]:
        return self._prepared.text.stem_names()

    @cached_property
    def _stem_numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self._stem_names)}


def _check_count(count: int) -> None:
    if not isinstance(count, Integral) or count < 0:
        raise InputError(f"A count is a whole number from 0 up, not {count!r}.")


def _best(scores: Floats, count: int) -> list[Match]:
    scores = scores.astype(float).round(4)
    found = (scores > 0).nonzero()[0]
    found = found[(-scores[found]).argsort(kind="stable")[:count]]
    return list(map(Match, found.tolist(), scores[found].tolist()))
