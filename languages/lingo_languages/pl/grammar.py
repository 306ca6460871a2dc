"""Polish word classes and nominatives, from the Morfeusz dictionary."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from lingo.host.spec import WordClass
from lingo_languages.pl.dictionary import shared_dictionary
from lingo_languages.pl.inflection import Word, likely, nominatives_of
from lingo_languages.pl.morfeusz import shared_restorer
from lingo_languages.pl.readings import ADJECTIVES, NOUNS, UNKNOWN, Sense
from lingo_languages.pl.stempel import IRREGULAR, shared_stempel

MAX_ACRONYM = 4


class PolishGrammar:
    def __init__(self) -> None:
        self._dictionary = shared_dictionary()
        self._entries = shared_restorer()
        self._word = lru_cache(10_000)(self._read)
        self._nominatives = lru_cache(10_000)(self._inflect)

    def __call__(self, words: Sequence[str]) -> list[WordClass | None]:
        meant, readings = self._entries([word.lower() for word in words])
        classes = [_word_class(senses) for _, senses in readings]
        for at, word in enumerate(words):
            if len(word) <= MAX_ACRONYM and word.isupper():
                classes[at] = None
            elif classes[at] and len(word) == 2 and word.isascii():
                classes[at] = "verb"  # a letter's name or an abbreviation, and never a label
            elif meant[at] in IRREGULAR and word.istitle():
                classes[at] = "noun"
        return classes

    def base_form(self, forms: dict[str, int]) -> str:
        """The nominative that explains the most of the forms seen."""
        votes: Counter[str] = Counter()
        spellings: dict[str, str] = {}
        singular: dict[str, bool] = {}
        for form in sorted(forms, key=lambda form: (-forms[form], form)):
            found = self._nominatives(form)
            # "Hasła" alone is mostly a singular's genitive, but "prawa człowieka" is plural.
            leans = " " not in form and any(found.values())
            for nominative, is_singular in found.items():
                key = nominative.lower()
                votes[key] += forms[form] * (1 if leans and not is_singular else 2)
                singular[key] = is_singular
                if key not in spellings or nominative == form:
                    spellings[key] = nominative
        if not votes:
            return shared_stempel().base_form(forms)

        def rank(key: str) -> tuple[int, bool, bool, int]:
            seen = any(form.endswith(spellings[key]) for form in forms)
            return votes[key], seen, singular[key], -len(key)

        return spellings[max(votes, key=rank)]

    def _inflect(self, phrase: str) -> dict[str, bool]:
        return nominatives_of(list(map(self._word, phrase.split())), self._dictionary.nominatives)

    def _read(self, text: str) -> Word:
        if text.islower():  # "Arsenal" may be a foreign name, so it gets no accent
            [text], [readings] = self._entries([text])
            return likely(text, readings)
        return likely(text, self._dictionary.look_up([text]).get(text, UNKNOWN))


@lru_cache(10_000)
def _word_class(senses: tuple[Sense, ...]) -> WordClass | None:
    """Out of context, where a word has several classes."""
    usual = [s for s in senses if not s.rare and not s.personal] or senses
    kinds = {sense.kind for sense in usual}
    nouns = {i for sense in usual if sense.kind in NOUNS for i in sense.inflections}
    adjectives = {i for sense in usual if sense.kind in ADJECTIVES for i in sense.inflections}
    if not usual or kinds <= {"brev", "frag", "romandig"}:
        return None
    if "num" in kinds or ("adv" in kinds and not adjectives):
        return "verb"
    # Many adjectives are listed as nouns too (prosty, główna), and then decline alike.
    if adjectives and nouns <= adjectives:
        return "verb" if "praet" in kinds else "adjective"
    # "Gra" is a game, but "działa" is seldom cannons.
    tells = any(sense.kind in ("fin", "praet") and "ter" in sense.rest for sense in usual)
    is_base = any(i[:2] == ("sg", "nom") for i in nouns)
    return "noun" if is_base or (nouns and not tells) else "verb"
