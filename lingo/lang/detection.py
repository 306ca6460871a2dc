"""Detecting the languages of a collection.

A model alone is slow on many texts and wild on short ones. So it proposes languages, and its
guesses are weighed with each language's stop words and letters. Scores count in such signs.
"""

import functools
import heapq
import html
import re
import threading
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from lingo.core.corpus import Floats, Ints
from lingo.documents import Document
from lingo.errors import LingoError
from lingo.lang.registry import Registry
from lingo.lang.scripts import LATIN, ONLY, USUAL, scripts
from lingo.lang.signs import Signs

EXCERPT = 200  # characters of each document
SAMPLE = 240  # characters in each half of a sample
MAX_SURVEYED = 5000  # texts among which the languages are sought
PROBES = 16  # texts that the model reads singly, and one more in a hundred
MIN_UNLISTED = 50  # characters of sample, for a language that only the model knows

# Evidence is counted in signs. Each weight is reached at a length in characters.
TEXT_GUESS = 4.0, 100  # a sure guess at one text
SAMPLE_GUESS = 3.0, SAMPLE  # a sure guess at half of the sample
LIKENESS = 15.0, 40  # each nat by which the sample's letters suit a language
USUAL_LEAD = 3.5  # the start that a script's usual language has
MARGIN = 1.5  # a smaller lead, in one text or in all, may be just a name
SHARE = 0.75  # each nat by which a language is commoner in the collection
SENTENCE = 3  # signs that a keyword does not have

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
            return [self._overruled(ONLY.get(script, "und"), texts[:MAX_SURVEYED])] * len(texts)
        if script != LATIN:
            texts = [LATIN_WORD.sub("", text) for text in texts]
        survey = texts[:MAX_SURVEYED]
        codes = self._choose(USUAL[script], survey, PROBES + len(survey) // 100)
        if len(codes) > 1 and len(survey) > PROBES:  # a mixture suggests more
            codes = self._choose(USUAL[script], survey, 4 * PROBES + len(survey) // 50)
        found = codes * len(texts) if len(codes) == 1 else self._assign(codes, texts)
        if codes[0] != USUAL[script]:  # a few foreign sentences do not speak for many keywords
            shown = self._count(codes, survey).max(axis=0)
            if shown.max() >= SENTENCE and np.count_nonzero(shown) < len(survey) / 3:
                bare = (self._count(codes, texts).max(axis=0) == 0).nonzero()[0].tolist()
                keywords = [texts[position] for position in bare[:MAX_SURVEYED]]
                code = self._choose(USUAL[script], keywords, PROBES)[0]
                for position in bare:
                    found[position] = code
        return found

    def _assign(self, codes: list[str], texts: list[str]) -> list[str]:
        signs = self._count(codes, texts)
        leaders = signs == signs.max(axis=0)
        priors = SHARE * np.log((leaders & (leaders.sum(axis=0) == 1)).sum(axis=1) + 1)[:, None]
        # The model is asked only where its guess could change the answer.
        reach = leaders * [_weight(TEXT_GUESS, text) for text in texts]
        able = signs + priors + reach >= (signs + priors).max(axis=0)
        guesses = {i: self._guess(texts[i]) for i in (able.sum(axis=0) > 1).nonzero()[0].tolist()}
        best = (_scores(codes, texts, signs, guesses) + priors).argmax(axis=0)
        return [codes[row] for row in best.tolist()]

    def _choose(self, usual: str, texts: list[str], probes: int) -> list[str]:
        """The languages that the texts are in, the main one first."""
        sample = _sample(texts)
        halves = self._guess(sample[: len(sample) // 2]), self._guess(sample[len(sample) // 2 :])
        agreed = halves[0][0] == halves[1][0] and len(sample) >= MIN_UNLISTED
        proposed = [code for code, _ in halves if agreed or self._signs(code)]
        codes = list(dict.fromkeys([usual, *proposed, *self._added]))
        signs = self._count(codes, texts)
        guesses = {i: self._guess(texts[i]) for i in self._oddest(codes, texts, signs, probes)}
        # Among many texts, some guess names almost any language, so it must lead in signs too.
        for i, (code, probability) in guesses.items():
            new = code not in codes and probability > 0.5 and self._signs(code)
            if new and new.count([texts[i]])[0] >= signs[:, i].max() + (len(texts) > PROBES):
                codes.append(code)
        if len(codes) == 1:
            return codes
        scores = _scores(codes, texts, self._count(codes, texts), guesses)

        totals = scores.sum(axis=1) + _weight(LIKENESS, sample) * self._likeness(codes, sample)
        totals[0] += USUAL_LEAD
        for code, probability in halves:
            totals += np.equal(codes, code) * probability * _weight(SAMPLE_GUESS, sample)
        chosen, listed = [int(totals.argmax())], [bool(self._signs(code)) for code in codes]
        while True:
            leads = (scores - scores[chosen].max(axis=0) - MARGIN).clip(0).sum(axis=1) * listed
            leads[0] += MARGIN * (leads[0] > 0)  # the usual language turns up anywhere
            if leads.max() <= MARGIN:
                return [codes[row] for row in chosen]
            chosen.append(int(leads.argmax()))

    def _oddest(self, codes: list[str], texts: list[str], signs: Ints, count: int) -> Iterable[int]:
        """The texts that these languages explain worst."""
        letters = re.escape("".join(self._signs(code).letters for code in codes))
        # Words with an accented Latin letter that none of these languages has.
        strange = re.compile(rf"[\xe0-\u024f](?<![a{letters}])\w*").findall
        oddness = [
            min(text.count(" "), 20) - 4 * shown + (0 if text.isascii() else 6 * len(strange(text)))
            for text, shown in zip(texts, signs.max(axis=0).tolist(), strict=True)
        ]
        odd = [position for position, value in enumerate(oddness) if value >= 0]
        return heapq.nlargest(count, odd, key=oddness.__getitem__)

    def _count(self, codes: list[str], texts: list[str]) -> Ints:
        """Languages by texts. One with no lists borrows the best signs, so the model decides."""
        signs = np.array([self._signs(code).count(texts) for code in codes])
        unlisted = [not self._signs(code) and code not in USUAL.values() for code in codes]
        signs[unlisted] = signs[signs.sum(axis=1).argmax()]
        return signs

    def _likeness(self, codes: list[str], sample: str) -> Floats:
        found = {c: self._signs(c).likeness(sample) for c in codes if self._signs(c).words}
        return np.array([found.get(code, max(found.values(), default=0.0)) for code in codes])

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
        signs = {c: sum(self._signs(c).count(texts)) for c in [code, *self._added]}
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
            spec = self._languages.spec(code)
            words = self._languages.stop_words(code)
            return Signs(words, spec.letters, spec.words("generic_words"))
        except LingoError:  # not installed, or broken: that is reported if it proves to be needed
            return Signs()


def _scores(codes: list[str], texts: list[str], signs: Ints, guesses: dict[int, Guess]) -> Floats:
    """A guess counts unless the text's signs speak against it: names mislead the model."""
    scores = signs.astype(float)
    for i, (code, probability) in guesses.items():
        if code in codes and signs[codes.index(code), i] == signs[:, i].max():
            scores[codes.index(code), i] += probability * _weight(TEXT_GUESS, texts[i])
    return scores


def _weight(evidence: tuple[float, int], text: str) -> float:
    weight, full_length = evidence
    return weight * min(len(text) / full_length, 1)


def _sample(texts: list[str]) -> str:
    """The starts of the first few texts, each word once: a query recurs in all its results."""
    width = max(SAMPLE // 4, 2 * SAMPLE // len(texts))
    starts = " ".join([text[:width] for text in texts[:SAMPLE]])[: 4 * SAMPLE]
    return " ".join(dict.fromkeys(starts.split()))[: 2 * SAMPLE]


def _excerpt(document: Document) -> str:
    text = f"{document.title[:EXCERPT]} {document.text[: 10 * EXCERPT]}"
    if "<" in text:
        text = " ".join(html.unescape(MARKUP.sub(" ", text)).split())
    if "://" in text:
        text = " ".join([word for word in text.split() if "://" not in word])
    return unicodedata.normalize("NFC", text.lstrip()[:EXCERPT]).lower()
