import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import lingo

LINGO = [sys.executable, "-m", "lingo"]
FILES = {
    "base.yaml": "dictionary: {stop_words: [{file: words.txt}]}",
    "p.yaml": "extends: base.yaml\nlanguages: {en: {lemmas: en.txt}, de: {lemmas: de.txt}}",
    "words.txt": "late",
    "en.txt": "mice mouse",
    "de.txt": "ging gehen",
}


@pytest.mark.parametrize("option", ["--output", "--save"])
@pytest.mark.parametrize("name", ["in.csv", *FILES])
def test_no_file_of_a_run_is_overwritten(run, saved, option, name):
    for file, content in FILES.items():
        Path(file).write_text(content)
    before = Path(name).read_bytes()
    done = run("cluster", "in.csv", "--profile", "p.yaml", "-f", "csv", option, name)
    assert (done.exit_code, Path(name).read_bytes()) == (2, before)
    assert "is an input" in done.stderr


@pytest.mark.parametrize("name", ["t.json", "in.csv", "notes/one.txt"])
def test_assign_spares_its_topics_and_inputs(run, saved, name):
    Path("notes").mkdir()
    Path("notes/one.txt").write_text("printer on fire")
    before = Path(name).read_bytes()
    done = run("assign", saved, "in.csv", "notes", "-f", "csv", "-o", name)
    assert (done.exit_code, Path(name).read_bytes()) == (2, before)
    assert not list(Path().rglob(".lingo-*"))


def test_one_command_may_replace_what_another_read(run, saved):
    assert run("assign", saved, "in.csv", "-o", "out.csv").exit_code == 0
    assert run("cluster", "out.csv", "--save", saved).exit_code == 0
    assert run("assign", saved, "in.csv", "-o", "out.csv").exit_code == 0


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_no_draft(saved, name):
    def prepare():
        signal.signal(signal.Signals[name], signal.SIG_DFL)  # the tests may run under nohup

    command = [*LINGO, "assign", saved, "-o", "out.csv"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, preexec_fn=prepare) as process:
        while not list(Path().glob(".lingo-*")) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.Signals[name])
        assert process.wait() == 128 + signal.Signals[name]
    assert sorted(path.name for path in Path().iterdir()) == ["in.csv", "t.json"]


def test_a_name_may_start_with_a_tilde(run, saved):
    Path("~old.yaml").write_text("dictionary: {stop_words: [{file: ~words.txt}]}")
    Path("~words.txt").write_text("refund")
    done = run("cluster", "in.csv", "--profile", "~old.yaml", "--save", "~t.json")
    assert done.exit_code == 0
    assert lingo.Topics.load("~t.json").labels == ["Printer"]


def test_a_narrow_code_page_stops_no_output(run):
    def output(*arguments):
        narrow = {**os.environ, "PYTHONIOENCODING": "cp1252"}
        return subprocess.check_output([*LINGO, *arguments], env=narrow)

    assert b"Token" in output("analyze", "żółć")
    Path("pl.yaml").write_text("dictionary: {stop_words: [żółć]}", encoding="utf-8")
    Path("shown.yaml").write_bytes(output("profile", "show", "pl.yaml"))
    assert lingo.load_profile("shown.yaml") == lingo.load_profile("pl.yaml")
