"""A language with its parts loaded."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lingo.languages.spec import LanguageSpec, Segmenter, Stemmer, Tokenizer

MAX_REMEMBERED_STEMS = 200_000


@dataclass(frozen=True, eq=False)
class Language:
    """The text tools of one language. All work in batches and are safe to share among threads."""

    spec: LanguageSpec
    segment: Segmenter
    tokenize: Tokenizer
    stemmer: Stemmer
    stop_words: frozenset[str]
    generic_words: frozenset[str]
    """Content words that make poor labels."""
    _stems: dict[str, str] = field(default_factory=dict, repr=False)

    def fold(self, words: Sequence[str]) -> list[str]:
        """The words in lower case and one Unicode form."""
        joined = "\n".join(words).replace("’", "'").lower()
        return unicodedata.normalize("NFKC", joined).split("\n") if words else []

    def stem(self, folded: Sequence[str]) -> list[str]:
        known = self._stems
        new = [word for word in folded if word not in known]
        stems = {word: stem or word for word, stem in zip(new, self.stemmer(new), strict=True)}
        if len(known) + len(stems) > MAX_REMEMBERED_STEMS:
            known = dict(known)
        known.update(stems)
        return list(map(known.__getitem__, folded))

    def label(self, spellings: Mapping[str, int]) -> str:
        """The label for a phrase, given how often each of its spellings was seen."""
        best = min(spellings, key=lambda s: (s.isupper(), -spellings[s], s))
        first = best.split()[0]
        return best[0].upper() + best[1:] if first.islower() else best
