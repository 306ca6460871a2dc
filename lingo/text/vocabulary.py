"""What each word is: its stem and its flags."""

from collections.abc import Iterable, Sequence
from itertools import chain

from lingo.core.corpus import Flag
from lingo.lang.language import Language
from lingo.text.lexicon import Lexicon, Token

MAX_REMEMBERED = 2_000_000
"""Characters of distinct chunks; some 60 MB with their tables."""
MAX_WORD_LENGTH = 64
CLASS_FLAGS = {
    "noun": 0,
    "verb": Flag.VERB,
    "adjective": Flag.ADJECTIVE,
    "gerund": Flag.VERB | Flag.ADJECTIVE,
}
DOMAINS = (".com", ".org", ".gov", ".edu", ".co.uk")


class Vocabulary:
    """The words of one language, with a profile's changes to its stop words."""

    def __init__(
        self, language: Language, stop_words: Iterable[str] = (), keep_words: Iterable[str] = ()
    ) -> None:
        self.language = language
        spec = language.spec
        self._stem_flags = dict.fromkeys(
            language.stem(sorted(language.generic_words)), Flag.GENERIC
        )
        self._stem_flags |= dict.fromkeys(language.stem(language.fold(list(stop_words))), Flag.STOP)
        self._word_flags = dict.fromkeys(language.stop_words, Flag.STOP)
        for flag, words in (
            (Flag.LINK, spec.label_links or language.stop_words),
            (Flag.DETERMINER, spec.determiners),
            (Flag.VERB_LEAD, spec.verb_leads),
            (Flag.PARTICLE, language.stop_words.intersection(spec.words("particles"))),
        ):
            self._word_flags |= {word: self._word_flags.get(word, 0) | flag for word in words}
        self.negations = language.fold(spec.words("negations"))
        self._kept = dict.fromkeys(language.fold(list(keep_words)), 0)
        self._word_flags |= self._kept
        self._endings: dict[str, list[tuple[str, int]]] = {}
        endings = [(ending, Flag.VERB) for ending in spec.verb_endings]
        endings += [(ending, Flag.OBLIQUE) for ending in spec.oblique_endings]
        endings += [(ending, Flag.ADJECTIVE) for ending in spec.adjective_endings]
        for ending, flag in [*endings, *((domain, Flag.GENERIC) for domain in DOMAINS)]:
            self._endings.setdefault(ending[-1:], []).append((ending, flag))
        self._lexicon = Lexicon(language.tokenize, self._describe)

    def lexicon(self) -> Lexicon:
        """The current lexicon. A full one is left to those who still use it."""
        if self._lexicon.characters > MAX_REMEMBERED:
            self._lexicon = Lexicon(self.language.tokenize, self._describe)
        return self._lexicon

    def analyze(self, chunks: Sequence[str]) -> list[list[Token]]:
        """The tokens of each chunk of text between spaces."""
        return self.lexicon().tokens(chunks)

    def stems(self, text: str) -> tuple[str, ...]:
        """The stems of the words in a short text."""
        tokens = chain.from_iterable(self.analyze(text.split()))
        return tuple(stem for _, stem, flags in tokens if not flags & Flag.PUNCTUATION)

    def _describe(self, words: list[str]) -> tuple[list[str], list[int]]:
        folded = self.language.fold([word[: MAX_WORD_LENGTH + 1] for word in words])
        stems, described = self.language.stem(folded), []
        word_flags, stem_flags, endings = (
            self._word_flags.get,
            self._stem_flags.get,
            self._endings.get,
        )
        classes = self.language.classify(words)
        follows = Flag.FOLLOWS_NOUN * self.language.spec.adjectives_follow
        for number, (word, plain) in enumerate(zip(words, folded, strict=True)):
            flags = word_flags(plain)
            if flags is None:
                flags = stem_flags(stems[number], 0)
            if word != plain and word != word.lower():
                flags |= Flag.CAPITAL | (Flag.UPPER if len(word) > 1 and word.isupper() else 0)
            if flags & Flag.STOP:
                stems[number] = plain
            elif not (1 < len(word) <= MAX_WORD_LENGTH and word.isalpha()):
                flags = _odd_word_flags(word, flags)
            if known := "noun" if plain in self._kept else classes[number]:
                flags |= CLASS_FLAGS[known] * (not flags & Flag.STOP)
            elif len(plain) > 4:  # a shorter word has no room for an ending
                for ending, flag in endings(plain[-1], ()):
                    if plain.endswith(ending):
                        flags |= flag
            if flags & (Flag.ADJECTIVE | Flag.VERB) == Flag.ADJECTIVE:
                flags |= follows
            described.append(flags)
        return stems, described


def _odd_word_flags(word: str, flags: int) -> int:
    if len(word) > MAX_WORD_LENGTH:
        return Flag.PUNCTUATION
    if not any(map(str.isalpha, word)):
        return Flag.NUMBER if any(map(str.isalnum, word)) else Flag.PUNCTUATION
    lone_letter = len(word) == 1 and word < "\u0590"  # past that, one sign can be a word
    return flags | Flag.NUMBER * lone_letter
