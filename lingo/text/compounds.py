"""Finding the collection's own words inside its compounds: "Drucker" in "Laserdrucker"."""

from collections.abc import Iterable

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Flag, Ints
from lingo.lang.language import Language
from lingo.text.words import Words

MIN_PART = 4
"""Letters in each half. Shorter ones are mostly affixes."""
MIN_ALONE = 5
"""Letters in a part whose other half is unknown. Shorter ones mostly turn up by chance."""
NO_PART = Flag.STOP | Flag.GENERIC | Flag.NUMBER | Flag.VERB
PART_FLAGS = Flag.VERB | Flag.ADJECTIVE | Flag.RUN_START | Flag.SENTENCE_START
"""Weak like a gerund: "Raum" says less of "Raumfahrt" than of a text that has the word itself."""
LINKS = "", "e", "en", "er", "es", "n", "s"
PADDING = "tamarind"


class Splitter:
    """Finds roots, which are stems, at the start and the end of longer stems."""

    def __init__(self, language: Language, roots: Iterable[str]) -> None:
        self._stop_words = language.stop_words
        self._roots = {root: root for root in sorted(roots) if len(root) >= MIN_PART}
        # A stemmer cuts more off a long word: "Rechnung" stays whole, "Stromrechnung" does not.
        padded = language.stem([PADDING + root for root in self._roots])
        tails = [stem.removeprefix(PADDING) for stem in padded]
        self._tails = dict(zip(tails, self._roots, strict=True)) | self._roots

    def __call__(self, stem: str) -> list[str]:
        start = end = 0
        for cut in range(MIN_PART, len(stem) - MIN_PART + 1):
            if stem[:cut] in self._roots:
                start = cut
            if not end and stem[cut:] in self._tails:
                end = cut
        # "Untersuchung" is no kind of "Suchung".
        if not (start or end) or stem[:end] in self._stop_words or not stem.isalpha():
            return []
        least = MIN_PART if 0 < start <= end and stem[start:end] in LINKS else MIN_ALONE
        first = [stem[:start]] if start >= least and (start <= end or not end) else []
        return first + ([self._tails[stem[end:]]] if 0 < end <= len(stem) - least else [])


def own_roots(words: Words) -> dict[str, int]:
    """The stems that may be parts of compounds, each with a word that spells it."""
    if not words.dictionary.vocabulary.language.spec.compounds:
        return {}
    places = (words.flags & NO_PART == 0).nonzero()[0]
    stems, firsts = np.unique(words.stems[places], return_index=True)
    names = map(words.lexicon.stems.keys.__getitem__, stems.tolist())
    return dict(zip(names, places[firsts].tolist(), strict=True))


def with_parts(words: Words, roots: Iterable[str] | None) -> Words:
    """Adds each compound's parts to the end of its text, as words that form no phrase.

    The parts are among `roots`; with None, among the texts' own words.
    """
    language = words.dictionary.vocabulary.language
    if not (own := own_roots(words)):
        return words
    split = Splitter(language, own if roots is None else roots)
    parts = list(map(split, own))
    names = [part for found in parts for part in found]
    if not names:
        return words
    counts = np.array(list(map(len, parts)))
    compounds = (words.flags & NO_PART == 0).nonzero()[0]
    kinds = words.stems[list(own.values())].searchsorted(words.stems[compounds])
    added = ranges((counts.cumsum() - counts)[kinds], counts[kinds])
    compounds = compounds.repeat(counts[kinds])
    # A part is spelt as where it stands alone. Saved topics spell nothing, so any word will do.
    models: Ints = np.array([own.get(name, 0) for name in names])[added]
    texts = words.texts[compounds]
    ends = words.texts.searchsorted(texts, "right")
    return words._replace(
        firsts=np.insert(words.firsts, ends, words.firsts[models]),
        lasts=np.insert(words.lasts, ends, words.lasts[models]),
        stems=np.insert(words.stems, ends, words.lexicon.stem_numbers(names)[added]),
        flags=np.insert(words.flags, ends, PART_FLAGS),
        texts=np.insert(words.texts, ends, texts),
    )


def as_terms(stems: Iterable[str], terms: set[str], language: Language) -> dict[str, str]:
    """For each of the stems that is a compound of one of the terms, that term."""
    split = Splitter(language, terms if language.spec.compounds else ())
    return {stem: part for stem in set(stems) - terms for part in split(stem)}
