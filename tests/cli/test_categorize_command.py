import csv
import io
from pathlib import Path

ROWS = "text;Team\nprinter jam;IT\nrefund late;Money\nprinter toner;\nrefund denied;\nviolin;\n"


def test_empty_cells_are_filled_and_the_categories_can_be_assigned(run):
    Path("in.csv").write_text(ROWS)
    done = run("categorize", "in.csv", "--labels", "team", "-f", "csv", "--save", "t.json")
    rows = [(row["Team"], row["cluster"]) for row in csv.DictReader(io.StringIO(done.stdout))]
    assert rows[1:] == [("Money", "Money"), ("", "IT"), ("", "Money"), ("", "Other topics")]
    assert "Cross-validated accuracy" in done.stderr
    assert ",IT," in run("assign", "t.json", input="the printer is on fire\n").stdout


def test_categories_come_from_a_file_that_is_never_overwritten(run):
    Path("in.csv").write_text(ROWS)
    Path("c.json").write_text('["Printer", "Refund"]')
    command = "categorize", "in.csv", "--categories", "c.json"
    assert "Other topics" not in run(*command, "--no-other").stdout
    assert run(*command, "-o", "c.json").exit_code == 2
    assert Path("c.json").read_text() == '["Printer", "Refund"]'
    assert "--categories, --labels" in run("categorize", "in.csv").stderr
