"""A model's second opinion on the labels of top-level groups."""

import numpy as np

from lingo.core.arrays import unit_rows
from lingo.core.candidates import Candidates
from lingo.core.census import Option
from lingo.core.corpus import Floats, Ints
from lingo.core.meaning import Meaning

LONG_LIST, SHORT_LIST = 60, 10
"""How many phrases are weighed for a broad theme, and for any other group."""
BROAD = 1 / 3
"""A theme is broad if no phrase is in this share of its documents."""
LEAST_HOLDERS, LEAST_SHARE = 3, 0.03
SHARED_MEANING = 0.8
"""How much of what all documents mean is held against a label."""


def by_meaning(
    shortlists: list[list[Option]], groups: list[Ints], candidates: Candidates, meaning: Meaning
) -> list[list[Option]]:
    """Each phrase scores by its nearness to its group, and a broad theme's name comes first."""
    broad = [
        len(options) > SHORT_LIST and _holders(options).max() < BROAD * len(group)
        for options, group in zip(shortlists, groups, strict=True)
    ]
    lists = [o if wide else o[:SHORT_LIST] for o, wide in zip(shortlists, broad, strict=True)]
    phrases = [candidates.phrase(option[1]) for options in lists for option in options]
    if meaning.embed is None or not phrases:
        return shortlists
    vectors = meaning.embed(phrases)
    usual, shared = vectors.mean(axis=0), SHARED_MEANING * meaning.vectors.mean(axis=0)
    owns = np.split(vectors, np.cumsum(list(map(len, lists)))[:-1])
    ranked = []
    for options, group, own, wide in zip(lists, groups, owns, broad, strict=True):
        centre = unit_rows(meaning.vectors[group].sum(axis=0, keepdims=True))[0] - shared
        scores = [option[0] for option in options] * np.maximum(own @ centre, 0.01) ** 2
        if wide:
            fit = _holders(options) >= max(LEAST_HOLDERS, LEAST_SHARE * len(group))
            fit &= [o[2] and candidates.phrase(o[1]).length == 1 for o in options]
            name = np.where(fit, _breadth(own, usual, _holders(options)), -np.inf).argmax()
            scores[name] += fit[name] * scores.max()
        scored = ((score, *o[1:]) for score, o in zip(scores.tolist(), options, strict=True))
        ranked.append(sorted(scored, reverse=True))
    return ranked


def _breadth(vectors: Floats, usual: Floats, holders: Ints) -> Floats:
    """A theme's name is akin to most of its phrases, is a general word, and is not rare."""
    own = unit_rows(vectors - usual)
    kinship = (own @ own.T).clip(0, 0.5).mean(axis=1)  # a synonym counts no more than a relative
    traits = np.array([kinship, vectors @ usual, np.log(holders)])
    breadth: Floats = [1, 0.4, 0.3] @ (traits / (traits.std(axis=1, keepdims=True) + 1e-6))
    return breadth


def _holders(options: list[Option]) -> Ints:
    return np.array([end - start for *_, start, end in options])
