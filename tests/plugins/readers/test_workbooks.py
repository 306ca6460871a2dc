import io
import random
import zipfile
from datetime import date, datetime
from functools import partial
from xml.sax.saxutils import escape

import openpyxl
import pytest
import xlsxwriter

import lingo
from lingo.errors import InputError, LimitError
from lingo.host.manager import Host
from lingo.io.writing import render
from lingo_plugins.readers.sheets import numbers

HOST = Host()
TEXTS = ["printer jam", "printer toner", "refund late", "refund denied"]


def workbook(sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "default_date_format": "d.m.yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for y, row in enumerate(rows):
                sheet.write_row(y, 0, row)
    return data.getvalue()


def drawn(draw, **options):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, options) as book:
        draw(book.add_worksheet(), lambda code: book.add_format({"num_format": code}))
    return data.getvalue()


def rewritten(data, change):
    target = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(target, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, change(source.read(name)))
    return target.getvalue()


def written(documents):
    data = render(lingo.cluster(documents), "xlsx", HOST)
    return data, openpyxl.load_workbook(io.BytesIO(data))["Documents"]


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
    large = workbook({"One": [[f"{n} " + "word " * 6000] for n in range(50)]})
    with pytest.raises(LimitError, match="more than 1 MB once unpacked"):
        read("a.xlsx", large, input__max_megabytes=1)
    repeated = workbook({"One": [["word " * 6000]] * 50})
    for data in (repeated, spreadsheet(ods_row("word " * 6000, rows=10, columns=5))):
        with pytest.raises(LimitError, match="more than 1 MB once unpacked"):
            read("a.xlsx", data, input__max_megabytes=1)
    with pytest.raises(LimitError, match="once unpacked"):
        read("a.ods", spreadsheet(ods_row("a", rows=1_000_000, columns=16_000)))
    entity = b'?><!DOCTYPE a [<!ENTITY e "x">]>'
    with pytest.raises(InputError, match="declares XML entities"):
        read("a.xlsx", rewritten(large, lambda part: part.replace(b"?>", entity)))


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (501, "00000", "00501"),
        (5, "0", 5),
        (0.1 + 0.2, "General", 0.3),
        (0.15, "0%", "15%"),
        (-0.1234, "0.0%", "-12.3%"),
        (1234567890123450, "0", 1234567890123450),
        (1.23456789012345e19, "0", 12345678901234500000),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-0.001, "0.00", "0.00"),
        (0.5, "#.##", ".5"),
        (1234567.8, "#,##0.00", "1,234,567.80"),
        (1234567, '0.0,,"M"', "1.2M"),
        (-1234.5, '"$"#,##0.00', "-$1,234.50"),
        (-1234.5, "#,##0.00_);[Red](#,##0.00)", "(1,234.50)"),
        (1234.5, r"_-* #,##0.00\ [$zł-415]_-", "1,234.50 zł"),
        (0, '0.0;-0.0;"nil"', "nil"),
        (7, ";;;", 7),
        (2345, "00-000", "02-345"),
        (5551234567, "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
        (1234567, "[<=9999999]###-####;(###) ###-####", "123-4567"),
        (3, 'General" days"', "3 days"),
        (3, "@", 3),
        (12345.678, "0.00E+00", "1.23E+04"),
        (0.00999999, "0.0E+00", "1.0E-02"),
        (12345, "##0.0E+0", "12.3E+3"),
        (1.5, "# ?/?", "1 1/2"),
        (0.3, "?/8", "2/8"),
        (1.5, "[h]:mm:ss", "36:00:00"),
        (0.55, "h:mm AM/PM", "1:12 PM"),
        (61.25 / 86400, "mm:ss.00", "01:01.25"),
        (0.05, "[mm]", "72"),
        (1, "yyyy-mm-dd", "1900-01-01"),
        (45000.5, "[$-409]d-mmm-yy h:mm;@", "2023-03-15 12:00:00"),
        (45000, "mmmm", "2023-03-15"),
        (-1, "d.m.yy", -1),
        (-10, "0.00;[Red]0.00", "-10.00"),
        (45352.395833, "yyyy-mm-dd hh:mm", "2024-03-01 09:30:00"),
        (45352.395833, "yyyy-mm-dd hh:mm:ss.000", "2024-03-01 09:29:59.971"),
        (45352.99999996, "yyyy-mm-dd", "2024-03-01 23:59:59"),
        (45352, "yyyy-mm-dd 00:00", "2024-03-01"),
        (1.5, "# #/#", "1 1/2"),
        (1.5, "0 00/00", "1 1/2"),
        (1.5, "#/#", "3/2"),
        (1.5, '$# ?/? "each?"', "$1 1/2 each?"),
        (12.5, "0.00 USD", "12.50 USD"),
        (12.5, "SEK 0.00", "SEK 12.50"),
        (12.5, "Rs.0.00", "Rs.12.50"),
        (12.5, "0.0 mm", "12.5 mm"),
        (12.5, "0.0 km/h", "12.5 km/h"),
        (3, "General days", "3 days"),
    ],
)
def test_a_number_is_shown_by_its_format(number, code, shown):
    assert numbers.cell(float(number), code) == shown


def test_any_format_code_gives_a_cell_that_holds_the_number():
    rng = random.Random(1)
    tokens = [*'0#?.,%/;@ -"\\_*[]hms', "E+", "[h]", "[>5]", "General", "AM/PM", "y"]
    for _ in range(5000):
        number = rng.choice([0.0, 1.5, -1234.25, 1e300, 1e-300])
        cell = numbers.cell(number, "".join(rng.choices(tokens, k=rng.randrange(8))))
        assert float(getattr(cell, "number", cell)) == number


def test_cells_come_back_as_the_sheet_showed_them(read):
    def draw(sheet, style):
        sheet.write_row(0, 0, ["text", "zip", "share", "spent", "long", "error", "done", "page"])
        sheet.write(1, 0, TEXTS[0])
        cells = [(501, "00000"), (-0.15, "0%"), (1.5, "[h]:mm:ss"), (1234567890123450, "0")]
        for x, (number, code) in enumerate(cells, 1):
            sheet.write(1, x, number, style(code))
        sheet.write_formula(1, 5, "=NA()", None, "#N/A")
        sheet.write(1, 6, True)
        sheet.write_url(1, 7, "https://example.org/1#top", string="open")
        sheet.write(2, 0, TEXTS[2])
        sheet.write_formula(2, 7, '=HYPERLINK("https://example.org/2","see")', None, "see")

    documents = read("a.xlsx", drawn(draw))
    assert [d.url for d in documents] == ["https://example.org/1#top", "https://example.org/2"]
    shown = "printer jam,00501,-15%,36:00:00,1234567890123450,#N/A,TRUE,open,https://example.org/1#"
    data, sheet = written(documents)
    for copy in (documents, read("b.xlsx", data, input__sheet="Documents")):
        assert shown in render(lingo.cluster(copy), "csv", HOST).decode()
    assert (sheet["C2"].value, sheet["C2"].number_format) == (-0.15, "0%")
    assert (sheet["H3"].value, sheet["H3"].hyperlink.target) == ("see", "https://example.org/2")


def test_dates_survive_either_epoch_and_the_first_days_of_1900(read):
    def draw(sheet, style):
        sheet.write_row(0, 0, ["text", "day"])
        sheet.write(1, 0, TEXTS[0])
        sheet.write(1, 1, datetime(2024, 1, 5, 9, 30), style("d.m.yy h:mm"))

    documents = read("a.xlsx", drawn(draw, date_1904=True))
    assert documents[0].fields["day"] == "2024-01-05 09:30:00"
    assert written(documents)[1]["B2"].value == datetime(2024, 1, 5, 9, 30)
    data, _ = written(read("a.csv", "text,day\nprinter jam,1900-01-01\n"))
    assert read("b.xlsx", data, input__sheet="Documents")[0].fields["day"] == "1900-01-01"


def test_opendocument_cells_are_shown_text(read):
    cells = (
        "<table:table-cell><text:p>a<text:s text:c='2'/>jam</text:p><text:p>again</text:p>"
        "<office:annotation><text:p>a remark</text:p></office:annotation></table:table-cell>"
        "<table:table-cell office:value='0.15'><text:p>15%</text:p></table:table-cell>"
        "<table:table-cell office:value='7'><text:p>7</text:p></table:table-cell>"
        "<table:table-cell office:date-value='2024-01-05'><text:p>5.1.</text:p></table:table-cell>"
        "<table:table-cell table:number-columns-repeated='16000'/>"
    )
    data = spreadsheet(f"{ods_row('text')}<table:table-row>{cells}</table:table-row>")
    fields = read("a.ods", data, input__header_row=1)[0].fields
    assert list(fields.values()) == ["a  jam\nagain", "15%", 7, "2024-01-05"]
    assert fields["column 2"].number == 0.15
    assert written(read("a.ods", data, input__header_row=1))[1]["B2"].value == "15%"


def test_a_formula_with_no_saved_result_is_noted(read):
    data = by_openpyxl([["text", "sum"], [TEXTS[0], "=1+1"]])
    assert "formulas with no saved result" in read("a.xlsx", data).notes[0]


@pytest.mark.parametrize(
    "other",
    [
        [["Code", "Description"], *([n, f"what code {n} stands for"] for n in range(2))],
        [["Code", "Unit", "Rate"], *([n, f"K{n}", 2] for n in range(500))],
        [["Notes"], ["a long remark on the method " * 50]],
    ],
)
def test_the_sheet_with_the_most_text_is_read(read, other):
    data = workbook({"Other": other, "Answers": [["Comment"], *([text] for text in TEXTS * 2)]})
    assert [d.text for d in read("a.xlsx", data)] == TEXTS * 2


def test_only_filled_cells_count(read):
    def draw(sheet, style):
        sheet.write_column(0, 0, ["text", *TEXTS * 800])
        sheet.write_blank("XFD1", None, style("0"))
        sheet.write("XFC1048576", "stray")

    documents = read("a.xlsx", drawn(draw))
    assert (len(documents), documents.columns) == (3201, ["text", "column 16383"])


def test_records_with_keys_of_their_own_stay_small_through_a_workbook(read):
    rows = [{"text": TEXTS[n % 4], f"k{n}": "x"} for n in range(1500)]
    data = render(lingo.cluster(rows), "xlsx", HOST)
    documents = read("a.xlsx", data)
    assert all(row.items() <= d.fields.items() for row, d in zip(rows, documents, strict=True))
    assert sum(len(d.fields) for d in documents) < 10 * len(rows)


def by_xlsxwriter(rows, **options):
    def draw(sheet, style):
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                sheet.write(y, x, cell)

    return drawn(draw, default_date_format="d.m.yy", **options)


def by_openpyxl(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def by_xlwt(rows):
    xlwt = pytest.importorskip("xlwt")
    book, data, day = xlwt.Workbook(), io.BytesIO(), xlwt.easyxf(num_format_str="D-MMM-YY")
    sheet = book.add_sheet("One")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell, *[day] * isinstance(cell, date))
    book.save(data)
    return data.getvalue()


def as_opendocument(rows):
    def cell(value):
        kind = {bool: "boolean-value", date: "date-value", str: None}.get(type(value), "value")
        stored = f' office:{kind}="{str(value).lower()}"' if kind else ""
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(value).split("\n"))
        return f"<table:table-cell{stored}>{lines}</table:table-cell>"

    lines = ("".join(map(cell, row)) for row in rows)
    return spreadsheet("".join(f"<table:table-row>{line}</table:table-row>" for line in lines))


@pytest.mark.parametrize(
    "produce",
    [
        by_xlsxwriter,
        partial(by_xlsxwriter, constant_memory=True),  # strings stand in their cells
        lambda rows: rewritten(by_xlsxwriter(rows), lambda p: p.replace(b"spreadsheetml/", b"x/")),
        by_openpyxl,
        by_xlwt,
        as_opendocument,
    ],
)
def test_random_rows_come_back_from_their_usual_producers(read, produce):
    rng = random.Random(1)
    words = ["jam", "żółw", "<b>&", '"so"', "\n", "007", "🙂", "a_x", "\t"]
    kinds = [
        lambda: "",
        lambda: " ".join(["a", *rng.choices(words, k=rng.randrange(5))]),
        lambda: rng.randrange(-(10**12), 10**12),
        lambda: rng.randrange(1000) + 0.25,
        lambda: rng.random() < 0.5,
        lambda: date.fromordinal(rng.randrange(700_000, 740_000)),
    ]
    for _ in range(10):
        rows = [[n, *(rng.choice(kinds)() for _ in "abc")] for n in range(rng.randint(1, 20))]
        documents = read("a.xlsx", produce([["id", "title", "text", "x"], *rows]), fields__text="x")
        expected = [[str(c) if isinstance(c, date) else c for c in row] for row in rows]
        assert [list(d.fields.values()) for d in documents] == expected


def test_a_damaged_workbook_gets_a_clear_error(read):
    with pytest.raises(InputError, match="the file is empty"):
        read("a.xlsx", b"")
    data = workbook({"One": [["text"], [TEXTS[0]]]})
    for old, new in [(b"<v>1<", b"<v>9<"), (b"</row>", b""), (b'"A2"', b'"?2"'), (b"rId1", b"")]:
        with pytest.raises(InputError, match="damaged"):
            read("a.xlsx", rewritten(data, lambda part: part.replace(old, new, b"<wo" in part)))  # noqa: B023


def with_cell(markup):
    """A workbook whose cell B2 is written as some other program writes it."""
    data = workbook({"Sheet": [["text", "kept"], [TEXTS[0], 7]]})
    return rewritten(data, lambda part: part.replace(b'<c r="B2"><v>7</v></c>', markup.encode()))


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<c><v>1234567890123456789</v></c>", 1234567890123456789),
        ("<c><v>1.234567890123456E+15</v></c>", 1234567890123456),
        ("<c><v>0.30000000000000004</v></c>", 0.3),
        ("<c><v>12 kg</v></c>", "12 kg"),
        ("<c t='inlineStr'><v>stored</v></c>", "stored"),
        ("<c t='str'><is><t>inline</t></is></c>", "inline"),
        ("<c><is><t>inline</t></is></c>", "inline"),
        ("<c t='str'><v>ok _xD83D__xDE00_ _xD83D_</v></c>", "ok 😀 \ufffd"),
    ],
)
def test_a_cell_from_another_producer_loses_nothing(read, markup, expected):
    assert read("a.xlsx", with_cell(markup))[0].fields["kept"] == expected


def test_a_long_number_keeps_its_digits_under_a_format():
    assert numbers.cell(4111111111111111.0, "0000 0000 0000 0000") == "4111 1111 1111 1111"


def test_a_macro_module_is_no_sheet(read):
    module = b'<sheet name="Module1" sheetId="9" state="veryHidden" r:id=""/></sheets>'
    data = rewritten(with_cell(""), lambda part: part.replace(b"</sheets>", module))
    assert read("a.xlsx", data)[0].text == TEXTS[0]


@pytest.mark.parametrize(
    ("value", "shown", "expected"),
    [("1234567890123456", "1.23457E+15", 1234567890123456), ("1234.5", "###", 1234.5)],
)
def test_a_narrow_opendocument_column_loses_no_digits(read, value, shown, expected):
    cell = f"<table:table-cell office:value='{value}'><text:p>{shown}</text:p></table:table-cell>"
    row = ods_row(TEXTS[0]).replace("</table:table-row>", f"{cell}</table:table-row>")
    documents = read("a.ods", spreadsheet(ods_row("text") + row), input__header_row=1)
    assert documents[0].fields["column 2"] == expected


def ods_column(cells):
    text = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
    rows = [text("text") + text("amount")]
    rows += [text(TEXTS[n % 4]) + cell for n, cell in enumerate(cells)]
    return spreadsheet("".join(f"<table:table-row>{row}</table:table-row>" for row in rows))


def ods_number(value, shown):
    return f"<table:table-cell office:value='{value}'><text:p>{shown}</text:p></table:table-cell>"


@pytest.mark.parametrize(
    "code",
    [
        *("0.00;[Red]0.00", '0.0,"k"', "0.00 USD", "# ?/?", "00000", '0;0;"nil"'),
        r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)',
    ],
)
def test_a_breakdown_counts_the_stored_numbers(read, code):
    def draw(sheet, style):
        sheet.write_column(0, 0, ["text", *TEXTS])
        sheet.write(0, 1, "amount")
        sheet.write_column(1, 1, [10, -10, 0, 1.125], style(code))

    found = lingo.cluster(read("a.xlsx", drawn(draw))).breakdown("amount")
    assert (found.values, found.mean) == (["-10", "0", "1.125", "10"], 1.125 / 4)
    assert not found.notes


def test_a_breakdown_counts_the_stored_numbers_of_opendocument(read):
    cells = map(ods_number, [1200, 2500, 800, -950], ["1.200", "2.500", "800", "950"])
    documents = read("a.ods", ods_column(cells))
    assert [d.fields["amount"] for d in documents] == ["1.200", "2.500", 800, "-950"]
    found = lingo.cluster(documents).breakdown("amount")
    assert (found.values, list(found.notes)) == (["-950", "800", "1200", "2500"], [])


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("<table:covered-table-cell><text:p>old draft</text:p></table:covered-table-cell>", ""),
        (
            "<table:table-cell><text:p><text:ruby><text:ruby-base>東京</text:ruby-base>"
            "<text:ruby-text>とうきょう</text:ruby-text></text:ruby>の店</text:p></table:table-cell>",
            "東京の店",
        ),
        ("<table:table-cell office:date-value='2024-03-01T09:29:59.9712'/>", "2024-03-01 09:30:00"),
    ],
)
def test_what_an_opendocument_sheet_hides_is_not_read(read, cell, expected):
    assert read("a.ods", ods_column([cell]))[0].fields["amount"] == expected


def test_an_opendocument_sheet_needs_no_name(read):
    data = rewritten(ods_column([""]), lambda part: part.replace(b' table:name="One"', b""))
    assert read("a.ods", data, input__sheet="Sheet1")[0].text == TEXTS[0]


def test_merged_cells_show_only_the_first(read):
    def draw(sheet, style):
        sheet.write_row(0, 0, ["text", "x"])
        sheet.merge_range(1, 0, 1, 1, TEXTS[0])
        sheet.write(1, 1, "old draft")

    book, old = pytest.importorskip("xlwt").Workbook(), io.BytesIO()
    sheet = book.add_sheet("One", cell_overwrite_ok=True)
    sheet.merge(1, 1, 0, 1)
    for at, text in enumerate(["text", "x", TEXTS[0], "old draft"]):
        sheet.write(*divmod(at, 2), text)
    book.save(old)
    for data in drawn(draw), old.getvalue():
        assert read("a.xlsx", data)[0].fields == {"text": TEXTS[0], "x": ""}


@pytest.mark.parametrize(
    ("format_id", "number", "shown"),
    [
        *((format_id, 0.5, "12:00") for format_id in (32, 34, 35, 55, 75)),
        *((format_id, 45352, "2024-03-01") for format_id in (31, 34, 35, 55, 71)),
        (33, 0.5, "12:00:00"),
    ],
)
def test_the_built_in_formats_of_east_asia(read, format_id, number, shown):
    def draw(sheet, style):
        sheet.write_row(0, 0, ["text", "x"])
        sheet.write(1, 0, TEXTS[0])
        sheet.write(1, 1, number, style(20))

    data = rewritten(drawn(draw), lambda p: p.replace(b'FmtId="20"', b'FmtId="%d"' % format_id))
    assert read("a.xlsx", data)[0].fields["x"] == shown


def test_a_merged_range_costs_only_its_filled_cells(read):
    def draw(sheet, style):
        sheet.write_column(0, 0, ["text", *TEXTS])
        sheet.merge_range("D1:E1", "")
        sheet.write("F3", "old draft")

    data = rewritten(drawn(draw), lambda part: part.replace(b"D1:E1", b"D1:XFD1048576"))
    assert [d.fields for d in read("a.xlsx", data)] == [{"text": text} for text in TEXTS]
