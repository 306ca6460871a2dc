import re
import time
from functools import partial

import pytest

from lingo.testing import check_cleaner, check_language_part

TEXTS = ["The printers jam. Ref 12 is mine.", "Late refunds, see Ref 7", "A well-known fault"]


def racing(answer):
    """A part that keeps its batch where every thread sees it."""
    shared = []

    def part(items):
        shared[:] = items
        time.sleep(0.001)
        return answer(list(shared))

    return part


def with_base_form(method):
    def grammar(words):
        return [None] * len(words)

    grammar.base_form = method
    return grammar


def each(function):
    return lambda items: list(map(function, items))


SOUND = {
    "stemmer": each(lambda word: word[:5]),
    "stop_words": ["the", "is"],
    "tokenizer": each(re.compile(r"[\w']+|\S").findall),
    "segmenter": each(str.splitlines),
    "grammar": with_base_form(min),
}


def check(offering, kind, part):
    plugins = offering(kind if kind == "stop_words" else f"{kind}s", lambda spec: part)
    check_language_part(kind, "mine", TEXTS, plugins=plugins)


@pytest.mark.parametrize(
    ("kind", "faulty", "cause"),
    [
        ("stemmer", lambda words: [w[: len(words)] for w in words], "in a batch, but .* alone"),
        ("stemmer", lambda words: sorted(set(words)), "answers for"),
        ("stemmer", each(lambda word: word[3]), "IndexError"),
        ("stemmer", racing(list), "not thread-safe"),
        ("stop_words", ["e-mail"], "never match"),
        ("tokenizer", each(re.compile("[A-Za-z']+").findall), "lost '12'"),
        ("tokenizer", each(lambda chunk: [chunk.lower()]), "gave 'the', not next in 'The'"),
        ("segmenter", each(lambda text: text.split(".")[:1]), "lost 'Ref12ismine'"),
        ("grammar", each(lambda word: "NOUN"), "Did you mean 'noun'"),
        ("grammar", lambda words: ["verb"] + ["noun"] * (len(words) - 1), "in a batch"),
        ("grammar", racing(each(lambda w: "noun" if w.islower() else None)), "not thread-safe"),
        ("grammar", with_base_form(lambda forms: None), "`base_form` gave None"),
    ],
)
def test_a_faulty_part_of_a_language_fails(offering, kind, faulty, cause):
    check(offering, kind, SOUND[kind])
    with pytest.raises(AssertionError, match=cause):
        check(offering, kind, faulty)


@pytest.mark.filterwarnings("ignore::lingo.LingoWarning")
def test_a_part_that_is_not_on_offer_fails_with_the_reason(offering):
    with pytest.raises(AssertionError, match="'mine' is a str, not a factory"):
        check_language_part("stemmer", "mine", TEXTS, plugins=offering("stemmers", "english"))


def references(texts):
    for number, text in enumerate(texts):
        for match in re.finditer(r"Ref \d+", text):
            yield number, *match.span(), ""


def with_same_words(same_words):
    cleaner = partial(references)
    cleaner.same_words = same_words
    return cleaner


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (lambda texts: [(0, 0, len(texts[0]) + 1, "")], "fits no text"),
        (lambda texts: [(0, 1, 1, "x")], "fits no text"),
        (lambda texts: [(0, 0, 1, None)], "fits no text"),
        (lambda texts: [(0, 1)], "not enough values"),
        (lambda texts: list(references(texts))[:1], "in a batch"),
        (lambda texts: [], "finds nothing"),
        (with_same_words({"colour": ["color"]}), "`same_words` holds"),
        (racing(references), "not thread-safe|fits no text"),
    ],
)
def test_a_faulty_cleaner_fails(offering, faulty, cause):
    check_cleaner("mine", TEXTS, plugins=offering("cleaners", lambda spec: references))
    with pytest.raises(AssertionError, match=cause):
        check_cleaner("mine", TEXTS, plugins=offering("cleaners", lambda spec: faulty))
