"""What was left out of one document, and why."""

from collections.abc import Iterator

import numpy as np

from lingo.core.corpus import Flag
from lingo.pipeline.prepared import Prepared
from lingo.text.boilerplate import RECURRING
from lingo.text.cleaning import Ruling
from lingo.text.sites import SITE_NAMES, site_name


def asides_of(prepared: Prepared, position: int) -> Iterator[tuple[str, str, Ruling]]:
    """Each stretch that might have been ignored: its kind, its words, and what became of it."""
    document = prepared.works.as_read(prepared.documents)[position]
    if prepared.toolkit.profile.text.drop_boilerplate and (name := site_name(document)):
        yield SITE_NAMES, name, Ruling.SITE
    text, first_word = prepared.text, 0
    row = text.rows.item(position)
    for first_row, part in zip(text.first_rows, text.parts, strict=True):
        for aside in part.asides:
            if first_row + aside.text // 2 == row:
                yield aside.cleaner, aside.words, aside.ruling
        flags = text.corpus.flags[first_word : first_word + len(part.stems)]
        own = ((first_row + part.texts // 2 == row) & (flags & Flag.BOILERPLATE != 0)).nonzero()[0]
        for run in filter(len, np.split(own, (np.diff(own) > 1).nonzero()[0] + 1)):
            pieces = part.pieces[part.firsts[run[0]] : part.lasts[run[-1]] + 1]
            yield RECURRING, part.lexicon.spell(pieces[pieces > 0].tolist()), Ruling.RECURS
        first_word += len(part.stems)
