"""Taking a site's own name out of its search results."""

import re
from itertools import accumulate, chain, pairwise

from lingo.documents import Document

SEPARATOR = re.compile(r" [-–—|·»] |: ")
HOST = re.compile(r"//(?:[^/?#@]*@)?([^/?#:]{1,253})")
NO_LETTER = re.compile(r"[\W_]+")
GLUED = re.compile(r"\w")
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
            return _replaced(rest(part), name, " "), _replaced(text, name, ",")
    return title, text


def _replaced(text: str, name: str, new: str) -> str:
    """Only where it is no part of a longer word. A pattern for each site would be slow to make."""
    parts = text.split(name)
    joints = [name if GLUED.search(a[-1:] + b[:1]) else new for a, b in pairwise(parts)]
    return "".join(chain.from_iterable(zip(parts, [*joints, ""], strict=True)))


def _names(name: str, host: str) -> bool:
    """Whether `name` spells whole labels of `host`, other than its top-level domain alone."""
    letters = _letters(name)
    if len(letters) < FEWEST_LETTERS or letters not in _letters(host):
        return False
    labels = list(map(_letters, host.split(".")))
    return any(letters in accumulate(labels[start:]) for start in range(len(labels) - 1))


def _letters(text: str) -> str:
    return NO_LETTER.sub("", text.lower())
