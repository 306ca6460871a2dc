"""What each word is: its stem and its flags."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from lingo.core.corpus import Flag
from lingo.languages.language import Language

Token = tuple[str, str, int]
"""A word as it was written, its stem and its flags."""

MAX_REMEMBERED = 200_000
MAX_WORD_LENGTH = 64
DOMAINS = (".com", ".org", ".gov", ".edu", ".co.uk")


class Vocabulary:
    """Analyses the text between spaces in one language, and remembers the answers."""

    def __init__(
        self, language: Language, stop_words: Iterable[str] = (), keep_words: Iterable[str] = ()
    ) -> None:
        self.language = language
        spec = language.spec
        self._own_stop_stems = set(language.stem(language.fold(list(stop_words))))
        self._generic_stems = set(language.stem(sorted(language.generic_words)))
        self._flags = dict.fromkeys(language.stop_words, Flag.STOP)
        for flag, words in (
            (Flag.LINK, spec.label_links or language.stop_words),
            (Flag.DETERMINER, spec.determiners),
            (Flag.VERB_LEAD, spec.verb_leads),
            (Flag.PARTICLE, language.stop_words.intersection(spec.words("particles"))),
        ):
            self._flags.update({word: self._flags.get(word, 0) | flag for word in words})
        self._kept = set(language.fold(list(keep_words)))
        self._known: dict[str, tuple[Token, ...]] = {}

    def analyze(self, chunks: Sequence[str]) -> list[tuple[Token, ...]]:
        """The tokens of each chunk."""
        if len(self._known) > MAX_REMEMBERED:
            self._known = {}  # not cleared: another thread may be reading it
        known = self._known
        if new := [chunk for chunk in chunks if chunk not in known]:
            split = list(self.language.tokenize(new))
            tokens = iter(self._analyze_words(list(chain.from_iterable(split))))
            if len(new) > MAX_REMEMBERED or max(map(len, new)) > 4 * MAX_WORD_LENGTH:
                known = {chunk: known[chunk] for chunk in chunks if chunk in known}
            for chunk, words in zip(new, split, strict=True):
                known[chunk] = tuple(islice(tokens, len(words)))
        return list(map(known.__getitem__, chunks))

    def stems(self, text: str) -> tuple[str, ...]:
        """The stems of the words in a short text."""
        tokens = chain.from_iterable(self.analyze(text.split()))
        return tuple(stem for _, stem, flags in tokens if not flags & Flag.PUNCTUATION)

    def _analyze_words(self, words: list[str]) -> list[Token]:
        folded = self.language.fold([word[: MAX_WORD_LENGTH + 1] for word in words])
        listed, spec = self._flags, self.language.spec
        tokens = []
        for word, plain, stem in zip(words, folded, self.language.stem(folded), strict=True):
            flags = 0 if plain in self._kept else listed.get(plain, 0)
            if stem in self._own_stop_stems:
                flags = Flag.STOP
            elif not word.islower():
                flags |= (Flag.CAPITAL | Flag.UPPER * word.isupper()) * (word.lower() != word)
            if flags & Flag.STOP:
                stem = plain
                if len(word) == 1:
                    flags &= ~Flag.UPPER
            elif len(word) > MAX_WORD_LENGTH:
                flags = Flag.PUNCTUATION
            elif not word.isalpha() and not any(map(str.isalpha, word)):
                flags = Flag.NUMBER if any(map(str.isalnum, word)) else Flag.PUNCTUATION
            elif len(word) == 1 and plain < "\u0590":  # a lone letter of an alphabet
                flags |= Flag.NUMBER
            elif (
                stem in self._generic_stems or plain.endswith(DOMAINS)
            ) and plain not in self._kept:
                flags |= Flag.GENERIC
            if len(plain) > 4:  # a shorter word has no room for an ending
                if plain.endswith(spec.verb_endings):
                    flags |= Flag.VERB_ENDING
                elif plain.endswith(spec.oblique_endings):
                    flags |= Flag.OBLIQUE
            tokens.append((word, stem, flags))
        return tokens
