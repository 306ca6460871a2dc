"""An edit keeps to the documents that it was made on, whatever the settings."""

import random

import pytest

import lingo
from lingo.editing.finding import lineages

SETTINGS = [
    {"clusters.granularity": 0.2},
    {"clusters.granularity": 4},
    {"clusters.max_count": 1, "clusters.depth": 1},
    {"clusters.min_size": 30},
]


@pytest.fixture(scope="module")
def analysis(planted):
    return lingo.analyze(planted(240, 6)[0], language="en")


def members(result):
    return {line[-1].label: set(line[-1].documents) for line in lineages(result.clusters)}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("settings", SETTINGS)
def test_random_edits_mean_the_same_under_other_settings(analysis, settings, seed):
    chance, edited = random.Random(seed), analysis.cluster(settings={"clusters.overlap": False})
    deleted = set()
    for step in range(4):
        first, second = chance.sample(edited.clusters, 2)
        edited, name = edited.rename(first, f"Name {step}"), f"Name {step}"
        match chance.choice(["merge", "delete", "move", "part"]):
            case "merge":
                edited = edited.merge([name, second])
            case "delete":
                edited, deleted = edited.delete(second), deleted | set(second.documents)
            case "move":
                edited = edited.move(second.documents[:3], name)
            case "part" if second.subclusters:
                edited = edited.rename(second.subclusters[0], f"Name of a part {step}")
    again, skipped = analysis.cluster(settings=settings).replay(edited.edits)
    typed = [{k: v for k, v in members(r).items() if "Name" in k} for r in (edited, again)]
    assert not skipped
    assert typed[0] == typed[1]
    assert deleted <= set(again.other)


def test_a_deletion_spares_the_rest_of_a_larger_cluster(analysis):
    fine, coarse = (analysis.cluster(settings=each) for each in ({}, SETTINGS[2]))
    part = fine.clusters[0].subclusters[0]
    again, _ = coarse.replay(fine.delete(part).edits)
    assert set(again.other) <= {*coarse.other, *part.documents}


def test_later_edits_keep_their_documents_when_an_earlier_one_is_left_out(analysis):
    result = analysis.cluster()
    first, second = result.clusters[:2]
    edits = result.merge([first, second]).rename(first.label, "Mine").edits
    again, skipped = result.replay(edits[1:])
    assert not skipped
    assert members(again)["Mine"] == set(first.documents)
    assert members(again)[second.label] == set(second.documents)


def test_an_edit_of_a_cluster_that_an_absent_edit_made_is_skipped(analysis):
    result = analysis.cluster()
    edits = result.create("Mine", [0, 1]).move([2], "Mine").edits
    assert result.replay(edits[1:]) == (result, {0: "'Mine' is no longer there."})


def test_a_topic_made_of_a_phrase_is_not_taken_for_a_subtopic_of_that_name(analysis):
    result = analysis.cluster()
    label = result.clusters[0].subclusters[0].label
    last = result.clusters[1].subclusters[0]
    made = result.rename(last, label).create(label)
    renamed = made.rename(made.clusters[-1], "Mine")
    assert renamed.clusters[-1].label == "Mine"


def test_the_halves_of_a_split_stay_as_they_were_edited():
    texts = ["printer jam", "printer toner", "printer noise", "refund late", "refund denied"]
    result = lingo.cluster(texts)
    edited = result.merge(["Printer", "Refund"]).split("Printer").rename("Refund", "Mine")
    banned = lingo.cluster(texts, settings={"dictionary.stop_words": ["refund"]})
    again, skipped = banned.replay(edited.edits)
    assert (members(again), skipped) == (members(edited), {})


def test_an_edit_of_what_a_split_left_goes_with_the_split(analysis):
    result = analysis.cluster(settings={"clusters.overlap": False})
    whole = result.move(result.clusters[1].documents[:5], result.clusters[0])
    label = whole.clusters[0].label
    *moves, _, deletion = whole.split(label).delete(label).edits
    assert list(result.replay([*moves, deletion])[1]) == [1]


def test_a_cluster_that_is_gone_cannot_be_named(analysis):
    result = analysis.cluster()
    part = result.clusters[0].subclusters[0]
    with pytest.raises(lingo.LingoError, match="not in this result"):
        result.delete(part).delete(part)
