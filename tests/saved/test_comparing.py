import pickle
import random

import pytest

import lingo

MARCH = ["printer jam", "printer toner", "printer cable", "refund late", "refund denied"]
MARCH += ["password reset", "password expired", "violin"]
APRIL = ["refund missing", "parcel lost", "my refund", "parcel damaged", "printer", "parcel wet"]
APRIL += ["voucher code", "voucher invalid", "cello", "refund twice"]


@pytest.fixture(scope="module")
def topics():
    return lingo.cluster(MARCH, language="en").topics()


def members(result):
    return {cluster.label: sorted(cluster.documents) for cluster in result.clusters}


def test_each_topic_is_a_cluster_that_knows_its_saved_share(topics):
    result = topics.compare(iter(APRIL))
    assert members(result) == {"Printer": [4], "Refund": [0, 2, 9], "Password": []}
    shares = {c["label"]: c["saved_share"] for c in result.to_dict()["clusters"]}
    assert shares == {"Printer": 3 / 8, "Refund": 2 / 8, "Password": 2 / 8}
    assert result.other == [1, 3, 5, 6, 7, 8]
    assert pickle.loads(pickle.dumps(result)) == result


def test_discovering_clusters_only_what_fits_no_topic(topics):
    result = topics.compare(APRIL, discover=True)
    new = {"Parcel": [1, 3, 5], "Voucher": [6, 7]}
    assert members(result) == members(topics.compare(APRIL)) | new
    assert [cluster.label for cluster in result.clusters if cluster.is_new] == list(new)


@pytest.mark.parametrize("documents", [[], ["printer"], [""]])
def test_there_may_be_nothing_to_discover(topics, documents):
    assert list(members(topics.compare(documents, discover=True))) == topics.labels


def test_a_new_cluster_does_not_take_a_saved_label(topics):
    result = topics.rename("Printer", "Parcel").compare(APRIL, discover=True)
    assert members(result)["Parcel (2)"] == [1, 3, 5]


def test_only_settings_that_leave_assignments_alone_can_change(topics):
    result = topics.with_settings({"clusters.min_size": 3}).compare(APRIL, discover=True)
    assert [cluster.label for cluster in result.clusters if cluster.is_new] == ["Parcel"]
    with pytest.raises(lingo.LingoError, match=r"dictionary\.stop_words cannot change"):
        topics.with_settings({"dictionary.stop_words": ["printer"]})


@pytest.mark.parametrize("seed", range(3))
def test_words_drawn_by_lot_are_no_new_topics(topics, seed):
    chance = random.Random(seed)
    words = [f"w{k}" for k in range(40)]
    texts = [" ".join(chance.sample(words, 4)) for _ in range(100)]
    for old in topics, lingo.categorize(texts, words[:12]).topics():  # which leave many, or few
        result = old.compare(texts, discover=True)
        assert not any(cluster.is_new for cluster in result.clusters)
        assert result.notes == ("No new topics were found.",)


def test_among_many_documents_a_pair_is_no_new_topic(topics):
    known = [f"{MARCH[n % 7]} number {n}" for n in range(150)]
    result = topics.compare(APRIL + known, discover=True)
    assert [cluster.label for cluster in result.clusters if cluster.is_new] == ["Parcel"]


def test_a_few_strays_under_an_old_label_are_no_new_topic(topics):
    known = [f"printer {word}" for word in ("jam", "toner", "cable")] * 4
    result = topics.rename("Printer", "Parcel").compare(APRIL + known, discover=True)
    assert [cluster.label for cluster in result.clusters if cluster.is_new] == ["Voucher"]
