import zipfile

import pytest

import lingo
from lingo.errors import InputError, LimitError
from lingo.io import zips

from ..plugins.readers.made import docx, paragraph, pdf, zipped
from ..plugins.readers.test_chats import SAID, android
from ..plugins.readers.test_transcripts import vtt

TWO = {"a.txt": "A jam", "b.txt": "Late"}


def test_a_zip_reads_as_its_folder(read, tmp_path):
    files = {
        "b.docx": docx(paragraph("Late")),
        "a/c.pdf": pdf(["Toner"]),
        "żółw.txt": b"A jam",
        "m.eml": b'From: "Author, B" <b@example.org>\n\nOffline',
        "data.json": b"\x00\x01\x02",
        ".hidden.txt": b"x",
    }
    (tmp_path / "all" / "a").mkdir(parents=True)
    for name, content in files.items():
        (tmp_path / "all" / name).write_bytes(content)
    packed = read("upload", zipped({**files, "__MACOSX/b.docx": "x", "a/": ""}))
    assert list(packed) == list(lingo.read(tmp_path / "all"))
    assert [d.id for d in packed] == ["b.docx", "m.eml", "żółw.txt", "a/c.pdf"]
    assert packed[1].fields["author"] == "Author, B"
    assert "passed over 1 file of other kinds (.json)" in packed.notes[0]


def test_conversations_are_read_among_documents(read):
    files = {
        "chat.txt": android(SAID),
        "m.vtt": vtt("Hello."),
        "notes.txt": "One\nTwo",
        "p.jpg": "",
    }
    assert [d.text for d in read("a.zip", zipped(files))] == [*SAID, "Hello.", "One\nTwo"]


def test_a_zip_of_one_file_is_that_file(read):
    assert len(read("a.zip", zipped({"in/rows.csv": "id,text\n1,A jam\n2,Too late\n"}))) == 2


def test_tables_are_named_and_their_readme_is_not_clustered(read):
    with pytest.raises(InputError, match=r"files of records \(a.csv, b.csv\), unpack them"):
        read("a.zip", zipped({"a.csv": "", "b.csv": ""}))
    with pytest.raises(InputError, match=r"files of records \(a.csv\)") as refusal:
        read("a.zip", zipped({"a.csv": "text\nA jam", "README.txt": "About the data"}))
    assert ".doc" not in str(refusal.value)
    assert len(read("a.zip", zipped({"README.txt": "Toner", "a.csv": "", **TWO}))) == 3


def test_a_broken_file_costs_no_other(read):
    message = '{"ok": true, "messages": [{"type": "message", "ts": "1716200000.1", "text": "x"}]}'
    broken = {"bad.zip": "junk", "c.txt": "é".encode() * 50 + b"\xff", "m.json": message + "\n{"}
    documents = read("a.zip", zipped(TWO | broken))
    assert [d.id for d in documents] == list(TWO)
    for name, note in zip(broken, documents.notes, strict=False):
        assert f"{name}: not read: " in note


def test_assign_goes_on_after_a_scan(run, tmp_path):
    (tmp_path / "a.txt").write_text("\n".join(SAID))
    (tmp_path / "scan.pdf").write_bytes(pdf([]))
    run("cluster", "a.txt", "--save", "topics.json")
    done = run("assign", "topics.json", "scan.pdf", "a.txt")
    assert SAID[3] in done.stdout and "Not read: scan.pdf" in done.stderr


def test_zips_nest_up_to_a_limit(read):
    three = zipped({"b.zip": zipped({"c.zip": zipped(TWO)})})
    assert read("a.zip", three)[0].id == "b.zip/c.zip/a.txt"
    with pytest.raises(LimitError, match="nested more than 3 deep"):
        read("a.zip", zipped({"a.zip": three}))


@pytest.mark.parametrize(
    "files",
    [
        {"a.txt": "x" * 1_100_000},
        {"a.txt": "x", "b.bin": "x" * 1_100_000},
        {f"{n}.zip": zipped({"a.txt": "x" * 600_000}) for n in range(2)},
        {f"{n}.docx": docx(" " * 600_000) for n in range(2)},
    ],
)
def test_all_that_a_zip_unpacks_to_counts(read, files):
    with pytest.raises(LimitError, match="more than 1 MB once unpacked"):
        read("a.zip", zipped(files), input__max_megabytes=1)


def test_on_disk_only_the_text_counts(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.docx").write_bytes(docx(paragraph("A jam") + " " * 600_000))
    assert len(lingo.read(tmp_path, settings={"input.max_megabytes": 1})) == 2


def test_the_files_of_a_zip_are_counted(read, monkeypatch):
    monkeypatch.setattr(zips, "MAX_FILES", 3)
    for files in {f"{n}.txt": "" for n in range(4)}, {"a.zip": zipped(TWO), "b.zip": zipped(TWO)}:
        with pytest.raises(LimitError, match="more than 3 files"):
            read("a.zip", zipped(files))


def test_no_path_leaves_a_zip(read):
    for path in "../a.txt", "in\\..\\..\\a.txt":
        with pytest.raises(InputError, match="leads out of the zip"):
            read("a.zip", zipped({path: "x", **TWO}))
    link = zipfile.ZipInfo("link.txt")
    link.external_attr = 0o120777 << 16
    documents = read("a.zip", zipped({"/top/c.txt": "Toner", link: "a.txt", **TWO}))
    assert [d.id for d in documents] == ["a.txt", "b.txt", "top/c.txt"]


def test_a_zip_that_cannot_be_unpacked_says_why(read):
    locked = bytearray(zipped(TWO))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    for data, reason in [
        (bytes(locked), "needs a password"),
        (zipped(TWO, zipfile.ZIP_BZIP2), "another method"),
        (zipped(TWO)[:60], "zip that is damaged"),
        (zipped(TWO, zipfile.ZIP_STORED).replace(b"Late", b"Gate"), "zip that is damaged"),
    ]:
        with pytest.raises(InputError, match=reason):
            read("a.zip", data)


def test_names_in_undeclared_utf8_are_spelt_right(read):
    data = zipped({"xxxxxxx.txt": "A jam", "b.txt": "Late"}).replace(b"x" * 7, "żółw".encode())
    assert read("a.zip", data)[1].id == "żółw.txt"


@pytest.mark.parametrize("path", ["word/documentation.txt", "XL/c.txt"])
def test_a_folders_name_makes_no_office_file(read, path):
    assert len(read("a.zip", zipped({path: "Toner", **TWO}))) == 3


def test_slides_are_no_folder(read):
    with pytest.raises(InputError, match="Save it as PDF"):
        read("a.pptx", zipped({"[Content_Types].xml": "<a/>", "ppt/presentation.xml": "<a/>"}))
