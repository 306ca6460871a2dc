"""Varied passages for retrieval: give a language model every sense of a question, not one."""

from itertools import chain, zip_longest
from pathlib import Path

import lingo


def varied(passages, query, count):
    """Takes turns among the topics. Within each, the retriever's order holds."""
    result = lingo.cluster(passages, query=query)
    topics = sorted(sorted(cluster.documents) for cluster in result.clusters)
    turns = chain.from_iterable(zip_longest(*topics, result.other))
    positions = dict.fromkeys(position for position in turns if position is not None)
    return [passages[position] for position in list(positions)[:count]]


if __name__ == "__main__":
    retrieved = lingo.read(Path(__file__).with_name("search-en.json"))
    for passage in varied(retrieved, "jaguar", 4):
        print(passage.title)
