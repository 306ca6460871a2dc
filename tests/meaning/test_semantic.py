import json
import os
import sys

import numpy as np
import pytest

import lingo
from lingo.server.topics import opened_topics

# Half of each subject's texts share a word, and the others only their meaning.
THEMES = [
    line.split("|")
    for line in (
        "walking the dog|a dog needs training|my dog barks|terriers shed|kennel|poodle grooming",
        "sourdough bread|bread with rye|oven for bread|kneading dough|yeast starter|a loaf",
        "tuning a guitar|guitar chords|guitar lessons|violin strings|drum practice|the flute",
    )
]
TEXTS = [text for theme in THEMES for text in theme]
EXPECTED = [list(range(start, start + 6)) for start in (0, 6, 12)]
VECTORS = np.eye(3, 16).repeat(6, axis=0) + np.random.default_rng(0).normal(0, 0.1, (18, 16))


def partition(result):
    return sorted(sorted(cluster.documents) for cluster in result.clusters)


class Lookup:
    def __init__(self):
        self.models = []

    @lingo.hookimpl
    def lingo_embedders(self):
        return {"lookup": self.load}

    def load(self, model):
        self.models.append(model)
        return lambda texts: [
            VECTORS[[t.lower() in known for known in TEXTS]].mean(axis=0) for t in texts
        ]


@pytest.mark.parametrize("profile", ["default", "semantic"])
def test_the_callers_vectors_need_no_extra(profile, monkeypatch):
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    result = lingo.cluster(TEXTS, profile=profile, embeddings=VECTORS)
    assert partition(result) == EXPECTED
    assert {cluster.label for cluster in result.clusters} == {"Dog", "Bread", "Guitar"}
    backwards = lingo.cluster(TEXTS[::-1], profile=profile, embeddings=VECTORS[::-1])
    assert [c.score for c in backwards.clusters] == [c.score for c in result.clusters]


def test_a_group_that_cannot_be_named_is_not_shown():
    texts = [text for theme in THEMES for text in theme[2:]]
    result = lingo.cluster(texts, embeddings=VECTORS.reshape(3, 6, 16)[:, 2:].reshape(12, 16))
    assert not result.clusters


def test_synonyms_are_one_topic():
    texts = [f"{word}, x{n}{word}" for word in ("cab", "taxi", "refund") for n in range(3)]
    assert len(lingo.cluster(texts).clusters) == 3
    vectors = VECTORS[[0, 1, 2, 3, 4, 5, 6, 7, 8]]
    assert partition(lingo.cluster(texts, embeddings=vectors)) == [list(range(6)), [6, 7, 8]]


def test_an_embedder_is_loaded_once_and_serves_saved_topics(tmp_path):
    plugin = Lookup()
    clusterer = lingo.Clusterer({"semantic.embedder": "lookup"}, plugins=[plugin])
    result = clusterer.cluster(TEXTS, language="en")
    assert partition(result) == partition(clusterer.cluster(TEXTS, language="en")) == EXPECTED
    assert plugin.models == ["sentence-transformers/all-MiniLM-L6-v2"]
    result.topics().save(tmp_path / "t.json")
    assert (
        lingo.Topics.load(tmp_path / "t.json", plugins=[plugin]).assign(["flute"])[0].label
        == "Guitar"
    )


class Listener:
    """Notes the prefixes that it hears."""

    def __init__(self):
        self.prefixes = set()

    @lingo.hookimpl
    def lingo_embedders(self):
        return {"listener": lambda model: self.embed}

    def embed(self, texts):
        parts = [text.rpartition(": ") for text in texts]
        self.prefixes |= {head + colon for head, colon, _ in parts}
        return Lookup().load("")([text for *_, text in parts])

    def clusterer(self, **settings):
        return lingo.Clusterer({"semantic": {"embedder": "listener", **settings}}, plugins=[self])


@pytest.mark.parametrize(
    ("settings", "prefix"),
    [
        ({"model": "intfloat/e5-small-v2"}, "query: "),
        ({"folder": "multilingual-e5-large"}, "query: "),
        ({"model": "intfloat/multilingual-e5-large-instruct"}, ""),
        ({"model": "intfloat/e5-small-v2", "prefix": ""}, ""),
        ({"prefix": "clustering: "}, "clustering: "),
        ({}, ""),
    ],
)
def test_the_prefix(settings, prefix):
    listener = Listener()
    listener.clusterer(**settings).cluster(TEXTS, language="en")
    assert listener.prefixes == {prefix}


@pytest.mark.parametrize("prefix", ["query: ", ""], ids=["new", "older than the setting"])
def test_saved_topics_keep_their_prefix(tmp_path, prefix):
    listener, file = Listener(), tmp_path / "t.json"
    clusterer = listener.clusterer(model="intfloat/e5-small-v2")
    data = json.loads(clusterer.cluster(TEXTS, language="en").topics().to_bytes())
    if not prefix:
        del data["profile"]["semantic"]["prefix"]
    file.write_text(json.dumps(data))
    listener.prefixes.clear()
    lingo.Topics.load(file, plugins=[listener]).assign(["flute"])
    opened_topics("sent", file.read_bytes(), clusterer).assign(["flute"])
    assert listener.prefixes == {prefix}


def test_topics_from_the_callers_vectors_need_vectors():
    topics = lingo.cluster(TEXTS, embeddings=VECTORS).topics()
    assert topics.assign(["cello"], embeddings=VECTORS[-1:])[0].label == "Guitar"
    for wrong in None, VECTORS[:1, :5], VECTORS[:2]:
        with pytest.raises(lingo.LingoError, match="embedding"):
            topics.assign(["cello"], embeddings=wrong)


@pytest.mark.parametrize(
    "wrong", [VECTORS[:5], VECTORS[:, 0], VECTORS * np.nan, [[1], [1, 2]], "text"]
)
def test_bad_vectors(wrong):
    with pytest.raises(lingo.LingoError, match=r"(?i)embedding"):
        lingo.cluster(TEXTS, embeddings=wrong)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("count", [1, 2, 3, 18])
@pytest.mark.parametrize("value", [0, 1])
def test_vectors_that_say_nothing(count, value):
    result = lingo.cluster(TEXTS[:count], embeddings=np.full((count, 4), value))
    assert partition(result) == partition(lingo.cluster(TEXTS[:count]))


def test_topics_that_name_the_torch_embedder_run_without_torch(tmp_path, monkeypatch):
    class Named(Lookup):
        @lingo.hookimpl
        def lingo_embedders(self):
            return {self.name: self.load}

    heavy, light = Named(), Named()
    heavy.name, light.name = "sentence-transformers", "onnx"
    result = lingo.cluster(TEXTS, settings={"semantic.embedder": heavy.name}, plugins=[heavy])
    result.topics().save(tmp_path / "t.json")
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    topics = lingo.Topics.load(tmp_path / "t.json", plugins=[light])
    assert topics.assign(["flute"])[0].label == "Guitar"
    assert light.models == heavy.models


def test_a_note_suggests_meaning_only_where_words_are_few(planted):
    long = planted(60, 3)[0]
    short = [" ".join(text.split()[:3]) for text in long]
    [note] = lingo.cluster(short).notes
    assert "semantic-fast" in note
    assert not lingo.cluster(long).notes
    assert not lingo.cluster(short, embeddings=np.eye(60)).notes


def test_the_missing_extra_gives_its_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    with pytest.raises(lingo.LingoError, match=r"pip install .*\[semantic\]"):
        lingo.Clusterer("semantic").cluster(TEXTS)


@pytest.mark.skipif(
    not os.environ.get("LINGO_TEST_MODELS"), reason="set LINGO_TEST_MODELS=1 to download models"
)
@pytest.mark.parametrize("profile", ["semantic", "semantic-fast"])
def test_the_real_models(profile, tmp_path, monkeypatch):
    monkeypatch.setenv("LINGO_CACHE_DIR", str(tmp_path / "cache"))
    result = lingo.cluster(TEXTS, profile=profile)
    assert partition(result) == EXPECTED
    result.topics().save(tmp_path / "topics.json")
    topics = lingo.Topics.load(tmp_path / "topics.json")
    assert topics.labels[topics.scores(["labrador"]).argmax()] == "Dog"
    found = topics.assign(["a beagle puppy", "piano", "tax return"])  # none has a saved word
    assert [label for label, _ in found] == ["Dog", "Guitar", None]
    polish = ["pies szczeka", "spacer z psem", "szczeniak gryzie", "buda dla jamnika"]
    polish += ["pieczenie chleba", "chleb na zakwasie", "świeże bułki", "mąka i drożdże"]
    dogs, *bread = partition(lingo.cluster(polish, profile=profile))
    assert dogs[:3] == [0, 1, 2] and max(dogs) < 4 <= min(map(min, bread))
    with pytest.raises(lingo.LingoError, match="Cannot load the model"):
        lingo.cluster(TEXTS, profile=profile, settings={"semantic.folder": tmp_path})
