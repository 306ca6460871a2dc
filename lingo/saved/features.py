"""Documents as vectors over a fixed list of stems and pairs of stems."""

from functools import partial

import numpy as np
from scipy import sparse

from lingo.core.corpus import Corpus, Flag, Floats, Ints
from lingo.meaning.embedding import corpus_vectors
from lingo.saved.file import Features
from lingo.saved.repeats import table
from lingo.saved.witnesses import Witnesses
from lingo.text.analysis import Encoded
from lingo.text.compounds import own_roots
from lingo.text.joining import joined_stems

MAX_FEATURES = 200_000
"""Of stems, and again of pairs."""
PAIR_WEIGHT = 0.5
WEAK_WEIGHT = 0.55
"""Of a generic word, a number or a verb form."""
STOP_WEIGHT = 0.4
"""Requests of one kind are worded alike, which tells them from others with the same noun."""
NAME_BONUS = 0.5
UNKNOWN_WEIGHT = 0.8
"""Of a word that is no feature, which only dilutes a document's other words."""


def choose_features(analysis: Encoded, members: Witnesses, least: int = 2) -> Features:
    """What `least` distinct members have. Rarer words, such as most names, are not stored."""
    corpus, names = analysis.corpus, analysis.stem_names()
    stems, stem_idf = _shared(corpus.stems, np.arange(len(corpus.stems)), corpus, members, least)
    # The corpus numbers its stems as it meets them, which would tell their order in a text.
    alphabetical = sorted(range(len(stems)), key=lambda place: names[stems[place]])
    stems, stem_idf = stems[alphabetical], stem_idf[alphabetical]
    numbers = np.full(corpus.stem_count, -1)
    numbers[stems] = np.arange(len(stems))
    keys, seconds = _pair_keys(corpus, numbers[corpus.stems], len(stems))
    pairs, pair_idf = _shared(keys, seconds, corpus, members, least)
    first, second = np.divmod(pairs, max(len(stems), 1))
    weights = _emphasis(corpus)[stems]
    pair_weights = PAIR_WEIGHT * np.sqrt(weights[first] * weights[second])
    roots = set[str]().union(*map(own_roots, analysis.parts))
    joined = set[str]().union(*map(joined_stems, analysis.parts))
    return Features(
        stems=[names[stem] for stem in stems],
        pairs=list(zip(first.tolist(), second.tolist(), strict=True)),
        weights=np.append(weights * stem_idf, pair_weights * pair_idf).round(4).tolist(),
        unknown_weight=round(UNKNOWN_WEIGHT * float(np.log1p(corpus.size)), 4),
        roots=[names[stem] for stem in stems if names[stem] in roots],
        joined=[names[stem] for stem in stems if names[stem] in joined],
        function_words=[
            names[s] for s in stems[np.isin(stems, corpus.stems[corpus.has(Flag.LEARNT)])]
        ],
    )


class Vectorizer:
    def __init__(self, features: Features, title_weight: float) -> None:
        self._numbers = {stem: number for number, stem in enumerate(features.stems)}
        self._stem_count = len(features.stems)
        keys = np.array(features.pairs, np.int64).reshape(-1, 2) @ [self._stem_count, 1]
        self._pair_order = keys.argsort()
        self._pair_keys = np.concatenate([keys[self._pair_order], [np.iinfo(np.int64).max]])
        self._weights = np.array(features.weights, np.float32)
        self._unknown_weight = features.unknown_weight
        self._title_weight = title_weight

    def __call__(self, analysis: Encoded, vectors: Floats | None) -> sparse.csr_array:
        """A row for each document of the corpus, shorter than 1 if it has unknown words."""
        corpus = analysis.corpus
        known = np.array([self._numbers.get(stem, -1) for stem in analysis.stem_names()], np.int64)
        numbers = known[corpus.stems]
        keys, seconds = _pair_keys(corpus, numbers, self._stem_count)
        slots = self._pair_keys.searchsorted(keys)
        found = self._pair_keys[slots] == keys
        words = np.append((numbers >= 0).nonzero()[0], seconds[found])
        columns = np.append(
            numbers[numbers >= 0], self._stem_count + self._pair_order[slots[found]]
        )
        counts = corpus.counts_of(words, self._title_weight).astype(np.float32)
        shape = (corpus.size, len(self._weights))
        matrix = sparse.csr_array((counts, (corpus.documents[words], columns)), shape)
        matrix.data = np.sqrt(matrix.data) * self._weights[matrix.indices]
        unknown = (numbers < 0) & ~corpus.has(Flag.STOP | Flag.NUMBER)
        squares = np.bincount(corpus.documents, unknown, corpus.size) * self._unknown_weight**2
        lengths = np.sqrt(squares + matrix.power(2).sum(axis=1) + 1e-12)
        # Stop words alone put a document in no topic.
        telling = words[(self._weights[columns] > 0) & ~corpus.has(Flag.STOP)[words]]
        tells = np.bincount(corpus.documents[telling], minlength=corpus.size) > 0
        matrix.data *= (tells / lengths).repeat(np.diff(matrix.indptr))
        if vectors is None:
            return matrix
        dense = sparse.csr_array(corpus_vectors(vectors, analysis.rows))
        return sparse.csr_array(sparse.hstack([matrix, dense], format="csr") * 0.5**0.5)


def _pair_keys(corpus: Corpus, numbers: Ints, stem_count: int) -> tuple[Ints, Ints]:
    """A key for each pair of known neighbours, stop words aside; and its second word."""
    terms = (~corpus.has(Flag.STOP)).nonzero()[0]
    runs, numbers = corpus.has(Flag.RUN_START).cumsum()[terms], numbers[terms]
    paired = (runs[1:] == runs[:-1]) & (numbers[1:] >= 0) & (numbers[:-1] >= 0)
    return (numbers[:-1] * stem_count + numbers[1:])[paired], terms[1:][paired]


def _emphasis(corpus: Corpus) -> Floats:
    """For each stem, how likely it is to name a topic, from what kind of word it is."""
    weak = corpus.has(Flag.GENERIC | Flag.NUMBER | Flag.VERB)
    kinds = [corpus.has(Flag.QUERY | Flag.BOILERPLATE), corpus.has(Flag.STOP), weak]
    named = corpus.has(Flag.CAPITAL) & ~corpus.has(Flag.SENTENCE_START)
    total = partial(np.bincount, corpus.stems, minlength=corpus.stem_count)
    uses = total()
    mean = total(np.select(kinds, [0, STOP_WEIGHT, WEAK_WEIGHT], 1)) / np.maximum(uses, 1)
    emphasis: Floats = mean * (1 + NAME_BONUS * total(named) / (uses + 1))
    return emphasis


def _shared(
    keys: Ints, words: Ints, corpus: Corpus, members: Witnesses, least: int
) -> tuple[Ints, Floats]:
    """Of the keys of these words, the commonest that `least` members have, in order; their idf."""
    distinct, numbers = np.unique(keys, return_inverse=True)
    documents, own = corpus.documents[words], ~members.echoes[words]
    counts = members.count_holders(numbers[own], documents[own], len(distinct))
    kept = np.sort(np.argsort(-counts, kind="stable")[:MAX_FEATURES])
    kept = kept[counts[kept] >= least]
    frequencies = np.diff(table(numbers, documents, (len(distinct), corpus.size)).indptr)
    return distinct[kept], np.log1p(corpus.size / frequencies[kept])
