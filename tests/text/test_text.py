"""The fast paths of the text layer against plain ones."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lingo
from lingo.text import scanner, vocabulary
from lingo.text.cleaning import MARKUP_ONLY
from lingo.text.lexicon import Numbering
from lingo_languages import tokenizers

ENGLISH = lingo.Clusterer().catalog.get("en")
texts = st.text("ab ż机\n\xa0\u3000\x01\ud800", max_size=60)


@given(st.lists(texts | st.text("ab", min_size=14, max_size=18), max_size=6))
def test_the_scanner_splits_as_python_does(batch):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scanner, "SLOT_BITS", 2)  # so that slots collide
        numbering = Numbering()
        scan = scanner.Scanner(lambda chunks: numbering.add(chunks)[0])
        for text in batch * 2:
            assert [numbering.keys[n] for n in scan(text)] == text.replace("\x01", " ").split()


@given(st.text('aB7-(),:."', min_size=1, max_size=7))
def test_the_tokenizers_shortcut_changes_nothing(chunk):
    tokenize = lingo.Clusterer().catalog.get("en").tokenize
    quick = list(tokenize([chunk])[0])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tokenizers, "SIMPLE", lambda chunk: None)
        assert list(tokenize([chunk])[0]) == quick


@given(st.lists(st.sampled_from(["<b>", "</p>", "&amp;", "&", "<", "cat", " ", "www.x.y", "\xad"])))
def test_cleaned_words_are_found_where_they_stood(parts):
    text = "".join(parts)
    [(cleaned, locate)] = MARKUP_ONLY.trace(text, ENGLISH)
    for word in re.finditer("cat", cleaned):
        start, end = locate(*word.span())
        assert text[start:end] == "cat"


def test_the_result_does_not_depend_on_earlier_calls(jaguars, monkeypatch):
    fresh, used = lingo.Clusterer().cluster(jaguars), lingo.Clusterer()
    used.cluster([" ".join(d["text"].split()[::-1]) for d in jaguars], language="en")
    assert used.cluster(jaguars).to_dict() == fresh.to_dict()
    monkeypatch.setattr(vocabulary, "MAX_REMEMBERED", 10)
    assert used.cluster(jaguars).to_dict() == fresh.to_dict()
    assert used.dictionary("en").vocabulary.lexicon().characters <= 10


def test_an_interrupted_call_leaves_the_clusterer_sound():
    class Interrupting:
        @lingo.hookimpl
        def lingo_stemmers(self):
            def stem(words):
                if "interrupt" in words:
                    raise KeyboardInterrupt
                return words

            return {"en": lambda spec: stem}

    clusterer = lingo.Clusterer({"language": "en"}, plugins=[Interrupting()])
    with pytest.raises(KeyboardInterrupt):
        clusterer.cluster(["cat food", "dog interrupt"])
    assert [c.label for c in clusterer.cluster(["dog bowl", "cat food", "cat toy"]).clusters] == [
        "Cat"
    ]
