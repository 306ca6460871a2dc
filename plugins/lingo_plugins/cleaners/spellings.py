"""British and American spellings as one."""

from collections.abc import Sequence

from lingo import LanguageSpec
from lingo.host.parts import Edit

OTHER_SENSES = ("cheque", "storey", "tyre", "kerb", "draught")
"""Their American spellings are also other words."""


class Spellings:
    """Edits nothing, so that labels are spelt as the documents are."""

    def __init__(self, spec: LanguageSpec) -> None:
        self.same_words: dict[str, str] = {}
        if spec.code == "en":
            from breame.spelling import BRITISH_ENGLISH_SPELLINGS as pairs

            self.same_words = {uk: pairs[uk] for uk in pairs if not uk.startswith(OTHER_SENSES)}

    def __call__(self, texts: Sequence[str]) -> list[Edit]:
        return []
