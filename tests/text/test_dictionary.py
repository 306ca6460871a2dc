import pytest

import lingo

TICKETS = ["printer jam", "printer toner", "credit card declined", "credit cards expired"]


def groups(documents=TICKETS, language="en", **dictionary):
    result = lingo.cluster(documents, language=language, settings={"dictionary": dictionary})
    return {cluster.label: sorted(cluster.documents) for cluster in result.clusters}


def test_more_stop_words_in_any_inflection():
    assert list(groups(stop_words=["Printers"])) == ["Credit card"]


def test_fewer_stop_words():
    documents = ["will signed", "will contested", "cat food", "cat toy"]
    assert list(groups(documents)) == ["Cat"]
    assert set(groups(documents, keep_words=["will"])) == {"Will", "Cat"}


@pytest.mark.parametrize(
    "banned",
    [
        {"exact": ["CREDIT CARDS"]},
        {"glob": ["credit +"]},
        {"glob": ["* credit ? *"]},
        {"glob": ["cred* card"]},
        {"regex": [r"credit\s.*"]},
    ],
)
def test_a_banned_label_gives_way_and_its_cluster_stays(banned):
    found = groups(banned_labels=banned)
    assert "Credit card" not in found
    assert sorted(found.values()) == [[0, 1], [2, 3]]


def test_a_bad_or_slow_pattern_is_refused():
    with pytest.raises(lingo.LingoError, match="regex"):
        groups(banned_labels={"regex": ["("]})
    with pytest.raises(lingo.LingoError, match="too slow"):
        groups([f"{'a' * 60} {n}" for n in "xy"], banned_labels={"regex": [r"(a|aa|a?)+\1[bc]"]})


def test_synonyms_count_as_one_term():
    documents = [
        "NYC hotels",
        "flights to New York",
        "Big Apple tours",
        "apple pie",
        "york minster",
    ]
    settings = {"dictionary.synonyms": ["nyc, new york", "big apple, NYC"]}
    result = lingo.cluster(documents, language="en", settings=settings)
    [cluster] = result.clusters
    assert sorted(cluster.documents) == [0, 1, 2]
    assert cluster.label in ("NYC", "New York", "Big Apple")
    assert result.spans(cluster, 1) == [("text", 11, 19)]


def test_a_preferred_label_wins_and_is_spelt_as_given():
    documents = ["laser printer paper jams", "laser printer paper jam", "laser printer toner"]
    assert groups([*documents, "cat"], preferred_labels=["Paper Jam"]) == {"Paper Jam": [0, 1, 2]}


def test_lists_in_files_beside_the_profile(tmp_path):
    (tmp_path / "stop.txt").write_text("# ours\nprinter\n", encoding="utf-16")
    (tmp_path / "p.yaml").write_text("dictionary: {stop_words: [credit, {file: stop.txt}]}")
    assert [c.label for c in lingo.cluster(TICKETS, profile=tmp_path / "p.yaml").clusters] == [
        "Card"
    ]


def test_a_stop_phrase_is_ignored_only_as_a_whole():
    documents = ["printer jam", "printer toner", "printer ink dried", "costly Printer Inks"]
    assert sorted(groups(documents, stop_words=["printer ink"]).items()) == [("Printer", [0, 1])]
    apart = ["for my printer. Ink dried", "costly ink", "cat"]
    assert groups(apart, stop_words=["printer ink"]) == {"Ink": [0, 1]}


def test_a_stop_phrase_may_hold_stop_words():
    documents = [f"{ticket} sent from my phone" for ticket in ("cat", "dog")]
    documents += ["phone broke", "phone lost"]
    assert groups(documents, stop_words=["sent from my phone"]) == {"Phone": [2, 3]}


@pytest.mark.parametrize("comma", [", ", ",", "、"])
def test_commas_separate_words_and_labels(comma):
    documents, entry = ["printer jam", "printer toner", "tax late", "tax due"], f"printer{comma}tax"
    assert set(groups(documents)) == {"Printer", "Tax"}
    assert groups(documents, stop_words=[entry]) == {}
    for kind in "exact", "glob":
        assert not {"Printer", "Tax"} & set(groups(documents, banned_labels={kind: [entry]}))


@pytest.mark.parametrize(
    ("entry", "written"),
    [
        ("e-mail", "e-mail"),
        ("wi-fi", "Wi-Fi"),
        ("covid-19", "COVID-19"),
        ("follow-up", "follow-ups"),
        ("acme", "ACME"),
        ("NASA", "NASA"),
        ("R&D", "R&D"),
        ("c++", "C++"),
        ("US", "US"),
    ],
)
def test_a_stop_word_holds_with_hyphens_and_in_capitals(entry, written):
    documents = [f"{written} violin", f"{written} tulip", "mail late", "mail lost"]
    assert groups(documents) != {"Mail": [2, 3]}
    assert groups(documents, stop_words=[entry]) == {"Mail": [2, 3]}


def test_a_common_stop_word_in_a_list_spares_the_acronym():
    assert groups(["US violin", "US tulip", "cat"], stop_words=["us"]) == {"US": [0, 1]}


def test_a_stop_phrase_needs_no_spaces_in_chinese():
    documents = ["客户服务 苹果", "客户服务 火车", "退款 太慢", "退款 失败"]
    assert len(groups(documents, "zh")) == 2
    assert groups(documents, "zh", stop_words=["客户服务"]) == {"退款": [2, 3]}
