"""A grammar from the lists in a language's folder."""

from collections.abc import Sequence

from lingo.host.spec import LanguageSpec, WordClass
from lingo.lang.casing import fold

CLASSES: tuple[WordClass, ...] = "verb", "gerund", "adjective", "noun"
"""Each has a file, such as verbs.txt. If two list a word, the later one counts."""
MIN_ROOT = 2


class ListedClasses:
    """A listed word goes before a listed `-ending`, and a longer ending before a shorter.

    A `root-` stands for itself with each of the endings last given as `+e,es,ed`.
    """

    def __init__(self, spec: LanguageSpec) -> None:
        self.spec = spec
        self._classes: dict[str, WordClass] = {}
        for name in CLASSES:
            endings = [""]
            for entry in fold(spec.words(f"{name}s"), spec):
                if entry.startswith("+"):
                    endings = entry[1:].split(",")
                else:
                    forms = [entry[:-1] + e for e in endings] if entry.endswith("-") else [entry]
                    self._classes |= dict.fromkeys(forms, name)
        self._longest = max((len(key) for key in self._classes if key[0] == "-"), default=0)

    def __call__(self, words: Sequence[str]) -> list[WordClass | None]:
        return list(map(self.classify, words, fold(words, self.spec)))

    def classify(self, word: str, folded: str) -> WordClass | None:
        if found := self._classes.get(folded):
            return found
        for cut in range(max(MIN_ROOT, len(folded) - self._longest + 1), len(folded)):
            if found := self._classes.get("-" + folded[cut:]):
                return found
        return None
