"""Reading a labelled set, in the format that docs/benchmarks.md gives."""

import gzip
import json


def tasks_in(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))
