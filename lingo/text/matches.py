"""Finding, in a document's original text, the words that tie it to a cluster."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lingo.documents import PARAGRAPH, Document, Span
from lingo.text.cleaning import Cleaning
from lingo.text.dictionary import Dictionary
from lingo.text.lexicon import CHUNK, HYPHENS, NEGATED, offsets

CHUNKS = re.compile(rf"{CHUNK.pattern}(?:\s{CHUNK.pattern})*")
SHOWN_TERMS = 3

Found = tuple[str, str, int, int]
"""A term, its field, and its start and end in that field."""


def terms_in(document: Document, dictionary: Dictionary, cleaning: Cleaning) -> list[Found]:
    """An aside may have stayed, so it adds the terms that the document lacks without it."""
    own: list[Found] = []
    aside: list[Found] = []
    for field, original in ("title", document.title), ("text", document.text):
        pieces = cleaning.trace(original, dictionary.vocabulary.language)
        for number, (text, locate) in enumerate(pieces):
            (aside if number else own).extend(
                (term, field, *locate(start, end))
                for term, _, start, end in _terms(text, field, dictionary, cleaning)
                if start < end
            )
    terms = {word[0] for word in own} if aside else set()
    return own + [word for word in aside if word[0] not in terms]


def _terms(text: str, field: str, dictionary: Dictionary, cleaning: Cleaning) -> list[Found]:
    vocabulary = dictionary.vocabulary
    chunks = list((CHUNKS if vocabulary.language.whole_sentences else CHUNK).finditer(text))
    spelt = [" ".join(chunk[0].split()) for chunk in chunks]
    words: list[Found] = []
    for chunk, plain, tokens in zip(chunks, spelt, vocabulary.lexicon().tokens(spelt), strict=True):
        base, places = chunk.start(), offsets(plain, [token[0] for token in tokens])
        for (_, stem, _), (start, end) in zip(tokens, places, strict=True):
            words.append((stem, field, base + start, min(base + end, chunk.end())))
    words = list(_with_synonyms(words, dictionary)) if dictionary.synonyms else words
    if "hyphens" in cleaning.steps:
        words += [
            (" ".join(vocabulary.stems(text[start:cut] + text[rest:end])), field, start, end)
            for (*_, start, cut), (*_, rest, end) in pairwise(words)
            if text[cut:rest] in HYPHENS
        ]
    same = cleaning.same_stems(vocabulary.language)
    return words + [(same[word[0]], *word[1:]) for word in words if word[0] in same]


def spans_of(found: list[Found], terms: set[str]) -> list[Span]:
    """Where the terms stand; of two that overlap, the first."""
    spans: list[Span] = []
    shown = [word for word in found if word[0] in terms]
    for _, field, start, end in sorted(shown, key=lambda w: (w[1] != "title", w[2], -w[3])):
        if not (spans and spans[-1].field == field and start < spans[-1].end):
            spans.append(Span(field, start, end))
    return spans


def _with_synonyms(words: list[Found], dictionary: Dictionary) -> Iterator[Found]:
    stems, first = [word[0] for word in words], 0
    while first < len(words):
        term, length = dictionary.synonym_at(stems, first, len(stems)) or (stems[first], 1)
        yield term, words[first][1], words[first][2], words[first + length - 1][3]
        first += length


def phrase_spans(document: Document, words: list[Found], stems: Sequence[str]) -> list[Span]:
    """Each place where the terms follow one another. One stretch of text can be several terms."""
    first, *rest = map(bare, stems)
    starts = sorted({(field, start) for _, field, start, _ in words})
    ends = {(term.lower(), field, start): end for term, field, start, end in words}

    def extended(run: Span, term: str) -> Span | None:
        for field, start in starts[(n := bisect_left(starts, (run.field, run.end))) : n + 1]:
            if field == run.field and (end := ends.get((term, field, start))):
                return run._replace(end=end)
        return None

    runs = [Span(field, start, end) for (term, field, start), end in ends.items() if term == first]
    for term in rest:
        runs = [longer for run in runs if (longer := extended(run, term))]
    whole = [r for r in runs if PARAGRAPH not in getattr(document, r.field)[r.start : r.end]]
    return sorted(whole, key=lambda run: (run.field != "title", run.start))


def bare(stem: str) -> str:
    """A stem of the corpus as the term that `terms_in` finds."""
    return stem.lower().rstrip(NEGATED)
