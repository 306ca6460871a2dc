import csv
import gzip
import io
import zipfile
from datetime import date

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

import lingo
from lingo.errors import InputError, LimitError
from lingo.host.manager import Host
from lingo.io.reading import read_bytes

HEADER = ["Nr", "Data", "Autor", "Temat", "Treść"]
ROWS = [
    ["1", "2024-01-05", "Anna Żak", "Drukarka stoi", "Świeci żółta lampka, papier się zaciął"],
    ["2", "2024-01-06", "Łukasz Bąk", "Nowe hasło", 'Proszę o zmianę hasła; stare "wygasło"'],
    ["3", "2024-01-07", "Ewa Król", "Zwrot pieniędzy", "Przelew nie doszedł.\nCzekam już tydzień"],
]
EXPECTED = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def table(rows=(HEADER, *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def workbook(sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "default_date_format": "d.m.yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for y, row in enumerate(rows):
                sheet.write_row(y, 0, row)
    return data.getvalue()


SAVED = {
    "clean": table(),
    "semicolons": table(delimiter=";"),
    "tabs": table(delimiter="\t"),
    "bars": table(delimiter="|"),
    "all quoted": table(quoting=csv.QUOTE_ALL),
    "crlf": table().replace("\n", "\r\n"),
    "cr": table().replace("\n", "\r"),
    "bom": table().encode("utf-8-sig"),
    "utf-16": table(delimiter="\t").replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": table().encode("utf-16-be"),
    "cp1250": table(delimiter=";").encode("cp1250"),
    "latin-2": table().encode("iso8859-2"),
    "sep line": "sep=;\n" + table(delimiter=";"),
    "blank rows": table([[], HEADER, [""] * 5, *ROWS[:2], [" "], ROWS[2], [], [""] * 5]),
    "title": table([["Zgłoszenia, styczeń"], [], HEADER, *ROWS]),
    "padded title": table([["Opis", "", "", "", ""], HEADER, *ROWS], delimiter=";"),
    "details": table([["Data", "2024-02-01"], ["Autor", "Anna"], [], HEADER, *ROWS]),
    "trailing separator": table([[*row, ""] for row in (HEADER, *ROWS)]),
    "code fence": f"```csv\n{table()}```\n",
    "joined": table([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "gzip": gzip.compress(table().encode()),
    "workbook": workbook({"Dane": [["Zgłoszenia"], [], HEADER, *ROWS]}),
}


@pytest.mark.parametrize("name", ["tickets.csv", "TICKETS.TXT", "tickets.xls", "tickets"])
@pytest.mark.parametrize("saved", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(read, saved, name):
    documents = read(name, SAVED[saved])
    assert [document.fields for document in documents] == EXPECTED
    assert [(d.id, d.title, d.text) for d in documents] == [(r[0], r[3], r[4]) for r in ROWS]


HOST, PROFILE = Host(), lingo.load_profile("default", {"fields.text": "text"})
CELLS = st.text(st.sampled_from(list('ab ż,;|\t"\n=\\')), max_size=12)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=8), st.sampled_from(",;\t|"))
def test_any_cells_come_back(pairs, separator):
    rows = [[str(n), *pair] for n, pair in enumerate(pairs)]
    data = table([["id", "title", "text"], *rows], delimiter=separator).encode()
    assert [list(d.fields.values()) for d in read_bytes(data, "a.csv", HOST, PROFILE)] == rows


def test_a_very_long_cell_leaves_the_csv_module_alone(read):
    limit, text = csv.field_size_limit(), "long, words\n" * 300_000
    assert read("a.csv", table([["id", "text"], ["1", text]]))[0].fields["text"] == text
    assert csv.field_size_limit() == limit


def test_accents_far_into_a_file_still_decide_its_encoding(read):
    rows = [["id", "text"], *[["1", "the printer is broken again"]] * 50_000]
    data = table([*rows, *[[row[0], row[4]] for row in ROWS]]).encode("cp1250")
    assert read("a.csv", data)[-3].text == ROWS[0][4]


def test_one_column_keeps_its_commas(read):
    lines = ["slow, but it works", "late, and broken", '"Best" my foot, really']
    for above in ([], ["# Exported: today", "# By: the shop"], ["Shop survey", "March", ""]):
        assert [d.text for d in read("a.csv", "\n".join([*above, "Comment", *lines]))] == lines


@pytest.mark.parametrize(
    "content",
    [
        "1,the printer is jammed\n2,my refund is late\n",
        "the printer is jammed\nmy refund is late\n",
    ],
)
def test_with_no_header_the_first_row_is_a_record(read, content):
    documents = read("a.csv", content)
    assert [d.text for d in documents] == ["the printer is jammed", "my refund is late"]
    assert "no header" in documents.notes[0]


@pytest.mark.parametrize(
    "content",
    [
        "printer is jammed,hardware\nrefund is late,billing\nhow do I log in,question\n",
        "1,question,how do I log in\n2,bug,it fell over twice\n3,bug,far too slow\n",
        "question,how do I log in\nbug,it fell over twice\nquestion,where is my parcel\n",
        "the printer is jammed again\nhelp\nmy refund is very late\n",
    ],
)
def test_a_first_row_of_data_is_not_taken_for_a_header(read, content):
    assert len(read("a.csv", content)) == 3


def test_unfamiliar_headers(read):
    documents = read("a.csv", "Timestamp,What should we do better?\n1/2/2024,answer the phone\n")
    assert documents.picked.texts == ("What should we do better?",)
    content = "Product,Shelf\n" + "".join(f"red shoes {n},{'AB'[n % 2]}\n" for n in range(10))
    assert read("a.csv", content).columns == ["Product", "Shelf"]


def test_a_data_row_with_familiar_words_is_not_the_header(read):
    content = "kind,remark\nbug,it fell over twice\nquestion,how do I log in\nbug,too slow\n"
    assert len(read("a.csv", content)) == 3


def test_settings_overrule_the_guesses(read):
    documents = read("a.csv", "a:b\nc:d\nred wine:7\n", input__separator=":", input__header_row=2)
    assert [d.fields for d in documents] == [{"c": "red wine", "d": "7"}]
    assert read("a.txt", "żółw".encode("cp852"), input__encoding="cp852")[0].text == "żółw"


def test_repeated_and_missing_names_and_cells(read):
    documents = read("a.csv", ",text,text\n0,first words,second words\n1,short row\n")
    assert [d.fields for d in documents] == [
        {"column 1": "0", "text": "first words", "text (3)": "second words"},
        {"column 1": "1", "text": "short row", "text (3)": ""},
    ]


def test_stray_quotes_between_tabs_swallow_no_row(read):
    texts = ['"Unclosed remark', "plain words", '"Quoted" at first', 'a 12" screen']
    content = "id\ttext\n" + "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert [d.text for d in read("a.tsv", content)] == texts


def test_a_row_that_is_wider_but_well_quoted_is_kept(read):
    documents = read("a.csv", 'text,year\n"slow, but fine",2024,extra\n')
    assert documents[0].fields == {"text": "slow, but fine", "year": "2024", "column 3": "extra"}
    assert "1 row with more cells than the header, first on line 2" in documents.notes[0]


def test_web_of_science_tabs(read):
    content = 'PT\tAU\tTI\tAB\tUT\nJ\tRoe, A\t"Soft" robots\tThey bend.\tWOS:1\t\n'
    (paper,) = read("savedrecs.txt", content.encode("utf-16"))
    assert (paper.title, paper.text, paper.id) == ('"Soft" robots', "They bend.", "WOS:1")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('id,text\n1,"two\nlines"\n2,"never closed\n3,next\n', "a.csv, line 4: a quoted cell"),
        ("id,text\n1,fine\n\n2,jam, again\n", "a.csv, line 4: 3 cells in a table of 2"),
        ("id,amount\n1,2.5\n2,7\n", "no field seems to hold text.*id, amount"),
    ],
)
def test_a_broken_table_names_its_line(read, content, message):
    with pytest.raises(InputError, match=message):
        read("a.csv", content)


def test_workbook_values_and_sheets(read):
    rows = [["ID", "Created", "Subject"], *([n, date(2024, 1, n), "paper jam"] for n in (1, 2, 3))]
    data = workbook({"Notes": [["Read me first"]], "Tickets": rows})
    documents = read("a.xlsx", data)
    assert documents[0].fields == {"ID": 1, "Created": "2024-01-01", "Subject": "paper jam"}
    assert "'Tickets' and not 'Notes'" in documents.notes[0]
    assert read("a.xlsx", data, input__sheet="notes")[0].text == "Read me first"
    with pytest.raises(InputError, match="no sheet is named 'Ticket'"):
        read("a.xlsx", data, input__sheet="Ticket")
    with pytest.raises(InputError, match=r"a\.xlsx: not a workbook"):
        read("a.xlsx", data[:-200])


def spreadsheet(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="One">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()


def ods_row(text, rows=1, columns=1):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
    )


def test_opendocument(read):
    data = spreadsheet(ods_row("Opis") + ods_row("żółta łódź", rows=2))
    assert [d.text for d in read("a.ods", data)] == ["żółta łódź"] * 2


def test_workbooks_past_the_limits(read):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "text")
        sheet.write("XFD1048576", "stray")
    with pytest.raises(LimitError, match="spans more than"):
        read("a.xlsx", data.getvalue())
    large = workbook({"One": [[f"{n} " + "word " * 6000] for n in range(50)]})
    with pytest.raises(LimitError, match="more than 1 MB once unpacked"):
        read("a.xlsx", large, input__max_megabytes=1)
    repeated = workbook({"One": [["word " * 6000]] * 50})
    for data in (repeated, spreadsheet(ods_row("word " * 6000, rows=10, columns=5))):
        with pytest.raises(LimitError, match="more than 1 MB once unpacked"):
            read("a.xlsx", data, input__max_megabytes=1)
