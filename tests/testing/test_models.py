import math

import pytest

from lingo.testing import check_embedder, check_labeller

from .test_languages import racing


def letters(texts):
    return [[text.count(letter) for letter in "abdeprt"] for text in texts]


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (lambda texts: letters(filter(None, texts)), "an embedding for each"),
        (lambda texts: [list(map(ord, text)) for text in texts], "all of one length"),
        (lambda texts: [[1, len(text) or math.nan] for text in texts], "NaN"),
        (lambda texts: letters(sorted(texts)), "in a batch"),
        (lambda texts: [[1, 2]] * len(texts), "one direction"),
        (racing(letters), "not thread-safe"),
    ],
)
def test_a_faulty_embedder_fails(offering, faulty, cause):
    check_embedder("mine", plugins=offering("embedders", lambda model: letters))
    with pytest.raises(AssertionError, match=cause):
        check_embedder("mine", plugins=offering("embedders", lambda model: faulty))


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (lambda brief: brief.phrases, "no label"),
        (lambda brief: brief.documents[0], "no label"),
        (lambda brief: f"Not {brief.siblings[0]}", "IndexError"),
    ],
)
def test_a_faulty_labeller_fails(offering, faulty, cause):
    sound = offering("labellers", lambda settings: lambda brief: settings.model)
    check_labeller("mine", {"model": "Fixed"}, plugins=sound)
    with pytest.raises(AssertionError, match=cause):
        check_labeller("mine", plugins=offering("labellers", lambda settings: faulty))
