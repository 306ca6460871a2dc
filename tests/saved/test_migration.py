"""The files here were saved, and the answers given, by the Lingo of their time."""

import json
from pathlib import Path

import pytest

import lingo

HERE = Path(__file__).parent
POLISH = ["brak hasla", "hasło wygasło", "w mieście korki", "drukarkowy tusz", "miasta"]
PASSWORD, PRINTER, CITY = (("Hasło", 0.6483), ("Drukarka", 0.6483), ("Miasto", 0.6483))
ANSWERS = {
    "stempel": [(None, 0.0), PASSWORD, (None, 0.0), PRINTER, ("Miasto", 1.0)],
    "morfeusz": [(None, 0.0), PASSWORD, CITY, PRINTER, ("Miasto", 1.0)],
}


@pytest.mark.parametrize("stemmer", ANSWERS)
def test_version_1_assigns_as_it_did_even_when_saved_again(stemmer, tmp_path):
    if stemmer == "morfeusz":
        pytest.importorskip("morfeusz2")
    topics = lingo.Topics.load(HERE / f"topics-v1-{stemmer}.json")
    assert topics.assign(POLISH) == ANSWERS[stemmer]
    topics.save(again := tmp_path / "again.json")
    assert json.loads(again.read_bytes())["version"] == 3
    assert lingo.Topics.load(again).assign(POLISH) == ANSWERS[stemmer]


def test_a_language_that_version_1_does_not_list_keeps_its_stemmer():
    catalog = lingo.Topics.load(HERE / "topics-v1.json").clusterer.catalog
    assert catalog.get("pl").parts["stemmer"] == "stempel"


def test_new_topics_record_the_stemmer_that_the_platform_chose(tmp_path):
    texts = ["zmiana hasła", "nowe hasło", "drukarka stoi", "naprawa drukarki"]
    lingo.cluster(texts, language="pl").topics().save(path := tmp_path / "topics.json")
    stemmer = json.loads(path.read_bytes())["languages"]["pl"]["stemmer"]
    assert stemmer in ("morfeusz-unaccented", "stempel-unaccented")
    assert lingo.Topics.load(path).assign(["brak hasla"])[0].label == "Hasło"


def test_shares_from_version_1_are_called_rough_until_they_are_counted():
    result = lingo.Topics.load(HERE / "topics-v1.json").compare(["printer", "violin"])
    assert [cluster.saved_share for cluster in result.clusters] == [3 / 7, 4 / 7]
    assert "rough" in result.notes[0]
    again = result.topics().compare(["printer"])
    assert ([cluster.saved_share for cluster in again.clusters], again.notes) == ([0.5, 0], ())


def test_version_1_keeps_the_terms_that_its_stop_words_missed(tmp_path):
    topics = {"ACME": [0], "Mail": [1, 2]}
    old = {
        "format": "lingo-topics",
        "version": 1,
        "profile": {"version": 1, "dictionary": {"stop_words": ["acme", "e-mail"]}},
        "languages": {"en": {"stemmer": "english"}},
        "threshold": 0.3,
        "dimensions": 0,
        "topics": [
            {
                "label": label,
                "size": 2,
                "prototypes": [{"features": at, "weights": [0.7] * len(at), "vector": []}],
            }
            for label, at in topics.items()
        ],
        "features": {
            "stems": ["ACME", "e", "mail"],
            "pairs": [],
            "weights": [1, 1, 1],
            "unknown_weight": 1,
        },
    }
    (tmp_path / "old.json").write_text(json.dumps(old))
    found = lingo.Topics.load(tmp_path / "old.json").assign(["ACME violin", "e-mail late"])
    assert [label for label, _ in found] == list(topics)


def test_new_topics_stop_them():
    texts = ["ACME e-mail printer toner", "ACME e-mail printer jam", "mail late", "mail lost"]
    result = lingo.cluster(texts, settings={"dictionary.stop_words": ["acme", "e-mail"]})
    assert result.topics().assign(["ACME", "e-mail"]) == [(None, 0), (None, 0)]


def test_version_2_assigns_as_it_did_even_when_saved_again(tmp_path):
    texts = ["printer jam", "late refund", "my password", "lost parcel", "violin", "printer parcel"]
    labels = ["Printer", "Accounts", "Accounts", "Parcel", None, "Printer"]
    answers = list(zip(labels, [0.6415, 0.6415, 1, 0.5773, 0, 0.6415], strict=True))
    topics = lingo.Topics.load(HERE / "topics-v2.json")
    assert (topics.assign(texts), topics.themes) == (answers, {})
    topics.save(again := tmp_path / "again.json")
    assert json.loads(again.read_bytes())["version"] == 3
    assert lingo.Topics.load(again).assign(texts) == answers
