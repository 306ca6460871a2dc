"""German: word lists, and the capital that every noun has."""

from lingo.host.spec import WordClass
from lingo_languages.word_lists import ListedClasses

CASE_ENDINGS = "s", "es", "n", "en"


class German(ListedClasses):
    def classify(self, word: str, folded: str) -> WordClass | None:
        found = super().classify(word, folded)
        # Not a verb, which could never be a label: some people type no capitals.
        return found or ("adjective" if word.islower() else None)

    def base_form(self, forms: dict[str, int]) -> str:
        """The commonest form, less the case endings that its other forms or its adjectives show."""
        inflected = {form + ending for form in forms for ending in CASE_ENDINGS}
        *before, last = min(forms, key=lambda f: (f in inflected, -forms[f], f)).split(" ")
        if before and before[0].endswith(("en", "em")) and self(before[:1]) == ["adjective"]:
            before[0] = before[0][:-1]
        return " ".join([*before, last])
