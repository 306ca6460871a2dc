"""Words that make one term: two spellings, the parts of "Wi-Fi", a negation and its word.

Whether to join is decided by the collection's own words or, for new documents, by the `terms`
that were kept from it.
"""

from collections.abc import Container, Iterable, Mapping

import numpy as np

from lingo.core.corpus import Bools, Flag, Ints
from lingo.text.lexicon import NEGATED
from lingo.text.words import Words

PLACE = Flag.RUN_START | Flag.SENTENCE_START | Flag.TITLE
"""The flags that a word has from where it stands."""
NEGATION_REACH = 3
"""Words, as in "not at all good"."""
DENIED_SHARE = 0.3
"""The share of a word's uses that must be denials for those to be a theme."""
VERDICT = Flag.GENERIC | Flag.ADJECTIVE
JOINED = "-"
"""In `terms`, it follows a stem that was made of several words, though each may be a term too."""
FUNCTION = "~"
"""In `terms`, it follows a stem that was found to be a function word."""


def joined_stems(words: Words) -> set[str]:
    several = np.unique(words.stems[words.lasts > words.firsts])
    return {words.lexicon.stems.keys[stem] for stem in several.tolist()}


def kept_terms(
    stems: Iterable[str], joined: Iterable[str], function_words: Iterable[str] = ()
) -> frozenset[str]:
    return frozenset(
        [*stems, *(s + JOINED for s in joined), *(s + FUNCTION for s in function_words)]
    )


def join_spellings(words: Words, same: Mapping[str, str], terms: Container[str] | None) -> Words:
    """Read "colour" as "color" if that is written too."""
    numbers = words.lexicon.stems.numbers
    if terms is None:
        used = np.bincount(words.stems, minlength=len(numbers)).data

        def is_used(stem: str) -> bool:
            return 0 < (number := numbers.get(stem, 0)) < len(used) and used[number] > 0

        met = filter(is_used, filter(numbers.__contains__, same))
        pairs = [(one, same[one]) for one in met if is_used(same[one])]
    else:
        both_ways = [*same.items(), *((other, one) for one, other in same.items())]
        pairs = [(a, b) for a, b in both_ways if b in terms and a not in terms]
    if not pairs:
        return words
    old, new = (words.lexicon.stem_numbers(side) for side in zip(*pairs, strict=True))
    stems = np.arange(len(numbers), dtype=words.stems.dtype)
    stems[old] = new
    return words._replace(stems=stems[words.stems])


def join_hyphens(words: Words, terms: Container[str] | None) -> Words:
    """Read "Wi-Fi" as "wifi" if that is written too, but not "top-up" if most write "top up"."""
    lexicon, flags = words.lexicon, words.flags
    pieces = words.pieces.take(words.firsts)
    seconds = (pieces[1:] == pieces[:-1] + 1).nonzero()[0] + 1
    seconds = seconds[lexicon.chunks_of(pieces[seconds]) == lexicon.chunks_of(pieces[seconds - 1])]
    single = words.lasts[seconds] == words.firsts[seconds - 1] + 1
    seconds = seconds[single & ((flags[seconds] | flags[seconds - 1]) & Flag.QUERY == 0)]
    if not len(seconds):
        return words
    stems, own = lexicon.joined(pieces[seconds].tolist())
    parts = words.stems[np.array([seconds - 1, seconds])]
    if terms is None:
        uses = np.bincount(words.stems, minlength=stems.max() + 1)
        apart = uses - np.bincount(parts.ravel(), minlength=len(uses))
        joins = uses[stems] > apart[parts].min(axis=0).clip(0)
    else:
        joins = among_terms(terms, words, stems) & ~(
            among_terms(terms, words, parts[0]) & among_terms(terms, words, parts[1])
        )
        joins |= among_terms(terms, words, stems, JOINED)
    chosen = (joins & (own & (Flag.STOP | Flag.PUNCTUATION) == 0)).nonzero()[0]
    if not len(chosen):
        return words
    chosen = chosen[np.diff(seconds[chosen], prepend=-1) > 1]  # a part joins one neighbour only
    firsts, seconds = seconds[chosen] - 1, seconds[chosen]
    kept, lasts = np.ones(len(flags), bool), words.lasts.copy()
    words.stems[firsts], lasts[firsts], kept[seconds] = stems[chosen], lasts[seconds], False
    flags[firsts] = flags[firsts] & PLACE | own[chosen]
    return words._replace(lasts=lasts).only(kept)


def bind_negations(words: Words, terms: Container[str] | None) -> Words:
    """Give a denied word a stem of its own, and spell it from the negation on.

    A verdict such as "good" is always bound. Another word is bound only where its denial is a
    theme of the collection: otherwise the document would just be lost to that word's topic.
    """
    negations, denied = _denials(words)
    if not len(denied):
        return words
    lexicon, flags, plain = words.lexicon, words.flags, words.stems[denied]
    stems = lexicon.stem_numbers([lexicon.stems.keys[stem] + NEGATED for stem in plain.tolist()])
    if terms is None:
        denials = np.bincount(stems)[stems]
        bound = (denials > 1) & (denials >= DENIED_SHARE * np.bincount(words.stems)[plain])
    else:
        bound = among_terms(terms, words, stems)
    bound |= flags[denied] & VERDICT == VERDICT
    negations, denied, firsts = negations[bound], denied[bound], words.firsts.copy()
    words.stems[denied], firsts[denied] = stems[bound], firsts[negations]
    # "Not good" and "not working" name a complaint, as "good" and "working" name nothing.
    flags[denied[flags[denied] & Flag.ADJECTIVE != 0]] &= ~Flag.GENERIC
    flags[denied] |= Flag.VERB | Flag.ADJECTIVE
    flags[negations] &= ~Flag.VERB_LEAD
    flags[denied - 1] &= ~Flag.LABEL_LEAD  # or "not too good" would be spelt "too good"
    return words._replace(firsts=firsts)


def _denials(words: Words) -> tuple[Ints, Ints]:
    """The places of negations, and of the words that they deny."""
    stems, flags = words.lexicon.stems, words.flags
    is_negation = np.zeros(len(stems.keys), bool)
    known = map(stems.numbers.get, words.dictionary.vocabulary.negations)
    is_negation[[stem for stem in known if stem and stem < len(is_negation)]] = True
    negations = is_negation.take(words.stems).nonzero()[0]
    following = flags.take(negations[:, None] + np.arange(1, NEGATION_REACH + 1), mode="wrap")
    steps = (following & (Flag.STOP | Flag.RUN_START) != Flag.STOP).argmax(axis=1)
    found = following[np.arange(len(steps)), steps]
    # After an article or a preposition, only a verdict is denied: "not the best", "not in the app".
    lead = flags.take(negations + steps, mode="wrap")
    binds = (steps == 0) | (lead & (Flag.DETERMINER | Flag.LINK) == 0)
    binds |= found & VERDICT == VERDICT
    binds &= found & (Flag.STOP | Flag.RUN_START | Flag.QUERY | Flag.NUMBER) == 0
    binds &= flags[negations] & Flag.STOP != 0  # the profile may keep it as a word
    return negations[binds], (negations + steps + 1)[binds]


def among_terms(terms: Container[str], words: Words, stems: Ints, mark: str = "") -> Bools:
    names = words.lexicon.stems.keys
    return np.array([names[stem] + mark in terms for stem in stems.tolist()], bool)
