import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import lingo

EXAMPLE = Path(__file__).parents[2] / "examples" / "search-en.json"
COMMAND = [sys.executable, "-m", "lingo", "cluster"]
TABLE = "Id,Subject,Notes\n1,cat food,red one\n2,cat toys,red two\n3,dog leash,x\n4,dog bowl,y\n"


def test_json_is_the_result_and_notes_go_to_standard_error(run):
    done = run("cluster", EXAMPLE, "--query", "jaguar", "--format", "json")
    assert json.loads(done.stdout) == lingo.cluster(lingo.read(EXAMPLE), query="jaguar").to_dict()
    assert "(title: title, text: text, url: url)" in done.stderr


def test_standard_input_and_field_options(run):
    done = run("cluster", "--title", "", "--text", "subject", input=TABLE)
    assert "standard input: 4 records (text: Subject, id: Id)" in done.stderr
    assert "Cat (2)" in done.stdout


def test_saved_topics_serve_assign(run):
    assert run("cluster", "--save", "topics.json", input=TABLE).exit_code == 0
    assert ",Dog," in run("assign", "topics.json", input=TABLE).stdout


def test_only_a_file_starts_with_a_byte_order_mark(run):
    piped = run("cluster", "-f", "csv", input=TABLE).stdout_bytes
    assert piped.startswith(b"Id,Subject,Notes,cluster,subcluster,score")
    assert run("cluster", "-o", "out.csv", input=TABLE).stdout == ""
    assert Path("out.csv").read_bytes() == b"\xef\xbb\xbf" + piped


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.csv"], "absent.csv: No such file"),
        (["a.csv", "-o", "./a.csv"], "is an input"),
        (["a.csv", "--save", "a.csv"], "is an input"),
        (["notes", "-o", "notes/one.txt"], "is an input"),
        (["a.csv", "-o", "b.json", "--save", "b.json"], "name the same file"),
        (["a.csv", "-o", "notes", "-f", "csv"], "is a folder"),
        (["a.csv", "-f", "xslx"], "Did you mean 'xlsx'"),
        (["a.csv", "--input-format", "cvs"], "Did you mean 'csv'"),
        (["a.csv", "--text", "note"], "Did you mean 'Notes'"),
        (["a.csv", "--set", "input.encoding=zlib"], "not an encoding"),
    ],
)
def test_a_mistake_is_a_line_and_status_2(run, arguments, message):
    Path("a.csv").write_text(TABLE)
    Path("notes").mkdir()
    Path("notes/one.txt").write_text("cat food")
    done = run("cluster", *arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr.splitlines()[-1]
    assert Path("a.csv").read_text() == TABLE


def test_a_file_on_standard_input_is_an_input_too(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text(TABLE)
    with path.open() as source:
        done = subprocess.run([*COMMAND, "-o", path], stdin=source, capture_output=True)
    assert (done.returncode, path.read_text()) == (2, TABLE)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_controls_in_a_table_do_not_reach_a_terminal():
    screen, terminal = os.openpty()
    table = TABLE.replace("red one", "red \x1b[2J\x07one").encode()
    subprocess.run([*COMMAND, "-f", "csv"], input=table, stdout=terminal, check=True)
    os.close(terminal)
    shown = os.read(screen, 9999)
    os.close(screen)
    assert b"red  [2J one" in shown


def test_a_json_file_loads_no_other_parser():
    script = "import sys, lingo.cli; lingo.cli.main(standalone_mode=False); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script, "cluster", EXAMPLE])
    modules = set(output.splitlines()[-1].decode().split())
    assert "lingo_plugins.readers.json" in modules
    heavy = "xlrd bibtexparser defusedxml markdown_it xlsxwriter lingo.io.service scipy.special"
    assert not modules & {*heavy.split(), "urllib.request", "lingo_plugins.readers.csv"}


def test_with_no_clusters_the_result_is_still_written(run):
    done = run("cluster", "--save", "t.json", "-o", "n.csv", input="violin\ntulip\n")
    assert (done.exit_code, Path("t.json").exists()) == (0, False)
    assert "t.json was not written" in done.stderr
    assert "tulip" in Path("n.csv").read_text()


def test_the_field_of_links_can_be_named(run):
    assert "url: Notes" in run("cluster", "--url", "notes", input=TABLE).stderr
