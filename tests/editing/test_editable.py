import copy
import pickle
import random

import pytest

import lingo
from lingo.editing.finding import lineages

OFFICE = [
    "printer jam today",
    "printer toner low",
    "printer paper jams",
    "refund late again",
    "refund denied",
    "refund for the paper jam",
    "hello",
]


@pytest.fixture(scope="module")
def office():
    return lingo.cluster(OFFICE, language="en", settings={"clusters.overlap": False})


@pytest.fixture(scope="module")
def analysis(planted):
    return lingo.analyze(planted(480, 6)[0], language="en")


@pytest.fixture(scope="module")
def result(analysis):
    return analysis.cluster()


def members(result):
    return {cluster.label: sorted(cluster.documents) for cluster in result.clusters}


def test_rename_changes_the_label_alone_and_leaves_the_original(office):
    renamed = office.rename("Printer", "  Print\nroom ")
    assert members(renamed)["Print room"] == members(office)["Printer"]
    assert renamed.clusters != office.clusters
    assert "Print room" not in members(office)


def test_a_phrase_takes_its_documents_in_any_inflection(office):
    edited = office.create("Paper jam")
    assert members(edited) == {"Printer": [0, 1], "Refund": [3, 4], "Paper jam": [2, 5]}


def test_merge_move_and_delete(office):
    assert members(office.merge(["Refund", "Printer"])) == {"Refund": [0, 1, 2, 3, 4, 5]}
    assert members(office.move([0, 6], "Refund")) == {"Printer": [1, 2], "Refund": [0, 3, 4, 5, 6]}
    assert members(office.move([0, 1, 2], None)) == members(office.delete("Printer"))
    assert office.delete("Printer").other == [0, 1, 2, 6]


def test_split_promotes_subclusters(result):
    whole = result.clusters[0]
    assert len(whole.subclusters) > 1
    parts = result.split(whole).clusters
    assert [c.label for c in whole.subclusters] == [c.label for c in parts][
        : len(whole.subclusters)
    ]


def test_split_without_subclusters_divides_by_topic(analysis):
    flat = analysis.cluster(settings={"clusters.depth": 1, "clusters.overlap": False})
    first, second = flat.clusters[:2]
    parts = flat.merge([first, second]).split(first.label).clusters[:2]
    assert {frozenset(c.documents) for c in parts} == {
        frozenset(first.documents),
        frozenset(second.documents),
    }


def test_a_subcluster_that_is_merged_elsewhere_leaves_its_parent(result):
    first, second = result.clusters[:2]
    part = second.subclusters[0]
    gained, lost = result.merge([first, part]).clusters[:2]
    assert set(gained.documents) == {*first.documents, *part.documents}
    assert set(lost.documents) == set(second.documents) - set(part.documents)


def test_the_records_of_one_work_move_together():
    paper = {"title": "Toner use in the office printer", "doi": "10.1000/xyz"}
    others = [{"title": text, "doi": f"10.1000/{n}"} for n, text in enumerate(OFFICE)]
    found = lingo.cluster([*others, paper, paper], language="en")
    assert members(found.create("Papers", [7]))["Papers"] == [7, 8]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda r: r.rename("Printr", "x"), "no cluster 'Printr'.*Printer"),
        (lambda r: r.rename("Printer", " "), "A label is text"),
        (lambda r: r.rename("Printer", "refund"), "already"),
        (lambda r: r.merge(["Printer"]), "two or more"),
        (lambda r: r.merge(["Printer", "Printer"]), "merged with it already"),
        (lambda r: r.split("Refund"), "no parts"),
        (lambda r: r.move([7], None), "position 7"),
        (lambda r: r.move([-1], "Printer"), "position -1"),
        (lambda r: r.move(3, "Printer"), "list of their positions"),
        (lambda r: r.create("Scanner"), "No document has"),
        (lambda r: r.create("Scanner", []), "No documents"),
        (lambda r: r.delete(0), "a cluster or its label"),
    ],
)
def test_a_wrong_edit_names_its_cause(office, edit, message):
    with pytest.raises(lingo.LingoError, match=message):
        edit(office)


def random_edit(result, chance):
    every = [line[-1] for line in lineages(result.clusters)]
    some = chance.sample(range(len(result.documents)), chance.choice([1, 5, 150]))
    if len(every) < 3:
        return result.create(f"New {chance.random()}", some)
    a, b, c = chance.sample(every, 3)
    return chance.choice(
        [
            lambda: result.rename(a, f"Name {chance.random()}"),
            lambda: result.merge([a, b]),
            lambda: result.merge([a, b, c]),
            lambda: result.split(a),
            lambda: result.delete(a),
            lambda: result.move(some, chance.choice([a, None])),
            lambda: result.create(f"New {chance.random()}", some),
            lambda: result.create(result.documents[some[0]].text.split()[0]),
        ]
    )()


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_edits_loses_a_document_or_breaks_the_tree(result, seed):
    chance, edited, before = random.Random(seed), result, copy.deepcopy(result.clusters)
    for _ in range(20):
        try:
            previous, edited = edited, random_edit(edited, chance)
        except lingo.LingoError:
            continue
        if type(edited.edits[-1]).__name__ in ("Rename", "Merge", "Split"):
            # A theme that gives way to its topics lets go of what was in none of them.
            in_themes = {p for c in previous.clusters if c.is_theme for p in c.documents}
            assert set(previous.other) <= set(edited.other) <= {*previous.other, *in_themes}
        placed = {position for cluster in edited.clusters for position in cluster.documents}
        assert sorted([*placed, *edited.other]) == list(range(len(result.documents)))
        assert len(members(edited)) == len(edited.clusters)
        for *above, cluster in lineages(edited.clusters):
            assert not (above and cluster.is_theme)
            assert 0 < len(set(cluster.documents)) == len(cluster.document_scores)
            assert cluster.document_scores == sorted(cluster.document_scores, reverse=True)
            assert all(set(cluster.documents) <= set(parent.documents) for parent in above)
    assert len(edited.edits) > 10
    assert result.replay(pickle.loads(pickle.dumps(edited.edits))) == (edited, {})
    assert result.clusters == before


def test_a_split_goes_by_the_embeddings():
    texts = ["cab late", "taxi fare", "taxi dirty", "pizza cold", "pizza late", "pasta fare"]
    vectors = [[1, 0, 0.1 * n] if n < 3 else [0, 1, 0.1 * n] for n in range(6)]
    result = lingo.cluster(texts, embeddings=vectors)
    halves = result.create("All", range(6)).split("All").clusters
    assert sorted(sorted(half.documents) for half in halves) == [[0, 1, 2], [3, 4, 5]]


def test_a_split_uses_preferred_labels():
    texts = ["printer jam", "printer jam again", "printer toner", "refund late", "refund denied"]
    result = lingo.cluster(texts, settings={"dictionary.preferred_labels": ["Jam"]})
    halves = result.create("All", range(5)).split("All").clusters
    assert sorted(half.label for half in halves) == ["All: Jam", "All: Refund"]


@pytest.mark.parametrize("label", ["Other topics", " other  TOPICS"])
def test_the_name_of_the_rest_is_refused(label):
    result = lingo.cluster(["printer jam", "printer toner", "refund late", "refund denied"])
    for edit in (
        lambda: result.rename("Printer", label),
        lambda: result.create(label, [0]),
        lambda: result.topics().rename("Printer", label),
    ):
        with pytest.raises(lingo.LingoError, match="in no topic"):
            edit()


def test_a_typed_label_stays_one_phrase_when_saved():
    texts, label = ["printer jam", "printer toner", "refund late", "refund denied"], "Ink, paper"
    compared = lingo.cluster(texts).rename("Printer", label).topics().compare(texts)
    assert [label] in [cluster.phrases for cluster in compared.clusters]
