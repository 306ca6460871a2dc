"""British and American spellings as one."""

from collections.abc import Sequence
from importlib.resources import files

from lingo import LanguageSpec
from lingo.host.parts import Edit

OTHER_SENSES = ("cheque", "storey", "tyre", "kerb", "draught", "vice", "speciality")
"""One of their two stems is also another word's."""
MISLISTED = (
    *("globally", "vectorization", "groyne", "ladybird", "newsagent", "railway", "toffee"),
    *("upmarket", "windscreen"),
)
"""The list pairs them with other words, not with other spellings."""


class Spellings:
    """Edits nothing, so that labels are spelt as the documents are."""

    def __init__(self, spec: LanguageSpec) -> None:
        self.same_words: dict[str, str] = {}
        if spec.code == "en":
            # Its own reader leaves the file open.
            lines = files("eng").joinpath("words.txt").read_text("utf-8").splitlines()
            for uk, us in (line.split("\t") for line in lines):
                # The list also turns "quarter" into "fourth", and "spelt" into "spelled".
                alike = us[0] in uk[:2] and us.endswith("ed") == uk.endswith("ed")
                if alike and (uk + us).isalpha() and not uk.startswith(OTHER_SENSES + MISLISTED):
                    self.same_words[uk] = us

    def __call__(self, texts: Sequence[str]) -> list[Edit]:
        return []
