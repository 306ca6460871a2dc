import csv
import io
import json
from pathlib import Path

import pytest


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


@pytest.mark.parametrize("name", ["o.tsv", "o.csv.gz", "o.jsonl.gz", "o.XLSX", "o.parquet"])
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
