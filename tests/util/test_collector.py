import gc

import pytest

import lingo
from lingo.io.input import Input
from lingo.util.collector import collector_paused


def test_the_collector_runs_again_after_an_error():
    def failing():
        assert not gc.isenabled()
        raise KeyError

    with pytest.raises(KeyError):
        collector_paused()(failing)()
    assert gc.isenabled()


def test_a_call_leaves_the_collector_as_it_was():
    with collector_paused():
        lingo.cluster(["printer jam", "printer toner"])
        assert not gc.isenabled()
    lingo.cluster(["printer jam", "printer toner"])
    assert gc.isenabled()


def test_overlapping_calls_do_not_keep_it_off():
    first, second = collector_paused(), collector_paused()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert gc.isenabled()
    second.__exit__(None, None, None)
    assert gc.isenabled()


def test_a_call_that_found_it_paused_never_turns_it_off(monkeypatch):
    """Another thread may let it run again just after this one has looked."""
    monkeypatch.setattr(gc, "isenabled", lambda: False)
    with collector_paused():
        monkeypatch.undo()
    assert gc.isenabled()


def test_it_pauses_for_one_file_but_not_for_a_folder(tmp_path, monkeypatch):
    seen, pieces = [], Input._pieces

    def watched(file):
        seen.append(gc.isenabled())
        return pieces(file)

    monkeypatch.setattr(Input, "_pieces", watched)
    (tmp_path / "a.srt").write_text("1\n00:00:01,000 --> 00:00:02,000\nThe printer jams\n")
    lingo.read(tmp_path / "a.srt")
    lingo.read(tmp_path)
    assert seen == [False, True]
