"""A work counts once, whichever way it comes in and goes out."""

import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

import lingo

THEMES = {
    "salt marsh": "erosion tide sediment estuary storm creek",
    "barn owl": "nest vole brood pellet roost fledgling",
    "glacier ice": "melt moraine crevasse snow albedo icefall",
}
RNG = random.Random(1)
WORKS = [
    {
        "id": f"{theme[0]}{n}",
        "title": f"The {theme} and its {RNG.choice(words.split())}",
        "text": ", ".join([theme, *RNG.sample(words.split(), 4)]),
        "doi": f"10.1/{theme[0]}{n}",
    }
    for theme, words in THEMES.items()
    for n in range(12)
]
WORKS[0] |= {"text": WORKS[0]["text"] + ", with the Quillfeather protocol and its zebra gauge."}
COPIES = [
    WORKS[0] | {"id": f"copy{n}", "text": f"Quillfeather protocol, zebra gauge, marsh tide {n}"}
    for n in range(8)
]
RECORDS = WORKS + COPIES
DUPLICATES = [[0, *range(len(WORKS), len(RECORDS))]]


def by_doi(result):
    dois = [document.fields["doi"] for document in result.documents]
    return [(c.label, c.score, {dois[at] for at in c.documents}) for c in result.clusters]


def many(records, **options):
    with ThreadPoolExecutor(1) as pool:
        return next(lingo.Clusterer(**options).cluster_many([records], executor=pool))


def analyzed(records, **options):
    return lingo.analyze(records, **options).cluster()


@pytest.mark.parametrize("way", [lingo.cluster, many, analyzed])
@pytest.mark.parametrize("profile", ["default", "classic"])
def test_copies_change_no_cluster_in_any_order(way, profile):
    expected = by_doi(lingo.cluster(WORKS, profile=profile))
    result = way(RECORDS, profile=profile)
    assert expected and by_doi(result) == expected
    assert result.duplicates == result.to_dict()["duplicates"] == DUPLICATES
    assert "44 records are 36 works: 8 are duplicates" in result.notes[0]
    assert set(DUPLICATES[0]) <= {at for c in result.clusters for at in c.documents}
    shuffled = random.Random(2).sample(RECORDS, len(RECORDS))
    assert by_doi(way(shuffled, profile=profile)) == expected


def test_copies_do_not_make_a_cluster_large_enough():
    settings = {"clusters.min_size": 15}
    expected = by_doi(lingo.cluster(WORKS, settings=settings))
    assert by_doi(lingo.cluster(RECORDS, settings=settings)) == expected


def test_the_vectors_of_copies_are_not_used():
    vectors = np.random.default_rng(0).normal(size=(len(RECORDS), 8))
    expected = by_doi(lingo.cluster(WORKS, embeddings=vectors[: len(WORKS)]))
    assert by_doi(lingo.cluster(RECORDS, embeddings=vectors)) == expected


def test_key_phrases_count_a_work_once():
    def counts(records):
        return [(p.text, p.count) for p in lingo.analyze(records).key_phrases()]

    assert counts(RECORDS) == counts(WORKS)


@pytest.mark.parametrize("joined", [True, False])
def test_saved_topics_do_not_tell_the_words_of_one_work(tmp_path, joined):
    result = lingo.cluster(RECORDS, settings={"text.join_duplicates": joined})
    assert bool(result.duplicates) == joined
    stems = result.topics().data.features.stems
    assert any(stem.startswith("quillfeath") for stem in stems) != joined


def test_a_comparison_with_saved_topics_knows_the_works():
    result = lingo.cluster(WORKS[12:]).topics().compare(RECORDS, discover=True)
    assert result.duplicates == DUPLICATES
    assert sum("duplicates" in note for note in result.notes) == 1
    assert not any("uillfeather" in cluster.label for cluster in result.clusters)


@pytest.mark.parametrize(("ids", "name"), [({}, "s0"), ({"id": "same"}, "record 1")])
def test_a_table_has_every_record_and_names_the_first(tmp_path, ids, name):
    lingo.write(lingo.cluster([record | ids for record in RECORDS]), tmp_path / "out.csv")
    rows = csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text(encoding="utf-8-sig")))
    assert [row["duplicate_of"] for row in rows] == [""] * len(WORKS) + [name] * len(COPIES)


def test_a_frame_names_the_first_by_its_index():
    result = lingo.cluster(pd.DataFrame(RECORDS, index=range(100, 100 + len(RECORDS))))
    assert list(result.to_frame()["duplicate_of"]) == [None] * len(WORKS) + [100] * len(COPIES)
    assert list(result.to_frame("polars")["duplicate_of"]) == [None] * len(WORKS) + [0] * len(
        COPIES
    )
    assert "duplicate_of" not in lingo.cluster(WORKS).to_frame()
