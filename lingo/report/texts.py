"""The documents as the data that static/entry.js shows."""

import re
from collections.abc import Sequence
from typing import Any

from lingo.breakdown.cells import cells_of, field_names
from lingo.documents import PARAGRAPH, Document
from lingo.text.display import plain, shortened, words_beyond
from lingo.text.markup import CLOSE, OPEN
from lingo.util.filler import without_filler
from lingo.util.terminal import printable

# Each budget is shared evenly, so that few documents are whole and many stay quick.
PAGE_CHARACTERS, SHORTEST_TEXT, LONGEST_TEXT, LONGEST_TITLE = 30_000_000, 400, 20_000, 400
LONGEST_VALUE = 200
# What no reader of a page sees can be private: comments, scripts and the values of attributes.
UNSEEN = re.compile(
    r"(<!--)(?:(?!<!--|-->).)*+(?=-->)"
    r"|(<(?:script|style)\b)(?:(?!</?(?:script|style)).)*+(?=</)"
    rf"|({OPEN}[\w:]++)\s++[\w:-]++=(?:(?!{OPEN}|{CLOSE}).)*+",
    re.IGNORECASE | re.DOTALL,
)


def texts_data(documents: Sequence[Document], fields: Sequence[str]) -> dict[str, Any]:
    """`rests` lets the filter find what was cut. `originals` has those that lost markup."""
    whole = [(printable(plain(d.title)), plain(d.text)) for d in documents]
    length, names = share_of(PAGE_CHARACTERS, len(documents)), field_names(documents)
    return {
        "titles": [shortened(title, LONGEST_TITLE) for title, _ in whole],
        "texts": [shortened(text, length) for _, text in whole],
        "rests": [
            f"{words_beyond(title, LONGEST_TITLE)} {words_beyond(text, length)}".strip()
            for title, text in whole
        ],
        "originals": {
            str(at): _as_given(d, length)
            for at, (d, shown) in enumerate(zip(documents, whole, strict=True))
            if _signs(d.title, d.text) != _signs(*shown)
        },
        "links": [printable(without_filler(document.url or "")) for document in documents],
        "fields": [
            (printable(field), list(map(_value, cells_of(documents, field, names))))
            for field in fields
        ],
    }


def share_of(characters: int, count: int) -> int:
    """For each of `count` texts."""
    return min(max(characters // max(count, 1), SHORTEST_TEXT), LONGEST_TEXT)


def _signs(*texts: str) -> int:
    """Of markup: taking out a tag or an entity leaves fewer."""
    return sum(text.count("<") + text.count("&") + text.count(";") for text in texts)


def _as_given(document: Document, length: int) -> str:
    text = PARAGRAPH.join(filter(None, [document.title, document.text]))
    text = shortened(UNSEEN.sub(r"\1\2\3 … ", text), length)
    return "\n".join(map(printable, text.splitlines()))


def _value(cell: Sequence[str]) -> str:
    return printable(shortened("; ".join(cell), LONGEST_VALUE))
