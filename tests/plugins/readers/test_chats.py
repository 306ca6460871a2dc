import json
import random
from datetime import datetime, timedelta

import pytest

import lingo

from .made import zipped

SAID = ["The printer jams", "My refund is late", "The printer is off", "No refund yet"]
TELEGRAM = {
    "name": "Desk",
    "type": "private_supergroup",
    "id": 7,
    "messages": [
        {"id": 1, "type": "service", "date": "2024-05-20T09:00:00", "actor_id": "u1", "text": "x"},
        {
            "id": 2,
            "type": "message",
            "date": "2024-05-20T09:01:00",
            "from": "A",
            "text": ["The pr", {"type": "bold", "text": "inter"}, " jams"],
        },
        {"id": 3, "type": "message", "date": "2024-05-20T09:02:00", "from": None, "text": "Late"},
    ],
}
MESSENGER = {
    "participants": [],
    "title": "Desk",
    "messages": [
        {"sender_name": "B", "timestamp_ms": 1716200400000, "content": "B sent an attachment."},
        {"sender_name": "B", "timestamp_ms": 1716200300000, "content": "Ended", "call_duration": 4},
        {"sender_name": "B", "timestamp_ms": 1716200200000, "content": "Second"},
        {
            "sender_name": "Ż".encode().decode("latin-1"),
            "timestamp_ms": 1716200100000,
            "content": "Żółw".encode().decode("latin-1"),
        },
    ],
}
SLACK = [
    {"type": "message", "ts": f"171620000{n}.000100", **message}
    for n, message in enumerate(
        [
            {"user": "U1", "subtype": "channel_join", "text": "<@U1> has joined"},
            {"user": "U1", "text": "<@U2>: a &lt;b&gt; <https://example.org|jam> in <#C1|desk>"},
            {"user": "U2", "text": "Ask <@U1>, <!here>"},
            {"subtype": "bot_message", "username": "ci", "attachments": [{"text": "Build broke"}]},
        ]
    )
]


def android(texts, stamp="20/05/2024, 21:05 -"):
    return "".join(f"{stamp} Person {'AB'[n % 2]}: {text}\n" for n, text in enumerate(texts))


def texts(documents):
    return [document.text for document in documents]


@pytest.mark.parametrize(
    ("stamp", "date"),
    [
        ("20/05/2024, 21:05 -", "2024-05-20 21:05:00"),
        ("5/20/24, 9:05\u202fPM -", "2024-05-20 21:05:00"),
        ("20/5/2024, 12:05 a. m. -", "2024-05-20 00:05:00"),
        ("20.05.24, 21:05 -", "2024-05-20 21:05:00"),
        ("20.5.2024 klo 21.05 -", "2024-05-20 21:05:00"),
        ("20-05-2024 21:05 –", "2024-05-20 21:05:00"),
        ("2024-05-20, 21 h 05 -", "2024-05-20 21:05:00"),
        ("21:05, 20/05/2024 -", "2024-05-20 21:05:00"),
        ("2024. 5. 20. 오후 9:05 -", "2024-05-20"),
        ("٢٠\u200f/٥\u200f/٢٠٢٤، ٩:٠٥ م -", "2024-05-20"),
        ("[20.05.2024, 21:05:09]", "2024-05-20 21:05:09"),
        ("[5/20/24, 9:05:09 PM]", "2024-05-20 21:05:09"),
        ("[2024/5/20 下午9:05:09]", "2024-05-20"),
        ("[20/05/2024 à 21:05:09]", "2024-05-20 21:05:09"),
        ("20.05.2024 21:05:09:", "2024-05-20 21:05:09"),
        ("03/04/2024, 21:05 -", "03/04/2024 21:05:00"),
    ],
)
def test_whatsapp_in_any_locale(read, stamp, date):
    documents = read("export.txt", android(SAID, stamp))
    assert texts(documents) == SAID
    fields = {"text": SAID[1], "author": "Person B", "channel": "export", "date": date}
    assert documents[1].fields == fields


@pytest.mark.parametrize("seed", range(5))
def test_whatsapp_gives_back_what_was_said(read, seed):
    chance = random.Random(seed)
    pieces = [
        "jam",
        "note: this",
        "\n",
        "\n\n",
        "10:30 - lunch",
        "<b>",
        "a.pdf (page 3)",
        "żółw",
        "<3",
    ]
    said = [f"So {' '.join(chance.choices(pieces, k=4))} end" for _ in range(40)]
    times = [datetime(2024, 5, 1) + timedelta(hours=17 * n) for n in range(40)]
    form = chance.choice(["%d/%m/%y, %H:%M -", "[%m/%d/%y, %I:%M:%S %p]"])
    lines = (f"{when:{form}} P: {text}\n" for when, text in zip(times, said, strict=True))
    documents = read("a.txt", "".join(lines))
    assert texts(documents) == said
    assert [d.fields["date"] for d in documents] == list(map(str, times))


def test_what_android_wrote_is_counted_and_not_read(read):
    own = ["<Medien ausgeschlossen>", "<Без медиафайлов>", "This message was deleted", "null"]
    marked = ["Jam <This message was edited>", "IMG-20240520-WA0001.jpg (Datei angehängt)\nToner"]
    typed = ["<head>", "Dear <First Name>", "This message was deleted by mistake"]
    system = '20/05/2024, 21:05 - A named it "To do: May"\n20/05/2024, 21:05 - B left\n'
    documents = read("a.txt", system + android(own + marked + typed))
    assert texts(documents) == ["Jam", "Toner", *typed]
    assert "passed over 6 messages from the system" in documents.notes[0]


def test_androids_places_and_polls_leave_only_what_was_typed(read):
    own = ["location: https://maps.google.com/?q=52.2,-21.0", "live location shared"]
    typed = ["POLL:\nwho is in?", "location: the second floor"]
    poll = "POLL:\nLunch?\nOPTION: Soup (1 vote)\nOPTION: Rice (0 votes)"
    assert texts(read("a.txt", android([*own, poll, *typed]))) == ["Lunch?\nSoup\nRice", *typed]


def test_what_ios_wrote_is_not_read_in_any_language(read):
    stamp = "[20.05.24, 21:05:09]"
    own = [
        "\u200eAppel manqué",
        "Jam \u200e<Ce texte a changé>",
        "\u200eSONDAGE:\nLunch?\n\u200eOPTION: Soup (\u200e2 votes)",
    ]
    chat = android(own, stamp) + android(["\u200eimage", "Toner \u200eimage"], f"\u200e{stamp}")
    documents = read("Desk.zip", zipped({"_chat.txt": chat}))
    assert texts(documents) == ["Jam", "Lunch?\nSoup", "Toner"]
    assert documents[0].fields["channel"] == "Desk"


def test_what_was_typed_on_android_is_kept(read):
    typed = [
        "Plan\n21/05/2024 10:00 - dentist\n[21/05/2024, 10:00] Z: printer\nand toner",
        *("<I hate this printer>", "<Не знаю>", "Use <Ctrl Edit>"),
    ]
    names = ['Al "Rock', "The Plumber Who Was Recommended By The Neighbour On The Second Floor"]
    chat = android([*typed, *["<メディアなし>"] * 3, "Jam <Se editó este mensaje.>"])
    chat += "".join(f"20/05/2024, 21:05 - {name}: Fixed\n" for name in names)
    documents = read("WhatsApp Chat.txt", chat)
    assert texts(documents) == [*typed, "Jam", "Fixed", "Fixed"]
    assert [d.fields["author"] for d in documents[-2:]] == names


def test_what_was_typed_on_ios_is_kept(read):
    stamp = "[20.05.24, 21:05:09]"
    chat = android(["Jam\n\u200epasted", "\u200e@A look"], stamp)
    chat += android(["a b.pdf • \u200e3 pages \u200edocument omitted"], f"\u200e{stamp}")
    assert texts(read("a.txt", chat)) == ["Jam\npasted", "@A look"]


def test_joined_exports_may_differ_in_their_stamps(read):
    chat = android(SAID) + android(SAID * 3, "[20.05.24, 21:05:09]")
    assert texts(read("a.txt", chat)) == SAID * 4


@pytest.mark.parametrize(
    "text",
    [
        "[2024-05-20 09:00:01] Failed to connect: timeout\n" * 4,
        "20/05/2024 09:00 - Call: a jam\n" * 4 + "20/05/2024 11:00 - Changed the roller\n",
        "Notes of the meeting\n" + android(SAID),
    ],
)
def test_a_log_or_a_diary_is_no_chat(read, tmp_path, text):
    assert texts(read("a.txt", text)) == text.splitlines()
    assert texts(lingo.read(tmp_path)) == [text.strip()]


def test_the_line_on_encryption_shows_a_chat(read):
    own = "20/05/2024, 21:05 - Messages and calls are end-to-end encrypted.\n"
    assert texts(read("a.txt", own + android(SAID[:2]))) == SAID[:2]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("[2024-05-20 21:05:09] ERROR: {}", "a date or a time"),
        ("20/05/2024, 21:05 - {}", "a date or a time"),
        ("May 20 21:05:09 {}", "a date or a time"),
        ("<nick> {}", "a tag"),
        ("XY {}", "a tag"),
        ("Interviewer: {}", "a name and a colon"),
    ],
)
def test_an_unknown_layout_stays_lines_and_gets_a_note(read, line, kind):
    lines = [line.format(text) for text in SAID]
    documents = read("a.txt", "\n".join(lines))
    assert texts(documents) == lines
    assert f"most lines start with {kind}" in documents.notes[0]


def test_plain_texts_get_no_such_note(read):
    for lines in SAID, [f"{word}: it broke" for word in ("Tray", "Lid", "Cable", "Fan", "Plug")]:
        assert len(read("a.txt", "\n".join(lines)).notes) == 1


def test_telegram_gives_a_chat_or_a_whole_account(read):
    account = {"about": "Telegram data", "contacts": ["x" * 70_000], "chats": {"list": [TELEGRAM]}}
    for export in TELEGRAM, account:
        documents = read("result.json", json.dumps(export))
        assert texts(documents) == ["The printer jams", "Late"]
        assert [documents[0].fields[key] for key in ("author", "channel")] == ["A", "Desk"]
        assert documents[0].url == "https://t.me/c/7/2"


def test_messenger_is_repaired_and_put_in_order(read):
    documents = read("message_1.json", f"```json\n{json.dumps(MESSENGER)}\n```")
    assert texts(documents) == ["Żółw", "Second"]
    assert documents[0].fields["author"] == "Ż"
    assert documents[0].fields["date"] == "2024-05-20T10:15:00+00:00"


def test_an_export_of_another_shape_is_refused_and_can_be_read_as_json(read):
    odd = json.dumps([{"type": "message", "ts": "1716200000.1", "text": "A jam"}, {"text": "Late"}])
    with pytest.raises(lingo.errors.InputError, match=r"Slack export.*--input-format json"):
        read("a.json", odd)
    assert texts(read("a.json", odd, "json")) == ["A jam", "Late"]


def test_slack_in_a_folder_or_a_zip_knows_its_users_and_channels(read, tmp_path):
    users = [{"id": f"U{n}", "name": f"p{n}", "real_name": f"Person {n}"} for n in (1, 2)]
    files = {"users.json": json.dumps(users), "help/2024-05-20.json": json.dumps(SLACK)}
    (tmp_path / "export" / "help").mkdir(parents=True)
    for name, content in files.items():
        (tmp_path / "export" / name).write_text(content)
    nested = zipped({f"top/{name}": content for name, content in files.items()})
    for documents in lingo.read(tmp_path / "export"), read("a.zip", nested):
        assert texts(documents) == ["a <b> jam in #desk", "Ask @p1, @here", "Build broke"]
        assert [d.fields["author"] for d in documents] == ["Person 1", "Person 2", "ci"]
        assert documents[0].fields["mentions"] == ["Person 2"]
        assert documents[0].id == "help/1716200001.000100"
        assert any("passed over 1 message" in note for note in documents.notes)


def test_slack_keeps_a_messages_own_keys(read):
    own = [{"channel": "sales", "reply_count": 3}, {"channel": {"id": "C1", "name": "help"}}, {}]
    documents = read("all.json", json.dumps([SLACK[2] | keys for keys in own]))
    assert [d.fields["channel"] for d in documents] == ["sales", "help", "all"]
    assert documents[0].fields["reply_count"] == 3


def test_a_chat_is_broken_down_by_its_fields(read):
    result = lingo.cluster(read("a.txt", android(SAID)))
    assert {cluster.label for cluster in result.clusters} == {"Printer", "Refund"}
    assert set(result.breakdown("author").values) == {"Person A", "Person B"}
    assert result.breakdown("date").period


def test_youtube_gives_replies_too_on_any_number_of_pages(read):
    def comment(key, **snippet):
        snippet |= {"videoId": "v", "authorDisplayName": "@a", "publishedAt": "2024-05-20"}
        return {"kind": "youtube#comment", "id": key, "snippet": snippet}

    thread = {
        "kind": "youtube#commentThread",
        "snippet": {"topLevelComment": comment("1", textOriginal="A & B", textDisplay="A &amp; B")},
        "replies": {"comments": [comment("1.2", textDisplay="A reply")]},
    }
    page = {"kind": "youtube#commentThreadListResponse", "items": [thread]}
    for value in page, [page], [thread]:
        documents = read("a.json", json.dumps(value))
        assert texts(documents) == ["A & B", "A reply"]
        assert documents[1].url == "https://www.youtube.com/watch?v=v&lc=1.2"
        assert documents[1].fields["author"] == "@a"


def test_github_links_to_the_page(read):
    issue = {
        **{"url": "https://example.org/api/1", "html_url": "https://example.org/1", "id": 1},
        **{"title": "Jam", "body": None, "user": {"login": "a"}, "author_association": "NONE"},
    }
    search = {"incomplete_results": False, "items": [issue]}
    for text in json.dumps([issue]) * 2, json.dumps(search), json.dumps(issue):
        first = read("a.json", text)[0]
        assert (first.title, first.url, first.fields["author"]) == ("Jam", issue["html_url"], "a")
