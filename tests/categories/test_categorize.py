import json
import random
from pathlib import Path

import numpy as np
import pytest

import lingo
from lingo.errors import InputError, LimitError, LingoWarning

TEXTS = ["printer jam", "printer toner", "refund late", "refund denied", "violin"]
NAMES = ["Printer", "Refund"]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def homes(result):
    return {at: cluster.label for cluster in result.clusters for at in cluster.documents}


def made_up(seed, count, subjects=6, own=2, noise=2):
    """Texts with some of their subject's words and some of anyone's, and their subjects."""
    chance = random.Random(seed)
    truth = [chance.randrange(subjects) for _ in range(count)]

    def word(kind, number):
        return "".join(random.Random(f"{kind} {number}").choices("bcdfghklmnprtvz", k=6))

    def text(subject):
        words = [word(subject, chance.randrange(25)) for _ in range(own)]
        return " ".join(words + [word("any", chance.randrange(60)) for _ in range(noise)])

    return list(map(text, truth)), [f"K{subject}" for subject in truth]


def learnt(texts, labels, **more):
    rows = [
        {"text": t, "kind": k} for t, k in zip(texts, [*labels, *[""] * len(texts)], strict=False)
    ]
    return lingo.categorize(rows, labels="kind", language="en", **more)


def blurred(seed, count):
    """A third of the texts have the words of another subject, and many share none with any."""
    texts, truth = made_up(seed, count, own=1)
    chance = random.Random(seed)
    return texts, [chance.choice(truth) if chance.random() < 0.3 else k for k in truth]


def test_names_alone_sort_and_leave_out_the_rest():
    result = lingo.categorize(TEXTS, [*NAMES, "Parcel"])
    assert homes(result) == {0: "Printer", 1: "Printer", 2: "Refund", 3: "Refund"}
    assert (result.other, result.check) == ([4], None)
    assert [c.label for c in result.clusters] == [*NAMES, "Parcel"]


def test_without_other_all_are_placed_and_a_guess_scores_low():
    result = lingo.categorize(TEXTS, NAMES, other=False)
    scores = {
        at: s for c in result.clusters for at, s in zip(c.documents, c.document_scores, strict=True)
    }
    assert scores.pop(4) < 0.3 < 0.9 < min(scores.values()) <= max(scores.values()) < 1


def test_a_name_draws_the_words_that_go_with_it():
    texts = [*TEXTS, "printer toner is low", "toner spilt"]
    assert homes(lingo.categorize(texts, NAMES, other=False))[6] == "Printer"


def test_a_document_that_holds_a_name_is_not_left_out():
    texts = [*TEXTS, "printer toner is low", "toner spilt"]
    assert homes(lingo.categorize(texts, NAMES))[5] == "Printer"


@pytest.mark.parametrize("name", ["card_payment", "CardPayment", "Cards and payments"])
def test_a_name_is_read_as_words(name):
    assert homes(lingo.categorize(["payment failed", *TEXTS], [name, *NAMES]))[0] == name


def test_other_languages_are_stemmed():
    texts = ["Drukarka się zacięła", "Brak tonera w drukarce", "Odmowa zwrotu", "Nowe skrzypce"]
    found = homes(lingo.categorize(texts, ["Drukarki", "Zwroty"], language="pl"))
    assert found == {0: "Drukarki", 1: "Drukarki", 2: "Zwroty"}


def test_a_file_gives_descriptions_and_examples():
    Path("c.yaml").write_text(
        "A: printers\nB: [refund please]\nC: {description: music, examples: [violin bow]}\nNo:\n"
    )
    result = lingo.categorize(TEXTS, "c.yaml")
    assert list(map(homes(result).get, range(5))) == [*"AABBC"]
    assert result.clusters[-1].label == "No"


@pytest.mark.parametrize(
    ("categories", "more", "cause"),
    [
        (None, {}, "Give some categories"),
        (["A", "a "], {}, "twice"),
        (["Other topics"], {}, "Other topics"),
        ([""], {}, "no name"),
        ({"A": {"exmaples": ["x"]}}, {}, "exmaples"),
        (7, {}, "expected a list"),
        (NAMES, {"labels": "kind"}, "No field is named"),
        (NAMES, {"other": False, "discover": True}, "nothing to discover"),
    ],
)
def test_a_wrong_request_names_its_cause(categories, more, cause):
    with pytest.raises(lingo.LingoError, match=cause):
        lingo.categorize(TEXTS, categories, **more)


def test_a_column_of_free_text_is_refused():
    with pytest.raises(LimitError, match="1,000 categories"):
        lingo.categorize([{"text": "a", "n": f"n{n}"} for n in range(1001)], labels="n")


def test_there_may_be_no_documents_or_words():
    assert lingo.categorize(["", "?"], NAMES).other == [0, 1]
    with pytest.raises(InputError, match="no topics"):
        lingo.categorize([], NAMES).topics()


@pytest.mark.parametrize("seed", range(3))
def test_a_filled_cell_is_kept_and_a_wrong_one_is_listed(seed):
    texts, truth = made_up(seed, 400, own=3)
    labels = truth[:200]
    labels[7] = wrong = min(set(truth) - {truth[7]})
    result = learnt(texts, labels)
    assert [homes(result)[at] for at in range(200)] == labels
    assert np.mean([homes(result).get(at) == truth[at] for at in range(200, 400)]) > 0.85
    assert (7, wrong, truth[7]) in [(d.position, d.label, d.suggested) for d in result.check.doubts]
    assert len(result.check.doubts) <= 3
    assert any("record 8 " in note for note in result.notes)


def test_copies_keep_their_own_cells_and_spellings_are_one_category():
    texts = ["printer jam"] * 4 + ["refund late"] * 2
    result = learnt(texts, ["Tech", " tech", "Money", "", "Money", "other topics"])
    assert homes(result) == {0: "Tech", 1: "Tech", 2: "Money", 3: "Tech", 4: "Money"}


def test_the_label_is_not_read_as_text():
    texts, _ = made_up(0, 200, subjects=1)
    labels = random.Random(0).choices(["Apple", "Pear"], k=200)
    rows = [{"title": label, "text": text} for label, text in zip(labels, texts, strict=True)]
    result = lingo.categorize([*rows, {"title": "N/A", "text": "x"}], labels="title", language="en")
    assert result.check.accuracy < 0.65


@pytest.mark.parametrize("seed", range(3))
def test_the_accuracy_and_the_scores_foretell_what_is_right(seed):
    texts, truth = blurred(seed, 1500)
    result = learnt(texts, truth[:600], other=False)
    found = [
        (score, truth[at] == c.label)
        for c in result.clusters
        for at, score in zip(c.documents, c.document_scores, strict=True)
        if at >= 600
    ]
    sure, right = np.mean(found, axis=0)
    assert abs(result.check.accuracy - right) < 0.1
    assert abs(sure - right) < 0.1
    assert sum(c.count for c in result.check.confusions) == round(600 * (1 - result.check.accuracy))


def test_the_pair_that_is_confused_comes_first():
    texts, truth = made_up(0, 300)
    labels = [f"K0{at % 2}" if kind == "K0" else kind for at, kind in enumerate(truth)]
    first = learnt(texts, labels).check.confusions[0]
    assert {first.label, first.taken_for} == {"K00", "K01"}


def test_a_subject_with_no_category_is_left_out_and_can_be_discovered():
    texts, truth = made_up(0, 300)
    parcels = [f"parcel {word}" for word in ("lost", "wet", "late", "torn", "open", "stolen")]
    result = learnt(texts + parcels, truth[:100], discover=True)
    new = {c.label: sorted(c.documents) for c in result.clusters if c.is_new}
    assert new["Parcel"] == [*range(300, 306)]


def test_documents_beyond_the_sample_are_sorted_too(monkeypatch):
    monkeypatch.setattr("lingo.learning.sample.SAMPLE", 150)
    texts, truth = made_up(0, 900, own=3)
    found = homes(learnt(texts, truth[:200], other=False))
    assert np.mean([found[at] == truth[at] for at in range(200, 900)]) > 0.95


def test_vectors_sort_what_shares_no_word():
    rows = [
        {"text": t, "k": k}
        for t, k in zip(["ab", "cd", "ef", "gh"], ["A", "B", "", ""], strict=True)
    ]
    result = lingo.categorize(rows, labels="k", embeddings=[[1, 0], [0, 1], [0.1, 1], [1, 0.1]])
    assert list(map(homes(result).get, range(4))) == [*"ABBA"]


def test_the_result_is_like_any_other():
    texts, truth = made_up(0, 100)
    result = learnt(texts, truth[:50])
    data = json.loads(json.dumps(result.to_dict()))
    assert lingo.Result.from_dict(data, result.documents).check == result.check
    assert homes(result.merge(["K0", "K1"]))[truth.index("K1")] == "K0"
    assert result.breakdown("kind").rows[0].size == len(result.clusters[0].documents)
    for suffix in "txt", "md", "json", "jsonl", "csv", "xlsx", "html":
        lingo.write(result, f"out.{suffix}")
        assert Path(f"out.{suffix}").stat().st_size


def test_saved_categories_keep_the_empty_ones_and_no_private_word():
    named = {
        "Printer": "zebra",
        "Refund": ["refund to Quimby", "refund Quimby now"],
        "Parcel": None,
    }
    result = lingo.categorize([*TEXTS, "printer of Xanthippe"], named)
    with pytest.warns(LingoWarning, match="'Parcel' has no documents"):
        topics = result.topics()
    found = topics.assign(["printer on fire", "refund", "parcel lost", "cello"])
    assert [label for label, _ in found] == [*NAMES, "Parcel", None]
    assert not any(word in topics.to_bytes().lower() for word in (b"zebra", b"quimb", b"xanth"))


def test_placeholders_are_empty_and_the_first_of_several_labels_counts():
    result = learnt([*TEXTS, "printer cable"], ["IT", "-", "Money; IT", "N/A", "", "N/A; IT"])
    assert homes(result) == {0: "IT", 1: "IT", 2: "Money", 3: "Money", 5: "IT"}
    assert "'-' count as empty" in " ".join(result.notes)
    assert "'Money; IT' count by their first" in " ".join(result.notes)
    rows = [{"text": "violin", "k": "None"}, {"text": "printer", "k": "A; B"}]
    assert homes(lingo.categorize(rows, ["None", "A; B"], labels="k")) == {0: "None", 1: "A; B"}


def test_an_empty_text_teaches_nothing():
    assert learnt(["", "", *TEXTS], ["A", "", "A", "", "B"]).other == [1, 6]


@pytest.mark.parametrize("seed", range(3))
def test_a_rare_category_does_not_drift_to_a_large_subject(seed):
    texts, _ = made_up(seed, 900)
    texts += ["battery low", f"battery {texts[0]}"] + [f"twitter {text}" for text in texts[:150]]
    [battery] = lingo.categorize(texts, ["Battery"], language="en").clusters
    assert 900 in battery.documents
    assert len(battery.documents) <= 22


def test_examples_teach_a_word_that_centroids_overlook():
    texts, _ = made_up(0, 600, own=3, noise=3)
    marks = random.Random(0).choices(["why", "how"], k=600)
    texts = [f"{mark} {text}" for mark, text in zip(marks, texts, strict=True)]
    found = homes(learnt(texts, marks[:300], other=False))
    assert np.mean([found[at] == marks[at] for at in range(300, 600)]) > 0.9


def test_an_edit_drops_the_doubts_that_it_outdates():
    texts, truth = made_up(0, 200, own=3)
    result = learnt(texts, [min(set(truth) - {truth[0]}), *truth[1:]])
    assert [d.position for d in result.check.doubts] == [0]
    assert result.rename(truth[0], "New").check.doubts == []
    assert result.move([0], truth[0]).check.doubts == []


@pytest.mark.parametrize("seed", range(3))
def test_many_examples_keep_most_of_their_kind_out_of_other_topics(seed):
    texts, truth = made_up(seed, 600)
    assert len(learnt(texts, truth[:300]).other) < 30


@pytest.mark.parametrize("seed", range(3))
def test_two_categories_among_twelve_subjects_take_only_their_own(seed):
    texts, truth = made_up(seed, 900, subjects=12)
    labels = [k * (k in ("K0", "K1") and truth[:at].count(k) < 5) for at, k in enumerate(truth)]
    assert np.mean([truth[at] == k for at, k in homes(learnt(texts, labels)).items()]) > 0.9


def test_with_few_examples_guesswork_does_not_score_as_certain():
    texts, truth = made_up(0, 600, own=1)
    result = learnt(texts, truth[:18], other=False)
    sure = np.mean([score for c in result.clusters for score in c.document_scores])
    assert sure < 0.7


def test_a_description_alone_can_start_a_category():
    texts = ["toner is low", "paper jam", "toner empty", "paper stuck", "violin"]
    assert lingo.categorize(texts, {"Printer": "toner, paper"}, language="en").other == [4]


def test_a_related_word_can_start_a_category():
    texts, _ = made_up(0, 150)
    texts[:50] = [f"printing {text}" for text in texts[:50]]
    [printer] = lingo.categorize(texts, ["Printer"], language="en").clusters
    assert len(set(range(50)) & set(printer.documents)) > 30


def test_an_example_with_a_vector_needs_no_words():
    rows = [{"text": "?" * n, "k": k} for n, k in enumerate(["A", "B", "", ""], 1)]
    vectors = [[1, 0], [0, 1], [0.1, 1], [1, 0.1]]
    assert lingo.categorize(rows, labels="k", text="text", embeddings=vectors).other == []


def test_notes_count_only_the_documents():
    result = lingo.categorize(["printer jam", "n/a", "refund"], [*NAMES, "None"], language="en")
    assert "in 1 of 3 documents" in result.notes[0]
