import pytest
from hypothesis import given
from hypothesis import strategies as st

import lingo
from lingo.errors import PluginError, ProfileError
from lingo.host.parts import FORMULA, GUESS

MAIL = [
    "RE: Hi team,\nthe <b>prin-\nter</b> jams. Kind regards\nAnn Lee",
    "RE: Hello, it doesnâ€™t feed, this printer\n\nOn Monday, Desk wrote:\n> printer fixed",
    "RE: refund late",
    "refund denied",
    "No comment.",
    "No comment.",
]
CLUSTERER = lingo.Clusterer()


def plugin(cleaner):
    class Mine:
        @lingo.hookimpl
        def lingo_cleaners(self):
            return {"mine": lambda spec: cleaner}

    return Mine()


def shown(result, label, position):
    [cluster] = [c for c in result.clusters if position in c.documents and label in c.label]
    text = result.documents[position].text
    return [text[span.start : span.end] for span in result.spans(cluster, position)]


def test_spans_point_into_the_original_and_pass_over_what_is_ignored():
    result = CLUSTERER.cluster(MAIL, language="en")
    assert [document.text for document in result.documents] == MAIL
    assert shown(result, "Printer", 0) == ["prin-\nter"]
    assert shown(result, "Printer", 1) == ["printer"]


def test_spans_find_a_word_in_its_other_spellings():
    texts = ["wifi slow", "wifi down", "the Wi-Fi drops", "color chart", "color wheel", "my colour"]
    result = CLUSTERER.cluster(texts, language="en")
    assert shown(result, "Wifi", 2) == ["Wi-Fi"]
    assert shown(result, "Color", 5) == ["colour"]


def test_one_note_counts_what_was_ignored():
    assert CLUSTERER.cluster(MAIL, language="en").notes[0] == (
        "Ignored for grouping: subject marks in 3, greetings in 2, non-answers in 2, dates in 1,"
        " quotes in 1, signatures in 1 of 6 documents."
    )
    assert "Ignored" not in " ".join(CLUSTERER.cluster(MAIL[3:4], language="en").notes)


def test_each_step_has_a_switch():
    every = CLUSTERER.cleaning.steps
    for step in every:
        steps = CLUSTERER.with_settings({"text.cleaners": {step: False}}).cleaning.steps
        assert set(every) - set(steps) == {step}
    assert lingo.Clusterer("classic").cleaning.steps == ()
    only = {"text": {"drop_boilerplate": False, "cleaners": {"quotes": True}}}
    assert CLUSTERER.with_settings(only).cleaning.steps == ("quotes",)


def test_a_mistyped_switch_is_refused():
    with pytest.raises(ProfileError, match="greetings"):
        lingo.Clusterer(settings={"text.cleaners": {"greeting": False}})


def test_a_plugin_adds_a_cleaner():
    def clean(texts):
        return [(n, 0, 6, "") for n, text in enumerate(texts) if text.startswith("Zorbex")]

    texts = ["Zorbex violin", "Zorbex comet", "refund late", "refund denied"]
    result = lingo.cluster(texts, language="en", plugins=[plugin(clean)])
    assert [cluster.label for cluster in result.clusters] == ["Refund"]


@pytest.mark.parametrize("edit", [(0, 0, 99, ""), (9, 0, 1, ""), (0, 0, 1, None), (0, 0.5, 1, "")])
def test_a_bad_edit_names_its_cleaner(edit):
    with pytest.raises(PluginError, match="cleaner 'mine' of plugin 'Mine'"):
        lingo.cluster(["cat food"], language="en", plugins=[plugin(lambda texts: [edit])])


NOISE = ["RE: ", "Hi, ", "\n", "> ", "@a_b ", " #39;", "Ã©", "&amp;", "<b>", ". Thanks", "Nice app"]
NOISE += [" 3 May 2020 ", "©", "\0", "(AP)", "Results: ", "http:x ", "-\na", " zebra ", "n/a", "."]
noisy = st.lists(st.sampled_from(NOISE), min_size=1, max_size=8).map("".join)


@given(st.lists(noisy, max_size=5))
def test_a_text_is_cleaned_alike_in_any_batch_and_its_words_are_traced(texts):
    cleaning, english = CLUSTERER.cleaning, CLUSTERER.catalog.get("en")
    together = cleaning.clean(texts, range(len(texts)), english)
    for number, text in enumerate(texts):
        traced = cleaning.trace(text, english)
        asides = [aside.words for aside in together.doubtful if aside.text == number]
        assert [piece for piece, _ in traced] == [together.texts[number], *asides]
        for piece, locate in traced:
            if (start := piece.find("zebra")) >= 0:
                assert text[slice(*locate(start, start + 5))] == "zebra"


def test_a_plugin_may_take_the_name_of_a_step_that_joins_words():
    class Mine:
        @lingo.hookimpl
        def lingo_cleaners(self):
            return {"hyphens": lambda spec: lambda texts: [(0, 0, 3, "refund")]}

    result = lingo.cluster(["cat", "refund late"], language="en", plugins=[Mine()])
    assert [len(cluster.documents) for cluster in result.clusters] == [2]


@pytest.mark.parametrize(("proposal", "labels"), [("", []), (GUESS, ["Zorbex"]), (FORMULA, [])])
def test_only_a_guess_stays_beside_words_that_no_other_document_has(proposal, labels):
    mine = plugin(lambda texts: [(n, 0, 6, proposal) for n in range(len(texts))])
    result = lingo.cluster(["Zorbex violin", "Zorbex comet"], language="en", plugins=[mine])
    assert [cluster.label for cluster in result.clusters] == labels


@pytest.mark.parametrize(("proposal", "size"), [("", 3), (FORMULA, 2)])
def test_only_a_formula_goes_though_it_is_a_subject_elsewhere(proposal, size):
    mine = plugin(lambda texts: [(n, 0, 6, proposal) for n, t in enumerate(texts) if ":" in t])
    texts = ["Zorbex: violin", "Zorbex comet", "old Zorbex"]
    assert len(lingo.cluster(texts, language="en", plugins=[mine]).clusters[0].documents) == size
