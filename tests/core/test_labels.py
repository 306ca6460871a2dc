"""Each phrase of a label names a subject, and sets its cluster apart."""

import pytest

import lingo

REST = ["refund late", "refund denied"]


def phrases(texts, **options):
    """Those of the cluster of the first text."""
    clusters = lingo.cluster([*texts.split("|"), *REST], language="en", **options).clusters
    return next((c.phrases for c in clusters if 0 in c.documents), None)


def as_one(texts):
    result = lingo.cluster(texts, language="en", settings={"clusters.max_count": 1})
    return result.clusters[0]


def test_one_phrase_if_it_is_true_of_most():
    assert phrases("boiler leak|boiler noise|boiler valve|valve") == ["Boiler"]


def test_else_up_to_three():
    subjects = ["oak"] * 5 + ["elm"] * 4 + ["fir"] * 3 + ["yew", "ash", "fig"] * 2
    found = as_one([f"{subject}, x{n}" for n, subject in enumerate(subjects)])
    assert (found.label, found.phrases) == ("Oak, Elm, Fir", ["Oak", "Elm", "Fir"])
    assert not set(found.alternatives) & set(found.phrases)


def test_a_further_phrase_is_no_corner_of_the_group():
    subjects = ["oak"] * 30 + [f"kind{n // 2:02}"[::-1] for n in range(30)]
    assert as_one([f"{subject}, x{n}" for n, subject in enumerate(subjects)]).phrases == ["Oak"]


@pytest.mark.parametrize(
    "filler", ["they say", "killed", "on Monday", "a big thing", "quickly", "beautiful"]
)
def test_a_further_phrase_is_no_verb_date_or_vague_word(filler):
    texts = [f"oak, x{n}" for n in range(5)] + [f"{filler}, elm, y{n}" for n in range(3)]
    texts += [f"{filler}, {subject}, z{n}" for n, subject in enumerate(["fir", "yew"] * 2)]
    assert set(as_one(texts).phrases) <= {"Oak", "Elm", "Fir", "Yew"}


def test_no_word_is_said_twice():
    texts = [f"virtual card, x{n}" for n in range(7)] + [f"card, pin, y{n}" for n in range(2)]
    texts += [f"oak, z{n}" for n in range(6)]
    assert as_one(texts).label.lower().count("card") == 1


def test_a_shared_verb_makes_no_cluster():
    assert phrases("they tell jokes|we tell stories|I tell lies") is None


def test_a_stem_is_spelt_as_its_noun():
    texts = "cannot activate|please activate|how to activate|activation failed|activation"
    assert phrases(texts) == ["Activation"]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("please book my hotel|book a hotel|book the taxi, hotel|I book", "Hotel"),
        ("the win was close|a win at home", "Win"),
        ("tips for Excel|macros in Excel", "Excel"),
        ("Storm Kills Sailor|Storm Kills Crops|Frost Kills Vines, Storm", "Storm"),
        ("flats in New York|jobs in New York", "New York"),
        ("solar panel|a solar panel|panel", "Solar panel"),
        ("desk job, oak, x|oak, desk lamp|desk drawer, oak, y", "Oak"),
        ("oak kills elm|oak kills elm, x|oak", "Oak"),
        ("oak, wooden thing, x|wooden thing, oak, y|wooden thing, z", "Oak"),
        ("oak but elm|oak but elm, x|oak", "Oak"),
    ],
)
def test_what_is_taken_for_a_subject(texts, expected):
    assert phrases(texts) == [expected]


def test_the_title_names_the_subject():
    for title, text in ("oak", "elm"), ("elm", "oak"):
        documents = [{"title": title, "text": f"{text}, x{n}"} for n in range(3)]
        found = lingo.cluster([*documents, *REST], language="en").clusters
        assert {c.label for c in found} == {title.title(), "Refund"}


def test_a_word_that_all_clusters_have_is_in_no_label(planted):
    texts, _ = planted(90, 3)
    found = lingo.cluster([f"{text}, ticket" for text in texts], language="en").clusters
    assert len(found) == 3
    assert not any("Ticket" in [*c.phrases, *c.alternatives] for c in found)


def test_a_cluster_outlives_the_ban_of_all_its_phrases():
    def banning(*labels):
        return phrases(
            "printer jam|printer toner", settings={"dictionary.banned_labels.glob": labels}
        )

    assert banning("* printer *") in (["Jam"], ["Toner"])
    assert banning("*")[0].startswith("Unnamed")


def test_a_phrase_that_the_others_use_as_much_is_left_out():
    texts = [f"oak, {'ticket' if n % 4 else 'x'}, a{n}" for n in range(4)]
    texts += [f"elm, {'ticket' if n % 4 else 'y'}, b{n}" for n in range(4)]
    found = lingo.cluster(texts, language="en", settings={"text.drop_boilerplate": False})
    assert [c.alternatives for c in found.clusters] == [[], []]


def test_the_rarer_phrase_wins_among_equals():
    texts = [f"oak, acorn, a{n}" for n in range(4)] + [f"elm, bark, b{n}" for n in range(12)]
    for shared, own in ("oak", "Acorn"), ("acorn", "Oak"):
        found = lingo.cluster([*texts, f"elm, bark, {shared}, z"], language="en").clusters
        assert [c.label for c in found if 0 in c.documents] == [own]


def test_an_adjective_is_no_further_phrase():
    texts = [f"oak, x{n}" for n in range(4)] + [f"beautiful, y{n}" for n in range(3)]
    assert as_one(texts).phrases == ["Oak"]


def test_siblings_with_one_base_form_are_told_apart():
    class Blunt:
        @lingo.hookimpl
        def lingo_grammars(self):
            def classify(words):
                return [None] * len(words)

            classify.base_form = lambda forms: "thing"
            return {"en": lambda spec: classify}

    found = lingo.cluster(["oak leaf", "oak bark", *REST], language="en", plugins=[Blunt()])
    assert [cluster.label for cluster in found.clusters] == ["Thing", "Thing (2)"]
