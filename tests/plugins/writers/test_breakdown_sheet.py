import io
import zipfile

import openpyxl
import pytest
from defusedxml import ElementTree

import lingo
from lingo.host.manager import Host
from lingo.io.writing import render

ROWS = [{"text": "refund", "stars": 1, "day": "2024-01-05"}] * 20 + [
    {"text": "printer", "stars": 5, "day": "2024-09-05"}
] * 10


def book_of(result):
    data = io.BytesIO(render(result, "xlsx", Host()))
    with zipfile.ZipFile(data) as archive:
        for name in archive.namelist():
            ElementTree.fromstring(archive.read(name))
    return openpyxl.load_workbook(data)


def rows_named(sheet, name):
    return [[cell.value for cell in row[1:]] for row in sheet if row[0].value == name]


def test_shares_counts_and_a_chart_of_them():
    book = book_of(lingo.cluster(ROWS).by("stars"))
    assert book.sheetnames == ["Summary", "Documents", "By stars"]
    sheet = book["By stars"]
    assert rows_named(sheet, "share") == [["documents", "mean", "1", "5"]]
    assert rows_named(sheet, "Refund") == [[20, 1, 1, 0], [20, 1, 20, 0]]
    [chart] = sheet._charts
    first = sheet[chart.series[0].val.numRef.f.partition("!")[2].replace("$", "")]
    assert [(cell.value, cell.number_format[-2]) for [cell] in first] == [(1, "▲"), (0, "▼")]


def test_a_line_for_each_cluster_with_gaps_for_empty_periods():
    sheet = book_of(lingo.cluster([*ROWS, {"text": "refund"}]).by("day"))["By day"]
    assert rows_named(sheet, "Printer")[0] == [10, "rising", 0, 1, 0, *[None] * 7, 1, 0]
    [chart] = sheet._charts
    assert (chart.tagname, len(chart.series)) == ("lineChart", 2)
    assert chart.series[0].val.numRef.numCache.ptCount == 9


@pytest.mark.parametrize(
    "text", ["=1+1", "{=A1}", "'[a]:*?/\\'", "<r>&</r>", "\x01\ud800", "😀" * 40]
)
def test_fields_and_values_stay_text(text):
    book = book_of(lingo.cluster([{"text": "cat", text: text}] * 3).by(text).by(text))
    assert len(book.sheetnames) == 4
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)


def test_no_documents():
    assert not book_of(lingo.cluster([]).by("x"))["By x"]._charts


def test_a_sheet_has_the_topics_of_a_theme_and_then_the_theme(long_tailed, tmp_path):
    lingo.write(long_tailed.by("via"), path := tmp_path / "by.xlsx")
    names = [row[0] for row in openpyxl.load_workbook(path)["By via"].values]
    first, last = names.index("share") + 1, names.index("count") - 2
    assert (names[first], names[last]) == ("Printer", "Printer, Inaax (theme)")
