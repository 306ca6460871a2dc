import random
import sys
from contextlib import suppress
from datetime import date

import polars
import pytest

import lingo
from lingo.errors import InputError, MissingExtraError

from .made import docx, locked_pdf, odt, paragraph, parquet, pdf, run

FULL = "The printer on the second floor takes a sheet from the lower tray and then folds it"


def places(documents):
    return [(d.fields.get("page"), d.text) for d in documents]


def test_word_reads_as_with_its_changes_accepted(read):
    box = f"<w:txbxContent>{paragraph('Box')}</w:txbxContent>"
    body = (
        f"<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>{run('The pri')}<w:ins>{run('nter')}</w:ins>"
        f"<w:moveFrom>{run('moved')}</w:moveFrom><w:del><w:r><w:br/></w:r></w:del>"
        f"<w:r><w:instrText>PAGE</w:instrText><w:br/></w:r>{run('jams')}</w:p>"
        f"<w:tbl><w:tr><w:tc>{paragraph('Cell')}</w:tc></w:tr></w:tbl>"
        f"<w:p><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:p>"
    )
    for name in "a.docx", "upload", "a.xlsx":
        (document,) = read(name, docx(body, footnotes=paragraph("Note")))
        assert document.text == "The printer\njams\n\nCell\n\nBox\n\nNote"
        assert (document.fields["author"], document.fields["date"]) == ("Author A", "2024-05-06")


def test_words_hidden_text_is_not_read(read):
    runs = (
        f"<w:r><w:rPr><w:vanish {value}/></w:rPr><w:t>{text}</w:t></w:r>"
        for value, text in [("", "Hidden"), ('w:val="0"', "Shown")]
    )
    assert read("a.docx", docx(f"<w:p>{''.join(runs)}</w:p>"))[0].text == "Shown"


def test_words_mark_of_an_open_file_is_no_damage(read, tmp_path):
    with pytest.raises(InputError, match="mark that one is open"):
        read("~$a.docx", b"\x01A" + bytes(160))
    (tmp_path / "a.txt").write_text("A jam")
    assert len(lingo.read(tmp_path).notes) == 1


@pytest.mark.parametrize("start", ["", '<?xml version="1.0"?>\n'])
def test_svg_is_refused_as_a_picture(read, start):
    with pytest.raises(InputError, match="a picture"):
        read("a.svg", f'{start}<svg xmlns="http://www.w3.org/2000/svg"><text>Jam</text></svg>')


def test_word_counts_a_page_break_once(read):
    asked = '<w:p><w:r><w:br w:type="page"/></w:r></w:p>'
    shown = "<w:r><w:lastRenderedPageBreak/></w:r>"
    body = f"{paragraph('One')}{asked}<w:p>{shown}{run('Two ')}{shown}{run('three')}</w:p>"
    pages = read("a.docx", docx(body), input__split="pages")
    assert places(pages) == [(1, "One"), (2, "Two"), (3, "three")]
    assert places(read("a.docx", docx(body.replace(shown, "")), input__split="pages"))[1][0] == 2


def test_opendocument_text(read):
    note = "<text:note-citation>1</text:note-citation><text:p>Note</text:p>"
    body = (
        "<text:tracked-changes><text:p>Struck</text:p></text:tracked-changes><text:h>Head</text:h>"
        f"<text:p>The pri<text:span>nter<text:s/>jams</text:span><text:note>{note}</text:note>"
        "<office:annotation><text:p>Aside</text:p></office:annotation>.</text:p>"
        "<text:soft-page-break/><text:list><text:p>Item</text:p></text:list>"
    )
    documents = read("upload", odt(body), input__split="paragraphs")
    assert places(documents) == [(1, "Head"), (1, "The printer jams."), (1, "Note"), (2, "Item")]
    assert documents[0].fields["author"] == "Author A"


def test_pdf_lines_become_paragraphs(read):
    first = [FULL, f"{FULL} in the tr-", "ay.", FULL, f"{FULL}.", "", FULL, "Heading", FULL]
    documents = read("a.pdf", pdf(first, ["to the end.", FULL]), input__split="paragraphs")
    assert [
        (page, " ".join(text.replace(FULL, "X").split())) for page, text in places(documents)
    ] == [
        (1, "X X in the tray."),
        (1, "X X."),
        (1, "X Heading"),
        (1, "X to the end."),
        (2, "X"),
    ]
    assert (documents[0].fields["author"], documents[0].fields["date"]) == (
        "Author A",
        "2024-05-06",
    )


def test_short_lines_of_a_pdf_are_paragraphs(read):
    lines = ["The printer jams again", "My refund is very late", "The printer is offline"]
    assert [d.text for d in read("a.pdf", pdf(lines), input__split="paragraphs")] == lines


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["A long-", "term, state-of-the-", "art plan"], "A long-term, state-of-the-art plan"),
        (
            ["Paper e-mail: pa-", "per, to-", "ner, e-", "mail, up-to-", "date"],
            "Paper e-mail: paper, toner, e-mail, up-to-date",
        ),
    ],
)
def test_a_hyphen_goes_only_where_a_pdf_breaks_words(read, lines, text):
    assert read("a.pdf", pdf(lines))[0].text == text


def test_running_heads_and_feet_are_not_read(read):
    pages = [["Yearly report", "", *[FULL] * 4, "", "", "", f"Page {n + 2} of 9"] for n in range(3)]
    documents = read("a.pdf", pdf(*pages), input__split="pages")
    assert [d.text for d in documents] == [" ".join([FULL] * 4)] * 3
    assert "6 running heads and feet, as “Yearly report”" in documents.notes[0]
    slides = [["Results" if n < 3 else "y" * n, "", FULL, FULL, "x" * (n + 1)] for n in range(7)]
    assert read("a.pdf", pdf(*slides))[0].text.count("Results") == 3


def test_lines_that_a_form_repeats_are_read(read):
    pages = [[f"Question {n + 1}: why?", FULL, FULL, "", "Status: refused"] for n in range(4)]
    text = read("a.pdf", pdf(*pages))[0].text
    assert text.count("Question") == text.count("Status") == 4


UNREADABLE = {
    "scan.pdf": (pdf([], []), "seems to be scanned"),
    "locked.pdf": (locked_pdf(), "locked with a password"),
    "cut.pdf": (pdf([FULL])[:40], "damaged or cut short"),
    "locked.docx": (b"\xd0\xcf\x11\xe0" + bytes(600), "Word file that is locked"),
    "old.doc": (b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as .docx"),
    "cut.docx": (docx("")[:50], "document that is damaged"),
    "picture.docx": (docx("<w:p><w:r><w:drawing/></w:r></w:p>"), "Pictures are not read"),
    "locked.odt": (odt("", "<encryption-data/>"), "locked with a password"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_an_unreadable_document_says_why_and_costs_no_other(read, tmp_path, name):
    content, reason = UNREADABLE[name]
    with pytest.raises(InputError, match=reason):
        read(name, content)
    with pytest.raises(InputError, match=reason):
        lingo.read(tmp_path)
    (tmp_path / "z.md").write_text("A jam")
    for documents in lingo.read(tmp_path), lingo.read(tmp_path / name, tmp_path / "z.md"):
        assert [d.text for d in documents] == ["A jam"]
        assert name in documents.notes[0] and reason in documents.notes[0]


def test_scanned_pages_are_counted(read):
    documents = read("a.pdf", pdf([], [FULL], [FULL]), input__split="pages")
    assert places(documents) == [(2, FULL), (3, FULL)]
    assert "no text on 1 of 3 pages" in documents.notes[0]


def test_a_missing_extra_is_named_and_costs_no_other_file(read, tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "lingo_plugins.readers.documents.pdf", raising=False)
    for module in "pypdfium2", "pyarrow":
        monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(MissingExtraError, match=r"\[parquet\]"):
        read("a.parquet", parquet({"text": ["A jam"]}))
    with pytest.raises(MissingExtraError, match=r"\[documents\]"):
        read("a.pdf", pdf([FULL]))
    (tmp_path / "z.md").write_text("A jam")
    assert "pip install 'lingo-clustering[documents]'" in lingo.read(tmp_path).notes[0]


def test_parquet_gives_plain_values(read):
    columns = {
        "id": [1, 2],
        "body": [b"The printer jams", None],
        "about": [{"day": date(2024, 5, 6), "picture": b"\xff\xd8"}] * 2,
    }
    first, second = read("upload", parquet(columns))
    assert (first.id, first.text, second.text) == ("1", "The printer jams", "")
    assert first.fields["about"] == {"day": "2024-05-06", "picture": None}


def test_parquet_is_limited_once_unpacked(read):
    with pytest.raises(lingo.errors.LimitError):
        read("a.parquet", parquet({"text": ["jam " * 500] * 2000}), input__max_megabytes=1)


def test_damaged_parquet_raises_an_ordinary_error(read, capfd):
    chance, data = random.Random(0), parquet({"text": ["A jam", "Late"], "n": [1, 2]})
    for at in range(4, len(data) - 4, 5):
        with suppress(InputError):
            read("a.parquet", data[:at] + chance.randbytes(1) + data[at + 1 :])
    assert not capfd.readouterr().err


def test_valid_parquet_is_not_called_damaged(read):
    far = polars.Series([3_000_000], dtype=polars.Int32).cast(polars.Date)
    assert read("a.parquet", parquet({"text": ["A jam"], "day": far}))[0].fields["day"] > "10183"
    with pytest.raises(InputError, match="does not read"):
        read(
            "a.parquet", parquet({"text": ["A jam"], "n": polars.Series([1], dtype=polars.Int128)})
        )
