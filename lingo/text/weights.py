"""What the words of each field of a record weigh."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Flag, Ints
from lingo.documents import PARAGRAPH, Document, as_text, lookup
from lingo.errors import warn
from lingo.profile.text import TextSettings
from lingo.text.analysis import Encoded, analyze
from lingo.text.cleaning import Cleaning
from lingo.text.joining import joined_stems, kept_terms
from lingo.util.filler import without_filler
from lingo.util.headings import keys_for


def weigh_fields(
    analysis: Encoded,
    documents: Sequence[Document],
    languages: Sequence[str],
    settings: TextSettings,
    cleaning: Cleaning,
) -> Encoded:
    """With a weight for each word of the corpus.

    A document's text has its fields joined and cleaned, so each field is read again alone. The uses
    of a term in one document share the weight that it gets from its fields.
    """
    corpus, weights, title_weight = analysis.corpus, settings.field_weights, settings.title_weight
    if not weights or not len(corpus.stems):
        return analysis
    dictionaries = {
        p.dictionary.vocabulary.language.spec.code: p.dictionary for p in analysis.parts
    }
    numbers = {name: number for number, name in enumerate(analysis.stem_names())}
    uses, places, counts = np.unique(
        _keys(corpus.documents, corpus.stems, corpus.flags), return_inverse=True, return_counts=True
    )
    counts = counts * corpus.copies[uses >> 32]
    factors = np.ones(len(uses))
    if cleaning.terms is None:  # a field's words must be joined as they were in the whole text
        cleaning = copy(cleaning)
        cleaning.terms = kept_terms(numbers, set[str]().union(*map(joined_stems, analysis.parts)))
    for name, weight in weights.items():
        fields = [_alone(document, name) for document in documents]
        alone = analyze(
            fields, languages, dictionaries.__getitem__, cleaning=cleaning, roots=list(numbers)
        )
        stems = np.array([numbers.get(stem, -1) for stem in alone.stem_names()], np.int64)
        bounds = alone.corpus.documents.searchsorted(np.arange(alone.corpus.size + 1))
        lengths = np.diff(bounds)[alone.rows]
        words = ranges(bounds[alone.rows], lengths)
        keys = _keys(
            analysis.rows.repeat(lengths),
            stems[alone.corpus.stems[words]],
            alone.corpus.flags[words],
        )
        slots = uses.searchsorted(keys).clip(max=len(uses) - 1)
        shares = (np.bincount(slots[uses[slots] == keys], minlength=len(uses)) / counts).clip(max=1)
        factors += shares * (np.where(uses & 1, weight / title_weight, weight) - 1)
    least = min(1, *weights.values()) / max(1, title_weight)  # two fields can say the same
    return analysis._replace(corpus=replace(corpus, weights=factors.clip(least)[places]))


def weighted_fields(document: Document, names: Iterable[str]) -> dict[str, str]:
    """All that `weigh_fields` needs of a document's record."""
    return {name: _value(document.fields, name) for name in names}


def warn_of_unread_fields(documents: Sequence[Document], names: Iterable[str]) -> None:
    for name in names:
        if documents and all(_alone(document, name) == Document() for document in documents):
            warn(f"text.field_weights: '{name}' is not among the fields that are clustered.")


def _alone(document: Document, name: str) -> Document:
    """Only what the document's title or text has from one field."""
    value = _value(document.fields, name)
    if not (paragraphs := _paragraphs(value)):
        return Document()
    if paragraphs == _paragraphs(document.title):
        return Document(title=document.title)
    return Document(text=value if paragraphs <= _paragraphs(document.text) else "")


def _value(record: Mapping[str, Any], name: str) -> str:
    return as_text([lookup(record, key) for key in keys_for(name, tuple(record))])


def _paragraphs(text: str) -> set[str]:
    return set(map(without_filler, text.split(PARAGRAPH))) - {""}


def _keys(documents: Ints, stems: Ints, flags: Ints) -> Ints:
    """Negative for a stem of -1."""
    keys: Ints = documents.astype(np.int64) << 32 | stems.astype(np.int64) << 1
    keys |= flags & Flag.TITLE != 0
    return keys
