import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import SGDClassifier

import lingo
from lingo.pipeline import highlights, prepared, stages

EXAMPLES = Path(__file__).parents[2] / "examples"
TEXTS = [
    "The printer needs a new toner cartridge.",
    "Two toner cartridges for the printer",
    "My credit card has expired",
    "A refund to the credit card",
    "My credit card has expired",
    "",
    "We saw a snow leopard.",
]


@pytest.fixture(scope="module")
def hits():
    return lingo.read(EXAMPLES / "search-en.json")


@pytest.fixture(scope="module")
def analysis():
    return lingo.analyze(TEXTS, language="en")


def best(*texts, count=1, **choices):
    """The key phrases of the first text."""
    found = lingo.analyze(texts, language="en", **choices).key_phrases(count, document=0)
    return [phrase.text for phrase in found]


def test_the_collections_phrases_count_every_form_and_copy(analysis):
    found = {phrase.text: phrase for phrase in analysis.key_phrases()}
    assert (found["Credit card"].count, found["Credit card"].documents) == (3, [2, 3, 4])
    assert found["Toner cartridge"].documents == [0, 1]
    assert "Card" not in found
    scores = [phrase.score for phrase in found.values()]
    assert scores == sorted(scores, reverse=True)


def test_a_phrase_that_one_document_has_once_is_its_key_phrase(analysis):
    [phrase] = analysis.key_phrases(1, document=6)
    assert (phrase.text, phrase.score, phrase.count) == ("Snow leopard", 1, 1)
    assert analysis.key_phrases(document=5) == []


def test_spans_are_in_the_original_text():
    text = "<p>Both <b>Toner  cartridges</b> leak. Buy toner. Cartridge: a toner cartridge</p>"
    analysis = lingo.analyze([text], language="en")
    [phrase] = analysis.key_phrases(1, document=0)
    found = [text[start:end] for _, start, end in analysis.spans(phrase, 0)]
    assert found == ["Toner  cartridges", "toner cartridge"]
    assert phrase.count == 2


def test_spans_cover_each_spelling_of_a_word():
    texts = ["The e-mail server is down, and the email server is slow.", "An email, an email"]
    analysis = lingo.analyze(texts, language="en")
    [phrase] = analysis.key_phrases(1, document=0)
    found = [texts[0][start:end] for _, start, end in analysis.spans(phrase, 0)]
    assert found == ["e-mail server", "email server"]


def test_texts_are_read_for_highlighting_once(hits, monkeypatch):
    analysis = lingo.analyze(hits, query="jaguar")
    first = analysis.cluster()
    best, position = first.clusters[0], first.clusters[0].documents[0]
    spans = first.spans(best, position)
    monkeypatch.setattr(highlights, "terms_in", None)
    assert analysis.cluster(settings={"clusters.depth": 1}).spans(best, position) == spans != []


def test_polish_phrases_are_in_their_base_form():
    texts = ["Nie mam karty kredytowej.", "To jest karta kredytowa."]
    analysis = lingo.analyze(texts, language="pl")
    [phrase] = analysis.key_phrases(1, document=0)
    assert phrase.text == "Karta kredytowa"
    assert analysis.spans(phrase, 0) == [("text", 8, 24)]


def test_what_puts_a_phrase_first():
    assert best("The otter, and the beaver.") == ["Otter"]
    assert best("The otter, and the beaver.", "A beaver.") == ["Beaver"]
    assert best("The otter, the beaver and the beaver.") == ["Beaver"]
    assert best("The otter, the otter and the river dam.") == ["River dam"]
    assert best("The otter, " + "and so on, " * 40 + "the beaver.", "A beaver.") == ["Otter"]
    assert best("The bank of England.") != ["Bank of England"]
    assert best("The river dam gate sensor.") == ["River dam gate sensor"]


def test_no_phrase_cuts_a_hyphenated_word():
    found = best("In-depth news on object-oriented databases.", count=20)
    assert "Object-oriented databases" in found
    assert not [text for text in found if text.startswith(("Depth", "Oriented"))]


def test_the_query_and_the_dictionary_hold_for_key_phrases():
    text = "The otter, the beaver, the heron."
    banned = {"dictionary.banned_labels.exact": ["beaver"]}
    assert best(text, count=5, query="otters", settings=banned) == ["Heron"]


def test_the_matrix_suits_scikit_learn(analysis):
    matrix, terms = analysis.matrix, analysis.terms
    assert matrix.shape == (len(TEXTS), len(set(terms)))
    assert matrix[:, [terms.index("credit card")]].nonzero()[0].tolist() == [2, 3, 4]
    assert np.allclose(matrix.power(2).sum(axis=1), [1, 1, 1, 1, 1, 0, 0])
    truth = [0, 0, 1, 1, 1]
    model = SGDClassifier(random_state=0).fit(matrix[:5], truth)
    assert model.predict(matrix[:5]).tolist() == truth


def test_concepts_name_the_subjects_and_their_documents():
    chance = random.Random(1)
    subjects = ["otter beaver heron river", "piano violin cello concert", "tax loan bank debt"]
    texts = [", ".join(chance.sample(subjects[n % 3].split(), 3)) for n in range(60)]
    texts += ["otter, river", "heron, river"]
    concepts = lingo.analyze(texts, language="en").concepts(3)
    assert [c.strength for c in concepts] == sorted((c.strength for c in concepts), reverse=True)
    for concept in concepts:
        [subject] = [s for s in subjects if concept.phrases[0].lower() in s]
        assert texts[concept.documents[0]].split(",")[0] in subject
    assert len({concept.phrases[0] for concept in concepts}) == 3


def test_similar_documents(analysis):
    assert [match.position for match in analysis.similar(2)] == [4, 3]
    assert analysis.similar(2, count=1) == [(4, 1.0)]
    assert [match.position for match in analysis.similar("Leopards of the zoo")] == [6]
    assert analysis.similar("the unknown") == analysis.similar("") == analysis.similar(5) == []


def test_embeddings_count_in_likeness():
    analysis = lingo.analyze(["otter", "tax", "beaver"], embeddings=[[1, 0], [0, 1], [1, 0]])
    assert [match.position for match in analysis.similar(0)] == [2]


@pytest.mark.parametrize("position", [-1, len(TEXTS), 1.5])
def test_a_wrong_position_is_refused(analysis, position):
    with pytest.raises(lingo.LingoError, match="no document at position"):
        analysis.similar(position)
    with pytest.raises(lingo.LingoError, match="no document at position"):
        analysis.key_phrases(document=position)


LATE = [
    {},
    {"clusters.granularity": 3},
    {"clusters": {"max_count": 2, "overlap": False}},
    {"labels.max_words": 1},
    {"algorithm": "classic"},
]
EARLY = [{"dictionary.stop_words": ["car"]}, {"text.title_weight": 9}, {"language": "pl"}]


def test_clustering_again_gives_what_a_fresh_run_does(hits):
    analysis = lingo.analyze(hits, query="jaguar")
    for changes in [*LATE, *EARLY, *LATE]:
        fresh = lingo.cluster(hits, query="jaguar", settings=changes)
        assert analysis.cluster(settings=changes) == fresh
    assert pickle.loads(pickle.dumps(analysis)).cluster() == analysis.cluster()
    with pytest.raises(lingo.LingoError, match=r"give these to lingo\.analyze"):
        analysis.cluster(settings={"fields.text": "url"})


def test_clustering_again_neither_reads_nor_learns(hits, monkeypatch):
    analysis = lingo.analyze(hits, query="jaguar")
    analysis.cluster()
    monkeypatch.setattr(prepared, "analyze", None)
    monkeypatch.setattr(stages, "learn", None)
    for changes in LATE:
        result = analysis.cluster(settings=changes)
        assert any(result.spans(c, n) for c in result.clusters for n in c.documents)


WORDS = ["otter", "river", "dam", "the", "of", "e-mail", "runs", "7", ".", ",", "Bank", "up"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join), max_size=6))
def test_any_collection_answers_every_question_in_any_order(texts):
    analysis, turned = (lingo.analyze(t, language="en") for t in (texts, texts[::-1]))
    assert analysis.matrix.shape == (len(texts), len(analysis.terms))
    assert analysis.terms == turned.terms
    assert [c.phrases for c in analysis.concepts()] == [c.phrases for c in turned.concepts()]
    assert list(map(str, analysis.key_phrases())) == list(map(str, turned.key_phrases()))
    assert analysis.cluster() == lingo.cluster(texts, language="en")
    assert all(0 < score <= 1 for _, score in analysis.similar("otter dam"))
    for position in range(len(texts)):
        for phrase in analysis.key_phrases(document=position):
            assert len(analysis.spans(phrase, position)) >= phrase.count > 0


@pytest.mark.parametrize(("weight", "phrase", "nearest"), [(0.1, "Printer", 1), (10, "Violin", 2)])
def test_weights_of_fields_reach_key_phrases_and_likeness(weight, phrase, nearest):
    rows = [{"a": a, "b": b} for a in ("printer", "refund") for b in ("violin", "tulip")]
    analysis = lingo.analyze(rows, text=["a", "b"], settings={"text.field_weights": {"b": weight}})
    assert analysis.key_phrases(document=0)[0].text == phrase
    assert analysis.similar(0)[0].position == nearest
