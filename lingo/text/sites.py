"""Taking a site's own name out of its search results."""

import re
from itertools import accumulate

from lingo.documents import Document

SEPARATOR = re.compile(r" [-–—|·»] |: ")
HOST = re.compile(r"//(?:[^/?#@]*@)?([^/?#:]{1,253})")
NO_LETTER = re.compile(r"[\W_]+")
FEWEST_LETTERS = 3


def without_site_name(document: Document) -> tuple[str, str]:
    """The title and text, less the end or start of the title that only names the link's host."""
    title, text = document.title, document.text
    host = document.url and HOST.search(document.url)
    if not host or len(parts := SEPARATOR.split(title)) < 2:
        return title, text
    for part, rest in (parts[-1], title.removesuffix), (parts[0], title.removeprefix):
        name = part.partition(",")[0].strip()
        if _names(name, host[1]):
            whole_name = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
            return whole_name.sub(" ", rest(part)), whole_name.sub(",", text)
    return title, text


def _names(name: str, host: str) -> bool:
    """Whether `name` spells whole labels of `host`, other than its top-level domain alone."""
    letters, labels = _letters(name), list(map(_letters, host.split(".")))
    if len(letters) < FEWEST_LETTERS or letters not in "".join(labels):
        return False
    return any(letters in accumulate(labels[start:]) for start in range(len(labels) - 1))


def _letters(text: str) -> str:
    return NO_LETTER.sub("", text.lower())
