import csv
import html
import io
from dataclasses import replace
from itertools import count

import pytest

import lingo
from lingo.io.parts import Fields, Page, Reader, Source, Writer
from lingo.testing import check_reader, check_source, check_writer


def read_pairs(file):
    for line in file.lines():
        title, _, text = line.partition("=")
        yield {"title": title, "text": text}


def reuses_its_record(file):
    record = {}
    for pair in read_pairs(file):
        record.update(pair)
        yield record


def trusts_the_file(file):
    return ({"text": line.split("=")[1]} for line in file.lines())


SERIAL = count()
PAIRS = Reader(read_pairs, (".pairs",))


@pytest.fixture
def sample(tmp_path):
    (path := tmp_path / "notes.pairs").write_text("Jam = It eats paper\nRefund = No money yet\n")
    return path


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"read": lambda file: file.lines()}, "a mapping such as a dict, not str"),
        ({"read": lambda file: []}, "gives no text"),
        ({"read": trusts_the_file}, "Raise `file.error`"),
        ({"read": reuses_its_record}, "the same mapping"),
        ({"read": lambda file: [{"text": f"paper jam {next(SERIAL)}"}]}, "the second time"),
        ({"suffixes": (".pair",)}, "is taken for the format"),
        ({"recognizes": lambda file: True}, "claims tickets"),
        ({"recognizes": lambda file: file.head.split("=")[1]}, "IndexError"),
        ({"recognizes": lambda file: "=" in file.text()}, "only `read` may"),
        ({"read": lambda file: file.text() and read_pairs(file)}, "only once"),
        ({"fields": Fields(title="name", text="body")}, r"name \['name', 'body'\]"),
        ({"whole_file": True}, "one record"),
    ],
)
def test_a_faulty_reader_fails(offering, sample, fault, cause):
    check_reader("mine", sample, plugins=offering("readers", PAIRS))
    with pytest.raises(AssertionError, match=cause):
        check_reader("mine", sample, plugins=offering("readers", replace(PAIRS, **fault)))


@pytest.mark.parametrize("suffixes", [".pairs", ["PAIRS"]])
def test_suffixes_may_be_written_loosely(offering, sample, suffixes):
    reader = Reader(read_pairs, suffixes)
    assert reader.suffixes == Writer(print, suffixes).suffixes == (".pairs",)
    assert lingo.read(sample, plugins=offering("readers", reader))[0].title == "Jam"


SHELF = [{"id": n, "title": f"bread number {n}"} for n in range(9)]


def paging(step=lambda size: size, shelf=SHELF):
    def search(service, query, limit):
        size = service.page_size(50)
        for start in range(0, len(shelf), step(size)):
            yield Page(shelf[start : start + size])

    return search


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (Source(lambda service, query, limit: [SHELF]), "yields Page"),
        (Source(lambda service, query, limit: [Page(["bread"])]), "a mapping such as a dict"),
        (Source(lambda service, query, limit: []), "gives no text"),
        (Source(paging(lambda size: size + 1)), "Pages of 2"),
        (Source(paging(shelf=SHELF[:2] * 2)), "twice"),
        (Source(paging(shelf=[r | {"id": 1} for r in SHELF]), fields=Fields(id="id")), "same id"),
        (Source(lambda service, query, limit: [Page(SHELF[-limit:])]), "A limit of 1"),
        (Source(lambda s, query, limit: query.encode("ascii") and [Page(SHELF)]), "on the query"),
    ],
)
def test_a_faulty_source_fails(offering, faulty, cause):
    check_source("mine", "bread", plugins=offering("sources", Source(paging())))
    with pytest.raises(AssertionError, match=cause):
        check_source("mine", "bread", plugins=offering("sources", faulty))


def titles(spell, encoding="utf-8", errors="replace"):
    def write(result, stream):
        for document in result.documents:
            stream.write(spell(document.title or document.text).encode(encoding, errors))

    return write


def row(text):
    csv.writer(line := io.StringIO(), escapechar="\\").writerow([text])
    return line.getvalue()


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (Writer(lambda result, stream: stream.write("text")), "bytes-like"),
        (Writer(lambda result, stream: None), "wrote nothing"),
        (Writer(lambda r, stream: stream.write(r.clusters[0].label.encode())), "no documents"),
        (Writer(lambda r, stream: (stream.write(b"x"), r.clusters.reverse())), "was changed"),
        (Writer(lambda result, stream: stream.close()), "closed"),
        (Writer(titles(str, "cp1250")), "Write UTF-8"),
        (Writer(titles(str, errors="strict")), "half an emoji"),
        (Writer(titles(str), media_type="text/html"), "does not escape"),
        (Writer(titles(row), media_type="text/csv"), "formula"),
    ],
)
def test_a_faulty_writer_fails(offering, faulty, cause):
    sound = Writer(titles(html.escape), media_type="text/html")
    check_writer("mine", plugins=offering("writers", sound))
    with pytest.raises(AssertionError, match=cause):
        check_writer("mine", plugins=offering("writers", faulty))
