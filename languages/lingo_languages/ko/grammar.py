"""Korean, by the Kiwi analyser."""

import threading
from collections.abc import Sequence
from typing import Any

from kiwipiepy import Kiwi

from lingo.host.spec import LanguageSpec, WordClass

NOUNS = "NNG", "NNP", "SL", "SH"  # common and proper nouns, Latin letters and hanja
PLURAL, ADJECTIVAL = "들", "적"


class Korean:
    def __init__(self, spec: LanguageSpec) -> None:
        self._kiwi = Kiwi(num_workers=1, load_typo_dict=False, load_multi_dict=False)
        self._lock = threading.Lock()

    def __call__(self, words: Sequence[str]) -> list[WordClass | None]:
        return list(map(self._classify, words))

    def base_form(self, forms: dict[str, int]) -> str:
        """The shortest form, without the particles of its last word."""
        bare = []
        for form, count in forms.items():
            last = form.rpartition(" ")[2]
            cut = len(last) - self._split(last)[1]
            bare.append((len(form) - cut, -count, form[: len(form) - cut]))
        return min(bare)[2]

    def _classify(self, word: str) -> WordClass | None:
        morphemes, length = self._split(word)
        if not morphemes:
            return None
        if morphemes[-1].tag not in (*NOUNS, "XSN") or not any(m.tag in NOUNS for m in morphemes):
            return "verb"
        # The stemmer keeps the particles of one syllable, whose forms would then be two labels.
        return "adjective" if morphemes[-1].form == ADJECTIVAL or length == 1 else "noun"

    def _split(self, word: str) -> tuple[list[Any], int]:
        """A word's morphemes, less the particles at its end; and their length in letters."""
        if not (word.isalnum() and "가" <= word[-1] <= "힣"):
            return [], len(word)
        with self._lock:
            morphemes = self._kiwi.tokenize(word)
        length = len(word)
        while len(morphemes) > 1 and (morphemes[-1].tag[0] == "J" or morphemes[-1].form == PLURAL):
            length = morphemes.pop().start or length
        return morphemes, length
