"""Which words are taken for translations, and what is left of a language in its vectors."""

import numpy as np
import pytest

from lingo.core.corpus import Corpus
from lingo.core.meaning import Meaning, with_meaning
from lingo.core.phrases import find_phrases
from lingo.core.terms import term_matrix
from lingo.core.translation import VOCABULARY, translated, without_accents


def corpus_of(stems, documents):
    flags, copies = np.zeros(len(stems), np.int32), np.ones(documents.max() + 1, np.intp)
    return Corpus(stems, flags, documents, np.arange(stems.max() + 1), copies)


def pairs(count, cosine):
    """Unit vectors of mean zero, of which number n and number `count` + n have this cosine."""
    one, other = np.split(np.eye(count), 2)
    halves = one, cosine * one + (1 - cosine**2) ** 0.5 * other
    return np.concatenate([sign * half for half in halves for sign in (1, -1)])


def joined(count, sense, context):
    """The share of words that are translated, where each is a document."""
    words = np.arange(2 * count)
    corpus = translated(
        corpus_of(words, words),
        words // count,
        pairs(count, context),
        lambda phrases: pairs(count, sense)[[phrase.starts[0] for phrase in phrases]],
    )
    return np.mean(corpus.stems[count:] == corpus.stems[:count])


@pytest.mark.parametrize(
    ("count", "sense", "context", "expected"),
    [
        (2, 0.4, 0.4, 1),
        (2, 0.15, 0.15, 0),
        (2, 1, 0, 0),
        (2, 0, 1, 0),
        (200, 0.4, 0.4, 0),
        (200, 0.7, 0.7, 1),
    ],
)
def test_words_and_documents_must_agree_and_more_so_among_many(count, sense, context, expected):
    assert joined(count, sense, context) == expected


def test_the_model_reads_only_the_commonest_words():
    words, asked = np.arange(4000), []

    def embed(phrases):
        asked.extend(phrases)
        return np.ones((len(phrases), 2))

    translated(corpus_of(words, words // 2000), np.arange(2), np.eye(2), embed)
    assert len(asked) == 2 * VOCABULARY < len(words)


@pytest.mark.parametrize(
    ("unit", "offset", "removed"),
    [("text", 0.2, True), ("text", 0.8, False), ("word", 0.8, True), ("word", 5, False)],
)
def test_a_faint_mean_is_a_language_and_a_strong_one_a_subject(unit, offset, removed):
    vectors = np.array([[1, offset], [-1, offset], [1, -offset], [-1, -offset]])
    left = without_accents(vectors, np.array([0, 0, 1, 1]), unit)[0, 1] / offset
    assert left < 0.2 if removed else left > 0.9


def test_in_several_languages_shared_words_do_not_outweigh_meaning():
    words = np.arange(1200)
    corpus = corpus_of(words % 400, words // 100)
    terms = term_matrix(corpus, find_phrases(corpus, 1, 2), 1)

    def share(languages):
        meaning = Meaning(np.eye(4)[np.arange(12) % 4], 0.5, None, "text", languages)
        return (with_meaning(terms, meaning).matrix.toarray()[:, -12:] ** 2).sum(axis=1).mean()

    assert 0 < share(None) < 0.3
    assert share(np.arange(12) // 6) == pytest.approx(0.5)
