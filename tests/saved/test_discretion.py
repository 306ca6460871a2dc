import json
import re
import warnings
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lingo

TEXTS = ["printer jam", "printer toner", "refund late", "refund denied"]
SECRET = "my door code is 4821 and my doctor is Quillon"
TELLING = re.compile(r"door|\bcode|(?<![\d.])4821|doctor|quillon", re.IGNORECASE)
COPIES = [
    SECRET,
    SECRET.upper(),
    SECRET.replace(" ", "  ") + "!",
    SECRET.replace("door code", "doorcode"),
    SECRET.replace("4821 ", "48-21, "),
    f"<p>{SECRET}</p>",
    {"title": SECRET},
    {"text": SECRET, "language": "de"},
]


def saved(topics, folder):
    topics.save(folder / "t.json")
    return (folder / "t.json").read_text()


@given(st.lists(st.sampled_from(COPIES), max_size=12), st.sampled_from(["default", "classic"]))
def test_copies_of_a_message_tell_none_of_its_words(tmp_path_factory, copies, profile):
    with warnings.catch_warnings(action="ignore", category=lingo.LingoWarning):
        topics = lingo.cluster(TEXTS + copies, language="en", profile=profile).topics()
    assert not TELLING.search(saved(topics, tmp_path_factory.getbasetemp()))


def test_a_cluster_of_copies_is_no_topic():
    result = lingo.cluster([*TEXTS, SECRET, SECRET.upper()], language="en")
    clusters = [
        lingo.Cluster("Door code", [4, 5], 2, [1, 1]),
        lingo.Cluster("Printer", [0, 1], 2, [1, 1]),
    ]
    with pytest.warns(lingo.LingoWarning, match="'Door code' is copies of one text"):
        assert replace(result, clusters=clusters).topics().labels == ["Printer"]
    with pytest.raises(lingo.LingoError, match="copies of one text"):
        replace(result, clusters=clusters[:1]).topics()


def test_only_members_count_and_stems_are_in_no_telling_order(tmp_path):
    texts = ["toner printer zebra", "toner printer apple", "zebra apple violin", "violin"]
    result = lingo.cluster(texts, language="en")
    result = replace(result, clusters=[lingo.Cluster("Printer", [0, 1], 2, [1, 1])])
    features = json.loads(saved(result.topics(), tmp_path))["features"]
    assert (features["stems"], features["pairs"]) == (["printer", "toner"], [[1, 0]])


@pytest.mark.parametrize(
    ("label", "alternatives", "kept"),
    [
        ("Printers, Quillon, Toner", [], "Printers, Toner"),
        ("Printer toner", ["Quillon", "Toner"], "Toner"),
        ("Quillon", [], "Topic 1"),
        ("Quillon", ["Spilt", "Toner"], "Toner"),
        ("Quillon printer", ["Toner"], "Printer"),
    ],
)
def test_a_label_keeps_only_shared_phrases(label, alternatives, kept):
    result = lingo.cluster(["printer toner for Quillon", "toner spilt, printer"], language="en")
    clusters = [lingo.Cluster(label, [0, 1], 2, [1, 1], alternatives)]
    with pytest.warns(lingo.LingoWarning, match=f"'{label}' is saved as '{kept}'"):
        assert replace(result, clusters=clusters).topics().labels == [kept]


@pytest.mark.parametrize(
    ("label", "kept"),
    [
        ("Chairman Ada Quillon speaks", "Ada Quillon"),
        ("Bank of Zembla", "Bank"),
        ("Not working", "Bank"),
        ("No longer working", "Bank"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*is saved as")
def test_a_label_is_cut_to_its_longest_run_that_makes_sense(arranged, label, kept):
    texts = ["Ada Quillon left the bank of Zembla, working", "working, a bank of note, Ada Quillon"]
    result = arranged({label: texts})
    clusters = [replace(result.clusters[0], alternatives=["Bank"])]
    assert replace(result, clusters=clusters).topics().labels == [kept]


def test_word_lists_keep_only_what_bears_on_shared_words(tmp_path):
    lists = {
        "stop_words": ["Quillon"],
        "keep_words": ["4821"],
        "synonyms": ["printer, plotter", "doctor, physician"],
        "preferred_labels": ["Door code"],
        "banned_labels": {"exact": ["Quillon"], "regex": ["door.*"]},
    }
    topics = lingo.cluster([*TEXTS, SECRET], language="en", settings={"dictionary": lists}).topics()
    assert not TELLING.search(saved(topics, tmp_path))
    assert lingo.Topics.load(tmp_path / "t.json").assign(["plotter"])[0].label == "Printer"


@pytest.mark.parametrize(
    ("label", "other", "kept"),
    [("Ladies and gentlemen", "pl", "Ladies"), ("Zorbia car insurance", "fr", "Car insurance")],
)
def test_a_label_is_cut_by_the_stop_words_of_its_own_language(label, other, kept):
    texts = ["ladies wait", "ladies go", "car insurance due", "car insurance lost", "gentlemen"]
    documents = [{"text": text, "language": "en"} for text in texts]
    documents += [{"text": f"and gentlemen {x}", "language": other} for x in ("dom", "las")]
    clusters = [lingo.Cluster(label, [*range(7)], 7, [1] * 7)]
    with pytest.warns(lingo.LingoWarning, match=f"is saved as '{kept}'"):
        replace(lingo.cluster(documents), clusters=clusters).topics()
