"""A language with its parts loaded."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from lingo.host.spec import BaseForm, LanguageSpec, WordClass, batch
from lingo.lang import casing

MAX_STEMMED = 100  # a longer run of letters is no word, and some stemmers are quadratic


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """The text tools of one language. All work in batches and are safe to share among threads."""

    spec: LanguageSpec
    parts: Mapping[str, str]
    """The name of each part in use, by kind."""
    segment: Callable[[Sequence[str]], list[Sequence[str]]]
    """For each text, its sentences."""
    tokenize: Callable[[Sequence[str]], list[Sequence[str]]]
    """For each chunk of text, its tokens."""
    whole_sentences: bool
    """Whether a chunk runs on over spaces, since a token may."""
    stemmer: Callable[[Sequence[str]], list[str | None]]
    classify: Callable[[Sequence[str]], list[WordClass | None]]
    """For each word as it was written, its class if the grammar knows it."""
    base_form: BaseForm | None
    stop_words: frozenset[str]
    generic_words: frozenset[str]
    """Content words that make poor labels."""

    def chunks(self, text: str) -> list[str]:
        """The text as `tokenize` takes it."""
        chunks = text.split()
        return [" ".join(chunks)] if chunks and self.whole_sentences else chunks

    def tokens(self, text: str) -> list[str]:
        """The words and punctuation of one text."""
        return [token for tokens in self.tokenize(self.chunks(text)) for token in tokens]

    def fold(self, words: Sequence[str]) -> list[str]:
        """The words in lower case and one Unicode form."""
        return casing.fold(words, self.spec)

    def stem(self, folded: Sequence[str]) -> list[str]:
        """The stem of each folded word."""
        if all(batch(folded)) and max(map(len, folded), default=0) <= MAX_STEMMED:
            return [stem or word for word, stem in zip(folded, self.stemmer(folded), strict=True)]
        words = [word for word in folded if 0 < len(word) <= MAX_STEMMED]
        stems = dict(zip(words, self.stem(words), strict=True))
        return [stems.get(word, word) for word in folded]

    def label(self, spellings: Mapping[str, int]) -> str:
        """The label for a phrase, given how often each of its spellings was seen."""
        if len(spellings) == 1 and not self.base_form:
            return casing.capitalized(next(iter(spellings)), self.spec)
        forms = casing.best_casings(spellings) if len(spellings) > 1 else dict(spellings)
        if len(forms) > 1:
            forms = {form: n for form, n in forms.items() if not casing.is_shouted(form)} or forms
        if len(forms) > 1 and (marked := self.spec.inclusive_pattern):
            forms = {form: n for form, n in forms.items() if not re.search(marked, form)} or forms
        if self.base_form:
            best = self.base_form(forms)
        elif self.spec.shortest_label:
            best = min(forms, key=lambda form: (len(form), -forms[form], form))
        else:
            best = min(forms, key=lambda form: (self._oblique_words(form), -forms[form], form))
        return casing.capitalized(best, self.spec)

    def _oblique_words(self, phrase: str) -> int:
        return sum(word.endswith(self.spec.oblique_endings) for word in phrase.split())

    def __repr__(self) -> str:
        return f"<Language {self.spec.code}: {self.spec.name}>"
