"""Which documents are one text: copies, a message sent again, a passage and its quotation."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import RunHasher, firsts, ranges, tally
from lingo.core.corpus import Bools, Corpus, Ints
from lingo.documents import Document
from lingo.text.analysis import Encoded
from lingo.text.lexicon import Numbering

NO_LETTER = re.compile(r"[\W_]+")
PASSAGE = 6
"""Words. People who write apart seldom share so many in a row, or all but one of so many."""
MESSAGE = 3
"""Words. A shorter text only names a subject, so two that both contain it may be strangers."""
STOCK = 10
"""Wording that so many texts have is a form's or a stock phrase, and nobody's own."""


class Witnesses(NamedTuple):
    """Counts the texts that have something, without those that only repeat another."""

    texts: Ints
    """For each document of the corpus, a number that its copies share; or -1 if it is left out."""
    repeats: Ints
    """`longer * len(texts) + shorter` for each two texts of which one repeats the other."""
    echoes: Bools
    """For each word of the corpus, whether it is in a passage that a longer text has too."""

    def holders(self, keys: Ints, documents: Ints, size: int) -> Ints:
        """For each of `size` keys, its longest holder and those that do not repeat that one.

        Repeating is not passed on from text to text, or a chain of them would swallow a topic.
        """
        inside = self.texts[documents] >= 0
        table = _table(keys[inside], self.texts[documents[inside]], (size, len(self.texts)))
        keys, texts = table.nonzero()
        repeated = np.isin(_longest(table, keys) * len(self.texts) + texts, self.repeats)
        return np.bincount(keys[~repeated], minlength=size)


def strangers(corpus: Corpus) -> Witnesses:
    """Every document counts."""
    return Witnesses(np.arange(corpus.size), np.empty(0, int), np.zeros(len(corpus.stems), bool))


def witnesses_in(documents: Sequence[Document], analysis: Encoded) -> Witnesses:
    corpus, originals = analysis.corpus, _originals(documents, analysis)
    examples = np.unique(originals, return_index=True)[1]
    lengths = np.bincount(corpus.documents, minlength=corpus.size)[examples]
    order = lengths.argsort(kind="stable")  # texts are numbered from the shortest
    texts, examples, lengths = order.argsort()[originals], examples[order], lengths[order]
    words = _spellings(analysis)

    passages, echoes = _passages(words, texts[corpus.documents], len(lengths))
    common = sparse.triu(passages.T @ passages.astype(int), 1)
    mostly = 2 * (common.data + PASSAGE - 1) > lengths[common.row]

    containers = _containers(words, corpus.documents.searchsorted(examples), lengths)
    messages = containers[lengths >= MESSAGE]
    siblings = sparse.triu(messages.T @ messages, 1)
    inner, outer = containers.nonzero()
    grown = lengths[outer] > lengths[inner]

    longer = np.concatenate([common.col[mostly], siblings.col, outer[grown]], dtype=np.int64)
    shorter = np.concatenate([common.row[mostly], siblings.row, inner[grown]])
    return Witnesses(texts, longer * corpus.size + shorter, echoes)


def _originals(documents: Sequence[Document], analysis: Encoded) -> Ints:
    """For each document of the corpus, a number that it shares with its copies.

    Copies have the same letters and digits, or the same stems, in the same order.
    """
    corpus = analysis.corpus
    examples = np.unique(analysis.rows, return_index=True)[1].tolist()
    bounds = corpus.documents.searchsorted(np.arange(corpus.size + 1)).tolist()
    letters = [_letters(documents[at].title + documents[at].text) for at in examples]
    names = analysis.stem_names()

    def wording(row: int) -> Hashable:
        stems = corpus.stems[bounds[row] : bounds[row + 1]]
        # A cleaner's word for a whole text, such as "praise", is nobody's own.
        is_stand_in = len(stems) == 1 and _letters(names[stems[0]]) not in letters[row]
        return row if is_stand_in else stems.tobytes()

    alike = _first_alike(letters) + _first_alike(map(wording, range(corpus.size)))
    graph = _table(np.tile(np.arange(corpus.size), 2), np.array(alike), (corpus.size,) * 2)
    numbers: Ints = sparse.csgraph.connected_components(graph)[1]  # slow to import, so only now
    return numbers


def _spellings(analysis: Encoded) -> Ints:
    """A number for each word. Not its stem, since a few more words can change a text's language."""
    numbering, numbers = Numbering(), []
    for part in analysis.parts:
        pieces, places = np.unique(part.pieces[part.lasts], return_inverse=True)
        spellings = (_letters(part.lexicon.spell([piece])) for piece in pieces.tolist())
        numbers.append(numbering.add(spellings)[0][places])
    return np.concatenate(numbers)


def _passages(words: Ints, owners: Ints, count: int) -> tuple[sparse.csr_array, Bools]:
    """Passages that recur, by the texts that have them; and the words that only echo one."""
    starts = (owners[: 1 - PASSAGE] == owners[PASSAGE - 1 :]).nonzero()[0]
    passages, uses = tally(RunHasher(words)(starts, starts + PASSAGE))
    table = _table(passages, owners[starts], (len(uses), count))
    rare = _is_rare(table)
    echoed = starts[rare[passages] & (owners[starts] != _longest(table, passages))]
    echoes = np.zeros(len(words), bool)
    echoes[echoed[:, None] + np.arange(PASSAGE)] = True
    return table[rare], echoes


def _containers(words: Ints, starts: Ints, lengths: Ints) -> sparse.csr_array:
    """Texts by the texts that have their words in order or, if they are many, all but one."""
    count = len(starts)
    owners = np.arange(count).repeat(lengths)
    bags = _table(owners, words[ranges(starts, lengths)], (count, words.max(initial=0) + 1))
    holders = sparse.csr_array(bags.T)
    rare = holders[_is_rare(holders)]
    rare = rare[np.diff(rare.indptr).argsort(kind="stable")]
    # What lacks at most one of a text's words has one of its two rarest.
    texts, rarest = sparse.csr_array(rare.T).nonzero()
    chosen = firsts(texts) | np.roll(firsts(texts), 1)
    inner, outer = (_table(texts[chosen], rarest[chosen], rare.shape[::-1]) @ rare).nonzero()
    sizes = np.diff(bags.indptr)[inner]
    held = (bags[inner] * bags[outer]).sum(axis=1) >= sizes - (sizes >= PASSAGE)

    def read(text: int) -> Iterator[int]:
        yield from words[starts[text] : starts[text] + lengths[text]].tolist()

    for at in (held & (sizes < PASSAGE) & (inner != outer)).nonzero()[0].tolist():
        rest = read(outer[at])
        held[at] = all(word in rest for word in read(inner[at]))
    return _table(inner[held], outer[held], (count, count))


def _is_rare(holders: sparse.csr_array) -> Bools:
    """Which rows several texts have, but too few to make them stock."""
    counts: Ints = np.diff(holders.indptr)
    return (counts > 1) & (counts < STOCK)


def _longest(holders: sparse.csr_array, rows: Ints) -> Ints:
    """The longest text in each of these rows, of which none is empty."""
    return np.array(holders.indices[holders.indptr[rows + 1] - 1], np.int64)


def _table(rows: Ints, columns: Ints, shape: tuple[int, ...]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), shape)


def _letters(text: str) -> str:
    text = unicodedata.normalize("NFKD", text)
    return NO_LETTER.sub("", text.upper().casefold())  # by way of capitals, for the dotless i


def _first_alike(keys: Iterable[Hashable]) -> list[int]:
    firsts: dict[Hashable, int] = {}
    return [firsts.setdefault(key, number) for number, key in enumerate(keys)]
