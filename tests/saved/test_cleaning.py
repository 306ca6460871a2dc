"""Saved topics read new documents as their own were read."""

from pathlib import Path

import pytest

import lingo

REFUNDS = " | refund late | refund denied"


def saved(texts, folder, language="en"):
    result = lingo.cluster(texts.split(" | "), language=language)
    result.topics().save(folder / "topics.json")
    return result, lingo.Topics.load(folder / "topics.json")


@pytest.mark.parametrize(
    ("texts", "new"),
    [
        ("app not working | not working since update | login is not working", "still not working"),
        ("Wi-Fi drops | Wi-Fi slow | wifi password", "no Wi-Fi here"),
        ("colour chart | colour wheel | color picker", "color"),
        ("nice | Amazing!! | so awesome | Super", "awesome!"),
    ],
)
def test_a_label_of_joined_words_is_kept_and_draws_new_documents(texts, new, tmp_path):
    result, topics = saved(texts + REFUNDS, tmp_path)
    label = next(cluster.label for cluster in result.clusters if 0 in cluster.documents)
    assert topics.assign([new])[0].label == label


def test_new_topics_ignore_noise_and_version_1_does_not(tmp_path):
    mail = "refund\n\nOn Monday, Desk wrote:\n> your printer toner jam"
    _, topics = saved("printer jam | printer toner" + REFUNDS, tmp_path)
    assert topics.assign([mail])[0].label == "Refund"
    assert topics.assign([mail.replace("refund", "It is so.")])[0].label == "Printer"
    old = lingo.Topics.load(Path(__file__).with_name("topics-v1.json"))
    assert old.assign([mail.replace("refund", "violin")])[0].label == "Hardware"
