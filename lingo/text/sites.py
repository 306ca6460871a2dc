"""Taking a site's own name out of its search results."""

import re

from lingo.documents import Document

SEPARATOR = re.compile(r" [-–—|·»] |: ")
FEWEST_LETTERS = 3


def without_site_name(document: Document) -> tuple[str, str]:
    """The title and text, less the end or start of the title that only names the link's host."""
    title, text = document.title, document.text
    if not document.url or len(parts := SEPARATOR.split(title)) < 2:
        return title, text
    host = document.url.partition("//")[2].partition("/")[0]
    for part in parts[-1], parts[0]:
        name = part.partition(",")[0]
        if len(name.strip()) >= FEWEST_LETTERS and name.lower().replace(" ", "") in host:
            return title.replace(part, " ").replace(name, " "), text.replace(name, ",")
    return title, text
