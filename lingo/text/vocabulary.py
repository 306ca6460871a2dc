"""What each word is: its stem and its flags."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, repeat

from lingo.core.corpus import Flag
from lingo.lang.foreign import StopWordIndex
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
    "adverb": Flag.VERB | Flag.GENERIC,
}
DOMAINS = (".com", ".org", ".gov", ".edu", ".co.uk")


class Vocabulary:
    """The words of one language, with a profile's changes to its stop words."""

    def __init__(
        self,
        language: Language,
        stop_words: Collection[str],
        keep_words: Iterable[str],
        foreign: StopWordIndex,
    ) -> None:
        self.language, self.foreign = language, foreign
        spec = language.spec
        self._stem_flags = dict.fromkeys(
            language.stem(sorted(language.generic_words)), Flag.GENERIC
        )
        for flag, kind in (Flag.PRAISE, "praise"), (Flag.SCORN, "scorn"):
            for stem in language.stem(language.fold(spec.phrases(kind))):
                self._stem_flags[stem] = self._stem_flags.get(stem, 0) | flag
        self.verdict_objects = set(language.stem(language.fold(spec.phrases("verdict_objects"))))
        """The stems of what a verdict is passed on, such as "app"."""
        folded = language.fold(list(stop_words))
        stems = language.stem(folded)
        self._stem_flags |= dict.fromkeys(stems, Flag.STOP)
        self._stopped_acronyms = {  # a general list that has "us" does not mean "US"
            stem
            for word, plain, stem in zip(stop_words, folded, stems, strict=True)
            if word.isupper() or plain not in language.stop_words
        }
        self._word_flags = dict.fromkeys(language.stop_words, Flag.STOP)
        self.negations = language.fold(spec.words("negations"))
        for flag, words in (
            (Flag.LINK, spec.label_links or language.stop_words),
            (Flag.DETERMINER, spec.determiners),
            (Flag.VERB_LEAD, spec.verb_leads),
            (Flag.LABEL_LEAD, spec.label_leads),
            (Flag.PARTICLE, language.stop_words.intersection(spec.words("particles"))),
        ):
            self._word_flags |= {word: self._word_flags.get(word, 0) | flag for word in words}
        self.kept = dict.fromkeys(language.fold(list(keep_words)), 0)
        self._word_flags |= self.kept
        self._endings: dict[str, list[tuple[str, int]]] = {}
        endings = [(ending, Flag.VERB) for ending in spec.verb_endings]
        endings += [(ending, Flag.OBLIQUE) for ending in spec.oblique_endings]
        endings += [(ending, Flag.ADJECTIVE) for ending in spec.adjective_endings]
        for ending, flag in [*endings, *((domain, Flag.GENERIC) for domain in DOMAINS)]:
            self._endings.setdefault(ending[-1:], []).append((ending, flag))
        self._lexicon = Lexicon(language, self._describe)

    def lexicon(self) -> Lexicon:
        """The current lexicon. A full one is left to those who still use it."""
        if self._lexicon.characters > MAX_REMEMBERED:
            self._lexicon = Lexicon(self.language, self._describe)
        return self._lexicon

    def tokens(self, text: str) -> Iterator[Token]:
        return chain.from_iterable(self.lexicon().tokens(self.language.chunks(text)))

    def stems(self, text: str) -> tuple[str, ...]:
        """The stems of the words in a short text."""
        return tuple(stem for _, stem, flags in self.tokens(text) if not flags & Flag.PUNCTUATION)

    def stops_acronym(self, word: str) -> bool:
        """Whether the profile stops a word even where it is written in capitals."""
        stopped, language = self._stopped_acronyms, self.language
        return bool(stopped) and language.stem(language.fold([word]))[0] in stopped

    def _describe(self, words: list[str]) -> tuple[list[str], list[int]]:
        folded = self.language.fold([word[: MAX_WORD_LENGTH + 1] for word in words])
        stems, classes = self.language.stem(folded), self.language.classify(words)
        listed = map(self._word_flags.get, folded, map(self._stem_flags.get, stems, repeat(0)))
        # Locals, since this loop is most of the cost of a word's first sight.
        stop, capital, upper = Flag.STOP, Flag.CAPITAL, Flag.CAPITAL | Flag.UPPER
        kept, endings, foreign = self.kept, self._endings.get, self.foreign
        described: list[int] = []
        for word, plain, flags, known in zip(words, folded, listed, classes, strict=True):
            if word != plain and word != word.lower():
                flags |= upper if word.isupper() and len(word) > 1 else capital
            if plain in kept:
                known = "noun"
            elif plain in foreign:
                flags |= Flag.FOREIGN
            if flags & stop:
                stems[len(described)] = plain
            else:
                if not (word.isalpha() and 1 < len(word) <= MAX_WORD_LENGTH):
                    flags = _odd_word_flags(word, flags)
                if known:
                    flags |= CLASS_FLAGS[known]
            if not known and len(plain) > 4:  # a shorter word has no room for an ending
                for ending, flag in endings(plain[-1], ()):
                    if plain.endswith(ending):
                        flags |= flag
            described.append(flags)
        if self.language.spec.adjectives_follow:
            kinds = Flag.ADJECTIVE | Flag.VERB
            described = [f | Flag.FOLLOWS_NOUN * (f & kinds == Flag.ADJECTIVE) for f in described]
        return stems, described


def _odd_word_flags(word: str, flags: int) -> int:
    if len(word) > MAX_WORD_LENGTH:
        return Flag.PUNCTUATION
    if not any(map(str.isalpha, word)):
        return Flag.NUMBER if any(map(str.isalnum, word)) else Flag.PUNCTUATION
    lone_letter = len(word) == 1 and word < "\u0590"  # past that, one sign can be a word
    return flags | Flag.NUMBER * lone_letter
