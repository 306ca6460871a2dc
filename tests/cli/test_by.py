import csv
import io
import json

TABLE = "text,channel,day\n" + "refund late,=A1,01/02/2024\nprinter jam,chat,01/03/2024\n" * 12


def test_the_tree_ends_with_what_stands_out(run):
    printed = run("cluster", "--text", "text", "--by", "Channel", input=TABLE).stdout
    assert printed.endswith("(12 documents, 50% of all)\n   Printer jam  12 of 12  100%\n")


def test_several_fields_in_json(run):
    options = "--by", "channel", "--by", "day", "--date-order", "dmy", "--period", "month"
    found = json.loads(run("cluster", *options, "-f", "json", input=TABLE).stdout)["breakdowns"]
    assert [one["values"] for one in found] == [["=A1", "chat"], ["2024-02", "2024-03"]]


def test_csv_keeps_the_rows_and_the_table_has_a_format_of_its_own(run):
    done = run("cluster", "--by", "channel", "-f", "csv", input=TABLE)
    assert done.stdout == run("cluster", "-f", "csv", input=TABLE).stdout
    assert "By channel" in done.stderr
    done = run("cluster", "--by", "channel", "-f", "breakdown", input=TABLE)
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    marked = {(row["value"], row["documents"]) for row in rows if row["mark"] == "1"}
    assert marked == {("'=A1", "12"), ("chat", "12")}


def test_mistakes_name_their_cause(run):
    for options, message in [
        (["--by", "chanel"], "Did you mean 'channel'?"),
        (["--by", "day"], "--date-order"),
        (["--by", "channel", "--period", "week"], "a field of dates"),
        (["-f", "breakdown"], "needs --by"),
    ]:
        done = run("cluster", *options, input=TABLE)
        assert (done.exit_code, done.stdout) == (2, "")
        assert message in done.stderr


def test_a_month_without_records_still_gives_a_workbook(run, saved, tmp_path):
    (tmp_path / "none.csv").write_text("text,plan\n")
    assert run("assign", saved, "none.csv", "--by", "plan", "-o", "o.xlsx").exit_code == 0
    assert (tmp_path / "o.xlsx").exists()
