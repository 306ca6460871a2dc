"""Topics from a result that was edited, or compared with earlier topics."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lingo
from lingo.clusters.placement import places

MARCH = ["printer jam", "printer toner", "printer cable", "refund late", "refund denied"]
MARCH += ["password reset", "password expired"]
APRIL = ["refund missing", "parcel lost", "my refund", "parcel damaged", "printer", "parcel wet"]
APRIL += ["voucher code", "voucher invalid", "refund to my wallet", "the wallet is empty"]
WORDS = sorted({word for text in MARCH + APRIL for word in text.split()})


def reopened(topics, folder):
    topics.save(folder / "t.json")
    return lingo.Topics.load(folder / "t.json")


def labels(topics, documents):
    return [label for label, _ in topics.assign(documents)]


def left(result):
    found = places(result.clusters, len(result.documents))
    return [place.path[0].label if place.path else None for place in found]


@pytest.fixture(scope="module")
def march():
    return lingo.cluster(MARCH, language="en").topics()


@pytest.fixture(scope="module")
def april(march, tmp_path_factory):
    return reopened(march.compare(APRIL, discover=True).topics(), tmp_path_factory.mktemp("april"))


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join), max_size=8))
def test_added_topics_take_nothing_from_the_old_and_give_them_nothing(march, april, texts):
    for old, new in zip(march.assign(texts), april.assign(texts), strict=True):
        assert new == old if old.label else new.label not in march.labels


def test_topics_grow_month_by_month(march, april, tmp_path):
    assert april.sizes == march.sizes | {"Parcel": 3, "Voucher": 2}
    assert (april.shares["Refund"], april.shares["Password"]) == (0.3, 0)
    texts = ["parcel gone", "invoice wrong", "invoice missing", "password"]
    may = reopened(april.compare(texts, discover=True).topics(), tmp_path)
    assert labels(may, texts) == ["Parcel", "Invoice", "Invoice", "Password"]
    assert may.scores(texts).argmax(axis=1).tolist() == list(
        map(may.labels.index, labels(may, texts))
    )
    assert labels(may.merge(["Refund", "Invoice"]), ["invoice", "refund"]) == ["Refund"] * 2


def test_an_empty_month_leaves_the_shares(march):
    assert march.compare([]).topics().shares == march.shares


def test_added_topics_with_embeddings():
    def vectors(texts):
        return np.array([[word in text for word in WORDS] for text in texts], float)

    old = lingo.cluster(MARCH, language="en", embeddings=vectors(MARCH)).topics()
    result = old.compare(APRIL, discover=True, embeddings=vectors(APRIL))
    assert "Parcel" in left(result)
    found = result.topics().assign(APRIL, embeddings=vectors(APRIL))
    assert [label for label, _ in found] == left(result)


def test_renaming_and_merging_keep_what_saved_topics_know(march):
    result = march.compare(APRIL).rename("Password", "Logins").merge(["Refund", "Printer"])
    assert labels(result.topics(), ["printer", "password", "refund"]) == [
        "Refund",
        "Logins",
        "Refund",
    ]


def test_a_move_out_of_a_saved_topic_is_learnt_and_absent_topics_stay(march):
    result = march.compare(APRIL, discover=True).create("E-purse", [8, 9])
    topics = result.topics()
    assert labels(topics, APRIL) == left(result)
    assert labels(topics, ["password", "printer"]) == ["Password", "Printer"]


@settings(max_examples=10, deadline=None)
@given(st.integers(0, 1000))
def test_documents_stay_where_a_person_left_them(planted, seed):
    documents, chance = planted(300, 8)[0], random.Random(seed)
    result = lingo.cluster(documents, language="en")
    first, second, third, fourth, *_ = chance.sample([c.label for c in result.clusters], 4)
    result = result.rename(first, "Ask Zbigniew, 2nd floor").merge([second, third]).delete(fourth)
    result = result.move(chance.sample(range(300), 10), second)
    result = result.move(chance.sample(range(300), 10), None)
    result = result.create("=Odd <ones>", chance.sample(range(300), 10))
    assert np.mean(np.equal(labels(result.topics(), documents), left(result))) >= 0.95


def test_one_move_among_many_documents_is_learnt(planted):
    documents = planted(600, 6)[0]
    result = lingo.cluster(documents, language="en")
    moved, label = result.clusters[0].documents[-1], result.clusters[1].label
    assert labels(result.move([moved], label).topics(), documents)[moved] == label


@pytest.mark.parametrize(("label", "found"), [("Violins", "Violins"), ("???", None)])
def test_a_typed_topic_of_one_text_keeps_its_label_and_nothing_else(label, found, tmp_path):
    texts = [*MARCH, "violin for Quillon"]
    with pytest.warns(lingo.LingoWarning, match="has one text"):
        topics = reopened(lingo.cluster(texts, language="en").create(label, [7]).topics(), tmp_path)
    assert label in topics.labels
    assert labels(topics, texts)[7] == found
    assert b"quillon" not in topics.to_bytes().lower()


def test_edits_store_no_rare_word():
    texts = [*MARCH, "violin for Quillon", "door code 4821"]
    result = lingo.cluster(texts, language="en").move([7], "Printer").create("Mine", [0, 8])
    saved = result.topics().data
    assert {stem for layer in saved.layers for stem in layer.features.stems} == {
        "printer",
        "refund",
        "password",
    }


def test_one_moved_text_does_not_drag_those_that_read_alike():
    texts = [*MARCH, *(f"printer {name}" for name in ("Ada", "Bo", "Cy", "Di"))]
    result = lingo.cluster(texts, language="en").move([10], "Refund")
    assert labels(result.topics(), texts)[:10] == left(result)[:10]


def test_a_topic_whose_members_share_no_word_gets_no_documents():
    texts = ["violin", "door", "apple", "river", "cloud"]
    topics = lingo.cluster(texts, language="en").create("Mine", [0, 1]).topics()
    assert (topics.labels, labels(topics, texts)) == (["Mine"], [None] * 5)
