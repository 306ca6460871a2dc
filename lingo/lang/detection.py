"""Detecting the languages of a collection.

A model alone is slow on many texts and wild on short ones. So it proposes languages, and its
guesses are weighed with each language's stop words and letters. Scores count in such signs.
"""

import functools
import html
import re
import threading
import unicodedata
import zlib
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from lingo.core.corpus import Ints
from lingo.documents import Document
from lingo.errors import LingoError
from lingo.lang.registry import Registry
from lingo.lang.scripts import LATIN, ONLY, USUAL, scripts
from lingo.lang.signs import Signs
from lingo.util.addresses import ADDRESS

EXCERPT = 200  # characters of each document
SAMPLE = 240  # characters in each half of the sample
SURVEYED = 100  # texts that decide the main language
PROBES = 8  # texts that the model reads singly, and one more in a hundred
MIN_AGREED = 50  # characters of sample, for its halves to confirm each other
SURE = 0.9
DOUBT = 10  # a power of the model's probability: 0.9 is often wrong about a few keywords

# Evidence is counted in signs. Each weight is reached at a length in characters.
TEXT_GUESS = 4.0, 100  # a sure guess at one text
SAMPLE_GUESS = 3.0, 60  # a sure guess at the sample
LIKENESS = 5.0, 40  # each nat by which the sample's letters suit a language
USUAL_LEAD = 2.5  # the start that a script's usual language has
NEW_LEAD = 2  # a smaller lead may be just a name
SHARE = 0.75  # each nat by which a language is commoner in the collection

SAME = {"iw": "he", "bs": "hr", "lb": "de", "ms": "id"}
"""What the model's languages count as, unless they are installed."""
LATIN_WORD = re.compile("[a-z]+ ?")
MARKUP = re.compile(r"<(script|style)\b.*?(?:</\1>|$)|<[a-z/!][^<>]*>", re.IGNORECASE | re.DOTALL)

Guess = tuple[str, float]


class Detector:
    def __init__(self, languages: Registry) -> None:
        self._languages = languages
        self._signs = functools.cache(self._read_signs)
        self._lock = threading.Lock()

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
            return [self._overruled(ONLY.get(script, "und"), texts[:SURVEYED])] * len(texts)
        if script != LATIN:
            texts = [LATIN_WORD.sub("", text) for text in texts]
        usual = USUAL[script]
        main = self._main(usual, texts[:SURVEYED])
        if main != usual and not self._signs(main):
            return [main] * len(texts)
        signs = {main: self._signs(main).count(texts)}
        self._add_minorities(usual, texts, signs)
        return [main] * len(texts) if len(signs) == 1 else self._assign(texts, signs)

    def _main(self, usual: str, texts: list[str]) -> str:
        """The language of the texts taken together."""
        sample = _sample(texts)
        code, probability = self._guess(sample)
        if code == usual:
            return code
        halves = sample[: len(sample) // 2], sample[len(sample) // 2 :]
        agreed = len(sample) >= MIN_AGREED and all(self._guess(h)[0] == code for h in halves)
        ours, theirs = self._signs(usual), self._signs(code)
        if not theirs:
            return code if agreed and probability > SURE else usual
        lead = probability**DOUBT * (1 + agreed) * _weight(SAMPLE_GUESS, sample)
        lead += np.sign(theirs.count(texts) - ours.count(texts)).sum()
        if ours.words and theirs.words:
            lead += _weight(LIKENESS, sample) * (theirs.likeness(sample) - ours.likeness(sample))
        return code if lead > USUAL_LEAD else usual

    def _add_minorities(self, usual: str, texts: list[str], signs: dict[str, Ints]) -> None:
        """Ask about the texts that the languages so far explain worst, and add what they show."""
        lengths = np.array([text.count(" ") for text in texts]).clip(max=20)
        unasked, known = np.ones(len(texts), bool), 0
        while known < len(signs):
            known, best = len(signs), np.max(list(signs.values()), axis=0)
            oddest = (4 * best - lengths).argsort(kind="stable")
            for i in oddest[unasked[oddest]][: PROBES + min(len(texts) // 100, 50)].tolist():
                unasked[i] = False
                for code in sorted({self._guess(texts[i])[0], usual}.difference(signs)):
                    shown = self._signs(code).count([texts[i]])[0]
                    if shown >= max(row[i] for row in signs.values()) + NEW_LEAD:
                        signs[code] = self._signs(code).count(texts)

    def _assign(self, texts: list[str], found: dict[str, Ints]) -> list[str]:
        codes, signs = list(found), np.array(list(found.values()))
        leaders = signs == signs.max(axis=0)
        shares = np.bincount(signs.argmax(axis=0), minlength=len(codes))  # a tie is the main one's
        scores = signs + SHARE * np.log(shares + 1)[:, None]
        # A guess counts unless the signs speak against it, since names mislead the model. So
        # it is asked only where it could change the answer.
        reach = leaders * [_weight(TEXT_GUESS, text) for text in texts]
        for i in ((scores + reach >= scores.max(axis=0)).sum(axis=0) > 1).nonzero()[0].tolist():
            code, probability = self._guess(texts[i])
            scores[:, i] += np.equal(codes, code) * probability * reach[:, i]
        return [codes[row] for row in scores.argmax(axis=0).tolist()]

    def _guess(self, text: str) -> Guess:
        with self._lock:
            found = self._model.FindLanguage(text.encode(errors="ignore"))
        code = found.language
        code = code if code in self._languages else SAME.get(code, code)
        return self._overruled(code, [text]), found.probability

    def _overruled(self, code: str, texts: list[str]) -> str:
        """A language that the user added, which no model knows, if it has the most signs."""
        if not self._added:
            return code
        signs = {c: self._signs(c).count(texts).sum() for c in [code, *self._added]}
        best = max(signs, key=signs.__getitem__)
        by_chance = max(1, sum(text.count(" ") for text in texts) / 10)
        return best if signs[best] > by_chance else code

    @functools.cached_property
    def _added(self) -> list[str]:
        return [code for code in self._languages.added() if self._signs(code)]

    @functools.cached_property
    def _model(self) -> Any:
        import gcld3  # not for those who name their language

        return gcld3.NNetLanguageIdentifier(min_num_bytes=0, max_num_bytes=1000)

    def _read_signs(self, code: str) -> Signs:
        try:
            return Signs(self._languages.stop_words(code), self._languages.spec(code).letters)
        except LingoError:  # not installed, or broken: that is reported if it proves to be needed
            return Signs()


def _weight(evidence: tuple[float, int], text: str) -> float:
    weight, full_length = evidence
    return weight * min(len(text) / full_length, 1)


def _sample(texts: list[str]) -> str:
    """The starts of the first few texts, each word once: a query recurs in all its results."""
    usual_length = sorted(map(len, texts))[len(texts) // 2]  # no long text may drown the others
    width = min(max(SAMPLE // 4, 2 * SAMPLE // len(texts)), 2 * usual_length)
    starts = " ".join([text[:width] for text in texts])[: 4 * SAMPLE]
    return " ".join(dict.fromkeys(starts.split()))[: 2 * SAMPLE]


def _excerpt(document: Document) -> str:
    text = f"{document.title[:EXCERPT]} {document.text[: 10 * EXCERPT]}"
    if "<" in text:
        text = " ".join(html.unescape(MARKUP.sub(" ", text)).split())
    if "://" in text:
        text = " ".join(ADDRESS.sub(" ", text).split())
    return unicodedata.normalize("NFC", text.lstrip()[:EXCERPT]).lower()
