"""Polish as it is typed in haste, without its accents."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, filterfalse
from typing import NamedTuple

from lingo.host.spec import Stemmer
from lingo_languages.pl.readings import UNKNOWN, Readings, Sense

PLAIN = str.maketrans("ąćęłńóśźż", "acelnoszz")
ACCENTED = dict(zip("acelnosz", "ąćęłńóśż", strict=True))
SITES = re.compile(
    r"[ae](?=[bcdgklpstz])|c(?=$|[mw])|l(?!i)|n(?=$|[ck]|s[ckt])|o(?=[bcdgjklrstwz])"
    r"|s(?=$|[clmnprw])|(?<![crs])z|(?<=.{6})(?<!ni)[ae]$"
)
"""Where Polish spelling allows an accent. A short word's last vowel stays: "game" is not "gamę"."""
SOFT_Z = re.compile(r"(?<=d)ż$|ż(?=[cćlnwd]|r[oó]d)")
FOREIGN = re.compile(r"[qvx]|th|sh|ph|ee|oo|ou|ea|ll|ss|ck(?!i)|[^aeiouy]s$|ing$")
WORD = re.compile(r"[a-z]{4,20}")
MAX_ACCENTS = 4
MAX_SITES = 9
MAX_REMEMBERED = 30_000
SURE = 2
MIN_STEM = 4
"""In a shorter stem an accent mostly tells two words apart: sąd and sad, łoś and los."""


class Lookup(NamedTuple):
    meant: list[str]
    readings: list[Readings]


class Restorer:
    """Looks words up, with accents put back where only that makes a current word of them."""

    def __init__(self, look_up: Callable[[Iterable[str]], dict[str, Readings]]) -> None:
        self._look_up = look_up
        self._known: tuple[dict[str, Readings], dict[str, str]] = {}, {}

    def __call__(self, words: Sequence[str]) -> Lookup:
        """The grammar and labels ask for words that the stemmer did, and get them at no cost."""
        readings, meant = self._known
        if missing := list(filterfalse(readings.__contains__, words)):
            if len(readings) > MAX_REMEMBERED:  # not cleared: another thread may be reading it
                readings, meant = self._known = {}, {}
                missing = list(words)
            new = dict.fromkeys(missing, UNKNOWN) | self._look_up(missing)
            for word, guess, found in self._restored(missing, new):
                meant[word], new[word] = guess, found
            readings.update(new)
        return Lookup(list(map(meant.get, words, words)), list(map(readings.__getitem__, words)))

    def _restored(
        self, words: list[str], readings: dict[str, Readings]
    ) -> Iterator[tuple[str, str, Readings]]:
        standings = {w: low for w in words if (low := _standing(readings[w][1])) < SURE}
        guesses = [(word, guess) for word in standings for guess in _spellings(word)]
        found = self._look_up(guess for _, guess in guesses) if guesses else {}
        for word, guess in guesses:
            if guess in found:
                standing = _standing(tuple(sense for sense in found[guess][1] if not sense.rare))
                if standing > standings[word]:
                    standings[word] = standing
                    yield word, guess, found[guess]


@lru_cache(10_000)
def _standing(senses: tuple[Sense, ...]) -> int:
    """How surely a word is meant, given that any verb has orders and gerunds that nobody uses."""
    standing = 0
    for sense in senses:
        if sense.kind == "ger":
            standing = 1
        elif sense.personal:  # "Blad" is only a family's genitive
            if any(inflection.number == "sg" for inflection in sense.inflections):
                return SURE
        elif sense.kind != "impt":
            return SURE
    return standing


def _spellings(word: str) -> Iterator[str]:
    """The word with accents added, the fewest first."""
    if not WORD.fullmatch(word) or FOREIGN.search(word):
        return
    sites = [site.start() for site in SITES.finditer(word)][:MAX_SITES]
    for count in range(1, MAX_ACCENTS + 1):
        for chosen in combinations(sites, count):
            letters = list(word)
            for at in chosen:
                letters[at] = ACCENTED[letters[at]]
            yield (guess := "".join(letters))
            if "ż" in guess and (soft := SOFT_Z.sub("ź", guess)) != guess:
                yield soft


class Unaccented:
    """For a stemmer that has no dictionary to put accents back: its stems lose theirs."""

    chosen = "stempel-unaccented"

    def __init__(self, stemmer: Stemmer) -> None:
        self._stemmer = stemmer

    def __call__(self, words: Sequence[str]) -> list[str | None]:
        stems = self._stemmer(words)
        return [s.translate(PLAIN) if s and len(s) >= MIN_STEM else s for s in stems]
