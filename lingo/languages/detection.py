"""Detecting the languages of a collection.

A model alone is slow on many texts and wild on short ones. So it only proposes languages, from a
sample. A language stays if the texts show its stop words and letters, which also sort the texts.
"""

from __future__ import annotations

import functools
import heapq
import unicodedata
import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from lingo.documents import Document
from lingo.errors import LingoError
from lingo.languages.guessing import LATIN, ONLY, USUAL, Model, scripts
from lingo.text.markup import strip_markup

if TYPE_CHECKING:
    from lingo.languages.catalog import Catalog

EXCERPT = 240  # characters of each document
SAMPLE = 240  # characters in each half of a sample
MIN_SAMPLE_UNSHOWN = 30  # for a language whose signs are absent
MIN_SAMPLE_UNINSTALLED = 100
SURE, LIKELY = 0.9, 0.6
MAX_PROBES = 300
CLEAR_LEAD = 3
COMMON_SHARE = 0.1
NEAREST = {"bs": "hr", "ms": "id"}


class Signs(NamedTuple):
    """What gives a language away."""

    words: frozenset[str]
    letters: frozenset[str]

    def count(self, texts: Sequence[str]) -> list[int]:
        words, letters = self.words.intersection, self.letters
        counts = [len(words(text.split())) for text in texts]
        if letters:
            for position, text in enumerate(texts):
                if not text.isascii():
                    counts[position] += min(2, sum([letter in text for letter in letters]))
        return counts


Evidence = dict[str, list[int]]
"""For each language, the number of its signs in each text."""


class Detector:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._model = Model()
        self._signs = functools.cache(self._read_signs)

    def detect(self, documents: Sequence[Document]) -> list[str]:
        """Each document's language, which need not be an installed one."""
        excerpts = list(map(_excerpt, documents))
        # The distinct texts in a fixed, arbitrary order: any first few are a fair sample.
        texts = sorted(set(excerpts), key=lambda t: (zlib.crc32(t.encode(errors="ignore")), t))
        texts = [text for text in texts if any(map(str.isalpha, text))]
        by_script: dict[str, list[str]] = {}
        for text, script in zip(texts, scripts(texts), strict=True):
            by_script.setdefault(script, []).append(text)
        found: dict[str, str] = {}
        for script, group in by_script.items():
            found.update(zip(group, self._detect_in(script, group), strict=True))
        main = Counter(found.values()).most_common(1)[0][0] if found else USUAL[LATIN]
        return [found.get(excerpt, main) for excerpt in excerpts]

    def _detect_in(self, script: str, texts: list[str]) -> list[str]:
        if script not in USUAL:
            only = ONLY.get(script) or self._guess(_sample(texts), SURE) or "und"
            return [only] * len(texts)
        evidence = {USUAL[script]: self._signs(USUAL[script]).count(texts)}
        whole = self._detect_whole(texts, evidence) or USUAL[script]
        self._detect_minorities(texts, evidence)
        return self._assign(texts, evidence, whole) if len(evidence) > 1 else [whole] * len(texts)

    def _detect_whole(self, texts: list[str], evidence: Evidence) -> str | None:
        """The language of the texts taken together, if it is not the usual; it joins `evidence`."""
        (usual,) = evidence.values()
        halves = _sample(texts[::2]), _sample(texts[1::2])
        if len(texts) == 1:
            halves = texts[0][: len(texts[0]) // 2], texts[0][len(texts[0]) // 2 :]
        code = self._guess(" ".join(halves), LIKELY)
        if code is None or code in evidence:
            return None
        installed = code in self._catalog
        counts = self._signs(code).count(texts)
        if not installed or sum(counts) <= sum(usual) + (len(texts) // 10):
            needed = MIN_SAMPLE_UNSHOWN if installed else MIN_SAMPLE_UNINSTALLED
            if sum(map(len, halves)) < needed or any(self._guess(h, SURE) != code for h in halves):
                return None
            if not installed:
                counts = _apparent_signs(texts).count(texts)
            if sum(counts) < sum(usual):
                return None
        evidence[code] = counts
        return code

    def _detect_minorities(self, texts: list[str], evidence: Evidence) -> None:
        """Ask about the texts that the languages so far explain worst, and add what they show."""
        probes = min(3 + len(texts) // 50, MAX_PROBES)
        asked: set[int] = set()
        while True:
            known = len(evidence)
            best = [max(counts) for counts in zip(*evidence.values(), strict=True)]
            oddness = {
                i: min(text.count(" "), 20) + 5 * (not text.isascii()) - 4 * best[i]
                for i, text in enumerate(texts)
                if i not in asked
            }
            for i in heapq.nlargest(probes, oddness, key=oddness.__getitem__):
                asked.add(i)
                code = self._guess(texts[i], LIKELY) if oddness[i] > 0 else None
                if code and code not in evidence:
                    signs = self._signs(code)
                    if signs.count([texts[i]])[0] >= max(c[i] for c in evidence.values()) + 2:
                        evidence[code] = signs.count(texts)
            if len(evidence) == known:
                return

    def _assign(self, texts: list[str], evidence: Evidence, whole: str) -> list[str]:
        rows = list(zip(*evidence.values(), strict=True))
        leaders = {
            row: [code for code, count in zip(evidence, row, strict=True) if count == max(row)]
            for row in set(rows)
        }
        votes = Counter(best[0] if len(best := leaders[row]) == 1 else whole for row in rows)
        main = max(evidence, key=lambda code: (votes[code], code == whole))
        common = {code for code, count in votes.items() if count >= COMMON_SHARE * len(texts)}
        column = list(evidence).index(main)

        def decide(text: str, row: tuple[int, ...]) -> str:
            best, lead = leaders[row], max(row) - row[column]
            if len(best) == 1 and (best[0] in common or lead >= CLEAR_LEAD):
                return best[0]
            if lead == 0 and len(common.intersection(best)) < 2:
                return main
            guess = self._guess(text, LIKELY)
            if guess in best and (lead or guess in common):
                return guess
            return max(best, key=votes.__getitem__) if lead >= CLEAR_LEAD else main

        return list(map(decide, texts, rows))

    def _guess(self, text: str, certainty: float) -> str | None:
        code = self._model.guess(text, certainty)
        return code if code is None or code in self._catalog else NEAREST.get(code, code)

    def _read_signs(self, code: str) -> Signs:
        try:
            return Signs(
                self._catalog.stop_words(code), frozenset(self._catalog.spec(code).letters)
            )
        except LingoError:  # not installed, or broken: that is reported if it proves to be needed
            return Signs(frozenset(), frozenset())


def _excerpt(document: Document) -> str:
    text = f"{document.title[:EXCERPT]} {document.text[: 10 * EXCERPT]}"
    if "<" in text or "&" in text:
        text = strip_markup(text)
    if "://" in text:
        text = " ".join([word for word in text.split() if "://" not in word])
    return unicodedata.normalize("NFC", text.lstrip()[:EXCERPT]).lower()


def _sample(texts: list[str]) -> str:
    """The starts of the first few texts."""
    width = max(SAMPLE // 4, SAMPLE // max(len(texts), 1))
    return " ".join([text[:width] for text in texts[:SAMPLE]])[:SAMPLE]


def _apparent_signs(texts: list[str]) -> Signs:
    """Stand-ins for the signs of a language that is not installed."""
    words = Counter(chain.from_iterable(text.split() for text in texts[:1000]))
    letters = {letter for word in words for letter in word if letter > "\x7f" and letter.isalpha()}
    return Signs(frozenset(word for word, _ in words.most_common(100)), frozenset(letters))
