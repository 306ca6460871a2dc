"""Topics for a search endpoint: send them with the hits, and let the page filter by them."""

import json
from pathlib import Path

import lingo

# Made once: it is thread-safe, and remembers the words that it has met.
clusterer = lingo.Clusterer(settings={"clusters.max_count": 8, "clusters.depth": 1})


def find(query):
    """Stands for your search engine."""
    return json.loads(Path(__file__).with_name("search-en.json").read_text(encoding="utf-8"))


def search(query):
    hits = find(query)
    result = clusterer.cluster(hits, query=query)
    topics = [{"label": cluster.label, "hits": cluster.documents} for cluster in result.clusters]
    return {"hits": hits, "topics": topics}


if __name__ == "__main__":
    for topic in search("jaguar")["topics"]:
        print(json.dumps(topic))
