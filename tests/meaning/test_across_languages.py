"""One subject in several languages is one topic, labelled in the main language."""

import re
import zlib

import numpy as np
import pytest

import lingo

EN = [
    "The printer is jammed again",
    "The printer needs toner",
    "The invoice is wrong",
    "The invoice was never sent",
]
DE = [
    "Der Drucker ist sehr laut",
    "Der Drucker ist nicht an",
    "Die Rechnung ist zu hoch",
    "Die Rechnung ist nicht da",
]
PL = [
    "Drukarka jest już stara",
    "Drukarka się nie włącza",
    "Faktura jest błędna",
    "Faktura się nie zgadza",
]
DOGS = ["Der Hund ist sehr müde", "Der Hund ist nicht im Garten"]
SENSES = {"drucker": "printer", "drukarka": "printer", "rechnung": "invoice", "faktura": "invoice"}
NOTE = "The clusters follow the languages; the profile 'semantic' groups across them."


class Polyglot:
    """Knows a few nouns in three languages; other words are faint and unlike one another."""

    def __init__(self):
        self.heard = []

    @lingo.hookimpl
    def lingo_embedders(self):
        return {"polyglot": lambda model: self.embed}

    def embed(self, texts):
        self.heard += texts
        return [sum(map(self.word, re.findall(r"\w+", t.lower()) or [""])) for t in texts]

    def word(self, word):
        sense = SENSES.get(word, word)
        vector = np.random.default_rng(zlib.crc32(sense.encode())).normal(size=256)
        return vector * (3 if sense in ("printer", "invoice", "hund") else 1)


def cluster(texts, settings=None, model=None):
    settings = {"semantic.embedder": "polyglot", **(settings or {})}
    return lingo.Clusterer(settings, plugins=[model or Polyglot()]).cluster(texts)


def topics(result):
    assert not any(each.is_theme for each in result.clusters)
    return {each.label: sorted(each.documents) for each in result.clusters}


@pytest.mark.parametrize("unit", ["text", "word"])
def test_one_subject_is_one_topic_and_english_wins_a_tie(unit):
    found = topics(cluster(DE + EN + PL, {"semantic.unit": unit}))
    assert found == {"Printer": [0, 1, 4, 5, 8, 9], "Invoice": [2, 3, 6, 7, 10, 11]}


def test_labels_are_in_the_main_language():
    result = cluster([*EN, *PL, "Drukarka jest zepsuta", *DE])
    assert set(topics(result)) == {"Drukarka", "Faktura"}


def test_a_topic_without_the_main_language_keeps_its_own_and_joins_no_other():
    more = ["The printer is out of paper", "The invoice was paid", "The invoice is in euros"]
    found = topics(cluster([*DOGS, *EN, *DE, *more]))
    assert set(found) == {"Printer", "Invoice", "Hund"}
    assert found["Hund"] == [0, 1]


def test_a_banned_label_gives_way_in_the_language_that_is_shown():
    result = cluster(DE + EN + PL, {"dictionary.banned_labels.exact": ["printer"]})
    assert "Printer" not in topics(result)


def test_highlights_and_saved_topics_reach_every_language():
    texts = DE + EN + PL
    result = cluster(texts)
    [printer] = [each for each in result.clusters if each.label == "Printer"]
    marked = {
        texts[at][s.start : s.end] for at in printer.documents for s in result.spans(printer, at)
    }
    assert marked == {"printer", "Drucker", "Drukarka"}
    assigned = result.topics().assign(["Der Drucker ist weg", "Faktura się zgubiła"])
    assert [each.label for each in assigned] == ["Printer", "Invoice"]


def test_one_language_with_a_stray_is_not_translated():
    model = Polyglot()
    cluster([*EN, DE[0]], model=model)
    assert "Toner" not in model.heard
    cluster(EN + DE, model=model)
    assert "Toner" in model.heard


def test_words_alone_say_that_clusters_follow_the_languages():
    assert lingo.cluster(EN + DE + PL).notes == (NOTE,)
    assert not cluster(EN + DE + PL).notes


def test_no_note_if_languages_meet():
    lines = ["{} is in the news again", "{} was not there", "{} ist nicht da", "{} ist sehr müde"]
    result = lingo.cluster([line.format(name) for name in ("Merkel", "Obama") for line in lines])
    assert result.languages == {"de": 4, "en": 4}
    assert not result.notes


@pytest.mark.parametrize(("count", "strays"), [(12, 2), (1000, 40)])
def test_no_note_for_strays(count, strays):
    texts = [f"{EN[n % 4]} in room {n}" for n in range(count)]
    result = lingo.cluster(texts + [f"{DE[0]} und der Raum {n} ist zu" for n in range(strays)])
    assert result.languages["de"] == strays
    assert NOTE not in result.notes
