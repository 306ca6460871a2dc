import lingo
from lingo.core.corpus import Flag
from lingo.documents import Document
from lingo.pipeline.prepared import prepare

FRENCH = "Le chat dort dans la cour avec un chien."


def stopped(*texts, **settings):
    clusterer = lingo.Clusterer(settings=settings)
    text = prepare(clusterer, [Document(text=t) for t in texts], language="en").text
    stems = set(text.corpus.stems[text.corpus.has(Flag.STOP)].tolist())
    return {text.stem_names()[stem] for stem in stems}


def test_a_translation_makes_no_topic_of_its_function_words():
    texts = ["ferry delayed", "ferry tickets", "visa denied", "visa photo"]
    texts += [
        "We fed the cat. Le chat est dans la cour.",
        "We sold a pear. La poire est dans la boîte.",
    ]
    assert {c.label for c in lingo.cluster(texts, language="en").clusters} == {"Ferry", "Visa"}


def test_only_the_foreign_sentence_has_those_stop_words():
    clusterer = lingo.Clusterer()
    documents = [Document(text="The car is red. Il dort dans la cour car il pleut.")]
    text = prepare(clusterer, documents, language="en").text
    cars = text.corpus.stems == text.stem_names().index("car")
    assert text.corpus.has(Flag.STOP)[cars].tolist() == [False, True]


def test_two_words_count_only_once_their_language_has_shown_itself():
    assert stopped("son car wash", "old man hat", "ton of gravel") == {"of"}
    assert {"dan", "la"} <= stopped(FRENCH) & stopped("The end. Assis dans la rue", FRENCH)
    assert "sur" in stopped("Assis sur la table", FRENCH) - stopped(
        "Assis sur la table", "son, car"
    )


def test_a_profile_can_switch_it_off():
    assert not stopped(FRENCH, **{"text.cleaners.foreign_words": False})


def test_names_are_no_sign_and_kept_words_stay():
    assert not stopped("De La Soul plays Los Angeles, El Paso, Las Vegas")
    assert "la" not in stopped(FRENCH, **{"dictionary.keep_words": ["la"]})
