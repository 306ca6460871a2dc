import io
import sys
import tracemalloc
from itertools import islice
from types import SimpleNamespace

import pytest

import lingo
from lingo.errors import InputError, LimitError, LingoWarning, PluginError
from lingo.host.manager import Host
from lingo.io import input as input_module
from lingo.io.parts import Input, Reader
from lingo.io.reading import read_bytes, stream

HOST, PROFILE = Host(), lingo.load_profile()
STREAMED = {
    "a.csv": ("id,text\n", '{},"żółta łódź,\nnumer {}"\n'),
    "a.jsonl": ("", '{{"id": {}, "text": "żółta łódź numer {}"}}\n'),
    "a.txt": ("", "{} żółta łódź numer {}\n"),
}


def content(name, count):
    header, row = STREAMED[name]
    return header + "".join(row.format(n, n) for n in range(count))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", STREAMED)
def test_streaming_gives_what_reading_gives(tmp_path, monkeypatch, name, encoding):
    path = tmp_path / name
    path.write_bytes(content(name, 2000).replace("\n", "\r\n").encode(encoding))
    whole = list(lingo.read(path))
    monkeypatch.setattr(input_module, "BLOCK", 777)
    notes = []
    assert list(stream([path], HOST, PROFILE, note=notes.append)) == whole
    assert len(whole) == 2000
    assert "text: text" in notes[0]


@pytest.mark.parametrize("name", STREAMED)
def test_streaming_takes_constant_memory(tmp_path, monkeypatch, name):
    monkeypatch.setattr(input_module, "BLOCK", 4096)

    def peak(count):
        (tmp_path / name).write_text(content(name, count), encoding="utf-8")
        tracemalloc.start()
        try:
            assert sum(1 for _ in stream([tmp_path / name], HOST, PROFILE)) == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)  # imports the reader
    assert peak(2000) * 1.3 > peak(20_000)


def endless(monkeypatch, pattern):
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            buffer[: len(pattern)] = pattern[: len(buffer)]
            return min(len(buffer), len(pattern))

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BufferedReader(Endless())))


def test_a_stream_may_be_endless_but_a_line_may_not(monkeypatch):
    profile = lingo.load_profile("default", {"input.max_megabytes": 1})
    endless(monkeypatch, b"more words " * 372 + b"end\n")
    assert len(list(islice(stream(["-"], HOST, profile), 1000))) == 1000
    endless(monkeypatch, b"more words " * 372)
    with pytest.raises(LimitError):
        next(stream(["-"], HOST, profile))


def test_several_files_are_joined_in_order(tmp_path):
    (tmp_path / "a.csv").write_text("Subject,Who\npaper jam,Ann\n")
    (tmp_path / "b.txt").write_text("late refund\n")
    documents = lingo.read(tmp_path / "a.csv", tmp_path / "b.txt")
    assert [(d.title, d.text) for d in documents] == [("paper jam", ""), ("", "late refund")]
    assert documents.columns == ["Subject", "Who", "text"]


def test_an_upload_is_never_a_path(tmp_path):
    (tmp_path / "a.txt").write_text("on the disk")
    assert read_bytes(b"uploaded", str(tmp_path / "a.txt"), HOST, PROFILE)[0].text == "uploaded"


@pytest.mark.parametrize(("files", "message"), [([], "at least one"), ([["a"]], "not list")])
def test_wrong_arguments(files, message):
    with pytest.raises(InputError, match=message):
        lingo.read(*files)


def test_a_plugin_adds_a_format_and_is_named_when_it_fails(tmp_path):
    class Plugin:
        @lingo.hookimpl
        def lingo_readers(self):
            return {"pairs": Reader(self.read, (".pairs",))}

        def read(self, file):
            for line in file.lines():
                title, text = line.split("=")
                yield {"title": title, "text": text}

    path = tmp_path / "a.pairs"
    path.write_text("Jam=paper is stuck\n")
    assert lingo.read(path, plugins=[Plugin()])[0].text == "paper is stuck"
    path.write_text("no sign\n")
    with pytest.raises(PluginError, match=r"Reader 'pairs' failed on .*a\.pairs"):
        lingo.read(path, plugins=[Plugin()])


@pytest.mark.parametrize(
    "reader", [Reader(list, (".bad",), recognizes=lambda file: 1 / 0), lambda file: []]
)
def test_a_faulty_reader_does_not_stop_the_others(tmp_path, reader):
    class Plugin:
        @lingo.hookimpl
        def lingo_readers(self):
            return {"bad": reader}

    (tmp_path / "a.txt").write_text("violin\ntulip\n")
    with pytest.warns(LingoWarning, match="'bad'"):
        assert len(lingo.read(tmp_path / "a.txt", plugins=[Plugin()])) == 2


def test_a_stream_in_a_code_page_may_be_endless(monkeypatch):
    monkeypatch.setattr(input_module, "BLOCK", 4096)
    endless(monkeypatch, "Proszę o zmianę hasła, już wygasło\n".encode("cp1250") * 100)
    assert next(stream(["-"], HOST, PROFILE)).text == "Proszę o zmianę hasła, już wygasło"


def test_bytes_are_whole_after_a_look_at_the_head(monkeypatch):
    monkeypatch.setattr(input_module, "BLOCK", 64)
    data = "Proszę o zmianę hasła\n".encode("cp1250") * 50
    file = input_module.Input(io.BytesIO(data), "a", PROFILE.input)
    assert file.head.startswith("Proszę")
    assert file.data() == data


def test_the_head_is_the_beginning_also_while_a_file_is_read():
    file = Input(io.BytesIO(b"first\n" + b"more\n" * 600_000), "a.txt", lingo.Profile().input)
    lines = file.lines()
    assert next(lines) == file.head[:6] == "first\n"
    assert sum(1 for _ in lines) == 600_000
