"""Checks for the parts that bring documents in and take results out."""

import copy
import csv
import io
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from lingo.api.clusterer import Clusterer
from lingo.api.result import Result
from lingo.documents import lookup
from lingo.errors import InputError, LingoWarning, SourceError
from lingo.host.manager import Host
from lingo.io.formats import choose_format, records_of
from lingo.io.parts import Input, Reader, Record, Writer
from lingo.io.reading import read_bytes
from lingo.io.records import Dataset
from lingo.io.searching import search_with
from lingo.io.writing import render
from lingo.profile import load_profile
from lingo.profile.io import InputSettings
from lingo.testing.demands import AWKWARD_TEXTS, must_not_fail, offered, require
from lingo.util.paths import PathLike

OTHER_FILES = {
    "csv": ("tickets.csv", b"id,text\n1,The printer jams\n2,My refund is late\n"),
    "json": ("tickets.json", b'[{"text": "The printer jams"}, {"text": "My refund is late"}]'),
    "xml": ("tickets.xml", b"<all><one><text>A jam</text></one><one><text>Late</text></one></all>"),
    "lines": ("tickets.txt", b"The printer jams\nMy refund is late\n"),
}
CUTS = 40
SCRIPT, FORMULA = "<script>alert(1)</script>", "=SUM(1+1)"
AWKWARD_QUERIES = ('"a & b=c#d (', "żółw 😀 %s {0} \\")


def check_reader(name: str, *files: PathLike, plugins: Iterable[object] = ()) -> None:
    """The files are taken for this format and give text; damaged ones get a clear error."""
    require(files, "Give one or more files of the format.")
    host = Host(plugins)
    reader: Reader = offered(host, "readers", name)

    def opened(file_name: str, data: bytes, streaming: bool = False) -> Input:
        return Input(io.BytesIO(data), file_name, InputSettings(), streaming=streaming)

    def records(file: Input) -> list[Record]:
        return list(records_of(file, name, reader))

    def chosen(file: Input) -> str | None:
        with must_not_fail(f"The format of {file.name} is not told"), warnings.catch_warnings():
            warnings.simplefilter("error", LingoWarning)
            return choose_format(file, host)

    for own, (file_name, data) in OTHER_FILES.items():
        claims = name != own and chosen(opened(file_name, data)) == name
        require(not claims, f"The reader claims {file_name}, which is not its own: {data!r}")
    for path in map(Path, files):
        data = path.read_bytes()
        with must_not_fail(f"The reader failed on {path.name}"):
            documents = read_bytes(data, path.name, host, load_profile(), name)
        _require_text("reader", documents, reader.fields.title, *reader.fields.texts)

        found = chosen(file := opened(path.name, data))
        in_folders = reader.whole_file and file.suffix in reader.suffixes
        require(found == name or in_folders, f"{path.name} is taken for the format '{found}'.")
        expected = [document.fields for document in documents]
        distinct = len(set(map(id, expected))) == len(expected)
        require(distinct, "The reader yields the same mapping again; make one for each record.")
        with must_not_fail(f"The reader failed on {path.name} the second time"):
            same = records(file) == expected == records(opened(path.name, data, streaming=True))
        require(same, f"{path.name} gives other records the second time.")
        require(len(expected) == 1 or not reader.whole_file, "A `whole_file` gives one record.")
        for damaged in _damaged(data):
            problem = f"Raise `file.error` for a damaged file, like one that ends {damaged[-40:]!r}"
            with must_not_fail(problem), suppress(InputError):
                records(opened(path.name, damaged))


def check_source(
    name: str,
    query: str,
    settings: Mapping[str, Any] | None = None,
    *,
    plugins: Iterable[object] = (),
) -> None:
    """The query, which should have several results, gives the same ones in pages of any size."""
    host = Host(plugins)
    source = offered(host, "sources", name)

    def search(text: str, limit: int = 6, **changes: Any) -> Dataset:
        profile = load_profile({"sources": {name: {**(settings or {}), **changes}}})
        return search_with(name, text, host, profile, limit=limit)

    with must_not_fail("The source failed"):
        whole, paged, first = search(query), search(query, page_size=2), search(query, 1)
    _require_text("source", whole, source.fields.title, *source.fields.texts)
    require(len(whole) > 1, "The query gives one result. Do all records have the same id?")
    texts = [(document.title, document.text) for document in whole]
    require(len(set(texts)) == len(texts), "The source gives a result twice; name `fields.id`.")
    require(
        [d.fields for d in paged] == [d.fields for d in whole],
        f"Pages of 2 give other results ({len(paged)}) than the usual pages ({len(whole)}).",
    )
    require(first and first[0].fields == whole[0].fields, "A limit of 1 gives another best result.")
    for odd in AWKWARD_QUERIES:
        with must_not_fail(f"The source failed on the query {odd!r}"), suppress(SourceError):
            search(odd)


def check_writer(name: str, *, plugins: Iterable[object] = ()) -> None:
    """Any result is written, as UTF-8 unless binary, and its text does not become code."""
    host = Host(plugins)
    writer: Writer = offered(host, "writers", name)
    for about, result in _results():
        before = copy.deepcopy([result.to_dict(), list(result.documents)])
        with must_not_fail(f"The writer failed on {about}"):
            data = render(result, name, host).removeprefix(writer.file_prefix)
        require(data or not result.clusters, f"The writer wrote nothing for {about}.")
        require(before == [result.to_dict(), list(result.documents)], "The result was changed.")
        if writer.binary:
            continue
        with must_not_fail("Write UTF-8, or set `binary=True`"):
            text = data.decode()
        if "html" in writer.media_type or "xml" in writer.media_type:
            require(SCRIPT not in text, "The writer does not escape the markup in documents.")
        if "csv" in writer.media_type:
            cells = (cell for row in csv.reader(io.StringIO(text, newline="")) for cell in row)
            require(not any(cell.startswith(FORMULA) for cell in cells), "A cell is a formula.")


def _require_text(part: str, documents: Dataset, *named: str | None) -> None:
    keys = list(documents[0].fields) if documents else []
    absent = [n for n in named if n and all(lookup(d.fields, n) is None for d in documents)]
    hint = f" Its `fields` name {absent}, but its records have {keys}." if keys and absent else ""
    require(any(d.title or d.text for d in documents), f"The {part} gives no text.{hint}")


def _damaged(data: bytes) -> Iterator[bytes]:
    """The file cut short, and with a piece missing."""
    step = len(data) // CUTS + 1
    for cut in range(0, len(data), step):
        yield data[:cut]
        yield data[:cut] + data[cut + step :]


def _results() -> Iterator[tuple[str, Result]]:
    clusterer = Clusterer(settings={"language": "en"})
    plain = ["cat food", "cat toys", "dog leash", "dog bowl", "żółw"]
    yield "plain texts", clusterer.cluster(plain)
    yield "no documents", clusterer.cluster([])
    yield "a result with no clusters", clusterer.cluster(["alone"])
    # Half of a surrogate pair is what JSON holds of an emoji that was cut in two.
    odd = [f"{SCRIPT} cat", f"{FORMULA} dog", "cat \ud83d \x00\x1b", *AWKWARD_TEXTS]
    records = [{"title": t, "text": t, "more": {"deep": [1, None]}} for t in [*plain, *odd]]
    yield "texts with markup, controls and half an emoji", clusterer.cluster(records, query=SCRIPT)
