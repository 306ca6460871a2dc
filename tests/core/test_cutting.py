"""One forest under every setting, which a little more or less input hardly changes."""

import random
from itertools import pairwise

import pytest
from sklearn.metrics import adjusted_rand_score

import lingo


def cluster(texts, **settings):
    return lingo.cluster(texts, language="en", settings=settings)


def groups(clusters):
    return sorted((sorted(c.documents), groups(c.subclusters)) for c in clusters)


def homes(result):
    found = {p: n for n, c in enumerate(result.clusters) for p in c.documents}
    return [found.get(p, -1 - p) for p in range(len(result.documents))]


@pytest.mark.parametrize("seed", range(3))
def test_raising_granularity_only_splits(messy, seed):
    texts, _ = messy(300, 8, seed)
    results = [cluster(texts, clusters={"granularity": g}) for g in (0.1, 0.5, 1, 1.5, 3, 10)]
    for coarse, fine in pairwise(results):
        assert set(coarse.other) <= set(fine.other)
        wholes = [set(c.documents) for c in coarse.clusters]
        assert all(any(set(c.documents) <= whole for whole in wholes) for c in fine.clusters)
    counts = [len(result.clusters) for result in results]
    assert counts[0] <= counts[1] <= counts[2] < counts[3] < counts[4] <= counts[5]


@pytest.mark.parametrize("setting", [{"max_count": 2}, {"granularity": 0.1}])
def test_unrelated_topics_never_pass_for_one(setting):
    faults = {"printer": 3, "refund": 3, "parcel": 2, "password": 2, "violin": 2}
    texts = [f"{name}, x{n}{name}" for name in faults for n in range(faults[name])]
    found = cluster(texts, clusters=setting).clusters
    assert {c.label.lower(): len(c.documents) for c in found} == dict(
        list(faults.items())[: setting.get("max_count")]
    )


@pytest.mark.parametrize("most", [1, 3, 5])
def test_max_count_keeps_the_largest(messy, most):
    texts, _ = messy(400, 12)
    free, capped = cluster(texts), cluster(texts, clusters={"max_count": most})
    sizes = [sorted((len(c.documents) for c in r.clusters), reverse=True) for r in (free, capped)]
    assert len(sizes[1]) == most
    assert sum(sizes[1]) >= sum(sizes[0][:most])


def test_max_count_merges_neighbours():
    texts = [f"{kind} printer {fault}" for kind in ("laser", "ink") for fault in ("jam", "noise")]
    texts += ["laser toner", "laser drum", "ink stain", "ink refill", "refund late", "refund form"]
    found = cluster(texts, clusters={"max_count": 2}).clusters
    assert sorted(sorted(c.documents) for c in found) == [list(range(8)), [8, 9]]


def test_a_coarser_cut_puts_linked_topics_in_a_theme():
    texts = [
        f"x{n}{name}, {link if n < 5 else 'so'}, {name}, {name[::-1]}, y{n}{name}"
        for name, link in {
            "laser": "toner",
            "inkjet": "toner",
            "refund": "so",
            "harp": "so",
        }.items()
        for n in range(10)
    ]
    assert not any(c.is_theme for c in cluster(texts).clusters)
    theme, *rest = cluster(texts, clusters={"granularity": 0.1}).clusters
    assert theme.is_theme
    assert sorted(theme.phrases) == sorted(topic.label for topic in theme.subclusters)
    assert sorted(min(c.documents) for c in theme.subclusters) == [0, 10]
    assert [len(c.documents) for c in rest] == [10, 10]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("overlap", [True, False])
def test_the_finest_cut_has_distinct_topics_of_two_or_more(messy, seed, overlap):
    texts, _ = messy(200, 3, seed, own=4, common=1, vocabulary=8)
    found = cluster(texts, clusters={"granularity": 10, "overlap": overlap}).clusters
    assert min(len(c.documents) for c in found) > 1
    assert not any(c.label.endswith(")") for c in found)


def test_a_part_is_smaller_than_its_whole():
    texts = [f"printer, {'jam' if n % 2 else 'so'}, tray, x{n}" for n in range(8)] + ["violin"]
    for found in cluster(texts, clusters={"depth": 4}).clusters:
        assert all(len(part.documents) < len(found.documents) for part in found.subclusters)


@pytest.mark.parametrize(
    "wording",
    [
        {"labels.max_words": 1},
        {"labels.max_words": 9},
        {"labels.alternatives": 0},
        {"dictionary.banned_labels.glob": ["* c*", "jaguar *", "* jaguar"]},
        {"dictionary.banned_labels.glob": ["*"]},
    ],
)
def test_wording_changes_no_group(jaguars, messy, wording):
    hard = "hard drive failure|hard drive noise|hard water|hard cheese|test drive|long drive"
    for texts in jaguars, messy(200, 4)[0], hard.split("|"):
        assert groups(cluster(texts, **wording).clusters) == groups(cluster(texts).clusters)


@pytest.mark.parametrize(
    ("count", "topics", "shape", "least"),
    [
        (100, 4, {}, 0.93),
        (300, 4, {"own": 12, "common": 90, "vocabulary": 150}, 0.58),
        (600, 25, {}, 0.93),
        (5000, 60, {"own": 2, "vocabulary": 8}, 0.55),
    ],
)
def test_topics_are_found_amid_common_words(messy, count, topics, shape, least):
    scores = []
    for seed in range(4 if count < 1000 else 1):
        texts, truth = messy(count, topics, seed, **shape)
        scores.append(adjusted_rand_score(truth, homes(cluster(texts))))
    assert sum(scores) / len(scores) > least


def test_a_few_documents_less_change_little(messy):
    scores = []
    for seed in range(6):
        texts, _ = messy(300, 8, seed)
        left = random.Random(seed).sample(range(300), 294)
        before, after = homes(cluster(texts)), homes(cluster([texts[p] for p in left]))
        scores.append(adjusted_rand_score([before[p] for p in left], after))
    assert sum(scores) / len(scores) > 0.93


@pytest.mark.parametrize("change", [" {}".format, "{} \n".format, str.capitalize])
def test_spacing_and_case_change_nothing(messy, change):
    copied = ["printer toner", "printer offline", "printer jam", "printer jam"]
    tied = ["printer", "refund", "printer parcel", "refund screen", "parcel screen"]
    many = messy(200, 6)[0]
    for texts, changed in (copied, 3), (tied, 1), ([*many, many[7]], 200), (many, 40):
        altered = [change(text) if p == changed else text for p, text in enumerate(texts)]
        assert groups(cluster(altered).clusters) == groups(cluster(texts).clusters)


def test_a_chance_word_makes_no_member():
    texts = [f"laser printer toner {word}" for word in ("leak", "price", "refill", "smell")]
    texts += ["refund late", "refund denied", "violin lessons: rosin, bow, chords, étude, smell"]
    assert cluster(texts).other == [6]


def test_kin_that_the_stemmer_misses_link_documents():
    texts = ["photograph album", "photograph frame", "photosynthesis photographer"]
    assert cluster([*texts, "refund late", "refund denied"]).other == []


def test_a_pair_is_a_topic_beside_hundreds(planted):
    texts, _ = planted(400, 2)
    found = cluster([*texts, "violin bow", "violin case"]).clusters
    assert (found[-1].label, sorted(found[-1].documents)) == ("Violin", [400, 401])


def test_a_handful_has_no_subclusters():
    texts = [f"printer, {fault}, x{n}" for n, fault in enumerate(["jam"] * 4 + ["toner"] * 3)]
    rest = [f"refund, y{n}" for n in range(9)]
    assert not any(c.subclusters for c in cluster(texts + rest).clusters)
