"""A field read as a whole, since only the whole shows whether it holds dates, numbers or text."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from lingo.breakdown.cells import Values, as_lists, as_stored, cells_of
from lingo.breakdown.dates import When, read_dates
from lingo.breakdown.numbers import read_numbers
from lingo.documents import Document, Shown
from lingo.errors import InputError
from lingo.util.filler import PLACEHOLDERS
from lingo.util.identifiers import words

MOST = 0.8  # of a column's values make it one of numbers or of dates
DATE_NAMES = frozenset(
    (
        *("date", "datetime", "timestamp", "ts", "utc", "data", "datum", "fecha"),
        *("created", "updated", "opened", "closed", "published", "submitted"),
    )
)
YEAR_NAMES = frozenset(
    ("year", "pubyear", "yr", "py", "fy", "jahr", "rok", "annee", "ano", "anno", "jaar", "год")
)
CODE_NAMES = frozenset(("id", "code", "zip", "postcode", "version", "release", "sku", "kod"))


class Column(NamedTuple):
    """It is of text if it has neither `dates` nor `numbers`."""

    cells: Sequence[Values]
    dates: Mapping[str, When] = {}
    numbers: Mapping[str, float] = {}
    is_percent: bool = False
    """A workbook shows its numbers as percentages."""
    notes: tuple[str, ...] = ()


def read_column(
    documents: Sequence[Document], field: str, period: str | None, date_order: str | None
) -> Column:
    cells = cells_of(documents, field)
    stored = (tuple(map(as_stored, cell)) for cell in cells)
    filled = [() if cell and cell[0] in PLACEHOLDERS else cell for cell in stored]
    texts = Counter(chain.from_iterable(filled))
    name_words = set(words(field))
    # A format can show numbers as "Yes" and "No".
    figures = [text for text in set(chain.from_iterable(cells)) if re.search(r"\d", text)]

    def is_most(read: Iterable[str]) -> bool:
        return sum(texts[text] for text in read) > MOST * texts.total()

    if figures and (not name_words & CODE_NAMES or name_words & DATE_NAMES):
        is_named = name_words & DATE_NAMES or words(field)[-1:] in (["at"], ["time"])
        expected = bool(is_named or period or date_order)
        try:
            dates = read_dates(texts, order=date_order, expected=expected)
        except InputError as error:
            raise InputError(f"{field}: {error}") from None
        # Four digits alone may as well be a price.
        may_be_years = is_named or period == "year" or name_words & YEAR_NAMES
        if is_most(dates) and (may_be_years or any(len(text) > 4 for text in dates)):
            return Column([cell[:1] for cell in filled], dates)
        numbers, unclear = read_numbers(texts)
        if is_most(numbers):
            doubt = f"{field}: '{unclear}' was read with a point as the decimal mark."
            percent = all(type(text) is Shown and text.endswith("%") for text in figures)
            return Column(filled, {}, numbers, percent, (doubt,) if unclear else ())
    return Column(as_lists(cells))
