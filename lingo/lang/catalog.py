"""Deciding each document's language: its own word for it, else the caller's, else detection."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from lingo.documents import Document
from lingo.errors import LanguageError, LingoError, warn
from lingo.lang.detection import Detector
from lingo.lang.names import NAMES
from lingo.lang.registry import Registry

AUTO = "auto"
UNDETERMINED = "und"
MAX_STATED = 1000  # more distinct values than there are languages: the field holds something else


class Catalog(Registry):
    """The languages, and which of them a document is in."""

    def identify(self, documents: Sequence[Document], language: str) -> list[str]:
        """The code of each document's language, whatever their order; `language` may be 'auto'."""
        named = None if is_auto(language) else self.get(language).spec.code
        codes = self._stated([document.language for document in documents], named)
        if named is None:
            unstated = [d for d, code in zip(documents, codes, strict=True) if code == AUTO]
            detected = iter(self._detector.detect(unstated) if unstated else ())
            codes = [next(detected) if code == AUTO else code for code in codes]
        unusable = self._unusable(Counter(codes))
        return [UNDETERMINED if code in unusable else code for code in codes] if unusable else codes

    @cached_property
    def _detector(self) -> Detector:
        return Detector(self)

    def _stated(self, names: list[str | None], named: str | None) -> list[str]:
        codes, unknown = {}, []
        for name in sorted({name for name in names if name and not is_auto(name)})[:MAX_STATED]:
            try:
                codes[name] = self.code(name)
            except LanguageError:
                unknown.append(repr(name[:20]))
        if unknown:
            listed = ", ".join(unknown[:5]) + (", ..." if len(unknown) > 5 else "")
            warn(
                f"Documents name languages that are not installed ({listed}); theirs is "
                f"{f'taken to be {named}' if named else 'detected'} instead."
            )
        # To a library's catalogue, "und" means that nobody has looked.
        codes = {name: code for name, code in codes.items() if code != UNDETERMINED}
        return [codes.get(name or "", named or AUTO) for name in names]

    def _unusable(self, counts: Counter[str]) -> list[str]:
        """A minority in languages that cannot be loaded does not stop the rest."""
        codes = sorted(counts, key=lambda code: (-counts[code], code))
        absent, broken = [code for code in codes if code not in self], {}
        for code in filter(self.__contains__, codes):
            try:
                self.get(code)
            except LingoError as error:
                if 2 * counts[code] > counts.total():
                    raise
                broken[code] = f"Language '{code}' cannot be loaded. {error}"
        causes = list(broken.values())
        if absent:
            names = ", ".join(f"{NAMES.get(code, code)} ({counts[code]:,})" for code in absent)
            command = f"lingo new-language {absent[0]} DIR --from FILE"
            causes.insert(0, f"Detected, but not installed: {names}. To add one: `{command}`.")
        if unusable := [*absent, *broken]:
            share = f"{sum(counts[code] for code in unusable):,} of {counts.total():,}"
            warn(f"{share} documents get no stems, and only learnt stop words. {' '.join(causes)}")
        return unusable


def is_auto(name: object) -> bool:
    return isinstance(name, str) and name.strip().lower() == AUTO
