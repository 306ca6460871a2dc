import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lingo
from lingo.core import regions

WORDS = ["cat", "cats", "dog", "Printer", "jam", "the", "of", "IT", "up", "sign", "7", "\n"]
WORDS += ["http://x.y", "<b>", "C++", "&amp;", *".,-é机"]
collections = st.lists(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join), max_size=30)


def cluster(documents, **settings):
    return lingo.cluster(documents, language="en", settings={"clusters": settings})


def partition(result):
    return sorted(sorted(cluster.documents) for cluster in result.clusters)


def check_tree(clusters, within, above=()):
    labels = [cluster.label for cluster in clusters]
    assert len({*labels, *above}) == len(labels) + len(above)
    assert [c.score for c in clusters] == sorted((c.score for c in clusters), reverse=True)
    for cluster in clusters:
        assert 2 <= len(set(cluster.documents)) == len(cluster.documents)
        assert set(cluster.documents) <= within
        assert cluster.document_scores == sorted(cluster.document_scores, reverse=True)
        assert all(0 < score <= 1 for score in cluster.document_scores)
        assert cluster.label not in cluster.alternatives
        assert len(cluster.subclusters) > 1 if cluster.is_theme else len(cluster.phrases) == 1
        check_tree(cluster.subclusters, set(cluster.documents), (*above, cluster.label))


@pytest.mark.filterwarnings("error::RuntimeWarning")
@given(collections, st.sampled_from(["default", "classic"]), st.sampled_from([None, "cat"]))
def test_any_input_gives_a_sound_result(documents, profile, query):
    options = {
        "language": "en",
        "profile": profile,
        "query": query,
        "settings": {"clusters.depth": 3} if profile == "default" else {},
    }
    result = lingo.cluster(documents, **options)
    json.dumps(result.to_dict(), allow_nan=False)
    placed = {position for cluster in result.clusters for position in cluster.documents}
    assert sorted([*placed, *result.other]) == list(range(len(documents)))
    check_tree(result.clusters, placed)
    assert not query or not {c.label for c in result.clusters} & {"Cat", "Cats"}
    backwards = lingo.cluster(documents[::-1], **options)
    assert [(c.label, c.score) for c in backwards.clusters] == [
        (c.label, c.score) for c in result.clusters
    ]
    for cluster in result.clusters:
        for position in cluster.documents:
            spans = result.spans(cluster, position)
            assert spans
            assert all(documents[position][start:end].strip() for _, start, end in spans)


@pytest.mark.parametrize(("count", "topics"), [(60, 2), (100, 7), (600, 20)])
def test_finds_the_number_of_topics(planted, count, topics):
    texts, truth = planted(count, topics)
    expected = [[p for p in range(count) if truth[p] == topic] for topic in range(topics)]
    assert partition(cluster(texts)) == expected


def test_large_input_is_sampled(planted, monkeypatch):
    texts, _ = planted(900, 9)
    whole = partition(cluster(texts))
    monkeypatch.setattr(regions, "SAMPLE", 300)
    assert partition(cluster(texts)) == whole


def test_many_small_unrelated_topics_stay_apart():
    names = ["".join(random.Random(n).choices("bcfgkmnpvz", k=7)) for n in range(75)]
    texts = [f"{names[n // 2]} {names[25 + n]}" for n in range(50)]
    assert partition(cluster(texts)) == [[n, n + 1] for n in range(0, 50, 2)]


def test_granularity(planted):
    texts, _ = planted(300, 4)
    assert len(cluster(texts, granularity=8).clusters) > len(cluster(texts).clusters) == 4


@pytest.mark.parametrize("count", [12, 30, 60])
def test_finer_never_gives_one_lump(planted, count):
    texts, _ = planted(count, 3)
    for granularity in 2, 5, 10:
        assert len(cluster(texts, granularity=granularity).clusters) >= 3


def test_count_size_and_depth(planted):
    texts, _ = planted(400, 4)
    assert len(cluster(texts, max_count=3).clusters) == 3
    assert not cluster(texts, min_size=101).clusters
    assert not any(c.subclusters for c in cluster(texts, depth=1).clusters)
    for depth in 2, 3:
        top = cluster(texts, depth=depth, min_size=5).clusters[0]
        assert min(len(child.documents) for child in top.subclusters) >= 5
        assert any(child.subclusters for child in top.subclusters) == (depth == 3)


def test_a_document_on_two_topics_is_in_both():
    texts = [f"printer {word}" for word in ("jam", "toner", "cable", "noise")]
    texts += [f"refund {word}" for word in ("late", "denied", "form", "policy")]
    texts += ["refund for my printer", "violin lessons"]
    assert partition(cluster(texts)) == [[0, 1, 2, 3, 8], [4, 5, 6, 7, 8]]
    assert sum(8 in members for members in partition(cluster(texts, overlap=False))) == 1
    assert cluster(texts).other == [9]


def test_titles_weigh_more_than_bodies():
    texts = ["printer jam", "printer toner", "refund late", "refund denied"]
    for title, text in ("printer", "refund"), ("refund", "printer"):
        found = cluster([*texts, {"title": title, "text": text}], overlap=False).clusters
        assert [c.label for c in found if 4 in c.documents] == [title.capitalize()]


def test_generic_words_and_verbs_lose_as_labels():
    texts = [
        f"Welcome to the official home page. We repaired the {n} boiler" for n in ("gas", "oil")
    ]
    texts += ["cat food", "cat toy"]
    assert {c.label for c in cluster(texts).clusters} == {"Boiler", "Cat"}


@pytest.mark.parametrize(
    "text",
    ["spam " * 50_000, "x" * 300_000, "a." * 100_000, "<a " * 50_000, "&" + "amp;" * 200_000],
    ids=lambda text: text[:5],
)
def test_degenerate_texts(text):
    assert partition(cluster([text, "cat food", "cat toy"])) == [[1, 2]]


@pytest.mark.parametrize(
    ("name", "query", "expected"),
    [
        ("search-en.json", "jaguar", ["car", "cat", "jacksonville", "atari", "fender|guitar"]),
        ("search-pl.json", "zamek", ["królewski", "krzyżacki", "drzwi", "błyskawiczny", "hotel"]),
    ],
)
def test_examples(examples, name, query, expected):
    labels = [
        c.label.lower() for c in lingo.cluster(lingo.read(examples / name), query=query).clusters
    ]
    assert len(labels) == len(expected)
    for words in expected:
        assert any(word in label for label in labels for word in words.split("|"))
