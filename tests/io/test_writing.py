import os

import pytest

import lingo
from lingo.errors import OutputError
from lingo.files import output_file
from lingo.io.writing import write


def test_the_suffix_names_the_format(tmp_path):
    result = lingo.cluster([{"id": 1, "text": "cat food"}])
    write(result, tmp_path / "a.CSV")
    assert (tmp_path / "a.CSV").read_bytes().startswith(b"\xef\xbb\xbfid,")
    with pytest.raises(OutputError, match="name a format"):
        write(result, tmp_path / "a.pdf")
    with pytest.raises(OutputError, match="folder does not exist"):
        write(result, tmp_path / "absent" / "a.csv")


def test_an_input_is_never_overwritten(tmp_path):
    source = tmp_path / "a.csv"
    source.write_text("text\ncat food\n")
    os.link(source, tmp_path / "alias.csv")
    result = lingo.cluster(lingo.read(source))
    for name in ("a.csv", "alias.csv"):
        with pytest.raises(OutputError, match="is an input"):
            write(result, tmp_path / name)
    assert source.read_text() == "text\ncat food\n"


def test_a_file_is_written_whole_or_not_at_all(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("old")
    path.chmod(0o600)
    mode = path.stat().st_mode
    with pytest.raises(KeyboardInterrupt), output_file(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])
    with output_file(path) as stream:
        stream.write(b"new")
    assert (path.read_text(), path.stat().st_mode) == ("new", mode)
