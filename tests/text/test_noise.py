"""Small collections in which noise, left alone, would make the groups."""

import pytest

import lingo

PRINTER_AND_REFUND = {"Printer": [0, 1], "Refund": [2, 3]}


def groups(texts, language="en", **options):
    texts = texts.split(" | ") if isinstance(texts, str) else texts
    result = lingo.cluster(texts, language=language, **options)
    return {cluster.label: sorted(cluster.documents) for cluster in result.clusters}


def led_by(noise):
    return "# printer jam | printer toner | # refund late | refund denied | # violin".replace(
        "#", noise
    )


def form(subject):
    return f"Steps to reproduce: {subject}\nExpected result:\nActual result:"


QUOTE = "\nOn Monday, Desk wrote:\n> your parcel left"
NOISY = {
    "subject marks": "RE: printer jam | FW: printer toner | RE: refund late | FW: refund denied"
    " | RE: FW: violin",
    "greetings": "Hi team, printer jam. Kind regards | Hello, printer toner. Many thanks"
    " | Hi team, refund late. Many thanks | Hello, refund denied. Kind regards",
    "quoted mail": f"printer jam{QUOTE} | printer toner | refund late{QUOTE} | refund denied",
    "form headings": f"{form('printer jam')} | printer toner | {form('refund late')}"
    f" | refund denied | {form('violin')}",
    "handles": led_by("@acme_help"),
    "dates": "Monday 3 March: printer jam | printer toner | Monday 10 March: refund late"
    " | refund denied | Monday 17 March: violin",
    "broken links": led_by("http:www.example.org/a"),
    "apostrophes": led_by("don´t"),
    "mojibake": led_by("doesnâ€™t"),
    "broken entities": led_by("quot; it #39;s amp;"),
    "credits": led_by("NEW YORK (Reuters) -"),
    "statistics": led_by("(aOR = 1.4, 95% CI 1.1-2.0)"),
    "non-answers": "printer jam | printer toner | refund late | refund denied | n/a | none"
    " | no comment | No comment. | nothing to add",
}


@pytest.mark.parametrize("kind", NOISY)
@pytest.mark.parametrize("language", ["en", None])
def test_noise_makes_no_group(kind, language):
    assert groups(NOISY[kind], language) == PRINTER_AND_REFUND


def test_polish_mail():
    texts = [
        "Odp: Dzień dobry, drukarka stoi. Pozdrawiam serdecznie\nAnna Nowak",
        "PD: Szanowni Państwo,\ndrukarka hałasuje.\nZ poważaniem\nAnna Nowak",
        "Odp: Dzień dobry, faktura zginęła.\nZ poważaniem",
        "PD: Szanowni Państwo,\nbłędna faktura. Pozdrawiam serdecznie",
        "brak uwag",
        "Brak uwag.",
    ]
    assert groups(texts, "pl") == {"Drukarka": [0, 1], "Faktura": [2, 3]}


def test_a_negation_sets_its_word_apart():
    found = groups(
        "app not working | not working since update | login is not working | working great"
        " | working fine for me | still working well"
    )
    assert found.pop("Not working") == [0, 1, 2]
    assert all(min(members) > 2 for members in found.values())


def test_opposites_are_two_groups():
    found = groups(
        "good service | very good staff | good prices | not good | not good at all"
        " | really not good"
    )
    assert found.pop("Not good") == [3, 4, 5]
    assert list(found.values()) == [[0, 1, 2]]


def test_negations_are_alike_however_worded():
    found = groups("doesn't work | never works | won't really work | works offline | works abroad")
    assert sorted(found.values()) == [[0, 1, 2], [3, 4]]


def test_a_rare_denial_stays_with_its_topic():
    texts = [f"parcel arrived {when}" for when in ("wet", "open", "torn", "late", "bent", "empty")]
    texts += ["sofa never arrived", "lamp has not arrived"]
    assert not any("¬" in s for s in lingo.cluster(texts).prepared.text.stem_names())


def test_a_negation_stops_at_punctuation():
    assert groups("why not, printer jam | printer toner | refund late | refund denied") == (
        PRINTER_AND_REFUND
    )


def test_bare_praise_is_one_group():
    assert groups(
        "nice | Nice one | amazing | Amazing!! | awesome | so awesome | super | Super 👍"
        " | login fails | login loop"
    ) == {"Praise": list(range(8)), "Login": [8, 9]}


def test_publishers_notices_make_no_group():
    assert groups(
        "Bee decline. © 2019 Acme Press Ltd. | Bee diet"
        " | Soil salts. © 2021 Acme Press. All rights reserved. | Soil worms"
        " | [No abstract available] Tides | [No abstract available] Comets"
    ) == {"Bee": [0, 1], "Soil": [2, 3]}


def test_words_broken_at_line_ends_are_whole():
    assert groups(
        "environ-\nment policy | environment agency | govern-\nment debt | government bonds"
    ) == {"Environment": [0, 1], "Government": [2, 3]}


def test_british_and_american_spellings_are_one():
    found = groups("colour chart | color wheel | organisation size | organization rules")
    assert sorted(found.values()) == [[0, 1], [2, 3]]


HYPHENATED = "Wi-Fi drops | wifi slow | WiFi password | e-mail bounced | email lost"


def test_hyphens_do_not_part_a_word_from_itself():
    assert sorted(groups(HYPHENATED).values()) == [[0, 1, 2], [3, 4]]


def test_a_hyphenated_query_is_no_label_in_any_spelling():
    assert list(groups(HYPHENATED, query="wi-fi").values()) == [[3, 4]]


def test_headings_that_no_list_has_are_found_by_their_recurrence():
    def form(subject, room):
        return f"Affected unit: {subject}\nWard code: {room}\nCaller badge: {room}"

    texts = [form("printer jam", 1), "printer toner", form("refund late", 2), "refund denied"]
    assert groups([*texts, form("violin", 3)]) == PRINTER_AND_REFUND


def test_one_recurring_opening_may_be_the_topic():
    texts = [f"Apple Pay: {trouble}" for trouble in ("declined", "slow", "missing")]
    assert groups([*texts, "refund late", "refund denied"])["Apple Pay"] == [0, 1, 2]


def test_stray_scripts_give_one_warning(recwarn):
    strays = ["ಇದು ತುಂಬಾ ಒಳ್ಳೆಯದು", "ეს ძალიან კარგია", "ഇത് വളരെ നല്ലതാണ്"]
    lingo.cluster([*strays, *(f"the printer is broken in room {n}" for n in range(40))])
    assert len([w for w in recwarn if "not installed" in str(w.message)]) == 1
