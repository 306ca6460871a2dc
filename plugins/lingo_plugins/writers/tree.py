"""The tree for a terminal: each cluster's label, size, a few titles and subclusters."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO

from lingo import Cluster, Document, Result
from lingo.io.records import counted
from lingo.io.table import OTHER, branches, outline
from lingo.text.display import headline
from lingo.util.terminal import printable

TITLES = 3


def write(result: Result, stream: BinaryIO, whole: bool = False) -> None:
    stream.write("".join(f"{line}\n" for line in _lines(result, whole)).encode())


def write_whole(result: Result, stream: BinaryIO) -> None:
    write(result, stream, whole=True)


def _lines(result: Result, whole: bool) -> Iterator[str]:
    documents = result.documents
    query = f" for “{printable(result.query)}”" if result.query else ""
    clusters = counted(len(result.clusters), "cluster")
    found = f" in {clusters}" if result.clusters else ": no topics were found"
    yield f"{counted(len(documents), 'document')}{query}{found}"
    saved = {} if result.other_saved_share is None else {OTHER: result.other_saved_share}
    other = [Cluster(OTHER, result.other, 0, [], saved=saved)] if result.other else []
    for part in result.clusters, other:
        for line in outline(part, len(documents), whole):
            yield from ("", line.text)
            margin = "│ " if line.below else "  "
            yield from (f"{margin} {title}" for title in _titles(line.documents, documents))
            yield from branches(line.below)
    for breakdown in result.breakdowns:
        yield f"\n{breakdown.to_text(whole)}"


def _titles(positions: Sequence[int], documents: Sequence[Document]) -> list[str]:
    """The first few titles that differ."""
    titles: list[str] = []
    for position in positions[: TITLES * 10]:
        title = headline(documents[position])
        if title and title not in titles:
            titles.append(title)
        if len(titles) == TITLES:
            break
    return titles
