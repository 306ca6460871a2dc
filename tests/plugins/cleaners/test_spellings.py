import pytest

import lingo


def one_group(first, second):
    texts = [f"{first} zebra", f"{second} piano", "refund late", "refund denied"]
    return [0, 1] in [sorted(c.documents) for c in lingo.cluster(texts, language="en").clusters]


@pytest.mark.parametrize(
    "pair",
    ["centre center", "oestrogen estrogen", "plough plow", "vectorisation vectorization"],
)
def test_two_spellings_are_one_word(pair):
    assert one_group(*pair.split())


@pytest.mark.parametrize(
    "pair",
    ["tour tor", "prise prize", "tyre tire", "vice vise", "film movie", "spelt spell"],
)
def test_other_words_stay_apart(pair):
    assert not one_group(*pair.split())
