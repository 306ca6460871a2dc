"""Answers that name no subject."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from lingo import LanguageSpec
from lingo.host.parts import FORMULA, Cleaner, Edit, Formula, Guess
from lingo_plugins.cleaners.lists import any_of, listed, phrases
from lingo_plugins.cleaners.search import Batch

GAP = r"[^\w\0]*+"
MOST_WORDS = 12


def non_answers(spec: LanguageSpec) -> Cleaner:
    answer, padding = listed(spec, "non_answers", "closings"), listed(spec, "non_answer_padding")
    cue = rf"\0{GAP}{answer}"
    pattern = rf"{cue}{GAP}(?:(?>{answer}|{padding}){GAP}){{0,4}}+(?=\0)"
    return lambda texts: Batch.of(texts).heads.find(pattern, cue=cue)


def verdicts(spec: LanguageSpec) -> Cleaner:
    """Bare praise, and bare scorn, each stand for the first word of their list.

    A text that opens with "Nice app" and goes on is about the rest, so that opening is ignored.
    """
    lists = [words for kind in ("praise", "scorn") if (words := phrases(spec, kind))]
    names = {word.lower(): words[0] for words in lists for word in words[1:]}
    things = phrases(spec, "verdict_objects")
    verdict = any_of(names, _drawn_out)
    padding = any_of([*phrases(spec, "verdict_padding"), *things], _drawn_out)
    cue = rf"\0{GAP}(?:{padding}{GAP}){{0,{MOST_WORDS}}}?{verdict}"
    opening = rf"{cue}(?:{GAP}(?:{verdict}|{padding})){{0,{MOST_WORDS}}}+{GAP}"
    each_verdict = rf"\b{verdict}"
    # Not where the thing only qualifies a longer word, as in "good product design".
    thing = rf"\b{any_of(things)}(?! [^\W\d]{{5}})"
    by_letters = {_squeezed(word): name for word, name in names.items()}

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in Batch.of(texts).heads.find(opening, cue=cue):
            text = texts[number]
            if end == len(text):
                words = re.findall(each_verdict, text)
                said = {by_letters.get(_squeezed(word), "") for word in words}
                if len(said) == 1:
                    # Alone, "Garbage" or "Fine" may name a subject.
                    kind = Guess if text.strip(" .").isalpha() else Formula
                    yield number, start, end, kind(*said)
            elif (found := re.compile(thing).search(text, 0, end + 6)) and found.start() < end:
                yield number, start, end, FORMULA

    return clean


def _drawn_out(rest: str) -> str:
    """The rest of a word, also as in "goooood" and "soooo"."""
    if not rest:
        return r"(?:(?<=o)o*+)?"
    runs = ((re.escape(letter), len(list(run))) for letter, run in groupby(rest))
    return "".join(letter * count + "++" * letter.isalpha() for letter, count in runs)


def _squeezed(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word.lower()))
