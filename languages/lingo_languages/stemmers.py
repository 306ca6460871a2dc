"""Snowball's stemmers."""

from collections.abc import Sequence

import snowballstemmer

from lingo.languages.spec import LanguageSpec, Stemmer


def snowball(algorithm: str) -> Stemmer:
    def stem(words: Sequence[str]) -> list[str]:
        stemmer = snowballstemmer.stemmer(algorithm)  # one a call: they are not thread-safe
        stemmer.maxCacheSize = 0
        stems: list[str] = stemmer.stemWords(words)
        return stems

    return stem


def stempel(spec: LanguageSpec) -> Stemmer:
    from lingo_languages.pl.table import Table

    lemma = Table().lemma
    return lambda words: [s if (s := lemma(w))[:2] == w[:2] else w for w in words]
