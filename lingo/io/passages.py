"""Long documents cut into paragraphs or pages."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from lingo.documents import PAGE_BREAK, Document, as_text, lookup
from lingo.profile.io import Fields

# A paragraph that runs over a page break is one passage, on the page where it begins.
SEAMS = {"paragraphs": re.compile(r"(\n[^\S\n]*+\n\s*+)"), "pages": re.compile(f"({PAGE_BREAK})")}


def cut(documents: Iterable[Document], unit: str, picked: Fields) -> Iterator[Document]:
    """Passages have no title, which would group them by their document; their fields keep it."""
    key = next(iter(picked.texts), "text")
    for document in documents:
        whole = document.text
        if whole and PAGE_BREAK in (raw := as_text(lookup(document.fields, key))):
            whole = raw[: len(raw) - len(raw.lstrip())] + whole  # it may open with empty pages
        if not (found := list(_pieces(whole, unit))):
            yield document
        has_pages = unit == "pages" or PAGE_BREAK in whole
        for number, (page, text) in enumerate(found, 1):
            place = {"page": page} if has_pages else {}
            place |= {"paragraph": number} if unit == "paragraphs" else {}
            fields = {**document.fields, **dict.fromkeys(picked.texts, ""), key: text}
            fields |= {f"lingo_{name}" if name in fields else name: n for name, n in place.items()}
            identifier = document.id and f"{document.id}#{place.get('paragraph', page)}"
            yield replace(document, title="", text=text, id=identifier, fields=fields)


def _pieces(text: str, unit: str) -> Iterator[tuple[int, str]]:
    page = 1
    for piece in SEAMS[unit].split(text):
        if words := piece.lstrip():
            first = page + piece.count(PAGE_BREAK, 0, len(piece) - len(words))
            yield first, words.rstrip().replace(PAGE_BREAK, " ")
        page += piece.count(PAGE_BREAK)
