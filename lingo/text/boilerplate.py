"""Finding signatures, site names, stock sentences and the headings of forms."""

from dataclasses import replace

import numpy as np

from lingo.core.arrays import RunHasher, firsts, ranges, tally
from lingo.core.corpus import Bools, Corpus, Flag, Ints
from lingo.text.asides import IDLE

MIN_REPEATS = 3
STOCK_WORDS = 4
"""The fewest words in a stock sentence, or in an ending that only a capital sets off."""
UNMARKED_WORDS = 6
"""In an ending that nothing sets off. People who write on one subject often end in fewer alike."""
LONGEST_ENDING = 12
WITH_TEMPLATE = 0.9
"""The share of a template's documents from which a word of theirs is part of it."""
RECURRING = "recurring passages"


def mark_boilerplate(corpus: Corpus) -> Corpus:
    """Flag passages that repeat word for word and are not what their documents are about.

    People who write on a topic use its words freely, so a passage is suspect when its words are
    rare outside it. It goes only if most of its documents have something else to be grouped by.
    """
    if not len(corpus.stems):
        return corpus
    starts, ends = _trimmings(corpus)
    hasher = RunHasher(corpus.stems)
    headings = _headings(corpus, hasher)
    starts, ends = np.append(starts, headings[0]), np.append(ends, headings[1])
    passages, repeats = tally(hasher(starts, ends))
    repeated = (repeats[passages] >= MIN_REPEATS).nonzero()[0]
    if not len(repeated):
        return corpus
    starts, lengths, passages = starts[repeated], (ends - starts)[repeated], passages[repeated]
    words, owners = ranges(starts, lengths), passages.repeat(lengths)

    content = ~corpus.has(Flag.STOP | Flag.QUERY | Flag.NUMBER)
    inside = np.zeros(len(content), bool)
    inside[words] = True
    uses_inside = np.bincount(corpus.stems[inside], minlength=corpus.stem_count)
    uses = np.bincount(corpus.stems, minlength=corpus.stem_count)
    confined = (2 * uses_inside > uses)[corpus.stems[words]]
    suspect = np.bincount(owners, np.where(confined, 1, -1) * content[words]) >= 0
    suspect &= np.bincount(owners, content[words]) > 0

    inside[:] = False
    inside[words[suspect[owners] & confined]] = True
    breadth = np.where(suspect[passages], repeats[passages].astype(np.int64) << 32 | passages, 0)
    broadest = np.zeros(corpus.size, np.int64)
    np.maximum.at(broadest, corpus.documents[starts], breadth)
    has_more = _has_more(corpus, ~inside & ~corpus.has(IDLE), broadest)
    spared = np.bincount(passages, has_more[corpus.documents[starts]])
    dispensable = 2 * spared > np.bincount(passages)

    flags = corpus.flags.copy()
    flags[words[(suspect & dispensable)[owners]]] |= Flag.BOILERPLATE
    return replace(corpus, flags=flags)


def holders_of_boilerplate(corpus: Corpus) -> int:
    """How many of the user's documents have any."""
    holders = corpus.documents[corpus.has(Flag.BOILERPLATE)]
    return int(corpus.copies[holders[firsts(holders)]].sum())


def _has_more(corpus: Corpus, others: Bools, templates: Ints) -> Bools:
    """Which documents have one of the `others` words in common with some other document.

    A word that comes with a document's template nearly every time is part of that template.
    """
    stems, documents = corpus.stems[others], corpus.documents[others]
    heard = (np.bincount(stems)[stems] > 1) & (templates[documents] > 0)
    uses = np.sort(documents[heard].astype(np.int64) * corpus.stem_count + stems[heard])
    documents, stems = np.divmod(uses[firsts(uses)], corpus.stem_count)
    groups, sizes = tally(templates)
    pairs, together = tally(groups[documents] * corpus.stem_count + stems)
    own = together[pairs] < WITH_TEMPLATE * sizes[groups[documents]]
    return np.bincount(documents, own, corpus.size) > 0


def _headings(corpus: Corpus, hasher: RunHasher) -> tuple[Ints, Ints]:
    """The starts and ends of short runs that open sentences, where a text has several that recur.

    One alone may name the topic, as in "Apple Pay: declined"; several are a form or a letter.
    """
    runs = corpus.has(Flag.RUN_START).nonzero()[0]
    starts, ends = runs[:-1], runs[1:]
    short = (ends - starts < STOCK_WORDS) & (corpus.documents[starts] == corpus.documents[ends])
    short &= corpus.flags[starts] & (Flag.SENTENCE_START | Flag.TITLE) == Flag.SENTENCE_START
    starts, ends = starts[short], ends[short]
    if len(starts) < 2 * MIN_REPEATS:
        return starts[:0], ends[:0]
    passages, repeats = tally(hasher(starts, ends))
    recurring, owners = repeats[passages] >= MIN_REPEATS, corpus.documents[starts]
    several = recurring & (np.bincount(owners, recurring)[owners] > 1)
    return starts[several], ends[several]


def _trimmings(corpus: Corpus) -> tuple[Ints, Ints]:
    """The starts and ends of the endings of titles and texts, and of sentences before them."""
    count = len(corpus.stems)
    field_starts = firsts(2 * corpus.documents + corpus.has(Flag.TITLE)).nonzero()[0]
    field_ends = np.concatenate([field_starts[1:], [count]])
    reach = np.minimum(field_ends - field_starts - 1, LONGEST_ENDING)
    starts, ends = ranges(field_ends - reach, reach), field_ends.repeat(reach)
    opening = corpus.flags[starts]
    long = ends - starts >= np.where(opening & Flag.CAPITAL, STOCK_WORDS, UNMARKED_WORDS)
    endings = (opening & Flag.RUN_START != 0) | long

    sentence_starts = corpus.has(Flag.SENTENCE_START).nonzero()[0]
    sentence_ends = np.concatenate([sentence_starts[1:], [count]])
    is_ending = np.zeros(count, bool)
    is_ending[starts] = True
    stock = (sentence_ends - sentence_starts >= STOCK_WORDS) & ~is_ending[sentence_starts]
    stock &= corpus.flags[sentence_starts] & Flag.TITLE == 0
    return (
        np.concatenate([starts[endings], sentence_starts[stock]]),
        np.concatenate([ends[endings], sentence_ends[stock]]),
    )
