import csv
import json
import zipfile

import pytest
from click.testing import CliRunner

from lingo.cli import main

TICKETS = """id,title,text
7,=Toner cartridge,The toner cartridge leaks
8,Toner cartridges,We have none
9,Credit card & <3,It has expired
"""


@pytest.fixture
def phrases(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text(TICKETS)
    return lambda *more: CliRunner().invoke(main, ["phrases", "in.csv", "-l", "en", *more])


def test_the_collections_phrases(phrases):
    assert "Toner cartridge (3 in 2 documents)" in phrases().stdout
    [best] = json.loads(phrases("-n", "1", "-f", "json").stdout)["phrases"]
    assert best == {"text": "Toner cartridge", "score": 2, "count": 3, "documents": [0, 1]}


def test_each_documents_phrases(phrases):
    last = json.loads(phrases("--each", "-f", "json").stdout)["documents"][2]
    assert last["id"] == "9"
    assert last["phrases"][0]["spans"] == [{"field": "title", "start": 0, "end": 11}]
    assert "   Credit card (1)\n" in phrases("--each").stdout


def test_text_stays_text_in_every_file(phrases, tmp_path):
    for name in "out.csv", "out.html", "out.xlsx":
        assert phrases("--each", "-n", "1", "-o", name).exit_code == 0
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["0", "7", "'=Toner cartridge", "Toner cartridge", "1.0", "2"]
    assert "Credit card &amp; &lt;3" in (tmp_path / "out.html").read_text()
    with zipfile.ZipFile(tmp_path / "out.xlsx") as book:
        assert b"=Toner cartridge" in book.read("xl/sharedStrings.xml")


@pytest.mark.parametrize(("name", "cause"), [("in.csv", "is an input"), ("a.b", "name a format")])
def test_a_wrong_output_is_refused(phrases, tmp_path, name, cause):
    assert cause in phrases("-o", name).stderr
    assert (tmp_path / "in.csv").read_text() == TICKETS
