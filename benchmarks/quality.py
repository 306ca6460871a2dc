"""The manual's quality table: python benchmarks/quality.py FOLDER [SET...] [--profile NAME]

docs/benchmarks.md gives the format of the sets and defines the measures.
"""

import argparse
import random
import re
import time
from collections import Counter
from pathlib import Path
from statistics import mean, median

import numpy as np
from labelled import tasks_in
from scipy import sparse

import lingo

MEASURES = ["ARI", "Precision", "Coverage", "Named", "Stable"]
REMOVED = 0.02
READ = 200
"""The most members, and the most outsiders, that are searched for a label."""


def memberships(result):
    """For each document, the numbers of its top-level clusters."""
    found = [[] for _ in result.documents]
    for number, cluster in enumerate(result.clusters):
        for position in cluster.documents:
            found[position].append(number)
    return list(map(tuple, found))


def sharing(kinds):
    """Which two of these tuples have an item in common."""
    columns = {}
    cells = [(row, columns.setdefault(x, len(columns))) for row, k in enumerate(kinds) for x in k]
    rows, items = np.array(cells, int).reshape(-1, 2).T
    marks = sparse.csr_array((np.ones(len(rows)), (rows, items)), (len(kinds), len(columns)))
    return (marks @ marks.T > 0).astype(float)


def rand_index(one, other):
    """Adjusted for chance. Two documents are together if they share any group."""
    kinds = Counter(zip(one, other, strict=True))
    counts = np.array(list(kinds.values()), float)
    first, second = map(sharing, zip(*kinds, strict=True))
    a, b, both = (
        (counts @ together @ counts - counts @ together.diagonal()) / 2
        for together in (first, second, first * second)
    )
    expected = a * b / (len(one) * (len(one) - 1) / 2)
    return (both - expected) / ((a + b) / 2 - expected or 1)


def holding(phrase, texts, query):
    """Which texts have the opening letters of each word of a phrase, the query's aside."""
    words = set(re.findall(r"\w+", phrase.lower())) - set(re.findall(r"\w+", query.lower()))
    words = {word for word in words if len(word) > 2} or words
    tests = [re.compile(r"\b" + word[: np.clip(len(word) - 2, 3, 6)]).search for word in words]
    return np.array([bool(tests) and all(test(text) for test in tests) for text in texts], bool)


def topics_in(clusters):
    for cluster in clusters:
        yield from cluster.subclusters if cluster.is_theme else [cluster]


def named(result, query):
    texts = np.array([f"{d.title} {d.text}".lower() for d in result.documents], object)
    found = set()
    for topic in topics_in(result.clusters):
        sides = texts[sorted(topic.documents)], np.delete(texts, topic.documents)
        members, others = (holding(topic.label, s[:: len(s) // READ + 1], query) for s in sides)
        if members.mean() >= max(0.5, 2 * others.sum() / max(len(others), 1)):
            found.update(topic.documents)
    return len(found) / len(texts)


def measure(task, clusterer):
    known = [tuple(document.pop("topics", ())) for document in task["documents"]]
    documents, query = task["documents"], task["query"]
    options = {"query": query or None, "language": task["language"]}
    start = time.perf_counter()
    result = clusterer.cluster(documents, **options)
    result.to_dict()
    row = {"ms": 1000 * (time.perf_counter() - start), "Named": named(result, query)}

    found, size = memberships(result), len(documents)
    left = sorted(random.Random(0).sample(range(size), size - max(1, round(REMOVED * size))))
    thinned = clusterer.cluster([documents[position] for position in left], **options)
    row["Stable"] = rand_index([found[position] for position in left], memberships(thinned))

    judged = [(topics, ours) for topics, ours in zip(known, found, strict=True) if topics]
    row["Coverage"] = mean(map(bool, [ours for _, ours in judged] or found))
    if judged:
        row["ARI"] = rand_index(*zip(*judged, strict=True))
        votes = Counter((c, topic) for topics, ours in judged for c in ours for topic in topics)
        main = {cluster: count for (cluster, _), count in reversed(votes.most_common())}
        row["Precision"] = sum(main.values()) / max(sum(len(ours) for _, ours in judged), 1)
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="*")
    parser.add_argument("--profile", default="default")
    arguments = parser.parse_args()
    paths = [arguments.folder / f"{name}.jsonl.gz" for name in arguments.sets]
    print("| Set |", " | ".join(MEASURES), "| Time |\n" + "|---" * (len(MEASURES) + 2) + "|")
    for path in paths or sorted(arguments.folder.glob("*.jsonl.gz")):
        tasks = tasks_in(path)
        clusterer = lingo.Clusterer(arguments.profile)
        clusterer.cluster(tasks[-1]["documents"][:50], language=tasks[-1]["language"])
        rows = [measure(task, clusterer) for task in tasks]
        cells = [f"{mean(r[m] for r in rows):.2f}" if m in rows[0] else "" for m in MEASURES]
        took = f"{median(row['ms'] for row in rows):,.0f} ms"
        print("|", " | ".join([path.name.split(".")[0], *cells, took]), "|", flush=True)


if __name__ == "__main__":
    main()
