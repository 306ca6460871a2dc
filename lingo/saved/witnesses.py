"""Which documents are one text: copies, a message sent again, a passage and its quotation."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import regex
from scipy import sparse

from lingo.core.arrays import ranges
from lingo.core.corpus import Bools, Corpus, Flag, Ints
from lingo.documents import Document
from lingo.saved.repeats import Reading, echoed, last_holders, resent, table
from lingo.text.analysis import Encoded
from lingo.text.lexicon import Numbering

ACCENT = regex.compile(r"\p{M}+")
STROKES = str.maketrans("łøđ", "lod")
"""Accents that Unicode does not take apart."""
REPLY = re.compile(r"\s*(re|fwd?|aw|odp)\s*:", re.IGNORECASE)
WORD = re.compile(r"[^\W_]+")


class Witnesses(NamedTuple):
    """Counts the texts that have something, without those that only repeat another."""

    texts: Ints
    """For each document of the corpus, a number that its copies share; or -1 if it is left out.

    A longer text has a higher one.
    """
    repeats: Ints
    """`longer * len(texts) + shorter` for each two texts of which one repeats the other."""
    echoes: Bools
    """For each word of the corpus, whether it is in a passage that a longer text has too."""

    def count_holders(self, keys: Ints, documents: Ints, size: int) -> Ints:
        """For each of `size` keys, how many texts have it, less the repeats of the longest.

        Repeating is not passed on from text to text, or a chain of them would swallow a topic.
        """
        inside = self.texts[documents] >= 0
        holders = table(keys[inside], self.texts[documents[inside]], (size, len(self.texts)))
        keys, texts = holders.nonzero()
        repeated = np.isin(last_holders(holders, keys) * len(self.texts) + texts, self.repeats)
        return np.bincount(keys[~repeated], minlength=size)


def everyone(corpus: Corpus) -> Witnesses:
    """As if no document repeated another."""
    return Witnesses(np.arange(corpus.size), np.empty(0, int), np.zeros(len(corpus.stems), bool))


def witnesses_in(documents: Sequence[Document], analysis: Encoded) -> Witnesses:
    """Texts are compared as stems, and as written: stems lack what a reply quotes."""
    corpus, positions = analysis.corpus, np.unique(analysis.rows, return_index=True)[1].tolist()
    written = [_plain(f"{documents[at].title} {documents[at].text}") for at in positions]
    originals = _originals(written, analysis)
    examples = np.unique(originals, return_index=True)[1]
    order = np.argsort([len(written[row]) for row in examples.tolist()], kind="stable")
    texts, examples = order.argsort()[originals], examples[order]
    readings = _as_stems(corpus, examples), _as_written([written[row] for row in examples.tolist()])
    replies = np.array([bool(REPLY.match(documents[at].title)) for at in positions])
    echoes, quoted = echoed(corpus, _word_numbers(analysis), texts, replies)
    one, other = np.hstack([quoted, *map(resent, readings)], dtype=np.int64)
    repeats = np.maximum(one, other) * corpus.size + np.minimum(one, other)
    return Witnesses(texts, repeats[one != other], echoes)


def _originals(written: Sequence[str], analysis: Encoded) -> Ints:
    """For each document of the corpus, a number that it shares with its copies.

    Copies have the same letters and digits, or the same stems, in the same order.
    """
    corpus, names = analysis.corpus, analysis.stem_names()
    bounds = corpus.documents.searchsorted(np.arange(corpus.size + 1)).tolist()
    letters = [text.replace(" ", "") for text in written]

    def wording(row: int) -> Hashable:
        stems = corpus.stems[bounds[row] : bounds[row + 1]]
        # A cleaner's word for a whole text, such as "praise", is nobody's own.
        if len(stems) == 1 and _plain(names[stems[0]]).replace(" ", "") not in letters[row]:
            return row
        return stems.tobytes()

    alike = _first_alike(letters) + _first_alike(map(wording, range(corpus.size)))
    graph = table(np.tile(np.arange(corpus.size), 2), np.array(alike), (corpus.size,) * 2)
    numbers: Ints = sparse.csgraph.connected_components(graph)[1]  # slow to import, so only now
    return numbers


def _as_stems(corpus: Corpus, rows: Ints) -> Reading:
    lengths = np.bincount(corpus.documents, minlength=corpus.size)[rows]
    places = ranges(corpus.documents.searchsorted(rows), lengths)
    return Reading(corpus.stems[places], lengths, ~corpus.has(Flag.STOP | Flag.GENERIC)[places])


def _as_written(texts: Sequence[str]) -> Reading:
    words = Numbering().add(chain.from_iterable(map(str.split, texts)))[0]
    lengths = np.array([text.count(" ") + bool(text) for text in texts])
    return Reading(words, lengths, np.zeros(len(words), bool))


def _word_numbers(analysis: Encoded) -> Ints:
    """A number for each word of the corpus, which unlike its stem is the same in any language."""
    numbering, numbers = Numbering(), []
    for part in analysis.parts:
        pieces, places = np.unique(part.pieces[part.lasts], return_inverse=True)
        spellings = (part.lexicon.spell([piece]).casefold() for piece in pieces.tolist())
        numbers.append(numbering.add(spellings)[0][places])
    return np.concatenate(numbers)


def _plain(text: str) -> str:
    """Its words in small letters with no accents, and one space between them."""
    text = unicodedata.normalize("NFKD", text).upper().casefold()  # capitals, for the dotless i
    return " ".join(WORD.findall(ACCENT.sub("", text).translate(STROKES)))


def _first_alike(keys: Iterable[Hashable]) -> list[int]:
    firsts: dict[Hashable, int] = {}
    return [firsts.setdefault(key, number) for number, key in enumerate(keys)]
