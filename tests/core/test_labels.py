"""A topic's label is one whole phrase, true of most members, that sets it apart."""

import pytest

import lingo

REST = ["refund late", "refund denied"]


def phrases(texts, **options):
    """Those of the cluster of the first text."""
    clusters = lingo.cluster([*texts.split("|"), *REST], language="en", **options).clusters
    return next((c.phrases for c in clusters if 0 in c.documents), None)


def test_one_phrase_if_it_is_true_of_most():
    assert phrases("boiler leak|boiler noise|boiler valve|valve") == ["Boiler"]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("cannot cancel|how to cancel|I want to cancel", "Cancel"),
        ("I was on hold for an hour|on hold forever|kept me on hold again", "On hold"),
        ("way too expensive|too expensive for me|it is too expensive", "Too expensive"),
        ("not too good|not too good, sadly", "Not too good"),
        ("driver cancelled|the driver cancelled on me|my driver cancelled", "Driver cancelled"),
        ("cannot log in|I cannot log in to my account|can't log in today", "Cannot log in"),
        ("please flip a coin|can you flip a coin|I want to flip a coin now", "Flip a coin"),
        ("flats in London|jobs in London|I live in London|they live in London", "London"),
    ],
)
def test_a_label_says_what_the_members_say(texts, expected):
    assert phrases(texts) == [expected]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("Battle of Iwo Jima|Iwo Jima memorial|flags on Iwo Jima", "Iwo Jima"),
        ("Death by Chocolate: A Recipe|Death by Chocolate Is Back", "Death by Chocolate"),
        ("Fast Food Nation Review|I read Fast Food Nation twice", "Fast Food Nation"),
        ("oil change due|oil change cost|oil change time|oil leak|oil smell", "Oil change"),
        ("oil change due|change my oil|the next oil change|how to change the oil", "Oil change"),
    ],
)
def test_a_label_is_the_whole_name(texts, expected):
    assert phrases(texts) == [expected]


NAME = "Royal Dutch Steam Packet Company"


def test_a_name_is_finished_beyond_the_limit_on_words():
    texts = [f"we sailed with the {NAME}", f"{NAME} was sold", *REST]
    [found] = [c for c in lingo.cluster(texts, language="en").clusters if 0 in c.documents]
    assert found.label == NAME
    assert NAME not in found.alternatives


def test_a_term_is_finished_if_it_is_also_used_apart():
    texts = "a header and foot of page|the header and foot of page"
    assert phrases(texts) == ["Header and foot"]
    assert phrases(f"{texts}, a foot of page") == ["Header and foot of page"]


@pytest.mark.parametrize(
    "texts",
    [
        f"at {NAME} Harbour Pilots Pension Fund|{NAME} Harbour Pilots Pension Fund was sold",
        "the Royal Dutch Steam Packet. Company news|Royal Dutch Steam Packet. Company cars",
    ],
)
def test_a_headline_or_a_new_sentence_is_no_name(texts):
    assert len(phrases(texts)[0].split()) <= 4


@pytest.mark.parametrize("most", [1, 3])
def test_a_limit_that_was_chosen_holds(most):
    [label] = phrases(f"we sailed with the {NAME}|{NAME} sold", profile={"labels.max_words": most})
    assert len(label.split()) <= most


def test_an_order_with_its_capital_is_no_name():
    texts = ["Wählen Sie Datei und speichern.", "Wählen Sie Datei im Menü.", "Mond", "Tulpen"]
    assert lingo.cluster(texts, language="de").clusters[0].label == "Datei"


def test_a_label_does_not_end_inside_the_query():
    texts = "the Battle of the Coral Sea began|Battle of the Coral Sea maps"
    assert phrases(texts, query="coral sea") == ["Battle"]


def test_a_stray_form_does_not_spell_a_label():
    texts = [f"how to activate, x{n}" for n in range(12)]
    assert phrases("|".join([*texts, "the activation"])) == ["Activate"]


def test_a_statement_in_long_texts_is_no_label():
    texts = [f"We develop a theory. Algebra. x{n}. {'And so on. ' * 80}" for n in range(3)]
    assert phrases("|".join(texts), settings={"text.drop_boilerplate": False}) in (
        ["Algebra"],
        ["Theory"],
    )


def test_praise_in_any_words_is_one_topic_and_scorn_another():
    praise = [f"{word} service" for word in ("good", "nice", "best", "very good", "excellent")]
    found = lingo.cluster([*praise, "poor service", "terrible service", *REST], language="en")
    assert sorted(sorted(c.documents) for c in found.clusters) == [[0, 1, 2, 3, 4], [5, 6], [7, 8]]
    assert found.clusters[0].label == "Good service"


def test_a_complaint_is_named_in_each_topic_that_it_crosses():
    nouns = ["payment", "transfer", "withdrawal"]
    texts = [f"{noun} fee, {noun[:3]}{n}" for noun in nouns for n in range(12)]
    late = [f"{noun} fee, {noun[:3]}x{n}, it is declined" for noun in nouns for n in range(5)]
    found = lingo.cluster(late + texts, language="en", settings={"text.drop_boilerplate": False})
    every = [c for top in found.clusters for c in (top, *top.subclusters)]
    told = {p for c in every if "declined" in c.label.lower() for p in c.documents}
    assert told == set(range(len(late)))


def test_a_vague_verb_makes_no_topic():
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
        ("oak, wooden thing, x|wooden thing, oak, y", "Oak"),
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
