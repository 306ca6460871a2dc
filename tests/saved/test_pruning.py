"""The words that only a deleted topic had go with it."""

import json
import re
from itertools import compress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lingo
from lingo.saved.file import decode_topics

VERSION_1 = Path(__file__).with_name("topics-v1.json")
TEXTS = ["printer jam", "printer toner", "refund late", "refund denied"]
PRIVATE = ["Quillon biopsy result", "Quillon biopsy date"]
LABEL = "Quillon biopsy"


def tells(topics):
    return re.search(rb"quillon|biops", topics.to_bytes(), re.IGNORECASE)


def reopened(topics, folder):
    topics.save(folder / "t.json")
    return lingo.Topics.load(folder / "t.json")


@pytest.mark.parametrize(
    "delete",
    [
        lambda topics: topics.prune([LABEL]),
        lambda topics: topics.prune(min_size=9),
        lambda topics: topics.merge([LABEL, "Refund"], "Desk").prune(["Desk"]),
        lambda topics: topics.compare(TEXTS + PRIVATE).delete(LABEL).topics(),
        lambda topics: topics.compare(TEXTS[:2]).delete(LABEL).create("Jams", [0, 1]).topics(),
    ],
    ids=["by label", "by size", "merged", "in a comparison", "in one that is learnt again"],
)
def test_a_deleted_topic_leaves_no_word(delete, tmp_path):
    lists = {"synonyms": ["biopsy, puncture"], "preferred_labels": [LABEL]}
    topics = lingo.cluster(TEXTS + PRIVATE, settings={"dictionary": lists}).topics()
    topics = reopened(topics, tmp_path)
    assert tells(topics)
    assert not tells(reopened(delete(topics), tmp_path))


def test_nor_does_one_that_was_discovered():
    topics = lingo.cluster(TEXTS).topics().compare(PRIVATE, discover=True).topics()
    assert not tells(topics.prune([LABEL]))
    assert topics.prune(["Printer", "Refund"]).assign(PRIVATE) == topics.assign(PRIVATE)


@pytest.mark.parametrize(
    "options", [{"query": "Quillon"}, {"settings": {"dictionary.stop_words": ["Quillon"]}}]
)
def test_a_word_with_no_weight_goes_only_with_the_last_topic_that_had_it(options):
    result = lingo.cluster([*TEXTS, *PRIVATE, "Quillon refund due"], **options)
    topics = result.create("Mine", [4, 5]).topics()
    pruned = topics.prune(["Mine"])
    assert pruned.assign(["Quillon refund"]) == topics.assign(["Quillon refund"])
    assert not tells(pruned.prune(["Refund"]))


def test_a_word_that_only_counts_against_another_topic_goes_too():
    texts = [*TEXTS, *PRIVATE, "printer, printer, Quillon"]
    topics = lingo.cluster(texts, language="en").create("Mine", [4, 5, 6]).topics()
    assert min(topics.data.topics[topics.labels.index("Printer")].prototypes[0].weights) < 0
    assert not tells(topics.prune(["Mine"]))


def test_parts_of_compounds_and_joined_words_go():
    texts = ["Drucker kaputt", "Drucker laut", "Quillon-Biopsie morgen", "Quillonbiopsie fehlt"]
    topics = lingo.cluster(texts, language="de").create("Mine", [2, 3]).topics()
    assert "quillonbiopsi" in set(topics.data.features.roots) & set(topics.data.features.joined)
    assert not tells(topics.prune(["Mine"]))


def test_a_ban_outlasts_the_topic_that_it_names():
    topics = lingo.cluster(TEXTS + PRIVATE).topics()
    topics = topics.with_settings({"dictionary.banned_labels.exact": [LABEL]}).prune([LABEL])
    assert not tells(topics)
    assert topics.compare(PRIVATE, discover=True).clusters[-1].label in ("Quillon", "Biopsy")


def test_version_1_is_pruned_too(tmp_path):
    topics = lingo.Topics.load(VERSION_1)
    assert b"plotter" not in topics.prune(["Hardware"]).to_bytes()
    pruned = reopened(topics.prune(["Accounts"]), tmp_path)
    assert b"refund" not in pruned.to_bytes()
    assert pruned.assign(["my plotter"]) == topics.assign(["my plotter"])


def test_format_1_keeps_its_lists_until_a_word_goes_and_then_their_meaning(tmp_path):
    old = json.loads(VERSION_1.read_text())
    old["profile"]["dictionary"] |= {"stop_words": ["zebra"], "preferred_labels": ["Printer"]}
    (tmp_path / "old.json").write_text(json.dumps(old))
    topics = lingo.Topics.load(tmp_path / "old.json")
    assert topics.compare(TEXTS).topics().data.profile == topics.data.profile
    pruned = topics.prune(["Accounts"])
    lists = reopened(pruned, tmp_path).clusterer.profile.dictionary
    assert (lists, lists.stop_words) == (pruned.clusterer.profile.dictionary, ())


def test_a_word_that_no_topic_lists_stays_until_its_layer_is_empty():
    """As a query's word is in the files of 0.2.0."""
    topics = lingo.cluster([f"Quillon {text}" for text in TEXTS], query="Quillon").topics()
    data = json.loads(topics.to_bytes())
    for prototype in (topic["prototypes"][0] for topic in data["topics"]):
        prototype["features"] = list(compress(prototype["features"], prototype["weights"]))
        prototype["weights"] = list(filter(None, prototype["weights"]))
    old = lingo.Topics.of(decode_topics(json.dumps(data).encode(), "old"), "old", None)
    pruned = old.prune(["Quillon refund"])
    assert pruned.assign(["Quillon printer"]) == old.assign(["Quillon printer"])
    assert (pruned.data.stems, len(pruned.data.features.pairs)) == ({"printer", "quillon"}, 1)
    assert not tells(pruned.prune(["Quillon printer"]))


@settings(max_examples=10)
@given(st.integers(0, 1000))
def test_the_other_topics_keep_their_members_and_no_further_word(planted, seed):
    documents = planted(200, 5, seed)[0]
    topics = lingo.cluster(documents, language="en").topics()
    gone = topics.labels[seed % len(topics.labels)]
    given = zip(documents, topics.assign(documents), strict=True)
    others = {text: label for text, (label, _) in given if label != gone}
    pruned = topics.prune([gone])
    assert [label for label, _ in pruned.assign(list(others))] == list(others.values())
    assert pruned.data.stems <= set(" ".join(others).split())
