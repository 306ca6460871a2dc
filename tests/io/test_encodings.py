import pytest

import lingo
from lingo.errors import InputError

SENTENCES = {
    "de": "Die Tür ist zu groß, und für die Rückgabe müssen wir länger warten",
    "fr": "Le café était fermé, et la réponse n'est pas arrivée à temps",
    "en": "The printer’s tray costs £5, and it jams above 30°C in the café",
    "pl": "Proszę o zmianę hasła, bo stare już wygasło i nie mogę się zalogować",
    "cs": "Tiskárna nefunguje a peníze se mi ještě nevrátily na účet",
    "ru": "Принтер не печатает, а деньги до сих пор не вернули",
    "ja": "プリンターが動きません。返金もまだ届いていません。",
    "zh": "打印機無法使用，退款到現在還沒有收到，請盡快處理。",
}


@pytest.mark.parametrize(
    "case",
    [
        *("de cp1252", "de cp850", "fr cp1252", "fr mac_roman", "en cp1252", "pl cp1250"),
        *("pl cp852", "pl iso8859-2", "cs cp1250", "ru cp1251", "ru koi8-r", "ru cp866"),
        *("ja cp932", "zh big5", "pl utf-16", "ru utf-16-le", "ja utf-16", "de utf-32"),
    ],
)
@pytest.mark.parametrize("plain_rows", [0, 2000])
def test_an_ordinary_file_is_simply_read(read, case, plain_rows):
    language, encoding = case.split()
    texts = ["the printer is broken again"] * plain_rows + [SENTENCES[language]] * 10
    content = "id;text\r\n" + "".join(f"{n};{text}\r\n" for n, text in enumerate(texts))
    assert [d.text for d in read("a.csv", content.encode(encoding))] == texts


@pytest.mark.parametrize(
    ("lines", "encoding"),
    [
        (["принтер не печатает"], "cp866"),
        (["the printer does not work at all " * 8 + "pieniędzy"], "cp1250"),
        (["it’s late", *["plain row"] * 120_000, "Zażółć gęślą jaźń"], "cp1250"),
    ],
)
def test_a_few_letters_anywhere_decide(read, lines, encoding):
    documents = read("a.csv", "\n".join(["text", *lines, ""]).encode(encoding))
    assert [d.text for d in documents] == lines
    assert f"read as {encoding} (“" in documents.notes[0]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café fermé", "mac_roman"),
        ("Tür zu groß", "cp850"),
        ("nie działa", "cp852"),
        ("20°C and 30°C", "cp1252"),
    ],
)
def test_too_few_bytes_give_the_likely_readings(read, text, encoding):
    data = f"text\n{text}\n".encode(encoding)
    with pytest.raises(InputError, match=rf"gives “{text}”.*input\.encoding"):
        read("a.csv", data)
    assert read("a.csv", data, input__encoding=encoding)[0].text == text


@pytest.mark.parametrize("text", ["é", "Ã©", "+AGE-", "~{<:~}", "<meta charset=koi8-r> ż"])
def test_valid_utf8_is_never_doubted(read, text):
    documents = read("a.txt", text)
    assert (documents[0].text, len(documents.notes)) == (text, 1)


def test_a_declared_encoding_is_believed(read):
    content = "<?xml version='1.0' encoding='ISO-8859-2'?><rss><item><title>są</title></item></rss>"
    assert read("a.xml", content.encode("iso8859-2"))[0].title == "są"


def test_a_stream_of_marked_files_has_no_mark_in_its_texts(tmp_path):
    (tmp_path / "a.txt").write_bytes("jam\r\n".encode("utf-16") * 2)
    assert [d.text for d in lingo.read(tmp_path / "a.txt")] == ["jam", "jam"]


@pytest.mark.parametrize("plain_rows", [0, 3, 2000])
@pytest.mark.parametrize("text", ["It doesn’t print", "won’t", "fine – mostly"])
def test_the_punctuation_of_windows_is_no_letter_of_a_rare_code_page(read, text, plain_rows):
    lines = ["My refund has not come yet"] * plain_rows + [text]
    documents = read("a.csv", "\n".join(["text", *lines, ""]).encode("cp1252"))
    assert [d.text for d in documents] == lines


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SENTENCES["ru"], "mac_cyrillic"),
        ("It doesn’t print, and my refund has not come yet", "mac_roman"),
        ("El niño no recibió la información del envío", "mac_roman"),
        ("Die Lieferung kam zu spät, das ist nicht schön", "cp850"),
    ],
)
def test_a_rare_code_page_with_evidence_is_read(read, text, encoding):
    assert read("a.txt", f"{text}\n".encode(encoding) * 5)[0].text == text


def test_an_accent_at_the_very_end_is_no_damaged_utf8(read):
    data = ("my refund has not come yet\n" * 5 + "the café").encode("cp1252")
    assert read("a.txt", data)[-1].text == "the café"
