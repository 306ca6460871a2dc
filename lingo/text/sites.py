"""Taking a site's own name out of its search results."""

import re
from itertools import accumulate, chain, pairwise

from msgspec.structs import replace

from lingo.documents import Document

SEPARATOR = re.compile(r" [-–—|·»] |: ")
HOST = re.compile(r"//(?:[^/?#@]*@)?([^/?#:]{1,253})")
GLUED = re.compile(r"\w")
NO_LETTERS = re.compile(r"[^\w.]++|_")
FEWEST_LETTERS = 3
SITE_NAMES = "site names"


def without_site_name(document: Document) -> Document:
    if not (part := site_name(document)):
        return document
    title, name = document.title, part.partition(",")[0].strip()
    title = title.removesuffix(part) if title.endswith(part) else title.removeprefix(part)
    return replace(
        document, title=_replaced(title, name, " "), text=_replaced(document.text, name, ",")
    )


def site_name(document: Document) -> str:
    """The end or start of its title, if that only names the link's host."""
    parts = SEPARATOR.split(document.title)
    if len(parts) > 1 and (host := HOST.search(document.url or "")):
        labels = NO_LETTERS.sub("", host[1].lower())
        for part in parts[-1], parts[0]:
            if _names(part.partition(",")[0], labels):
                return part
    return ""


def _replaced(text: str, name: str, new: str) -> str:
    """Only where it is no part of a longer word. A pattern for each site would be slow to make."""
    if len(parts := text.split(name)) == 1:
        return text
    joints = [name if GLUED.search(a[-1:] + b[:1]) else new for a, b in pairwise(parts)]
    return "".join(chain.from_iterable(zip(parts, [*joints, ""], strict=True)))


def _names(name: str, host: str) -> bool:
    """Whether `name` spells whole labels of `host`, other than its top-level domain alone."""
    letters = NO_LETTERS.sub("", name.lower()).replace(".", "")
    if len(letters) < FEWEST_LETTERS or letters not in host.replace(".", ""):
        return False
    labels = host.split(".")
    return any(letters in accumulate(labels[start:]) for start in range(len(labels) - 1))
