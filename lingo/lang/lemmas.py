"""A dictionary of forms that goes before a stemmer, in the style of Lametyzator."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from lingo.errors import LanguageError
from lingo.host.spec import LanguageSpec
from lingo.lang.casing import fold
from lingo.profile.datafiles import read_list

FORM_AND_LEMMA = re.compile(r'"?([^\t;,"]+)"?\s*[\t;,]\s*"?([^\t;,"]+)|([^\s;,]+) +([^\s;,]+)')


def read_lemmas(path: Path, spec: LanguageSpec) -> dict[str, str]:
    """The lemma of each form, both folded. A form's first line counts; a lemma is its own form."""
    words: list[str] = []
    for line in read_list(path):
        if match := FORM_AND_LEMMA.match(line):
            words += (match[1] or match[3]).strip(), (match[2] or match[4]).strip()
        elif line.strip(",;\t "):
            raise LanguageError(f"{path}: expected a form and its lemma, not {line[:60]!r}.")
    words = fold(words, spec)
    lemmas = {lemma: lemma for lemma in words[1::2]}
    return lemmas | dict(zip(words[-2::-2], words[::-2], strict=True))


class Lemmatizer:
    """Looks words up. An unlisted word joins the one lemma that has its stem, or keeps the stem."""

    def __init__(
        self, spec: LanguageSpec, path: Path, stemmer: Callable[[Sequence[str]], list[str | None]]
    ) -> None:
        self._spec = spec
        self._stemmer = stemmer
        self._lemmas = read_lemmas(path, spec)
        lemmas = list(set(self._lemmas.values()))
        self._by_stem: dict[str | None, str | None] = {}
        for lemma, stem in zip(lemmas, stemmer(lemmas), strict=True):
            if stem:
                self._by_stem[stem] = stem if stem in self._by_stem else lemma

    def __call__(self, words: Sequence[str]) -> list[str | None]:
        unlisted = [word for word in words if word not in self._lemmas]
        stems = (self._by_stem.get(stem, stem) for stem in self._stemmer(unlisted))
        return [self._lemmas.get(word) or next(stems) for word in words]

    def base_form(self, forms: dict[str, int]) -> str:
        """The commonest form among those with the fewest inflected words."""

        def inflected(form: str) -> int:
            words = fold(form.split(), self._spec)
            return sum(self._lemmas.get(word) != word for word in words)

        return min(forms, key=lambda form: (inflected(form), -forms[form], form))
