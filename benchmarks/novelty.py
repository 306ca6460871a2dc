"""How well saved topics know what is new: python benchmarks/novelty.py FOLDER SET... [--profile P]

docs/benchmarks.md gives the method and the format of the sets.
"""

import argparse
import random
import warnings
from collections import Counter
from itertools import chain
from pathlib import Path
from statistics import mean

from labelled import tasks_in

import lingo

MEASURES = ["Unknown get none", "Known get one", "Both discovered", "Unknown, mean of draws"]
DRAWS = 20
LEFT_OUT = 2
FRESH = 0.2
"""The share of the known documents that the topics are not made from."""


def split(task, seed):
    """Documents to make topics from, fresh ones on the same subjects, and those on others."""
    chance = random.Random(f"{task['id']} {seed}")
    left_out = chance.sample(sorted(task["topics"]), LEFT_OUT)
    documents = [document for document in task["documents"] if document.get("topics")]
    chance.shuffle(documents)
    known = [document for document in documents if document["topics"][0] not in left_out]
    unknown = [document for document in documents if document["topics"][0] in left_out]
    cut = round(FRESH * len(known))
    return known[cut:], known[:cut], unknown


def found_subjects(result):
    """Those that more than half of some new cluster is about."""
    found = set()
    for cluster in result.clusters:
        if cluster.is_new:
            subjects = (result.documents[at].fields["topics"][0] for at in cluster.documents)
            [(subject, count)] = Counter(subjects).most_common(1)
            found |= {subject} if 2 * count > len(cluster.documents) else set()
    return found


def measure(task, seed, clusterer):
    old, fresh, unknown = split(task, seed)
    topics = clusterer.cluster(old, language=task["language"]).topics()
    found = found_subjects(topics.compare(fresh + unknown, discover=True))
    found &= {document["topics"][0] for document in unknown}
    return [
        [label is None for label, _ in topics.assign(unknown)],
        [label is not None for label, _ in topics.assign(fresh)],
        [len(found) == LEFT_OUT],
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--profile", default="default")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", lingo.LingoWarning)  # Of topics too small to save.
    clusterer = lingo.Clusterer(arguments.profile)
    print("| Set | Samples |", " | ".join(MEASURES), "|\n" + "|---" * (len(MEASURES) + 2) + "|")
    for name in arguments.sets:
        tasks = tasks_in(arguments.folder / f"{name}.jsonl.gz")
        for half, chosen in ("even", tasks[::2]), ("odd", tasks[1::2]):
            rows = [measure(task, seed, clusterer) for task in chosen for seed in range(DRAWS)]
            columns = list(zip(*rows, strict=True))
            cells = [f"{mean(chain(*column)):.1%}" for column in columns]
            cells.append(f"{mean(map(mean, columns[0])):.1%}")
            print("|", " | ".join([name, half, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
