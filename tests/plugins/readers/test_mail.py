import mailbox
import random
from email.header import Header
from email.message import EmailMessage

import pytest

import lingo
from lingo.errors import InputError, LimitError

POSTMARK = b"From 17@xxx Mon Jan 01 10:00:00 +0000 2024\r\n"
LINES = ["From here on", "From: me", "żółta łódź", "", "-- ", "> quoted", "a=b " * 30 + "end", "."]


def message(subject, body, **options):
    mail = EmailMessage()
    mail["From"], mail["To"] = "Zoë <z@example.org>", "desk@example.org"
    mail["Date"] = "Mon, 01 Jan 2024 10:00:00 +0100"
    mail.set_raw("Subject", Header(subject, "utf-8", 60).encode())  # its own folding loses spaces
    mail.set_content(body, **options)
    return mail


@pytest.mark.parametrize("store", ["mbox", "maildir", "eml"])
@pytest.mark.parametrize("seed", range(8))
def test_any_messages_come_back(tmp_path, store, seed):
    pick = random.Random(seed)
    path = tmp_path / "Inbox"
    box = mailbox.mbox(path) if store == "mbox" else mailbox.Maildir(path)
    expected = []
    for number in range(pick.randint(1, 8)):
        subject = f"{number} " + " ".join(pick.choices(["jam", "hasło", "Re:"], k=25))
        body = "\n".join(pick.choices(LINES, k=pick.randint(0, 8))).strip()
        charset = pick.choice(["utf-8", "iso-8859-2", "cp1250"])
        cte = pick.choice(["8bit", "base64", "quoted-printable"])
        mail = message(subject, body, charset=charset, cte=cte)
        if body and pick.random() < 0.5:
            mail.add_alternative("<p>its twin</p>", subtype="html")
        if pick.random() < 0.5:
            mail.add_attachment("a log, not the message", filename="log.txt")
        if store == "eml":
            (path / f"{number}.EML").write_bytes(mail.as_bytes().replace(b"\n", b"\r\n"))
        else:
            box.add(mail)
        expected.append((subject, body))
    box.close()
    assert sorted((d.title, d.text) for d in lingo.read(path)) == expected


def test_the_fields_of_a_message(read):
    mail = message("Jam", "<style>p{}</style><![odd]><p>a &amp; b<pre>c</pre>", subtype="html")
    mail.add_attachment(b"\0", "image", "png", filename="żółw.png")
    (document,) = read("saved", mail.as_bytes())
    assert (document.title, document.text) == ("Jam", "a & b\n\nc")
    assert document.fields["date"] == "2024-01-01T10:00:00+01:00"
    assert document.fields["sender"] == "Zoë <z@example.org>"
    assert document.fields["attachments"] == ["żółw.png"]


def test_an_unescaped_from_line_begins_no_message(read):
    body = "Hello\n\nFrom 10:30 on it fails\nNote: twice\n\nFrom me@example.org"
    content = POSTMARK + f"Subject: Jam\n\n{body}\n\n".encode()
    assert [d.text for d in read("a.mbox", content * 2)] == [body, body]


@pytest.mark.parametrize(
    ("content", "title", "text"),
    [
        ("Subject: są\n\nsą".encode(), "są", "są"),
        (b"Subject: =?x-odd?q?caf=C3=A9?= =?utf-8?b?IQ?=\nDate: soon\n\n", "café!", ""),
        (b"Content-Type: text/plain; charset=iso-8859-1\n\nit\x92s", "", "it’s"),
        (b"Content-Type: text/plain; charset=us-ascii\n\ncaf\xc3\xa9", "", "café"),
        (b"Content-Type: text/plain; charset=us-ascii\n\nit doesn\x92t", "", "it doesn’t"),
        (b"Subject: =?latin1?q?it=92s?= =?x-sjis?b?h0A=?=\n\n", "it’s①", ""),
        (b"Content-Type: text/plain; charset=gb2312\n\n" + "镕😀".encode("gb18030"), "", "镕😀"),
        (
            b"Content-Type: text/plain; charset=iso-2022-kr\n\n" + "한".encode("iso2022_kr"),
            "",
            "한",
        ),
        (b"Subject: " + "故障".encode("iso2022_jp") + b"\n\n", "故障", ""),
        (b"Content-Transfer-Encoding:\n base64\n\namFt", "", "jam"),
        (b"Content-Transfer-Encoding: BASE64 \n\namFt", "", "jam"),
        (b"Content-Transfer-Encoding: quoted-printable (a remark)\n\nj=61m", "", "jam"),
        (b"Content-Type: text/plain; format=flowed\n\none \ntwo\nthree", "", "one two\nthree"),
        (b"Content-Type: multipart/mixed; boundary=lost\n\nstill here", "", "still here"),
        (b"Content-Type: message/rfc822\n\nSubject: Inner\n\nforwarded", "", "forwarded"),
        (b"Content-Type: text/plain; name*=a; name*0=b\n\nodd name", "", "odd name"),
        (b"Content-Type: image/png\nSubject: Scan\n\nxyz", "Scan", ""),
    ],
)
def test_odd_messages(read, content, title, text):
    assert [(d.title, d.text) for d in read("a.mbox", POSTMARK + content)] == [(title, text)]


def test_an_undeclared_code_page_is_guessed_with_a_note(read):
    text = "Proszę o zmianę hasła, bo stare już wygasło"
    documents = read("a.mbox", (POSTMARK + b"Subject: A\n\n" + text.encode("cp1250") + b"\n") * 2)
    assert [d.text for d in documents] == [text, text]
    assert ["guessed" in note for note in documents.notes] == [True, False]


def test_a_maildir_with_its_folders(tmp_path):
    box = mailbox.Maildir(tmp_path / "mail")
    box.add(message("In", "one"))
    box.add_folder("Sent").add(message("Out", "two"))
    (tmp_path / "mail" / "tmp" / "1700000000.half").write_text("Subject: Half")
    assert sorted(d.title for d in lingo.read(tmp_path / "mail")) == ["In", "Out"]


def test_broken_mail(read):
    with pytest.raises(InputError, match="not an mbox"):
        read("a.mbox", "just words")
    with pytest.raises(LimitError, match="nested"):
        read("a.eml", "Content-Type: message/rfc822\n\n" * 5000)


@pytest.mark.parametrize("label", ["CP50220", "iso-2022-jp", "ISO-2022-JP-MS", "us-ascii"])
def test_japanese_as_windows_writes_it(read, label):
    body = "プリンターｶﾅ".encode("iso2022_jp_ext") + b"\x1b$B-!|b\x1b(B"
    (document,) = read("a.eml", f"Content-Type: text/plain; charset={label}\n\n".encode() + body)
    assert document.text == "プリンターｶﾅ①髙"


@pytest.mark.parametrize(
    ("kept", "deleted"),
    [
        ("X-Mozilla-Status: 0001", "X-Mozilla-Status: 0009"),
        ("X-Mozilla-Status: none", "X-Mozilla-Status: 801b"),
        ("X-Mozilla-Status2: 10000000", "X-Mozilla-Status2: 00200000"),
        ("X-Status: Delivered", "X-Status: AD"),
    ],
)
def test_deleted_messages_are_passed_over(read, kept, deleted):
    messages = (f"{flags}\nSubject: {flags}\n\n".encode() for flags in (kept, deleted))
    documents = read("a.mbox", b"".join(POSTMARK + message for message in messages))
    assert [d.title for d in documents] == [kept]
    assert "1 message marked as deleted" in documents.notes[0]


def test_deleted_messages_of_a_maildir_are_passed_over(tmp_path):
    (tmp_path / "cur").mkdir()
    for flags in ("S", "ST"):
        (tmp_path / "cur" / f"1700000000.HOST!2,{flags}").write_text(f"Subject: {flags}\n\njam")
    documents = lingo.read(tmp_path)
    assert [d.fields["title"] for d in documents] == ["S"]
    assert "1 message marked as deleted" in documents.notes[0]


def test_a_bad_byte_leaves_the_rest_in_the_declared_charset(read):
    data = "Content-Type: text/plain; charset=utf-8\n\nspät früh ".encode() + b"\xe9"
    documents = read("a.mbox", POSTMARK + data)
    assert documents[0].text == "spät früh \ufffd"
    assert "input.encoding" in documents.notes[0]


@pytest.mark.parametrize(
    ("label", "text", "encoding"),
    [
        ("us-ascii", "a naïve €5 résumé", "cp1252"),
        ("utf-8", "Принтер сломался и больше не печатает", "cp1251"),
    ],
)
def test_a_false_label_loses_no_text(read, label, text, encoding):
    data = f"Content-Type: text/plain; charset={label}\n\n{text}".encode(encoding)
    assert read("a.mbox", POSTMARK + data)[0].text == text


def test_what_is_falsely_labelled_ascii_is_guessed_with_a_note(read):
    text = "Принтер не печатает, а деньги до сих пор не вернули"
    data = f"Content-Type: text/plain; charset=us-ascii\n\n{text}".encode("koi8-r")
    documents = read("a.mbox", POSTMARK + data)
    assert documents[0].text == text
    assert "guessed" in documents.notes[0]
