"""Texts in one language as arrays of words."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import firsts
from lingo.core.blocks import joined, whole_runs
from lingo.core.corpus import Bools, Flag, Ints
from lingo.lang.language import Language
from lingo.text.cleaning import Aside, Cleaning
from lingo.text.dictionary import Dictionary
from lingo.text.lexicon import BOUNDARY, Lexicon

BATCH = 100_000
"""Characters; about what stays in the processor's cache."""
STAND_IN = ""
"""In place of a cleaner's name."""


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
    asides: list[Aside]
    """What the cleaners proposed, with its ruling."""
    doubtful: list[Aside]
    """What has no ruling yet. Each is one more text, after the others."""

    def only(self, kept: Bools | Ints | slice) -> "Words":
        columns = self.firsts, self.lasts, self.stems, self.flags, self.texts
        firsts, lasts, stems, flags, texts = (column[kept] for column in columns)
        return self._replace(firsts=firsts, lasts=lasts, stems=stems, flags=flags, texts=texts)


def find_words(
    texts: Sequence[str],
    dictionary: Dictionary,
    cleaning: Cleaning,
    progress: Callable[[float], None],
) -> Words:
    lexicon, language = dictionary.vocabulary.lexicon(), dictionary.vocabulary.language
    formulas: list[Aside] = []
    doubtful: list[Aside] = []
    lengths = np.fromiter(map(len, texts), np.intp, count := len(texts))
    filled, texts = lengths.nonzero()[0], list(filter(None, texts))

    def batches() -> Iterator[tuple[Ints, ...]]:
        done = 0
        for batch in whole_runs(np.append(0, lengths[filled].cumsum()), BATCH):
            cleaned = cleaning.clean(texts[batch], numbers := filled[batch].tolist(), language)
            formulas.extend(cleaned.formulas)
            doubtful.extend(_by_sentences(cleaned.doubtful, language))
            sentences = language.segment(cleaned.texts)
            if batch.stop == len(texts):
                doubtful.extend(_stand_ins([*formulas, *doubtful]))
                sentences = [*sentences, *([aside.words] for aside in doubtful)]
                numbers += range(count, count + len(doubtful))
            pieces, places, *columns = _encoded(sentences, numbers, lexicon)
            yield pieces, places + done, *columns
            done += len(pieces)
            progress(batch.stop / max(len(texts), 1))

    pieces, places, stems, flags, owners = joined(batches())
    dictionary.vocabulary.lexicon()  # lets a lexicon that is now full go with this corpus
    words = Words(
        dictionary, lexicon, pieces, places, places, stems, flags, owners, formulas, doubtful
    )
    _recognise_acronyms(words, cleaning.terms)
    return _with_synonyms(words, cleaning.terms) if dictionary.synonyms else words


def _encoded(texts: list[Sequence[str]], numbers: list[int], lexicon: Lexicon) -> tuple[Ints, ...]:
    """The pieces of the texts' sentences; and each word's place there, stem, flags and text."""
    pieces, stems, flags = lexicon.encode(f" {BOUNDARY} ".join(chain([""], *texts)))
    places = (flags & Flag.PUNCTUATION == 0).nonzero()[0]
    sentences = (pieces == 0).cumsum(dtype=np.int32)[places] - 1
    opens = (flags[places - 1] & Flag.PUNCTUATION) * (Flag.RUN_START // Flag.PUNCTUATION)
    flags = flags[places] | opens
    flags[firsts(sentences)] |= Flag.SENTENCE_START
    owners = np.array(numbers, np.int32).repeat(np.fromiter(map(len, texts), np.intp, len(texts)))
    return pieces, places.astype(np.int32), stems[places], flags, owners.take(sentences)


def _by_sentences(asides: list[Aside], language: Language) -> list[Aside]:
    """Each sentence gets a ruling of its own."""
    split = zip(asides, language.segment([aside.words for aside in asides]), strict=True)
    return [Aside(a.cleaner, a.text, words, a.proposal) for a, some in split for words in some]


def _stand_ins(asides: list[Aside]) -> list[Aside]:
    """What the cleaners would read in a document that has no words left."""
    return [Aside(STAND_IN, a.text, a.proposal, "") for a in asides if a.proposal.strip()]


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
    pieces = words.pieces[words.firsts]
    chunks = words.lexicon.chunks_of(pieces)
    glued = (chunks == np.roll(chunks, 1)) & (pieces > np.roll(pieces, 1))  # as in "tcp/ip"
    breaks = (flags & Flag.RUN_START != 0) & ~glued | (flags & Flag.SENTENCE_START != 0)
    run_ends = np.append(breaks.nonzero()[0], len(stems))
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
