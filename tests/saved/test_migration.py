"""The files here were saved, and the answers given, by Lingo 0.1."""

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
    assert json.loads(again.read_bytes())["version"] == 2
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
