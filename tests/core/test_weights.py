"""The rules that weigh terms, documents and mergers, each on its own."""

from collections import Counter

import numpy as np
import pytest
from scipy import sparse

from lingo.core.affinity import Affinity
from lingo.core.arrays import highest, ordering, recurring
from lingo.core.concepts import concept_space
from lingo.core.corpus import Corpus, Flag
from lingo.core.graph import Graph
from lingo.core.membership import Membership
from lingo.core.merging import joins
from lingo.core.phrases import find_phrases
from lingo.core.terms import FAMILY, term_matrix


def first_row(size, flags):
    """The weights of two words, which half of `size` documents hold."""
    stems = np.repeat([[0, 1], [2, 3]], size // 2, axis=0).ravel()
    marks = np.tile(flags, size) | Flag.RUN_START
    corpus = Corpus(stems, marks, np.arange(size).repeat(2), np.arange(4), np.ones(size, int))
    return term_matrix(corpus, find_phrases(corpus, 1, 2), 1).matrix[[0]].data[:2]


def test_a_verb_weighs_less_than_a_noun():
    noun, verb = first_row(4, [0, Flag.VERB])
    assert verb < noun


def test_a_term_in_thousands_of_documents_weighs_less():
    assert first_row(10_000, [0, 0])[0] < 0.7 * first_row(4, [0, 0])[0]


def test_a_word_without_kin_shares_its_column_with_its_family():
    stems, flags = np.array([0, 1, 0, 2, 1, 2]), np.full(6, Flag.RUN_START)
    corpus = Corpus(stems, flags, np.arange(3).repeat(2), np.array([0, 1, 1]), np.ones(3, int))
    terms = term_matrix(corpus, find_phrases(corpus, 1, 2), 1)
    assert terms.own == pytest.approx([1 / np.hypot(1, FAMILY), 1, 1, 1])
    assert terms.uses == terms.matrix.nnz + 2


@pytest.mark.parametrize("unit", [1, 2**59], ids=["packed", "too large to pack"])
def test_equal_keys_keep_their_order(unit):
    keys = np.random.default_rng(0).integers(0, 5, 60) * unit
    assert ordering(keys).tolist() == keys.argsort(kind="stable").tolist()


@pytest.mark.parametrize("most", range(7))
def test_of_equal_scores_the_earlier_is_higher(most):
    assert highest(np.array([1.0, 3, 1, 3, 2]), most).tolist() == [1, 3, 4, 0, 2][:most]


def test_the_faint_link_of_two_loners_stays_faint():
    matrix = sparse.csr_array(np.array([[1, 0]] * 4 + [[0, 0.01]] * 2, np.float32))
    degrees = Graph(matrix).levelled().degrees
    assert degrees[-1] < degrees[0] / 100


def test_the_closest_groups_join_first_and_pool_their_links():
    links = np.array([[9, 4, 1], [4, 9, 2], [1, 2, 9]], float)
    assert list(joins(links, np.ones(3), 1)) == [(0, 1, 4), (0, 2, 1.5)]


def test_a_document_between_two_regions_joins_the_smaller():
    rows = [[1, 0]] * 12 + [[0, 1]] * 4 + [[0.55, 1]]
    matrix = sparse.csr_array(np.array(rows, np.float32))
    graph, shares = Graph(matrix), np.array([*rows[:-1], [0.5, 0.5]], np.float32)
    assert Membership(graph, shares, 1.5).shares[-1].argmax() == 1


@pytest.mark.parametrize("limit", [50, 10**9], ids=["counted", "sorted"])
def test_recurring_keys(limit):
    keys = np.random.default_rng(0).integers(0, 50, 60)
    found, counts, places = recurring(keys, limit)
    expected = {key: count for key, count in sorted(Counter(keys).items()) if count > 1}
    assert list(zip(found, counts, strict=True)) == list(expected.items())
    assert [found[p] if p >= 0 else None for p in places] == [
        key if key in expected else None for key in keys
    ]


def test_a_term_draws_a_document_to_a_limited_number_of_groups():
    matrix, homes = sparse.csr_array(np.ones((100, 1), np.float32)), np.arange(100) // 2
    affinity = Affinity(matrix, homes, np.full(50, -1), np.zeros(50), np.zeros(50, bool))
    assert len(set(affinity.groups)) < 20


def test_the_number_of_concepts_is_limited():
    matrix = sparse.random_array(
        (400, 300), density=0.05, format="csr", dtype=np.float32, random_state=0
    )
    assert concept_space(Graph(matrix), np.ones(300), 10**5).shape[1] < 100
