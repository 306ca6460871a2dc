"""Giving finished groups the labels that the user prefers, so that no group can change."""

import numpy as np
from scipy import sparse

from lingo.core.corpus import Corpus, Ints
from lingo.core.groups import Group
from lingo.core.phrases import Phrase


def prefer(groups: list[Group], corpus: Corpus, preferred: list[Phrase]) -> list[Group]:
    """A phrase goes to the sibling in which it recurs most, if half of its members hold it."""
    if not preferred:
        return groups
    holds = _marks([corpus.documents[phrase.starts] for phrase in preferred], corpus.size).T.tocsr()

    def stems(phrase: Phrase) -> list[int]:
        words: list[int] = corpus.stems[phrase.starts.item(0) :][: phrase.length].tolist()
        return words

    def labelled(group: Group, phrase: Phrase) -> Group:
        others = [p for p in group.alternatives if stems(p) != stems(phrase)]
        return group._replace(phrases=[phrase], alternatives=others)

    def relabel(siblings: list[Group], above: set[int]) -> list[Group]:
        if not siblings:
            return []
        counts = (_marks([group.documents for group in siblings], corpus.size) @ holds).tocoo()
        claims = zip((-counts.data).tolist(), counts.row.tolist(), counts.col.tolist(), strict=True)
        siblings, given, taken = list(siblings), dict[int, set[int]](), set(above)
        for count, place, number in sorted(claims):
            true = -2 * count >= max(len(siblings[place].documents), 4)
            if true and place not in given and number not in taken:
                siblings[place] = labelled(siblings[place], preferred[number])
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
