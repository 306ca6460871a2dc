"""Short quotations that are typical of a cluster and unlike one another."""

import re
from collections import Counter
from collections.abc import Iterator
from math import fsum, log
from typing import NamedTuple

from lingo.clusters.cluster import Cluster
from lingo.documents import Document
from lingo.pipeline.findings import Findings
from lingo.summary.verdicts import sample, telling_stems
from lingo.util.terminal import printable

LONGEST, LEAD_IN, SEARCHED = 140, 60, 1500
"""Characters: of a quotation, of what may precede the label's words in it, and of a text."""
CANDIDATES = 60
"""Few enough to be read again after each edit in the workbench."""
SENTENCE_BREAK = re.compile(r"^|(?<=\w\w[.!?] )|(?<=[\n。！？])")
CUT = 0.7
"""What a part of a text is worth beside a whole one."""
ALIKE = 0.4
"""Two quotations with this share of their telling words in common say the same."""


class Quote(NamedTuple):
    at: int
    text: str
    named: float
    """The share that it has of the words of one of the label's phrases."""
    said: set[str]
    """Its other telling words."""


def quotes(cluster: Cluster, among: list[int], result: Findings) -> Iterator[Quote]:
    """Each says, in few words, most of what the members share and no earlier one has said."""
    found = (_quote(cluster, at, result) for at in reversed(sample(among, CANDIDATES)))
    left = [*reversed({quote.text.casefold(): quote for quote in found if quote.text}.values())]
    holders = Counter(stem for quote in left for stem in quote.said)

    def worth(quote: Quote) -> tuple[float, float]:
        shared = fsum(log(holders[stem]) for stem in quote.said if stem in holders)
        return quote.named, shared / (len(quote.text) + LONGEST) * CUT ** quote.text.count("…")

    while left:
        yield (best := max(left, key=worth))
        for stem in best.said:
            del holders[stem]
        left = [q for q in left if len(q.said & best.said) < ALIKE * len(q.said | best.said)]


def _quote(cluster: Cluster, at: int, result: Findings) -> Quote:
    """From the title, unless the text has more of the label."""
    document, language = result.documents[at], result.prepared.languages[at]
    dictionary = result.prepared.toolkit.dictionary(language)
    phrases = list(filter(None, map(dictionary.content_terms, cluster.phrases)))
    label = set[str]().union(*phrases)

    def quote(text: str) -> Quote:
        searched = Document(text=text[:SEARCHED])
        terms = result.highlights.terms_in(searched, language) if len(text) > LONGEST else []
        excerpt = _excerpt(text, min((word[2] for word in terms if word[0] in label), default=0))
        held = set(dictionary.terms(excerpt))
        named = max((len(phrase & held) / len(phrase) for phrase in phrases), default=0)
        return Quote(at, excerpt, named, telling_stems(excerpt, dictionary.vocabulary) - label)

    found = map(quote, filter(None, [document.title, document.text]))
    return max(found, key=lambda quote: quote.named, default=Quote(at, "", 0, set()))


def _excerpt(text: str, telling: int) -> str:
    """A long text is cut around the place that is `telling`: between sentences, or else words."""

    def cuts(low: int, high: int) -> list[int]:
        breaks = [found.start() for found in SENTENCE_BREAK.finditer(text, low, high)]
        return breaks or [at for at in range(low, high) if text[at].isspace()]

    start, end = 0, len(text)
    if end > LONGEST:
        start = min(cuts(earliest := max(telling - LEAD_IN, 0), telling), default=earliest)
    if end > (latest := start + LONGEST):
        end = max(cuts(max(telling + LEAD_IN // 2, latest - LEAD_IN), latest), default=latest)
    return printable("…" * bool(start) + text[start:end].lstrip() + "…" * (end < len(text)))
