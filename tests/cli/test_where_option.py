import csv
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest

import lingo

TEXTS = ["printer jam", "refund late", "printer toner", "refund denied", "printer smoke", "violin"]
ROWS = [(text, stars) for text in TEXTS for stars in (5, 1)]
LOW = [1, 3, 5, 7, 9, 11]
WHERE = "in.csv", "--where", "stars < 3"


@pytest.fixture(autouse=True)
def table(run, saved):
    Path("in.csv").write_text("text,stars\n" + "".join(f"{t},{s}\n" for t, s in ROWS))


def test_json_has_the_positions_of_the_file_and_is_restored_from_it(run):
    done = run("cluster", *WHERE, "--by", "stars", "-f", "json")
    assert "Kept 6 of 12 records, where stars < 3." in done.stderr
    data = json.loads(done.stdout)
    found = {cluster["label"]: sorted(cluster["documents"]) for cluster in data["clusters"]}
    assert (found, data["other"]) == ({"Printer": [1, 5, 9], "Refund": [3, 7]}, [11])
    restored = lingo.Result.from_dict(data, lingo.read("in.csv"))
    assert [restored.documents[at].text for at in restored.other] == ["violin"]
    assert restored.to_dict() == data
    assert lingo.Result.from_dict(data, restored.documents).to_dict() == data
    with pytest.raises(lingo.LingoError, match="not the documents"):
        lingo.Result.from_dict(data, lingo.read("in.csv")[:9])


@pytest.mark.parametrize("command", [["cluster"], ["assign", "t.json"]])
def test_rows_have_their_numbers(run, command):
    numbers = [position + 1 for position in LOW]
    rows = csv.DictReader(io.StringIO(run(*command, *WHERE, "-f", "csv").stdout))
    assert [int(row["record_number"]) for row in rows] == numbers
    lines = run(*command, *WHERE, "-f", "jsonl").stdout.splitlines()
    assert [json.loads(line)["record_number"] for line in lines] == numbers
    run(*command, *WHERE, "-o", "out.xlsx")
    *_, last = openpyxl.load_workbook("out.xlsx")["Documents"].columns
    assert [cell.value for cell in last] == ["record_number", *numbers]
    assert "record_number" not in run(*command, "in.csv", "-f", "csv").stdout


def test_the_report_knows_the_filter(run):
    page = run("cluster", *WHERE, "-f", "html").stdout
    assert json.loads(re.search(r'"kept": ?(\[.*?\])', page)[1]) == LOW


def test_duplicates_and_ids_go_by_the_file(run):
    lines = ["a,violin,10.1000/a,5", "b,printer jam,10.1000/b,1", "b,refund late,10.1000/c,1"]
    Path("in.csv").write_text("\n".join(["id,title,doi,stars", *lines, lines[1]]))
    data = json.loads(run("cluster", *WHERE, "--set", "fields.id=id", "-f", "json").stdout)
    assert (data["duplicates"], data["ids"]) == ([[1, 3]], [None, "b", "b", "b"])
    whole = lingo.read("in.csv", settings={"fields.id": "id"})
    assert lingo.Result.from_dict(data, whole).duplicates == [[0, 2]]
    assert "record 2" in run("cluster", *WHERE, "-f", "csv").stdout


@pytest.fixture
def doubted(run):
    """The last of 42 records is labelled wrongly."""
    rows = [f"{w} {w[0]}{n}x,{w},1" for w in ("printer", "refund") for n in range(20)]
    lines = ["text,kind,stars", "violin,,5", *rows, "printer again,refund,1"]
    Path("in.csv").write_text("\n".join(lines))
    return run("categorize", *WHERE, "--text", "text", "--labels", "kind", "-f", "json")


def test_doubts_go_by_the_file(doubted):
    data = json.loads(doubted.stdout)
    assert [doubt["position"] for doubt in data["check"]["doubts"]] == [41]
    restored = lingo.Result.from_dict(data, lingo.read("in.csv"), text="text")
    assert restored.documents[restored.check.doubts[0].position].text == "printer again"


def test_the_note_on_doubts_goes_by_the_file(doubted):
    assert "record 42 (refund" in doubted.stderr


def test_phrases_and_analyze_go_by_the_file(run):
    phrases = json.loads(run("phrases", *WHERE, "-f", "json").stdout)["phrases"]
    assert phrases
    for phrase in phrases:
        assert all(
            at in LOW and phrase["text"].lower() in ROWS[at][0] for at in phrase["documents"]
        )
    each = json.loads(run("phrases", *WHERE, "--each", "-f", "json").stdout)["documents"]
    assert [document["position"] for document in each] == LOW
    assert "1. refund late" in run("analyze", *WHERE, "-d", "3").stdout
    assert run("analyze", *WHERE, "-d", "2").exit_code == 2
    assert "needs --document" in run("analyze", *WHERE).stderr
    assert "Kept 6" in run("profile", "check", "default", *WHERE).stderr


def test_fields_are_picked_from_the_whole_file(run):
    rows = [f"the printer number {n} jams on every page,,5" for n in range(30)]
    rows += [",my refund is late again and again,1"]
    Path("in.csv").write_text("\n".join(["first,second,stars", *rows]))
    assert run("cluster", *WHERE).stderr.split("\n")[0] in run("cluster", "in.csv").stderr


def test_the_date_order_serves_a_filter_alone(run):
    given = "text,day\nprinter jam,01/02/2024\nrefund late,02/01/2024\n"
    options = "cluster", "--where", "day = 2024-02", "-f", "csv"
    assert "--date-order" in run(*options, input=given).stderr
    printed = run(*options, "--date-order", "mdy", input=given).stdout
    assert "refund" in printed and "printer" not in printed
