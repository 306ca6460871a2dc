import csv
import io
import json
from dataclasses import replace

import openpyxl
import pytest

import lingo
from lingo import Cluster, Document
from lingo.host.manager import Host
from lingo.io.writing import render
from lingo.testing import check_writer

HOST = Host()
HOSTILE = [
    "=1+1",
    "+A1",
    "-2+3",
    "@SUM(A1)",
    "\t=1",
    " =1",
    "{=A1}",
    "<r>&</r>",
    "http://a.example",
]


def result_of(rows, label="Printer"):
    documents = [Document(title=str(row.get("title", "A text")), fields=row) for row in rows]
    clusters = [Cluster(label, list(range(len(rows))), 1, [1.0] * len(rows))]
    return replace(lingo.cluster(documents), clusters=clusters)


@pytest.fixture
def result():
    rows = [
        {"id": "007", "title": "<b>Paper</b> jam", "score": "3", "tags": ["a", "b"]},
        {"id": "008", "title": "Toner refund", "score": "-4", "day": "2024-01-05"},
        {"id": "009", "title": "Żółw", "score": "", "more": {"deep": 1}},
    ]
    jam = Cluster("Jam", [0], 1, [1.0], subclusters=[Cluster("Tray", [0], 1, [1.0])])
    printer = Cluster("Printer", [0, 1], 2, [0.9, 0.4], ["Paper"], [jam])
    clusters, documents = [printer, Cluster("Refund", [1], 1, [0.8])], result_of(rows).documents
    return replace(lingo.cluster(documents, query="help"), clusters=clusters)


def csv_rows(result):
    return list(
        csv.reader(io.StringIO(render(result, "csv", HOST).decode("utf-8-sig"), newline=""))
    )


def sheets(result):
    book = openpyxl.load_workbook(io.BytesIO(render(result, "xlsx", HOST)))
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
    return {sheet.title: list(sheet.values) for sheet in book}


def test_tree(result):
    assert render(result, "tree", HOST).decode().splitlines() == [
        "3 documents for “help” in 2 clusters",
        "",
        "Printer (2)",
        "│  Paper jam",
        "│  Toner refund",
        "└─ Jam (1)",
        "   └─ Tray (1)",
        "",
        "Refund (1)",
        "   Toner refund",
        "",
        "Other topics (1)",
        "   Żółw",
    ]


def test_controls_do_not_reach_the_tree():
    text = "a\x1b[2J\x07\x9b\u202e\r\nb &#27;\ud800"
    tree = render(result_of([{"title": text}], text), "tree", HOST).decode()
    assert tree.replace("\n", "").isprintable()
    assert len(tree.splitlines()) == 4


def test_json():
    result = lingo.cluster(["cat food", "cat toys"], query="ż\ud800")
    assert json.loads(render(result, "json", HOST)) == result.to_dict()


def test_csv_gives_each_row_back_once(result):
    assert [",".join(row) for row in csv_rows(result)] == [
        "id,title,score,tags,day,more,cluster,subcluster,lingo_score,other_clusters",
        "007,<b>Paper</b> jam,3,a; b,,,Printer,Jam > Tray,0.9,",
        "008,Toner refund,-4,,2024-01-05,,Refund,,0.8,Printer",
        '009,Żółw,,,,{"deep": 1},Other topics,,,',
    ]


def test_workbook(result):
    book = sheets(result)
    assert book["Summary"][1:] == [
        ("Printer", None, 2, 66.7, 1, "Paper"),
        ("Printer", "Jam", 1, 33.3, None, None),
        ("Printer", "Jam > Tray", 1, 33.3, None, None),
        ("Refund", None, 1, 33.3, 1, None),
        ("Other topics", None, 1, 33.3, 1, None),
    ]
    header, _, row, _ = book["Documents"]
    assert list(header) == csv_rows(result)[0]
    assert (row[0], row[2], row[4].day, row[6], row[8]) == ("008", -4, 5, "Refund", 0.8)


@pytest.mark.parametrize("text", HOSTILE)
def test_a_formula_stays_text(text):
    result = result_of([{text: text}], label=text)
    header, row = csv_rows(result)
    assert header[0] == row[0] == row[1] == (f"'{text}" if text.strip()[0] in "=+-@" else text)
    header, row = sheets(result)["Documents"]
    assert header[0] == row[0] == row[1] == text


def test_a_workbook_loses_no_text_or_digits():
    text = "long text " * 8000
    row = {"text": text, "big": 12345678901234567890, "inf": float("inf"), "odd": "a\ud800"}
    header, row = sheets(result_of([row]))["Documents"]
    assert header[:3] == ("text", "text (part 2)", "text (part 3)")
    assert ("".join(row[:3]), *row[3:6]) == (text, "12345678901234567890", "inf", "a\ufffd")


def test_plain_strings_get_a_text_column():
    rows = csv_rows(lingo.cluster(["cat food", "cat toys"]))
    assert [row[0] for row in rows] == ["text", "cat food", "cat toys"]


def test_a_label_of_several_phrases_stays_one_cell_and_one_line():
    label = "Election, Labour, Tories"
    result = result_of([{"title": "Polls open"}], label)
    assert csv_rows(result)[1][1] == sheets(result)["Documents"][1][1] == label
    assert f"{label} (1)" in render(result, "tree", HOST).decode().splitlines()


@pytest.mark.parametrize("name", HOST.parts("writers"))
def test_each_writer_passes_the_check_for_writers(name):
    check_writer(name)


def tree(result, format="tree"):
    return render(result, format, HOST).decode().splitlines()


def test_a_theme_shows_as_such(themed):
    assert tree(themed)[2] == "Printer, Scanner (11)  theme"
    assert tree(themed)[6:9] == ["├─ Printer (4)", "├─ Scanner (3)", "├─ Shredder (2)"]
    assert tree(themed)[9] == "└─ 2 documents in none of its topics"
    assert "  Printer, Scanner (11)  theme\n  ├─ Printer (4)" in repr(themed)
    assert [cluster["is_theme"] for cluster in themed.to_dict()["clusters"]] == [True, False]
    rows = csv_rows(themed)
    assert [rows[n][1:] for n in (0, 1, 10, 12, 15)] == [
        ["cluster", "subcluster", "score", "is_theme"],
        ["Printer, Scanner", "Printer", "0.9", "TRUE"],
        ["Printer, Scanner", "", "0.9", "TRUE"],
        ["Refund", "", "0.9", "FALSE"],
        ["Other topics", "", "", "FALSE"],
    ]
    assert [row[-1] for row in sheets(themed)["Summary"][:3]] == ["is_theme", True, False]
    assert themed.to_frame()["is_theme"].tolist() == [True] * 11 + [False] * 4
    assert [line[6:] for line in tree(themed, "ris") if line.startswith("KW")][:3] == [
        "Lingo: Printer / Scanner",
        "Lingo: Printer",
        "Lingo theme: Printer / Scanner",
    ]


def test_large_clusters_come_first_and_a_long_tail_is_one_line(long_tailed):
    lines = tree(long_tailed)
    assert (lines[2], lines[6]) == ("Printer, Inaax (66)  theme", "├─ Printer (6)")
    for tail in "└─ … 23 smaller topics (46 documents)", "… 41 smaller topics (82 documents)":
        assert tail in lines
        assert tail in repr(long_tailed)
    whole = tree(long_tailed.by("via"), "full-tree")
    assert sum(line.endswith("x (2)") for line in whole) == 90
    assert not any("…" in line for line in whole)


def test_a_short_tail_is_not_folded(long_tailed):
    few = replace(long_tailed, clusters=long_tailed.clusters[:24])
    assert tree(few) == tree(few, "full-tree")


def test_a_fold_hides_no_new_topic_and_no_large_one_that_has_gone(long_tailed):
    *old, new = long_tailed.clusters[:60]
    clusters = [replace(cluster, saved={cluster.label: 0.001}) for cluster in old]
    clusters += [Cluster("Gone", [], 0, [], saved={"Gone": 0.3}), replace(new, is_new=True)]
    lines = tree(replace(long_tailed, clusters=clusters))
    assert lines[2] == "Gone (0)  0.0%, was 30.0%"
    assert f"{new.label} (2)  1.1%, new" in lines


def test_the_tree_says_that_nothing_was_found(themed):
    assert tree(replace(themed, clusters=[]))[0] == "15 documents: no topics were found"
