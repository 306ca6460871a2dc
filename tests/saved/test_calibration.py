import random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

import lingo
from lingo.saved.calibration import centroids, thresholds


@given(st.integers(0, 1000), st.sampled_from([0, 3]))
def test_a_member_is_scored_as_if_it_had_been_left_out(seed, dimensions):
    rows = np.random.default_rng(seed).random((8, 9))
    homes = np.arange(8) % 2
    scores = centroids(sparse.csr_array(rows), dimensions, homes, 2)[1]
    without = centroids(sparse.csr_array(rows[1:]), dimensions, homes[1:], 2)[0]
    assert np.isclose(scores[0], (rows[0] @ without)[0])


def test_a_tight_topic_asks_more_than_a_loose_one_but_misses_no_usual_member():
    homes = np.arange(200) % 2
    tight, loose = thresholds(np.where(homes, 0.3, 0.8), homes, np.zeros(2))
    assert 0.8 * 0.6 > tight > 2 * loose


def test_most_members_would_pass_and_more_where_others_are_left_out_anyway():
    scores = np.linspace(0.1, 0.9, 100)
    [least] = thresholds(scores, np.zeros(100, int), np.zeros(1))
    assert (scores >= least).sum() == 84
    [least] = thresholds(scores, np.zeros(100, int), np.zeros(1), unplaced=0.04)
    assert (scores >= least).sum() == 88


def test_a_few_picked_documents_take_none_that_shares_only_a_stray_word(planted):
    texts = planted(400, 4)[0]
    picked = [f"violin bow {text}" for text in planted(3, 4, seed=1)[0]]
    topics = lingo.cluster(texts + picked, language="en").create("Violin").topics()
    strays = [" ".join(text.split()[2:5]) for text in picked]
    found = topics.compare([*planted(400, 4, seed=2)[0], *strays, "violin bow"])
    assert next(c.documents for c in found.clusters if c.label == "Violin") == [403]


def test_one_common_word_does_not_make_a_match():
    chance = random.Random(0)
    kinds = [("card", "pin reset keypad digits"), ("parcel", "courier depot label tracking")]
    texts = [f"{n} {' '.join(chance.sample(w.split(), 2))}" for n, w in kinds for _ in range(40)]
    topics = lingo.cluster(texts, language="en", settings={"clusters.max_count": 2}).topics()
    found = topics.assign(["card keypad broken", "card stolen from wallet on holiday abroad"])
    assert [label is not None for label, _ in found] == [True, False]


def test_stop_words_help_a_match_but_make_none():
    texts = ["how do i reset my pin", "how to reset a code", "i reset my key, how do i undo it"]
    texts += [f"parcel {w}" for w in ("lost", "wet", "late")]
    topics = lingo.cluster(texts, language="en").topics()
    usual, bare = topics.scores(["how do i reset my violin", "reset violin"]).max(axis=1)
    assert usual > 1.2 * bare
    assert topics.assign(["how do i", "how do i tune my violin"]) == [(None, 0)] * 2
