"""Labels such as "Good app" and "Awful", which pass a verdict and name no subject."""

from collections import Counter

from lingo.clusters.cluster import Cluster
from lingo.core.arrays import spaced
from lingo.core.corpus import Flag
from lingo.pipeline.prepared import Prepared
from lingo.text.vocabulary import Vocabulary

VERDICT = Flag.PRAISE | Flag.SCORN
EMPTY = Flag.STOP | Flag.PUNCTUATION | Flag.NUMBER
SAMPLE, OPENING = 150, 300
BRIEF = 3
"""The most telling words that half of the members have, in a cluster of bare verdicts."""


def is_verdict(cluster: Cluster, prepared: Prepared) -> bool:
    if cluster.typed or not (members := sample(cluster.documents)):
        return False
    [(language, _)] = Counter(prepared.languages[at] for at in members).most_common(1)
    vocabulary = prepared.toolkit.dictionary(language).vocabulary
    words, objects = _words(cluster.label, vocabulary), vocabulary.verdict_objects
    if not words or not all(flags & VERDICT or stem in objects for stem, flags in words):
        return False
    if any(flags & VERDICT and flags & (Flag.ADJECTIVE | Flag.VERB) for _, flags in words):
        return True
    # A noun such as "Trash" or "Application" may be a subject, if the members say more.
    texts = (f"{d.title} {d.text}"[:OPENING] for d in map(prepared.documents.__getitem__, members))
    return 2 * sum(len(telling_stems(text, vocabulary)) <= BRIEF for text in texts) >= len(members)


def telling_stems(text: str, vocabulary: Vocabulary) -> set[str]:
    stems = {
        stem for stem, flags in _words(text, vocabulary) if not flags & (VERDICT | Flag.GENERIC)
    }
    return stems - vocabulary.verdict_objects


def sample(positions: list[int], most: int = SAMPLE) -> list[int]:
    return [positions[n] for n in spaced(len(positions), most).tolist()]


def _words(text: str, vocabulary: Vocabulary) -> list[tuple[str, int]]:
    return [(stem, flags) for _, stem, flags in vocabulary.tokens(text) if not flags & EMPTY]
