import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from lingo.learning.centroids import centroids
from lingo.learning.correction import correction
from lingo.learning.rows import Rows


def rows_of(seed, dimensions):
    chance = np.random.default_rng(seed)
    words = sparse.csr_array(chance.random((8, 9), np.float32))
    return Rows(words, chance.random((8, dimensions), np.float32))


@given(st.integers(0, 1000), st.sampled_from([0, 3]))
def test_a_member_is_scored_as_if_it_had_been_left_out(seed, dimensions):
    rows, homes = rows_of(seed, dimensions), np.arange(8) % 2
    scores = centroids(rows, homes, np.ones(8), 2).scores
    *without, _ = centroids(rows.only(np.arange(1, 8)), homes[1:], np.ones(7), 2)
    assert np.allclose(scores[0], rows.times(*without)[0], atol=0.01)


def test_the_correction_mends_what_the_scores_got_wrong():
    rows, homes = Rows(sparse.csr_array(np.eye(6, dtype="f")), np.zeros((6, 0))), np.arange(6) % 3
    logits = np.tile([1.0, 0, 0], (6, 1))
    logits += rows.likeness(rows, correction(rows, logits, homes))
    assert logits.argmax(axis=1).tolist() == homes.tolist()
