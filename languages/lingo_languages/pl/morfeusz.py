"""Stems from the Morfeusz dictionary, with Stempel for the words that it lacks."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from lingo_languages.pl.accents import Restorer
from lingo_languages.pl.dictionary import shared_dictionary
from lingo_languages.pl.endings import cut_nominal, cut_vowel, levelled
from lingo_languages.pl.readings import UNKNOWN, Readings, Sense
from lingo_languages.pl.stempel import IRREGULAR, shared_stempel

Cutter = Callable[[str], str]


@cache
def shared_restorer() -> Restorer:
    return Restorer(shared_dictionary().look_up)


def stem_as_written(words: Sequence[str]) -> list[str]:
    found = shared_dictionary().look_up(words)
    return _stems(words, [found.get(word, UNKNOWN) for word in words], cut_vowel)


class Forgiving:
    """Knows words that were typed without accents, and joins "filmowy" to "film"."""

    chosen = "morfeusz-unaccented"

    def __call__(self, words: Sequence[str]) -> list[str]:
        stems = _stems(*shared_restorer()(words), cut_nominal)
        return [stem[:-1] + "ks" if stem[-1:] == "x" else stem for stem in stems]  # Linux, Linuksa


def _stems(words: Sequence[str], readings: list[Readings], cut: Cutter) -> list[str]:
    lemmas = list(map(_lemma, words, readings))
    guesses = iter(shared_stempel()([w for w, ok in zip(words, lemmas, strict=True) if not ok]))
    return [_root(lemma, cut) if lemma else next(guesses) for lemma in lemmas]


@lru_cache(50_000)
def _root(lemma: str, cut: Cutter) -> str:
    # Out of context, Jarosława is a man's genitive or a woman's nominative. Without their last
    # vowel such lemmas are one, and they match the stems of the unknown words too.
    return levelled(cut(lemma.partition(":")[0].lower()))


def _lemma(word: str, readings: Readings) -> str | None:
    lemmas = readings[0]
    if word in IRREGULAR or not lemmas:
        return IRREGULAR.get(word)
    return lemmas[0] if lemmas.count(lemmas[0]) == len(lemmas) else _likeliest(word, *readings)


def _likeliest(word: str, lemmas: tuple[str, ...], senses: tuple[Sense, ...]) -> str:
    """A current word before an old one or a name, then a noun, then the nearest in spelling."""
    bases = [lemma.partition(":")[0].lower() for lemma in lemmas]
    if bases.count(bases[0]) == len(bases):
        return bases[0]
    is_infinitive = word[-1] == "ć"
    ranks = {
        (sense.rare, sense.personal, (base[-1] == "ć") != is_infinitive, base)
        for base, sense in zip(bases, senses, strict=True)
    }
    best = min(ranks)[:3]
    bases = sorted(rank[3] for rank in ranks if rank[:3] == best)
    return bases[0] if len(bases) == 1 else max(bases, key=lambda base: _shared(base, word))


def _shared(lemma: str, word: str) -> int:
    """How many letters the two start with; their ends count as one."""
    lemma, word, count = f"{lemma}.".replace("ó", "o"), f"{word}!".replace("ó", "o"), 0
    while lemma[count] == word[count]:
        count += 1
    return count + (len(lemma) == len(word) == count + 1)
