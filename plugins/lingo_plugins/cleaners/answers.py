"""Whole texts that name no subject."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from lingo import LanguageSpec
from lingo.host.parts import Cleaner, Edit
from lingo_plugins.cleaners.lists import any_of, listed, phrases
from lingo_plugins.cleaners.search import find

LONGEST = 80
GAP = r"[^\w\0]*+"


def non_answers(spec: LanguageSpec) -> Cleaner:
    answer, padding = listed(spec, "non_answers"), listed(spec, "non_answer_padding")
    pattern = re.compile(rf"\0{GAP}{answer}{GAP}(?:(?:{answer}|{padding}){GAP}){{0,4}}(?=\0)")
    return lambda texts: find(pattern, _short(texts))


def verdicts(spec: LanguageSpec) -> Cleaner:
    """Bare praise, and bare scorn, each read as the first word of its list."""
    padding = rf"(?:{any_of(phrases(spec, 'verdict_padding'), _drawn_out)}{GAP})"
    kinds = [words for kind in ("praise", "scorn") if (words := phrases(spec, kind))]
    patterns = {}
    for name, *words in kinds:
        verdict = rf"(?:{any_of(words, _drawn_out)}{GAP})"
        patterns[name] = re.compile(
            rf"{GAP}(?:(?!{verdict}){padding})*+{verdict}(?:{verdict}|{padding})*+"
        )
    every = any_of([word for words in kinds for word in words[1:]], _drawn_out)
    either = re.compile(rf"\0{GAP}(?:{every}{GAP}|{padding})++(?=\0)")

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in find(either, _short(texts)):
            for name, pattern in patterns.items():
                if pattern.fullmatch(texts[number], start, end):
                    yield number, start, end, name

    return clean


def _short(texts: Sequence[str]) -> list[str]:
    return [text if len(text) <= LONGEST else "" for text in texts]


def _drawn_out(word: str) -> str:
    """Also as in "goooood"."""
    runs = ((re.escape(letter), len(list(run))) for letter, run in groupby(word))
    return "".join(letter * count + "+" * letter.isalpha() for letter, count in runs)
