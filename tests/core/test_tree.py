"""One tree under every setting, which a little more or less input hardly changes."""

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
        assert coarse.other == fine.other
        wholes = [set(c.documents) for c in coarse.clusters]
        assert all(any(set(c.documents) <= whole for whole in wholes) for c in fine.clusters)
    counts = [len(result.clusters) for result in results]
    assert 2 == counts[0] < counts[1] < counts[2] < counts[3] <= counts[4]


@pytest.mark.parametrize("most", [1, 2, 3, 5])
def test_max_count_merges_evenly_and_loses_nothing(messy, most):
    texts, _ = messy(400, 12)
    free, capped = cluster(texts), cluster(texts, clusters={"max_count": most})
    assert (len(capped.clusters), capped.other) == (most, free.other)
    assert min(len(c.documents) for c in capped.clusters) > len(texts) / most / 3


def test_max_count_merges_neighbours():
    texts = [f"{kind} printer {fault}" for kind in ("laser", "ink") for fault in ("jam", "noise")]
    texts += ["laser toner", "laser drum", "ink stain", "ink refill", "refund late", "refund form"]
    found = cluster(texts, clusters={"max_count": 2}).clusters
    assert sorted(sorted(c.documents) for c in found) == [list(range(8)), [8, 9]]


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


def test_subclusters_are_branches_with_true_labels(messy):
    texts, _ = messy(300, 8)
    usual, finest = (cluster(texts, clusters={"granularity": g, "overlap": False}) for g in (1, 10))
    leaves = [set(c.documents) for c in finest.clusters]
    children = [child for c in usual.clusters for child in c.subclusters]
    assert len(children) > 4
    for child in children:
        inside = set(child.documents)
        assert all(leaf <= inside or not leaf & inside for leaf in leaves)
        holders = [p for p in inside if any(x.lower() in texts[p] for x in child.phrases)]
        assert len(holders) > len(inside) / 2


@pytest.mark.parametrize(
    ("count", "topics", "shape", "least"),
    [
        (100, 4, {}, 0.93),
        (300, 4, {"own": 12, "common": 90, "vocabulary": 150}, 0.58),
        (600, 25, {}, 0.93),
        (5000, 60, {"own": 2, "vocabulary": 8}, 0.58),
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


def test_a_leading_space_changes_nothing(messy):
    texts, _ = messy(200, 6)
    for changed in range(0, 200, 40):
        spaced = [" " * (p == changed) + text for p, text in enumerate(texts)]
        assert groups(cluster(spaced).clusters) == groups(cluster(texts).clusters)


def test_a_chance_word_makes_no_member():
    texts = [f"laser printer toner {word}" for word in ("leak", "price", "refill", "smell")]
    texts += ["refund late", "refund denied", "violin lessons: rosin, bow, chords, étude, smell"]
    assert cluster(texts).other == [6]


def test_kin_that_the_stemmer_misses_link_documents():
    texts = ["photograph album", "photograph frame", "photosynthesis photographer"]
    assert cluster([*texts, "refund late", "refund denied"]).other == []


def test_a_pair_among_hundreds_is_chance(planted):
    texts, _ = planted(400, 4)
    assert cluster([*texts, "violin bow", "violin case"]).other == [400, 401]


def test_a_handful_has_no_subclusters():
    texts = [f"printer, {fault}, x{n}" for n, fault in enumerate(["jam"] * 4 + ["toner"] * 3)]
    rest = [f"refund, y{n}" for n in range(9)]
    assert not any(c.subclusters for c in cluster(texts + rest).clusters)
