"""The rules that weigh terms, documents and mergers, each on its own."""

import numpy as np
from scipy import sparse

from lingo.core.corpus import Corpus, Flag
from lingo.core.graph import Graph
from lingo.core.membership import Topics
from lingo.core.merging import Merges, merge_seeds
from lingo.core.phrases import find_phrases
from lingo.core.terms import term_matrix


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


def test_the_faint_link_of_two_loners_stays_faint():
    matrix = sparse.csr_array(np.array([[1, 0]] * 4 + [[0, 0.01]] * 2, np.float32))
    degrees = Graph(matrix, matrix.T).levelled().degrees
    assert degrees[-1] < degrees[0] / 100


def test_a_topic_of_most_documents_must_be_tighter():
    def joined(rest):
        topics = merge_seeds(np.array([[5, 4, 0], [4, 5, 0], [0, 0, rest]], float), 2).topics
        return topics[0] == topics[1]

    assert (joined(rest=6), joined(rest=20)) == (False, True)


def test_a_document_between_two_topics_joins_the_smaller():
    rows = [[1, 0]] * 12 + [[0, 1]] * 4 + [[0.55, 1]]
    matrix = sparse.csr_array(np.array(rows, np.float32))
    graph, shares = Graph(matrix, matrix.T), np.array([*rows[:-1], [0.5, 0.5]], np.float32)
    merges = Merges(np.arange(2), np.arange(2), np.arange(2), 1.5, np.eye(2))
    assert Topics(graph, shares, matrix.T @ shares, merges).shares[-1].argmax() == 1
