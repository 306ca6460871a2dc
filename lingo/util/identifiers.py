"""Names of fields, however they are spelt."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


def words(name: str) -> list[str]:
    """The words of a name in lower case without accents: "ticketTytuł" gives ticket, tytul."""
    letters = unicodedata.normalize("NFKD", _HUMP.sub(" ", name).lower().replace("ł", "l"))
    return _WORD.findall("".join(c for c in letters if not unicodedata.combining(c)))


@lru_cache(4096)
def plain(name: str) -> str:
    return " ".join(words(name))
