"""Giving finished groups the labels that the user prefers, so that no group can change."""

import numpy as np
from scipy import sparse

from lingo.core.corpus import Corpus, Flag, Ints
from lingo.core.groups import Group
from lingo.core.labels import MOST, MOST_PHRASES
from lingo.core.phrases import Phrase


def prefer(groups: list[Group], corpus: Corpus, preferred: list[Phrase]) -> list[Group]:
    """A phrase goes to the sibling in which it recurs most, and to none of its descendants."""
    if not preferred:
        return groups
    holds = _marks([corpus.documents[phrase.starts] for phrase in preferred], corpus.size).T.tocsr()

    def words(phrase: Phrase) -> set[int]:
        places = phrase.starts.item(0) + np.arange(phrase.length)
        own = places[corpus.flags[places] & (Flag.STOP | Flag.QUERY) == 0]
        return set(corpus.families[corpus.stems[own]].tolist())

    def led_by(phrase: Phrase, group: Group, alone: bool) -> Group:
        others = [] if alone else [p for p in group.phrases if not words(p) & words(phrase)]
        alternatives = [p for p in group.alternatives if words(p) != words(phrase)]
        return group._replace(phrases=[phrase, *others][:MOST_PHRASES], alternatives=alternatives)

    def relabel(siblings: list[Group], above: set[int]) -> list[Group]:
        if not siblings:
            return []
        counts = (_marks([group.documents for group in siblings], corpus.size) @ holds).tocoo()
        claims = zip((-counts.data).tolist(), counts.row.tolist(), counts.col.tolist(), strict=True)
        siblings, given, taken = list(siblings), dict[int, set[int]](), set(above)
        for count, place, number in sorted(claims):
            if -count > 1 and place not in given and number not in taken:
                alone = -count >= MOST * len(siblings[place].documents)
                siblings[place] = led_by(preferred[number], siblings[place], alone)
                given[place] = {number}
                taken.add(number)
        return [
            group._replace(children=relabel(group.children, above | given.get(place, set())))
            for place, group in enumerate(siblings)
        ]

    return relabel(groups, set())


def _marks(rows: list[Ints], width: int) -> sparse.csr_array:
    owners = np.arange(len(rows)).repeat(list(map(len, rows)))
    marks = np.ones(len(owners), bool), (owners, np.concatenate(rows))
    return sparse.csr_array(marks, (len(rows), width)).astype(np.int32)
