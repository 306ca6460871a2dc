"""Dictionary forms, from simplemma."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache

from lingo.errors import LanguageError, MissingExtraError, needs_extra
from lingo.host.spec import LanguageSpec

CODES = {"bs": "hbs", "fil": "tl", "hr": "hbs", "no": "nb", "sr": "hbs"}
"""Where simplemma's code is not the usual one."""
REMEMBERED = 50_000


class Simplemma:
    """Only looks words up: simplemma's guesses at unknown words turn names into other words."""

    def __init__(self, spec: LanguageSpec) -> None:
        with needs_extra("lemmas", "The lemmatizer 'simplemma'"):
            from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

        code = spec.code.lower().partition("-")[0]
        if (code := CODES.get(code, code)) not in SUPPORTED_LANGUAGES:
            raise LanguageError(f"simplemma has no dictionary of {spec.name}.")
        self.listed = _dictionary(code)
        """The lemma of a word in just this letter case."""
        self._stop_words, self._oblique = set(spec.words("stop_words")), spec.oblique_endings

    def __call__(self, words: Sequence[str]) -> list[str]:
        # Twice, or "estados" would leave "estado", which is listed as a form of a verb.
        return [self._sure(lemma) if (lemma := self._sure(w)) != w else w for w in words]

    def lemma(self, word: str) -> str | None:
        """Of a word as it was written. One with a capital may be a name, and must be listed so."""
        if word.islower():
            return self.listed(word) or self.listed(word.capitalize())
        return None if (lemma := self.listed(word)) and lemma.islower() else lemma

    def base_form(self, forms: dict[str, int]) -> str:
        """The lemma that all forms lead to. Else, as for any phrase, the best form seen."""
        lemmas, shortest = set(map(self.lemma, forms)), min(forms, key=len).lower()
        # A form that is alone, or that the others only add to, may be a word in its own right.
        is_base = all(form.lower().startswith(shortest) for form in forms)
        if is_base and not shortest.endswith(self._oblique):
            return min(forms, key=len)
        if len(lemmas) == 1 and (lemma := lemmas.pop()):
            return lemma
        return min(forms, key=lambda form: (self._inflection(form), -forms[form], len(form), form))

    def _inflection(self, phrase: str) -> int:
        """How many signs there are that its words are no base forms."""
        lemmas = [(w, self.lemma(w) or self.listed(w.lower()) or "") for w in phrase.split()]
        return sum(
            1 + bool(lemma) + word.endswith(self._oblique)
            for word, lemma in lemmas
            if lemma.lower() != word.lower()
        )

    def _sure(self, word: str) -> str:
        """The lemma, unless that hangs on a capital that is lost: "Sprachen", "sprachen"."""
        lemmas = {lemma.lower() for w in (word, word.capitalize()) if (lemma := self.listed(w))}
        return lemmas.pop() if len(lemmas) == 1 and lemmas.isdisjoint(self._stop_words) else word


def lemma_finder(spec: LanguageSpec) -> Callable[[str], str | None]:
    """For a grammar that does without the dictionary where it must."""
    with suppress(MissingExtraError):
        if spec.lemmatizer == "simplemma":
            return Simplemma(spec).lemma
    return lambda word: None


@cache
def _dictionary(code: str) -> Callable[[str], str | None]:
    """Loads at the first word. It stays packed, which takes a tenth of the memory."""
    from simplemma.strategies import StreamDictionaryFactory

    load = StreamDictionaryFactory().get_dictionary

    @lru_cache(REMEMBERED)
    def lemma(word: str) -> str | None:
        found = load(code).get(word) if word.isprintable() else None
        return found if found and found[-1] != "." else None  # it lists abbreviations too

    return lemma
