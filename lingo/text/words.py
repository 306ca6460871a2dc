"""Texts in one language as arrays of words."""

from collections.abc import Callable, Container, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import firsts
from lingo.core.corpus import Bools, Flag, Ints
from lingo.text.cleaning import Cleaning
from lingo.text.dictionary import Dictionary
from lingo.text.lexicon import BOUNDARY, Lexicon

BATCH = 100_000
"""Characters; about what stays in the processor's cache."""


class Words(NamedTuple):
    """Word w was written as `pieces[firsts[w] : lasts[w] + 1]`; the other arrays run beside it."""

    dictionary: Dictionary
    lexicon: Lexicon
    pieces: Ints
    firsts: Ints
    lasts: Ints
    stems: Ints
    """Numbers in the lexicon."""
    flags: Ints
    texts: Ints
    ignored: list[tuple[str, int]]
    """Each cleaner with the number of a text that it ignored part of."""

    def only(self, kept: Bools) -> "Words":
        columns = self.firsts, self.lasts, self.stems, self.flags, self.texts
        firsts, lasts, stems, flags, texts = (column[kept] for column in columns)
        return self._replace(firsts=firsts, lasts=lasts, stems=stems, flags=flags, texts=texts)


def find_words(
    texts: Sequence[str],
    dictionary: Dictionary,
    cleaning: Cleaning,
    progress: Callable[[float], None],
) -> Words:
    lexicon, batches = dictionary.vocabulary.lexicon(), []
    language, ignored = dictionary.vocabulary.language, []
    lengths = np.fromiter(map(len, texts), np.intp, len(texts))
    filled, texts = lengths.nonzero()[0].astype(np.int32), list(filter(None, texts))
    cuts = firsts(lengths[filled].cumsum() // BATCH).nonzero()[0].tolist()
    for start, end in pairwise([0, *cuts[1:], len(texts)]):
        cleaned, cut = cleaning.clean(texts[start:end], language)
        ignored += [(name, filled.item(start + number)) for name, number in cut]
        sentences = language.segment(cleaned)
        encoded = lexicon.encode(f" {BOUNDARY} ".join(chain([""], *sentences)))
        batches.append((*encoded, np.fromiter(map(len, sentences), np.int32)))
        progress(end / max(len(texts), 1))
    pieces, stems, flags, sentence_counts = map(np.concatenate, zip(*batches, strict=True))
    dictionary.vocabulary.lexicon()  # lets a lexicon that is now full go with this corpus

    places = (flags & Flag.PUNCTUATION == 0).nonzero()[0]
    sentence_numbers = (pieces == 0).cumsum(dtype=np.int32)[places] - 1
    flags = flags[places] | (flags[places - 1] & Flag.PUNCTUATION) * (
        Flag.RUN_START // Flag.PUNCTUATION
    )
    flags[firsts(sentence_numbers)] |= Flag.SENTENCE_START
    owners = filled.repeat(sentence_counts).take(sentence_numbers)
    words = Words(
        dictionary, lexicon, pieces, places, places, stems[places], flags, owners, ignored
    )
    _recognise_acronyms(words, cleaning.terms)
    return _with_synonyms(words, cleaning.terms) if dictionary.synonyms else words


def _recognise_acronyms(words: Words, saved: Container[str] | None) -> None:
    """A stop word in capitals is an acronym, unless a neighbour shouts or the profile has it."""
    flags = words.flags
    found = (flags & (Flag.UPPER | Flag.STOP) == Flag.UPPER | Flag.STOP).nonzero()[0]
    if len(found):
        before = (flags[found - 1] & Flag.UPPER != 0) & (flags[found] & Flag.RUN_START == 0)
        after = flags.take(found + 1, mode="wrap") & (Flag.UPPER | Flag.RUN_START) == Flag.UPPER
        found = found[~(before | after)]
        spellings = [words.lexicon.spell([piece]) for piece in words.pieces[words.firsts[found]]]
        stopped = set(filter(words.dictionary.vocabulary.stops_acronym, set(spellings)))
        stopped -= {word for word in stopped if word in (saved or ())}  # topics rest on these
        found = found[[spelling not in stopped for spelling in spellings]]
        words.stems[found] = words.lexicon.stem_numbers([s for s in spellings if s not in stopped])
        flags[found] &= Flag.CAPITAL | Flag.UPPER | Flag.RUN_START | Flag.SENTENCE_START


def _with_synonyms(words: Words, saved: Container[str] | None) -> Words:
    dictionary, names, flags = words.dictionary, words.lexicon.stems.keys, words.flags
    stems = [names[stem].lower() for stem in words.stems.tolist()]
    openers = {phrase[0] for phrase in dictionary.synonyms}
    run_ends = np.concatenate([(flags & Flag.RUN_START).nonzero()[0], [len(stems)]])
    kept, lasts, terms = np.ones(len(stems), bool), words.lasts.copy(), {}
    for start in (w for w, stem in enumerate(stems) if stem in openers and kept[w]):
        end = int(run_ends[run_ends.searchsorted(start, "right")])
        if found := dictionary.synonym_at(stems, start, end):
            if saved is not None and found[0] in dictionary.cut_terms and found[0] not in saved:
                continue  # these topics were learnt from the parts
            terms[start], length = found
            lasts[start] = lasts[start + length - 1]
            flags[start] &= Flag.CAPITAL | Flag.RUN_START | Flag.SENTENCE_START
            flags[start] |= Flag.STOP * (terms[start] in dictionary.stop_terms)
            kept[start + 1 : start + length] = False
    words.stems[list(terms)] = words.lexicon.stem_numbers(terms.values())
    return words._replace(lasts=lasts).only(kept)
