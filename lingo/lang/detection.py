"""Detecting the languages of a collection.

A model alone is slow on many texts and wild on short ones. So it only proposes languages, from a
sample. A language stays if the texts show its stop words and letters, which also sort the texts.
"""

import functools
import heapq
import html
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Sequence

from lingo.documents import Document
from lingo.errors import LingoError
from lingo.lang.guessing import LATIN, ONLY, USUAL, Model, scripts
from lingo.lang.names import NAMES
from lingo.lang.registry import Registry
from lingo.lang.signs import Signs, apparent_signs

EXCERPT = 200  # characters of each document
SAMPLE = 240  # characters in each half of a sample
MIN_SAMPLE_UNSHOWN = 50  # for a language whose signs are absent
MIN_SAMPLE_UNINSTALLED = 100
SURE, LIKELY = 0.9, 0.5
MAX_SURVEYED = 5000  # texts among which the languages are sought
CLEAR_LEAD = 3
COMMON_SHARE = 0.1
NATIVE_DENSITY = 0.18  # stop words among words; one language's are rarer in another's text
MARKUP = re.compile(r"<(script|style)\b.*?(?:</\1>|$)|<[a-z/!][^<>]*>", re.IGNORECASE | re.DOTALL)
NEAREST = {"bs": "hr", "ms": "id"}


Evidence = dict[str, list[int]]
"""For each language, the number of its signs in each text."""


class Detector:
    def __init__(self, catalog: Registry) -> None:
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
            return [ONLY.get(script, "und")] * len(texts)
        usual = USUAL[script]
        sample = texts[:MAX_SURVEYED]
        evidence = {usual: self._signs(usual).count(sample)}
        lengths = [text.count(" ") + 1 for text in sample]
        if script != LATIN or sum(evidence[usual]) < NATIVE_DENSITY * sum(lengths):
            evidence |= self._whole(sample, usual, sum(evidence[usual]))
        whole = list(evidence)[-1]
        self._add_minorities(sample, lengths, evidence)
        if len(evidence) == 1:
            return [usual] * len(texts)
        if rest := texts[MAX_SURVEYED:]:
            for code, counts in evidence.items():
                counts += self._any_signs(code, sample).count(rest)
        return self._assign(texts, evidence, whole)

    def _whole(self, texts: list[str], usual: str, usual_signs: int) -> Evidence:
        """The language of the texts taken together, if it is surely not the usual one."""
        words = f"{_sample(texts[::2])} {_sample(texts[1::2])}".split()
        sample = " ".join(words)
        code, probability = self._guess(sample)
        if code == usual:
            return {}
        installed = code in self._catalog
        counts = self._any_signs(code, texts).count(texts)
        lead = sum(counts) - usual_signs
        if installed and lead >= len(texts) // 4 + (1 if probability >= SURE else CLEAR_LEAD):
            return {code: counts}
        if lead < 0 or len(sample) < (MIN_SAMPLE_UNSHOWN if installed else MIN_SAMPLE_UNINSTALLED):
            return {}
        halves = words[: len(words) // 2], words[len(words) // 2 :]
        guesses = (self._guess(" ".join(half)) for half in halves)
        agreed = all(guess == code and probability >= SURE for guess, probability in guesses)
        return {code: counts} if agreed and (installed or code in NAMES) else {}

    def _add_minorities(self, texts: list[str], lengths: list[int], evidence: Evidence) -> None:
        """Ask about the texts that the languages so far explain worst, and add what they show."""
        unasked = set(range(len(texts)))
        known = 0
        while known < len(evidence):
            known = len(evidence)
            probes = len(texts) // 100 + 1 + known  # a mixture suggests more
            letters = re.escape("".join(self._signs(code).letters for code in evidence))
            # Words with an accented Latin letter that none of these languages has.
            strange = re.compile(rf"[\xe0-\u024f](?<![a{letters}])\w*").findall
            explained = map(max, zip(*evidence.values(), strict=True))
            oddness = [
                min(length, 20) - 4 * signs + (0 if text.isascii() else 6 * len({*strange(text)}))
                for text, length, signs in zip(texts, lengths, explained, strict=True)
            ]
            for i in heapq.nlargest(probes, sorted(unasked), key=oddness.__getitem__):
                unasked.remove(i)
                if oddness[i] <= 0:
                    break
                code, probability = self._guess(texts[i])
                if probability >= LIKELY and code not in evidence:
                    signs = self._signs(code)
                    if signs.count([texts[i]])[0] >= max(c[i] for c in evidence.values()) + 2:
                        evidence[code] = signs.count(texts)

    def _assign(self, texts: list[str], evidence: Evidence, whole: str) -> list[str]:
        rows = list(zip(*evidence.values(), strict=True))
        leaders = {
            row: [code for code, count in zip(evidence, row, strict=True) if count == max(row)]
            for row in set(rows)
        }
        votes = Counter(best[0] for row in rows if len(best := leaders[row]) == 1)
        undecided = [text for text, row in zip(texts, rows, strict=True) if len(leaders[row]) > 1]
        if votes and len(undecided) > 2 * votes.total():  # keywords, and a few foreign sentences
            guess, _ = self._guess(_sample(undecided))
            whole = guess if guess in evidence else next(iter(evidence))
        votes[whole] += len(undecided)
        main = max(evidence, key=lambda code: (votes[code], code == whole))
        # One sign may be just a name, so it does not make a language common.
        firm = Counter(leaders[row][0] for row in rows if max(row) > 1 and len(leaders[row]) == 1)
        common = {main, *(code for code, n in firm.items() if n >= COMMON_SHARE * firm.total())}
        column = list(evidence).index(main)

        def decide(text: str, row: tuple[int, ...]) -> str:
            best, lead = leaders[row], max(row) - row[column]
            if len(best) == 1 and (best[0] == main or lead + (best[0] in common) >= CLEAR_LEAD):
                return best[0]
            if lead < 2 and common.intersection(best) <= {main}:
                return main
            guess, _ = self._guess(text)
            if guess in best and (lead >= 2 or guess in common):
                return guess
            likeliest = max(best, key=votes.__getitem__)
            unopposed = lead and likeliest in common and guess != main
            return likeliest if lead >= CLEAR_LEAD or unopposed else main

        return list(map(decide, texts, rows))

    def _guess(self, text: str) -> tuple[str, float]:
        code, probability = self._model.guess(text)
        return code if code in self._catalog else NEAREST.get(code, code), probability

    def _any_signs(self, code: str, texts: list[str]) -> Signs:
        known = code in self._catalog or code in USUAL.values()
        return self._signs(code) if known else apparent_signs(texts)

    def _read_signs(self, code: str) -> Signs:
        try:
            return Signs(self._catalog.stop_words(code), self._catalog.spec(code).letters)
        except LingoError:  # not installed, or broken: that is reported if it proves to be needed
            return Signs()


def _excerpt(document: Document) -> str:
    text = f"{document.title[:EXCERPT]} {document.text[: 10 * EXCERPT]}"
    if "<" in text:
        text = " ".join(html.unescape(MARKUP.sub(" ", text)).split())
    if "://" in text:
        text = " ".join([word for word in text.split() if "://" not in word])
    return unicodedata.normalize("NFC", text.lstrip()[:EXCERPT]).lower()


def _sample(texts: list[str]) -> str:
    """The starts of the first few texts."""
    width = max(SAMPLE // 4, SAMPLE // max(len(texts), 1))
    return " ".join([text[:width] for text in texts[:SAMPLE]])[:SAMPLE]
