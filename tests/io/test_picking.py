import json

import pytest

from lingo.errors import InputError

SHORT = ["Paper jam again", "Refund is late", "Cannot log in"]
LONG = [
    "The tray on the second floor eats every other sheet.",
    "I sent the shoes back a month ago and heard nothing.",
    "The page says that my password has expired, but it is new.",
]
PEOPLE = [
    "Roe A.B., van Poe C., de Low D., Moe E.",
    "Doe J., von Noe K.L., Yoe M.",
    "Zoe N., Loe O.",
]
NAMES = ["Ann Roe", "Bob Poe", "Cy Low"]
DATES = ["Mon, 5 Feb 2024 10:00:00 GMT", "March 3, 2024", "7 maja 2024"]
LINKS = [f"https://shop.example/the/long/way/to/item-{n}" for n in range(3)]


def records(columns):
    rows = zip(*columns.values(), strict=True)
    return json.dumps([dict(zip(columns, row, strict=True)) for row in rows])


@pytest.mark.parametrize(
    ("columns", "title", "text"),
    [
        ({"TYTUŁ": SHORT, "Tresc": LONG}, "TYTUŁ", ["Tresc"]),
        ({"Summary": SHORT, "Description": LONG}, "Summary", ["Description"]),
        ({"title": SHORT, "summary": LONG}, "title", ["summary"]),
        ({"ticketSubject": SHORT, "ticket_body": LONG}, "ticketSubject", ["ticket_body"]),
        ({"Source title": NAMES, "Title": SHORT, "comments": [1, 2, 3]}, "Title", []),
        ({"a": PEOPLE, "b": DATES, "c": LINKS, "d": SHORT, "e": NAMES}, "", ["d"]),
        ({"Title": SHORT, "Authors": PEOPLE, "Affiliations": LONG, "x": PEOPLE}, "Title", []),
        ({"Title": SHORT, "What happened": LONG}, "Title", ["What happened"]),
        ({"Notes": ["call back", "", ""], "What went wrong": LONG}, "", ["What went wrong"]),
        ({"name": NAMES, "comment": LONG}, "", ["comment"]),
        ({"name": NAMES, "description": LONG}, "name", ["description"]),
        ({"Job title": SHORT, "Feedback": LONG}, "", ["Feedback"]),
        (
            {"user": [{"description": t} for t in LONG], "p": [{"body": t} for t in SHORT]},
            "",
            ["p.body"],
        ),
        ({"text": [LONG[0], None, None], "body": [None, *LONG[1:]]}, "", ["text", "body"]),
        (
            {"编号": [1, 2, 3], "内容": ["机器学习入门", "天气预报今天", "天气预报明天"]},
            "",
            ["内容"],
        ),
    ],
)
def test_fields_are_picked_by_name_and_content_in_any_order(read, columns, title, text):
    for ordered in (columns, dict(reversed(columns.items()))):
        picked = read("a.json", records(ordered)).picked
        assert (picked.title, list(picked.texts)) == (title, text)


def test_links_ids_and_the_rest_are_carried_along(read):
    columns = {"Ticket ID": [7, 8, 9], "Page": LINKS, "Who": NAMES, "Subject": SHORT}
    documents = read("a.json", records(columns))
    assert (documents[0].id, documents[0].url, documents[0].fields["Who"]) == (
        "7",
        LINKS[0],
        NAMES[0],
    )
    assert documents.columns == list(columns)
    assert documents.notes[0].endswith("3 records (title: Subject, url: Page, id: Ticket ID).")


def test_a_language_field_counts_only_if_it_names_languages(read):
    assert read("a.json", records({"text": SHORT, "lang": ["en", "pl", "en"]}))[1].language == "pl"
    assert (
        read("a.json", records({"text": SHORT, "language": ["C", "Go", "en"]}))[2].language is None
    )


def test_the_user_overrules(read):
    content = records({"title": SHORT, "text": LONG, "more": [{"notes": [n, n]} for n in NAMES]})
    first = read("a.json", content, fields__title="", fields__text=["TITLE", "more.notes"])[0]
    assert (first.title, first.text) == ("", f"{SHORT[0]}\n\n{NAMES[0]}\n\n{NAMES[0]}")
    first = read("a.json", content, fields__text="title")[0]
    assert (first.title, first.text) == ("", SHORT[0])
    with pytest.raises(InputError, match=r"no field is named 'titel'\. Did you mean 'title'"):
        read("a.json", content, fields__title="titel")


def test_a_rare_field_is_found_and_empty_records_are_counted(read):
    rows = [{"id": n} for n in range(3000)]
    rows[1501]["text"] = LONG[0]
    documents = read("a.json", json.dumps(rows))
    assert documents[1501].text == LONG[0]
    assert "3,000 records, 2,999 with no text" in documents.notes[0]


@pytest.mark.parametrize("placeholder", ["NA", "n/a", "[No abstract available]"])
def test_a_placeholder_is_no_text(read, placeholder):
    documents = read("a.json", records({"title": SHORT, "abstract": [placeholder] * 3}))
    assert [(d.text, d.fields["abstract"]) for d in documents] == [("", placeholder)] * 3
    assert f"abstract is missing in 3, where “{placeholder}”" in documents.notes[0]


@pytest.mark.parametrize("name", ["id", "Customer ID"])
@pytest.mark.parametrize("count", [10, 3000])
def test_an_id_is_unique_among_all_records(read, name, count):
    ids = [*range(count - 1), 1]
    assert read("a.json", records({name: ids, "text": LONG[:1] * count})).picked.id == ""
    columns = {name: ids, "Nr": range(count), "text": LONG[:1] * count}
    assert read("a.json", records(columns)).picked.id == "Nr"


@pytest.mark.parametrize("name", ["URL", "Page"])
@pytest.mark.parametrize("gap", ["n/a", "ask the shop"])
def test_a_few_cells_that_are_no_links_do_not_lose_the_rest(read, name, gap):
    links = [f"https://shop.example/{n}" for n in range(8)]
    documents = read("a.json", records({"text": LONG[:1] * 10, name: [*links, gap, gap]}))
    assert [d.url for d in documents][:8] == links


def test_beside_a_title_a_seldom_filled_column_is_not_the_text(read):
    assert read("a.json", records({"Title": SHORT, "x": [LONG[0], "", ""]})).picked.texts == ()


def test_a_link_that_all_records_share_is_not_theirs(read):
    assert read("a.json", records({"text": LONG, "Project url": LINKS[:1] * 3})).picked.url == ""
