"""Cleaners propose, and the collection decides: no subject is cleaned away."""

import random

import pytest

import lingo

OTHERS = ["printer toner", "refund late", "refund denied"]
PAIRS = {"Printer": [0, 1], "Refund": [2, 3]}


def groups(texts, language="en", **options):
    result = lingo.cluster(texts, language=language, **options)
    return {cluster.label: sorted(cluster.documents) for cluster in result.clusters}


WRAPPINGS = [
    "Hi team, {}",
    "Hey {title}, is it so?",
    "Dear {title},\nit is so",
    "RE: FW: [External] {}",
    "I get this error:\n> {}",
    "> {}",
    "It is so.\n> {}",
    "I have read it.\nOn this point Justice Scalia wrote:\n{}",
    "It is so.\n\nOn Mon, 3 May 2021 at 10:15, Ann wrote:\n> {}",
    "-----Original Message-----\nFrom: Ann Lee\nDate: 3 May\n\n{}",
    "See below\n--- Forwarded message ---\nFrom: Ann\nSubject: {}\nTo: Bo\n",
    "Name: Ann Lee\nFrom: Leeds\nDate: 3 May\n\n{}",
    "Steps to reproduce: {}\nExpected result:\nActual result:",
    "It broke, please help. {upper}",
    "Two things\n--\n{}",
    "It is so. Thanks, {title}",
    "It is so.\nKind regards\n{title}",
    "It is so ({}, p = 0.03)",
    "[{}] It is so",
    "It is so. © {}",
    "The © sign makes the {}",
    "Nice app, {}",
    "3 May 2021: {}",
    "see https://example.org/a,{wide}{}",
    "ann@example.org{wide}{}",
]


def wrapped(wrapping, subject):
    return wrapping.format(subject, title=subject.title(), upper=subject.upper(), wide="，")


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_subject_of_another_document_is_found_in_any_wrapping(wrapping):
    assert groups([wrapped(wrapping, "printer jams"), *OTHERS]) == PAIRS


@pytest.mark.parametrize("seed", range(40))
def test_a_planted_subject_is_found_again(seed):
    chance = random.Random(seed)
    nouns = "violin tulip comet ladder kettle walrus tunnel parrot anchor button carpet meadow"
    subject, *details = chance.sample(nouns.split(), 9)
    planted = [
        wrapped(chance.choice(WRAPPINGS), " ".join(chance.sample([subject, detail], 2)))
        for detail in details[: chance.randint(2, 8)]
    ]
    texts = [*planted, "printer jam", *OTHERS]
    chance.shuffle(texts)
    assert groups(texts)[subject.title()] == sorted(map(texts.index, planted))


@pytest.mark.parametrize(
    ("first", "second", "label"),
    [
        ("Hey Siri, set a timer", "Hey Siri, call home", "Siri"),
        ("Morning Sickness, week nine", "Morning Sickness, any cure?", "Morning Sickness"),
        ("@Transactional is ignored", "@Transactional and rollback", "Transactional"),
        ("Light is on (error P0420 again)", "Car stalls (error P0420 shown)", "Error P0420"),
    ],
)
def test_what_looks_like_noise_stays_where_nothing_else_is_shared(first, second, label):
    found = groups([first, second, *OTHERS[1:]])
    assert [members for name, members in found.items() if label in name] == [[0, 1]]


def test_a_name_in_a_greeting_goes_where_most_who_use_it_say_more():
    texts = [f"Hi Ann, {text}" for text in ["printer jam", *OTHERS, "violin", "comet"]]
    assert groups(texts) == PAIRS


def calls(ending, first):
    return [f"Customer called about account {first + i}. {ending}" for i in range(30)]


def test_a_sentence_that_many_wrote_is_their_subject():
    texts = calls("Card was charged twice.", 1000) + calls("Parcel never came home.", 2000)
    result = lingo.cluster([*texts, "printer jam", *OTHERS], language="en")
    card, parcel = sorted(result.clusters[:2], key=lambda cluster: min(cluster.documents))
    assert sorted(card.documents) == list(range(30)) and "card" in card.label.lower()
    assert sorted(parcel.documents) == list(range(30, 60))


@pytest.mark.parametrize("ending", [". Our lines close at noon.", " our lines close at noon today"])
def test_a_recurring_passage_is_counted_in_the_note(ending):
    texts = [text + ending for text in ["printer jam", *OTHERS]]
    result = lingo.cluster(texts, language="en")
    assert sorted(cluster.label for cluster in result.clusters) == ["Printer", "Refund"]
    assert result.notes == ("Ignored for grouping: recurring passages in 4 of 4 documents.",)


@pytest.mark.parametrize("address", ["我的邮箱是u0@example.com", "请看https://example.com/a"])
def test_an_address_ends_where_its_script_does(address):
    assert list(groups([f"{address}，打印机卡纸了", "打印机没墨了"], "zh").values()) == [[0, 1]]


def test_a_word_of_scorn_that_others_use_as_a_subject_is_one():
    texts = ["Garbage", "Trash", "Rubbish", "Garbage pickup missed", "Garbage truck noise"]
    assert groups(texts)["Garbage"] == [0, 3, 4]


def test_a_title_is_no_verdict_on_a_text_about_something():
    rows = [("Garbage", "pickup missed"), ("Trash", "bin broken")]
    rows += [("Fine", "parking"), ("Fine", "library book")]
    assert groups([{"title": title, "text": text} for title, text in rows]) == {"Fine": [2, 3]}


def test_a_stop_word_may_hold_punctuation():
    texts = ["tcp/ip stack", "tcp/ip port", *OTHERS[1:]]
    clusterer = lingo.Clusterer(settings={"dictionary.stop_words": ["tcp/ip"]})
    assert [cluster.label for cluster in clusterer.cluster(texts).clusters] == ["Refund"]


@pytest.mark.parametrize(
    "export",
    [
        "(Translated by Google) {}\n\n(Original)\nEs klemmt",
        "Es klemmt\n\n(Translated by Google)\n{}",
        "{}_x000D_\nsince noon",
        "{} :slightly_smiling_face:",
        "<@U123> {}",
        "{}\n--\nAnn Lee\nhead of customer operations",
        "{} (odds ratio 1.2, p<0.05)",
    ],
)
def test_what_programs_add_makes_no_group(export):
    texts = [export.format("jam in the printer"), "printer toner"]
    texts += [export.replace("noon", "May").format("late refund"), "refund denied"]
    assert groups(texts, None) == PAIRS


@pytest.mark.parametrize(
    "export",
    [
        "{}._x000D_\nit",
        "{} in <#C123|>",
        "{}. Kind regards, Zebulon Quillon",
        "{}\n--\nZebulon Quillon",
        "Description: {}",
        "{}\nSent from my phone",
        "{} © Acme Press",
        "Thank you for filing a report! Search the tracker before you submit.\n{}",
    ],
)
def test_what_programs_add_ties_no_strangers(export):
    strangers = map(export.format, ["violin", "lunch", "tulips"])
    assert groups(["printer jam", *OTHERS, *strangers]) == PAIRS


def test_a_soft_hyphen_at_the_end_of_a_line_joins():
    texts = [
        "environ\xad\nment policy",
        "environment agency",
        "govern\xad\nment",
        "government debt",
    ]
    assert groups(texts) == {"Environment": [0, 1], "Government": [2, 3]}


def test_the_language_is_detected_after_the_repair():
    texts = ["Принтер сломался", "У принтера нет тонера", "Возврат опоздал", "Отказали в возврате"]
    result = lingo.cluster([text.encode().decode("latin-1") for text in texts])
    assert set(result.languages) == {"ru"}
    assert sorted(sorted(cluster.documents) for cluster in result.clusters) == [[0, 1], [2, 3]]


def test_a_mail_that_others_quote_is_still_one_witness_of_its_private_words(tmp_path):
    mail = "my card 4929 was stolen by Quillon"
    texts = [mail, *(f"{lead}\n\nOn Monday, Ann wrote:\n> {mail}" for lead in ("So?", "Well?"))]
    lingo.cluster(["printer jam", *OTHERS, *texts]).topics().save(tmp_path / "topics.json")
    assert "quillon" not in (tmp_path / "topics.json").read_text().lower()
