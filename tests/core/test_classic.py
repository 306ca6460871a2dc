"""The worked example of the published algorithm."""

import pytest

import lingo
from lingo.core.classic import MAX_DOCUMENTS, singular_vectors, term_matrix

TITLES = [
    "Large Scale Singular Value Computations",
    "Software for the Sparse Singular Value Decomposition",
    "Introduction to Modern Information Retrieval",
    "Linear Algebra for Intelligent Information Retrieval",
    "Matrix Computations",
    "Singular Value Analysis of Cryptograms",
    "Automatic Information Organization",
]


def test_singular_values():
    corpus = lingo.cluster(TITLES, profile="classic").prepared.text.corpus
    values, concepts = singular_vectors(term_matrix(corpus, 1, 2)[0], 0.775)
    assert values == pytest.approx([1.640, 1.561, 1.144, 0.750], abs=1e-3)
    assert concepts.shape[1] == 2


def test_clusters():
    result = lingo.cluster(TITLES, profile="classic")
    assert [(c.label, round(c.score / 3, 2), sorted(c.documents)) for c in result.clusters] == [
        ("Information Retrieval", 0.97, [2, 3, 6]),
        ("Singular Value", 0.92, [0, 1, 5]),
    ]
    assert result.other == [4]


def test_uses_the_original_porter_stemmer():
    documents = ["news today", "new shoes", "cat", "dog"]
    assert len(lingo.cluster(documents, profile="classic", language="en").clusters) == 1
    assert not lingo.cluster(documents, language="en").clusters


def test_refuses_a_collection_too_large_for_a_full_svd():
    with pytest.raises(lingo.LingoError, match="profile 'default'"):
        lingo.cluster([f"w{n}" for n in range(MAX_DOCUMENTS + 1)], profile="classic", language="en")
