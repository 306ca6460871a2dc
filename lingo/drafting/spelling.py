"""What a sample shows of how its language is written."""

import re
from collections import Counter
from itertools import chain, compress, pairwise
from unicodedata import normalize

FEWEST = 3
"""Uses that make a habit."""
EXTRA_LETTER = re.compile("[ß-öø-\u02af\u1e00-\u1eff\u0450-\u052f\u0671-\u06d3]")
"""Beyond the basic Latin, Cyrillic and Arabic alphabets, each of which many languages share."""
LETTER_SHARE = 0.0002
"""Rarer letters come from foreign names."""
DOTTED = re.compile(r"(?<![^\s(])([^\W\d_]{2,5})(?!\w)(?:(\.) +(\w)|(?!\.))")
WORD_RUN = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)+")
SYLLABLE = re.compile(rb"[^aeiouy]*[aeiouy]+[^aeiouy]*")
SYLLABIC = 0.9
"""The share of one-syllable words in such a language. Plain English has up to four in five."""
TOGETHER = 0.1
"""The share of its two syllables' uses that a word has."""


def telling_letters(text: str) -> str:
    counts = Counter(EXTRA_LETTER.findall(text.lower()))
    return "".join(sorted(letter for letter, n in counts.items() if n > LETTER_SHARE * len(text)))


def abbreviations(text: str) -> list[str]:
    """Short words that nearly always have a full stop, and do not just end sentences."""
    found = [(word.lower(), stop, after) for word, stop, after in DOTTED.findall(text)]
    uses, dotted = Counter(w for w, _, _ in found), Counter(w for w, stop, _ in found if stop)
    inside = {word for word, stop, after in found if stop and not after.isupper()}
    habits = (
        word for word, count in dotted.most_common() if count >= max(FEWEST, 0.9 * uses[word])
    )
    return [word for word in habits if word in inside or len(word) <= 4]


def spaced_words(text: str) -> tuple[list[str], set[str]]:
    """If the language puts a space after each syllable, the pairs that are words.

    Also the syllables that mostly stand in one of them.
    """
    runs = [run.split() for run in WORD_RUN.findall(text.lower())]
    uses = Counter(chain.from_iterable(runs))
    plain = (normalize("NFD", word).encode("ascii", "ignore") for word in uses)
    if sum(compress(uses.values(), map(SYLLABLE.fullmatch, plain))) < SYLLABIC * uses.total():
        return [], set()
    pairs = Counter(chain.from_iterable(map(pairwise, runs)))
    bonds = {pair: 2 * n / (uses[pair[0]] + uses[pair[1]]) for pair, n in pairs.items()}
    wins: Counter[tuple[str, str]] = Counter()
    for run in runs:  # a syllable belongs to the neighbour that it is bound to more firmly
        own = [0, *map(bonds.__getitem__, pairwise(run)), 0]
        wins.update(
            p for at, p in enumerate(pairwise(run)) if bonds[p] >= max(TOGETHER, *own[at : at + 3])
        )
    words = {pair: n for pair, n in wins.most_common() if n >= max(FEWEST, pairs[pair] / 2)}
    inside = Counter(syllable for pair, n in words.items() for syllable in pair * n)
    return list(map(" ".join, words)), {s for s, n in inside.items() if 2 * n > uses[s]}
