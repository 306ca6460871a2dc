import numpy as np
import pytest
from scipy import sparse

from lingo.core.meaning import FEW_TERMS, Meaning, with_meaning
from lingo.core.terms import Terms


def linked(size, terms, weight, dimensions=8, unit="text"):
    words = sparse.csr_array(np.ones((size, terms), np.float32))
    vectors = np.random.default_rng(0).normal(size=(size, dimensions)).astype(np.float32)
    plain = Terms(words, np.arange(terms), np.full(size, terms**0.5), 1.0, np.ones(terms))
    return with_meaning(plain, Meaning(vectors, weight, None, unit))


def landmark_columns(size, terms, weight):
    return linked(size, terms, weight).matrix[:, terms:]


def share(terms, weight):
    return landmark_columns(30, terms, weight).power(2).sum(axis=1).mean()


def test_the_share_of_meaning_falls_as_texts_share_more_words():
    assert share(3, 0.3) > share(FEW_TERMS, 0.3) == pytest.approx(0.3, abs=0.01)
    assert share(200, 0.3) < 0.1
    assert (share(200, 0), share(200, 1)) == pytest.approx((0, 1), abs=0.02)


def test_a_large_collection_gives_each_document_few_landmarks():
    assert np.diff(landmark_columns(5000, 1, 0.3).indptr).max() < 30


def test_only_short_texts_are_granted_more_neighbours():
    assert [linked(30, terms, 0.3).neighbours for terms in (1, 8, 50)] == [2, 1.5, 1]


def test_the_nearest_of_strangers_are_not_linked():
    assert not linked(30, 3, 0.3, dimensions=400).matrix[:, 3:].sum()
    texts, words = (linked(50, 3, 0.3, 36, unit).matrix[:, 3:].sum() for unit in ("text", "word"))
    assert words < texts / 2


def test_among_few_documents_a_fainter_nearness_counts():
    few, many = (linked(size, 3, 0.3, 100).matrix[:, 3:].sum(axis=1).mean() for size in (20, 50))
    assert few > 2 * many


def test_a_document_is_near_only_a_few_landmarks_and_the_nearest_count_most():
    row = landmark_columns(400, 1, 0.3)[[0]].data
    assert len(row) < 60
    assert row.max() > 3 * row.min()


def test_all_landmarks_on_a_documents_own_topic_count_alike():
    row = linked(400, 1, 0.3, dimensions=3).matrix[[0], 1:].data
    assert row.max() == pytest.approx(row.min())
