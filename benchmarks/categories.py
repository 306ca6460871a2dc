"""Accuracy and time of `categorize`: python benchmarks/categories.py FOLDER SET... [--profile P]

docs/benchmarks.md gives the method and the format of the sets.
"""

import argparse
import random
from collections import Counter
from pathlib import Path
from time import perf_counter

from labelled import tasks_in

import lingo

LABELLED = 1_500


def rows_of(task, most_each):
    """Texts in random order, the labels that are shown, and the true ones."""
    documents = [d for d in task["documents"] if len(d.get("topics", ())) == 1]
    random.Random(7).shuffle(documents)
    truth, uses, rows = [task["topics"][d["topics"][0]] for d in documents], Counter(), []
    for at, (document, name) in enumerate(zip(documents, truth, strict=True)):
        uses[name] += 1
        label = name if at < LABELLED and uses[name] <= most_each else ""
        rows.append({"text": f"{document['title']} {document['text']}", "label": label})
    return rows, truth


def measure(task, clusterer):
    options = {"text": "text", "language": task["language"]}
    for most_each in 0, 5, LABELLED:
        rows, truth = rows_of(task, most_each)
        start = perf_counter()
        result = clusterer.categorize(
            rows, sorted(set(truth)), labels="label", other=False, **options
        )
        seconds = perf_counter() - start
        placed = ((at, c.label) for c in result.clusters for at in c.documents if at >= LABELLED)
        yield f"{sum(truth[at] == label for at, label in placed) / len(rows[LABELLED:]):.0%}"
    start = perf_counter()
    clusterer.cluster(rows, **options)
    yield from (f"{seconds:.1f} s", f"{perf_counter() - start:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--profile", default="default")
    arguments = parser.parse_args()
    print("| Set | Categories | Names | Five examples each | 1,500 labelled | Time | Clustering |")
    print("|---" * 7 + "|")
    for name in arguments.sets:
        task = tasks_in(arguments.folder / f"{name}.jsonl.gz")[0]
        cells = measure(task, lingo.Clusterer(arguments.profile))
        print("|", " | ".join([name, str(len(task["topics"])), *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
