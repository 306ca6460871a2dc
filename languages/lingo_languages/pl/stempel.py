"""Stempel, with its guesses checked.

The table gives a lemma for any word, and for names and foreign words it is often wild: Wisła
becomes "wisłativus". So a stem here is the lemma's root, if the word is that root with a Polish
ending. Otherwise it is the word less its case ending.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from lingo_languages.pl import endings, nominative
from lingo_languages.pl.table import StemTable

MAX_REMEMBERED = 200_000
_LINES = Path(__file__).with_name("irregular.txt").read_text(encoding="utf-8").splitlines()
IRREGULAR = {form: line.split()[0] for line in _LINES if line[:1] != "#" for form in line.split()}


class Stempel:
    def __init__(self) -> None:
        self._table = StemTable()
        # For labels, which come one at a time, while the table is only quick on batches.
        self._lemmas: dict[str, str] = {}

    def __call__(self, words: Sequence[str]) -> list[str]:
        return [self._stem(word, lemma) for word, lemma in self._look_up(words)]

    def base_form(self, forms: dict[str, int]) -> str:
        if len(forms) == 1:
            return next(iter(forms))
        words = {word for form in forms for word in nominative.words(form.lower())}
        return nominative.choose(forms, self.lemmas(words))

    def lemmas(self, words: set[str]) -> dict[str, str]:
        known = self._lemmas
        lemmas = {word: known[word] for word in words if word in known}
        lemmas.update(self._look_up(list(words - lemmas.keys())))
        return lemmas

    def _look_up(self, words: Sequence[str]) -> list[tuple[str, str]]:
        lemmas = list(map(IRREGULAR.get, words, self._table.lemmas(words)))
        pairs = list(zip(words, lemmas, strict=True))
        if len(self._lemmas) + len(pairs) > MAX_REMEMBERED:
            self._lemmas = {}  # not cleared: another thread may be reading it
        self._lemmas.update(pairs[:MAX_REMEMBERED])
        return pairs

    def _stem(self, word: str, lemma: str) -> str:
        if not word.isalpha():
            name = word.partition("'")[0]  # Google'a
            return self([name])[0] if name.isalpha() and len(name) > 2 else word
        if word in IRREGULAR:
            return endings.levelled(endings.cut_vowel(lemma))
        root = endings.cut_lemma(lemma)
        if word == lemma:  # which is also how the table says that it has no idea
            trusted = not word.endswith((*endings.NEVER_BASE, "owie"))
        else:
            trusted = bool(root) and endings.is_form_of(word, root)
        return endings.levelled(root if trusted else endings.cut_word(word))


shared_stempel = cache(Stempel)
