"""Polish word classes without a dictionary, from Stempel's lemmas."""

from collections.abc import Sequence

from lingo.host.spec import WordClass
from lingo_languages.pl.stempel import IRREGULAR, shared_stempel

VERBAL_NOUN = ("nie", "nia", "niu", "niem", "cie", "cia", "ciu", "ciem", "ń")
INFINITIVE = ("ać", "eć", "ić", "yć", "ąć", "uć", "jść", "eść", "źć")


class GuessedGrammar:
    """It knows verbs; the spec's endings decide for the other words."""

    def __call__(self, words: Sequence[str]) -> list[WordClass | None]:
        small = [word.lower() for word in words]
        lemmas = shared_stempel().lemmas(set(small))
        return ["verb" if _is_verb(word, lemmas[word]) else None for word in small]

    def base_form(self, forms: dict[str, int]) -> str:
        return shared_stempel().base_form(forms)


def _is_verb(word: str, lemma: str) -> bool:
    return lemma.endswith(INFINITIVE) and not word.endswith(VERBAL_NOUN) and word not in IRREGULAR
