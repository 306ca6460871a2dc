"""The shipped stemmers. Each imports what it needs when a language first asks for it."""

import importlib
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec

from lingo.errors import needs_extra
from lingo.host.spec import Grammar, LanguageSpec, Stemmer
from lingo.lang.casing import fold

SNOWBALL = (  # noqa: SIM905
    "arabic armenian basque catalan czech danish dutch dutch_porter english esperanto estonian "
    "finnish french german greek hindi hungarian indonesian irish italian lithuanian nepali "
    "norwegian persian polish porter portuguese romanian russian serbian sesotho spanish swedish "
    "tamil turkish ukrainian yiddish"
).split()


def snowball(algorithm: str, spec: LanguageSpec) -> Stemmer:
    import snowballstemmer

    if algorithm in snowballstemmer.algorithms():
        create = partial(snowballstemmer.stemmer, algorithm)
    else:  # PyStemmer takes over the list, and lags behind it
        module = importlib.import_module(f"snowballstemmer.{algorithm}_stemmer")
        create = getattr(module, f"{algorithm.title()}Stemmer")

    def stem(words: Sequence[str]) -> list[str]:
        stemmer = create()  # one a call: they are not thread-safe
        stemmer.maxCacheSize = 0
        if not "".join(words).isprintable():  # PyStemmer fails on half of a surrogate pair
            words = [word if word.isprintable() else "" for word in words]
        stems: list[str] = stemmer.stemWords(words)
        return stems

    return stem


def suffixes(spec: LanguageSpec) -> Stemmer:
    """Cuts off the longest ending in the folder's suffixes.txt."""
    endings = frozenset(fold(spec.words("suffixes"), spec))
    longest = max(map(len, endings), default=0)

    def stem(word: str, shortest: int = spec.min_stem) -> str:
        for cut in range(max(shortest, len(word) - longest), len(word)):
            if word[cut:] in endings:
                return stem(word[:cut], spec.min_stem + 1) if spec.repeat_suffixes else word[:cut]
        return word

    return partial(map, stem)


def stempel(spec: LanguageSpec) -> Stemmer:
    from lingo_languages.pl.stempel import shared_stempel

    return shared_stempel()


def morfeusz(spec: LanguageSpec) -> Stemmer:
    with needs_extra("morfeusz", "The stemmer 'morfeusz'"):
        from lingo_languages.pl.morfeusz import stem_as_written

    return stem_as_written


def stempel_unaccented(spec: LanguageSpec) -> Stemmer:
    from lingo_languages.pl.accents import Unaccented

    return Unaccented(stempel(spec))


def morfeusz_unaccented(spec: LanguageSpec) -> Stemmer:
    with needs_extra("morfeusz", "The stemmer 'morfeusz-unaccented'"):
        from lingo_languages.pl.morfeusz import Forgiving

    return Forgiving()


def best_polish(spec: LanguageSpec) -> Stemmer:
    return morfeusz_unaccented(spec) if find_spec("morfeusz2") else stempel_unaccented(spec)


def polish_grammar(spec: LanguageSpec) -> Grammar:
    if find_spec("morfeusz2"):
        from lingo_languages.pl.grammar import PolishGrammar

        return PolishGrammar()
    from lingo_languages.pl.guesses import GuessedGrammar

    return GuessedGrammar()


POLISH: dict[str, Callable[[LanguageSpec], Stemmer]] = {
    "stempel": stempel,
    "morfeusz": morfeusz,
    "stempel-unaccented": stempel_unaccented,
    "morfeusz-unaccented": morfeusz_unaccented,
    "polish-best": best_polish,
}
