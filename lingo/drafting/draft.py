"""From a sample to a language's lists and settings."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

import numpy as np

from lingo.core.corpus import Bools, Flag
from lingo.documents import Document
from lingo.drafting import spelling
from lingo.drafting.endings import endings_of, has_compounds, oblique_among
from lingo.errors import InputError
from lingo.lang.catalog import UNDETERMINED
from lingo.lang.scripts import is_spelt
from lingo.pipeline.toolkit import Toolkit
from lingo.text.analysis import analyze
from lingo.text.function_words import function_odds
from lingo.text.markup import without_tags

POSSIBLE = -2
"""The log odds of a word that is only suggested as a stop word."""
MOST_SUGGESTED = 150
FEWEST_TEXTS, FEWEST_WORDS = 10, 100


class Draft(NamedTuple):
    """Each list is in the order of use, commonest first."""

    stop_words: Sequence[str] = ()
    doubtful: Sequence[str] = ()
    """More words that may be stop words."""
    suffixes: Sequence[str] = ()
    oblique_endings: Sequence[str] = ()
    abbreviations: Sequence[str] = ()
    words: Sequence[str] = ()
    """Those that hold spaces."""
    common_words: Sequence[str] = ()
    """Neither stop words nor names."""
    letters: str = ""
    compounds: bool = False


def draft(documents: Sequence[Document], toolkit: Toolkit, tokenizer: str) -> Draft:
    toolkit = toolkit.with_settings({f"languages.{UNDETERMINED}.tokenizer": tokenizer})
    analysis = analyze(documents, [UNDETERMINED] * len(documents), toolkit.dictionary)
    [words] = analysis.parts
    if analysis.corpus.size < FEWEST_TEXTS or len(words.stems) < FEWEST_WORDS:
        raise InputError(
            f"A draft needs at least {FEWEST_TEXTS} different texts and {FEWEST_WORDS} words, and "
            "is good from about 1,000 texts."
        )
    text = "\n".join(dict.fromkeys(without_tags(f"{d.title}\n{d.text}" for d in documents)))
    text = normalize("NFC", text)
    spaced, bound = spelling.spaced_words(text)
    names, uses = words.lexicon.stems.keys, np.bincount(words.stems)
    small = np.bincount(words.stems, words.flags & Flag.CAPITAL == 0) > 0
    stems, odds = function_odds(words)

    def listed(chosen: Bools) -> list[str]:
        ranked = sorted(stems[chosen].tolist(), key=lambda stem: (-uses[stem], names[stem]))
        return [names[stem] for stem in ranked if names[stem] not in bound]

    stop_words = listed(odds > 0)
    opening = words.stems[words.flags & Flag.SENTENCE_START != 0]
    openings = Counter(map(names.__getitem__, opening.tolist()))
    content = {names[s]: int(uses[s]) for s in uses.nonzero()[0].tolist() if is_spelt(names[s])}
    for word in stop_words:
        del content[word]
    endings = [] if spaced else endings_of(content)
    return Draft(
        stop_words=stop_words,
        doubtful=listed((odds <= 0) & (odds > POSSIBLE))[:MOST_SUGGESTED],
        suffixes=endings,
        oblique_endings=oblique_among(endings, content, openings),
        abbreviations=spelling.abbreviations(text),
        words=spaced,
        common_words=listed((odds <= 0) & small[stems]),
        letters=spelling.telling_letters(text),
        compounds=has_compounds(content.keys()),
    )
