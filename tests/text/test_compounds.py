import json
import random

import pytest

import lingo
from lingo.text.compounds import Splitter

GERMAN = (
    "Druckerpatrone leer | Drucker kaputt | Laserdrucker laut"
    " | Stromrechnung hoch | Rechnung fehlt | Handyrechnung falsch"
)


@pytest.fixture(scope="module")
def clusterer():
    return lingo.Clusterer()


@pytest.mark.parametrize(
    ("code", "texts", "labels"),
    [
        ("auto", GERMAN, "Drucker Rechnung"),
        ("de", GERMAN.lower(), "Drucker Rechnung"),
        (
            "nl",
            "laserprinter stuk | printer traag | kleurenprinter leeg"
            " | energierekening hoog | rekening kwijt | telefoonrekening fout",
            "Printer Rekening",
        ),
        (
            "sv",
            "laserskrivare trasig | skrivare saknas | färgskrivare tom"
            " | telefonfaktura hög | faktura borta | hyresfaktura fel",
            "Skrivare Faktura",
        ),
    ],
)
def test_compounds_join_their_parts(clusterer, code, texts, labels):
    result = clusterer.cluster(texts.split(" | "), language=code)
    found = {cluster.label: sorted(cluster.documents) for cluster in result.clusters}
    assert found == dict(zip(labels.split(), ([0, 1, 2], [3, 4, 5]), strict=True))


@pytest.mark.parametrize(
    ("word", "known", "parts"),
    [
        ("rechnungsnummer", "rechnung nummer", "rechnung nummer"),
        ("autobahn", "auto bahn", "auto bahn"),
        ("kartoffel", "karte", ""),
        ("berechnung", "rechnung", ""),
        ("unterhaltung", "haltung", ""),
    ],
)
def test_parts(clusterer, word, known, parts):
    german = clusterer.catalog.get("de")
    split = Splitter(german, german.stem(known.split()))
    assert split(*german.stem([word])) == german.stem(parts.split())


def test_other_languages_are_left_whole(clusterer):
    texts = ["laserprinter", "printer", "colourprinter", "old cable", "cable lost"]
    assert [c.label for c in clusterer.cluster(texts, language="en").clusters] == ["Cable"]


def test_the_order_of_the_texts_has_no_effect(clusterer):
    texts = GERMAN.split(" | ")
    for seed in range(5):
        random.Random(seed).shuffle(texts)
        clusters = clusterer.cluster(texts, language="de").clusters
        assert len(clusters) == 2
        assert all(c.label.lower() in texts[i].lower() for c in clusters for i in c.documents)


def test_saved_topics_find_the_parts_that_they_stored(clusterer, tmp_path):
    path, new = tmp_path / "topics.json", ["Tintendrucker", "Wasserrechnung"]
    clusterer.cluster(GERMAN.split(" | "), language="de").topics().save(path)
    assert [found.label for found in lingo.Topics.load(path).assign(new)] == ["Drucker", "Rechnung"]

    stored = json.loads(path.read_text(encoding="utf-8"))
    del stored["features"]["roots"]  # as in format 1
    path.write_text(json.dumps(stored), encoding="utf-8")
    found = lingo.Topics.load(path).assign([*new, "Drucker"])
    assert [each.label for each in found] == [None, None, "Drucker"]


def test_spans_mark_the_compound(clusterer):
    result = clusterer.cluster(GERMAN.split(" | "), language="de")
    (printers,) = (cluster for cluster in result.clusters if cluster.label == "Drucker")
    assert result.spans(printers, 2) == [("text", 0, len("Laserdrucker"))]
