import itertools
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lingo
from lingo.clusters.placement import best_clusters
from lingo.saved.file import decode_topics

VERSION_1 = Path(__file__).with_name("topics-v1.json")
TICKETS = ["printer jam", "printer toner", "printer cable", "refund late", "refund denied"]
TICKETS += ["password reset", "password expired for Zbigniew"]
NEW = ["the printers are on fire", "where is my refund?", "forgot password", "violin", ""]


def labels(topics, documents=NEW):
    return [assignment.label for assignment in topics.assign(documents)]


@pytest.fixture(scope="module")
def topics():
    return lingo.cluster(TICKETS, language="en").topics()


def test_assigns_new_documents(topics):
    assert labels(topics) == ["Printer", "Refund", "Password", None, None]
    assert [score > 0 for _, score in topics.assign(NEW)] == [True, True, True, False, False]


def test_version_1_opens_whole():
    topics = lingo.Topics.load(VERSION_1)
    assert topics.sizes == {"Hardware": 3, "Accounts": 4}
    assert labels(topics, [*NEW, "my plotter"]) == [
        "Hardware",
        "Accounts",
        "Accounts",
        None,
        None,
        "Hardware",
    ]


@pytest.mark.parametrize("profile", ["default", "classic"])
def test_the_original_documents_get_their_own_clusters(planted, jaguars, profile):
    for documents in jaguars, planted(600, 12)[0]:
        result = lingo.cluster(documents, language="en", profile=profile)
        homes = best_clusters(result.clusters, len(documents))
        given = labels(result.topics(), documents)
        agreed = [given[p] == result.clusters[h].label for p, h in enumerate(homes) if h >= 0]
        assert sum(agreed) >= 0.95 * len(agreed)


def test_clusters_with_one_label_stay_apart():
    result = lingo.cluster(TICKETS, language="en")
    twins = replace(result, clusters=[replace(c, label="Printer") for c in result.clusters])
    assert len(set(labels(twins.topics(), NEW[:3]))) == 3


def test_rename_merge_and_prune(topics):
    assert labels(topics.rename("Printer", "Hardware"))[0] == "Hardware"
    merged = topics.merge(["Refund", "Password"], "Accounts")
    assert labels(merged) == ["Printer", "Accounts", "Accounts", None, None]
    assert merged.scores(NEW).shape == (5, 2)
    assert labels(topics.prune(["Refund"]))[:2] == ["Printer", None]
    assert topics.prune(min_size=3).labels == ["Printer"]
    assert labels(topics.prune(min_size=9)) == [None] * 5
    with pytest.raises(lingo.LingoError, match=r"no topic 'Printr'.*'Printer'"):
        topics.rename("Printr", "x")
    with pytest.raises(lingo.LingoError, match="taken"):
        topics.rename("Printer", "Refund")


def test_the_file_is_whole_and_holds_no_rare_word_or_address(tmp_path):
    (tmp_path / "stop.txt").write_text("toner")
    settings = {
        "dictionary.stop_words": [{"file": tmp_path / "stop.txt"}],
        "sources.ours": {"kind": "solr", "url": "http://intranet.example"},
    }
    topics = lingo.cluster(TICKETS, language="en", settings=settings).topics()
    topics.save(tmp_path / "t.json")
    (tmp_path / "stop.txt").unlink()
    assert lingo.Topics.load(tmp_path / "t.json").assign(NEW) == topics.assign(NEW)
    saved = (tmp_path / "t.json").read_text().lower()
    assert "zbigniew" not in saved
    assert "intranet" not in saved


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":1,"profile"', '"version":4,"profile"', "Upgrade Lingo"),
        ('"lingo-topics"', '"other"', "not a topics file"),
        ('"features":[', '"features":[99999,', "damaged"),
        ('"stemmer":"english"', '"stemmer":"custom"', "No plugin has 'custom'"),
    ],
)
def test_a_damaged_or_newer_file(tmp_path, old, new, message):
    (tmp_path / "t.json").write_text(VERSION_1.read_text().replace(old, new))
    with pytest.raises(lingo.LingoError, match=message):
        lingo.Topics.load(tmp_path / "t.json")


@given(st.integers(0, 5000), st.binary(max_size=2))
def test_any_damage_is_harmless_or_named(tmp_path_factory, place, noise):
    data, path = VERSION_1.read_bytes(), tmp_path_factory.getbasetemp() / "damaged.json"
    place %= len(data)
    path.write_bytes(data[:place] + noise + data[place + 1 :])
    try:
        assert len(lingo.Topics.load(path).assign(NEW)) == len(NEW)
    except lingo.LingoError as error:
        assert str(error)


def test_streams_lazily(topics):
    assert next(topics.stream(itertools.repeat("printer"))).label == "Printer"


def test_field_weights_decide_for_new_documents():
    records = [{"summary": ticket, "notes": str(at)} for at, ticket in enumerate(TICKETS)]
    new = [{"summary": "refund", "notes": "printer"}, {"summary": "printer", "notes": "refund"}]
    settings = {"fields.text": ["summary", "notes"], "text.field_weights": {"notes": 4}}
    topics = lingo.cluster(records, language="en", settings=settings).topics()
    assert labels(topics, new) == ["Printer", "Refund"]


def test_topics_from_bytes_may_name_no_file(topics, tmp_path):
    data = decode_topics(topics.to_bytes(), "upload")
    assert labels(lingo.Topics.of(data, "upload", None)) == labels(topics)
    (tmp_path / "p.yaml").write_text("language: en")
    data.profile["extends"] = str(tmp_path / "p.yaml")
    with pytest.raises(lingo.LingoError, match="may not extend"):
        lingo.Topics.of(data, "upload", None)
