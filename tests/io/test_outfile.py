import copy
import os
import pickle
from pathlib import Path

import pytest

import lingo
from lingo.errors import OutputError
from lingo.files import ledger, separate_run

TEXTS = ["printer jam", "printer toner", "refund late", "refund denied"]
TABLE = "\n".join(["text", *TEXTS])
DETOURS = {
    "as read": lambda documents: documents,
    "sliced": lambda documents: documents[:4],
    "listed": list,
    "copied": lambda documents: copy.deepcopy(list(documents)),
    "as records": lambda documents: [dict(document.fields) for document in documents],
}
WRITES = {
    "result": lambda result, path: lingo.write(result, path, "csv"),
    "topics": lambda result, path: result.topics().save(path),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text(TABLE)


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
@pytest.mark.parametrize(
    "detour", [*DETOURS.values(), lambda ds: [d.text for d in ds]], ids=[*DETOURS, "as strings"]
)
def test_an_input_is_spared_under_any_name(detour, write):
    os.link("in.csv", "hard.csv")
    Path("soft.csv").symlink_to("in.csv")
    result = lingo.cluster(detour(lingo.read("in.csv")), text="text")
    for name in "in.csv", "hard.csv", "soft.csv":
        with pytest.raises(OutputError, match="is an input"):
            write(result, name)
        assert Path(name).read_text() == TABLE


def test_an_input_is_spared_once_edited_or_renamed_but_not_once_deleted():
    result = lingo.cluster(lingo.read("in.csv"))
    Path("in.csv").rename("moved.csv")
    Path("in.csv").write_text(TABLE + "\nviolin")
    for name in "moved.csv", "in.csv":
        with pytest.raises(OutputError, match="is an input"):
            lingo.write(result, name)
    Path("in.csv").unlink()
    lingo.write(result, "in.csv")
    lingo.write(result, "in.csv")


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_a_result_from_another_process_spares_its_input(write):
    with separate_run():
        sent = pickle.dumps(lingo.cluster(lingo.read("in.csv")))
    with pytest.raises(OutputError, match="is an input"):
        write(pickle.loads(sent), "in.csv")


@pytest.mark.parametrize("detour", DETOURS.values(), ids=DETOURS)
def test_an_output_that_was_read_back_may_be_written_again_but_not_from_itself(detour):
    for _ in range(2):
        lingo.write(lingo.cluster(lingo.read("in.csv")), "out.csv")
        again = lingo.read("out.csv")
    with pytest.raises(OutputError, match="is an input"):
        lingo.write(lingo.cluster(detour(again)), "out.csv")


def test_only_topics_replace_topics_that_were_loaded(monkeypatch, tmp_path):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    result = lingo.cluster(TEXTS)
    result.topics().save("~/t.json")
    lingo.Topics.load("~/t.json").rename("Printer", "Hardware").save("t.json")
    with pytest.raises(OutputError, match="is an input"):
        lingo.write(result, "t.json")
    assert "Hardware" in lingo.Topics.load("t.json").labels


def test_the_ledger_forgets_files_that_are_gone_and_no_others(tmp_path, monkeypatch):
    monkeypatch.setattr(ledger, "FEWEST_SWEPT", 10)
    monkeypatch.setattr(ledger, "_ledger", ledger._Ledger(room=10))
    (kept := tmp_path / "kept.csv").write_text("text\ncat food\n")
    result = lingo.cluster([document.text for document in lingo.read(kept)])
    for number in range(40):
        lingo.write(result, file := tmp_path / f"{number}.csv")
        lingo.read(file)
        file.unlink()
    assert len(ledger._ledger.read) + len(ledger._ledger.results) < 20
    (link := tmp_path / "link.csv").hardlink_to(kept)
    for name in kept, link:
        with pytest.raises(lingo.LingoError, match="is an input"):
            lingo.write(result, name)
