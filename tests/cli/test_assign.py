import csv
import io
import json
import zipfile
from pathlib import Path

import pytest

import lingo


def test_each_record_comes_back_with_its_topic(run, saved):
    Path("new.csv").write_text("id;subject\n1;=printer on fire\n2;violin lessons today\n")
    rows = list(csv.reader(io.StringIO(run("assign", saved, "new.csv").stdout)))
    assert [row[:3] for row in rows] == [
        ["id", "subject", "cluster"],
        ["1", "'=printer on fire", "Printer"],
        ["2", "violin lessons today", "Other topics"],
    ]
    lines = run("assign", saved, "new.csv", "-f", "jsonl").stdout.splitlines()
    assert [json.loads(line)["cluster"] for line in lines] == ["Printer", None]
    assert run("assign", "new.csv", "new.csv").exit_code == 2


@pytest.mark.parametrize("name", ["o.tsv", "o.csv.gz", "o.jsonl.gz", "o.parquet"])
def test_a_suffix_of_another_format_is_refused(run, saved, name):
    done = run("assign", saved, "in.csv", "-o", name)
    assert (done.exit_code, Path(name).exists()) == (2, False)
    assert ".csv or .jsonl" in done.stderr


@pytest.mark.parametrize(("name", "start"), [("o.CSV", "text,"), ("o", "text,"), ("o.ndjson", "{")])
def test_the_suffix_names_the_format(run, saved, name, start):
    run("assign", saved, "in.csv", "-o", name)
    assert Path(name).read_text("utf-8-sig").startswith(start)


def test_half_a_surrogate_pair_is_written_as_it_came(run, saved):
    Path("s.jsonl").write_text('{"text":"printer \\ud83d"}\n')
    line = json.loads(run("assign", saved, "s.jsonl", "-f", "jsonl").stdout)
    assert (line["cluster"], line["record"]) == ("Printer", {"text": "printer \ud83d"})


def test_text_option_overrules_the_field_that_topics_were_made_from(run, saved):
    run("cluster", "in.csv", "--text", "text", "--save", saved)
    for table in "text,note\nrefund late,printer jam\n", "id,note\n1,printer jam\n":
        assert ",Printer," in run("assign", saved, "--text", "note", input=table).stdout


APRIL = "text,channel\nprinter on fire,mail\nparcel lost,chat\nparcel is wet,chat\nviolin,mail\n"


@pytest.fixture
def april():
    Path("april.csv").write_text(APRIL)
    return "april.csv"


def test_shares_now_stand_beside_the_saved_ones(run, saved, april):
    then = lingo.Topics.load(saved).shares
    tree = run("assign", saved, april, "-f", "tree", "--discover").stdout
    assert f"Printer (1)  25.0%, was {then['Printer']:.1%}" in tree
    assert f"Refund (0)  0.0%, was {then['Refund']:.1%}" in tree
    assert "Parcel (2)  50.0%, new" in tree
    clusters = json.loads(run("assign", saved, april, "-f", "json").stdout)["clusters"]
    assert {cluster["label"]: cluster["saved_share"] for cluster in clusters} == then


@pytest.mark.parametrize("name", ["o.XLSX", "o.html", "o.json"])
def test_the_outputs_of_cluster_with_a_topic_that_has_gone(run, saved, april, name):
    assert run("assign", saved, april, "--by", "channel", "-o", name).exit_code == 0
    data = Path(name).read_bytes()
    if name.endswith("XLSX"):
        data = zipfile.ZipFile(io.BytesIO(data)).read("xl/sharedStrings.xml")
    assert all(part in data for part in (b"Refund", b"chat", b"saved"))


@pytest.mark.parametrize("format", ["csv", "jsonl"])
def test_a_breakdown_leaves_the_records_as_they_stream(run, saved, april, format):
    done = run("assign", saved, april, "-f", format, "--by", "channel")
    assert done.stdout == run("assign", saved, april, "-f", format).stdout
    assert "chat" in done.stderr


def test_discovered_topics_go_to_a_new_file(run, saved, april):
    before = Path(saved).read_bytes()
    first = run("assign", saved, april, "--discover", "--save", "next.json").stdout
    for table in first, run("assign", "next.json", april).stdout:
        found = [row["cluster"] for row in csv.DictReader(io.StringIO(table))]
        assert found == ["Printer", "Parcel", "Parcel", "Other topics"]
    assert "new file" in run("assign", saved, april, "--discover", "--save", f"./{saved}").stderr
    assert Path(saved).read_bytes() == before


def test_field_weights_hold_when_streaming(run):
    Path("old.csv").write_text(
        "text,notes\nprinter jam,1\nprinter ink,2\nrefund late,3\nrefund lost,4\n"
    )
    weights = "--set", "text.field_weights={notes: 4}", "--language", "en"
    run("cluster", "old.csv", "--text", "text", "--text", "notes", *weights, "--save", "w.json")
    table = run("assign", "w.json", input="text,notes\nrefund,printer\nprinter,refund\n").stdout
    assert [row["cluster"] for row in csv.DictReader(io.StringIO(table))] == ["Printer", "Refund"]
