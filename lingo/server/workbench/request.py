"""What the page sends: all of its work each time, since none is stored here."""

import hashlib
from itertools import accumulate, pairwise
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from lingo.editing.edits import Correction
from lingo.errors import InputError
from lingo.server.api import Name, Query
from lingo.server.messages import encoded, parsed
from lingo.server.offer import DEFAULT, Offer

MAX_FILES, MAX_EDITS, MAX_COLUMNS = 1000, 10_000, 100

Role = Literal["data", "profile", "topics"]
Sign = Literal["=", "!=", "<", "<=", ">", ">="]
Count = Annotated[int, Meta(ge=0)]


class Listed(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=1000)]
    size: Count
    role: Role = "data"


class Work(Struct, forbid_unknown_fields=True):
    """The first line of a request. The files follow it, unless `digest` stands for them."""

    files: Annotated[list[Listed], Meta(max_length=MAX_FILES)]
    digest: Name | None = None
    settings: dict[str, Any] = {}
    query: Query | None = None
    within: list[Count] | None = None
    """The positions of the only documents to cluster."""
    where: Annotated[list[tuple[str, Sign, str]], Meta(max_length=MAX_COLUMNS)] = []
    template: Name = DEFAULT
    categories: dict[str, str] = {}
    """Names, each with its description."""
    labels: str | None = None
    by: Annotated[list[str], Meta(max_length=MAX_COLUMNS)] | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    edits: Annotated[list[Correction], Meta(max_length=MAX_EDITS)] = []
    texts_key: Name | None = None
    """Of the texts that the page has, and need not be sent again."""
    cluster_keys: frozenset[str] = frozenset()
    """Likewise, of the top-level clusters. An edit leaves most as they are."""


class File(NamedTuple):
    name: str
    content: bytes


class Files(NamedTuple):
    digest: str
    data: list[File]
    profile: File | None
    topics: File | None


class NotHeldError(Exception):
    """This worker does not have the files that a digest stands for."""


def received(offer: Offer, body: bytes) -> tuple[Work, Files]:
    line, _, content = body.partition(b"\n")
    work = parsed(line, Work)
    digest = work.digest or hashlib.sha256(encoded(work.files) + content).hexdigest()

    def unpack() -> Files:
        if work.digest:
            raise NotHeldError
        return _unpacked(digest, work.files, content)

    return work, offer.recent.get("files", digest, unpack)


def _unpacked(digest: str, listed: list[Listed], content: bytes) -> Files:
    ends = [0, *accumulate(file.size for file in listed)]
    if ends[-1] != len(content):
        raise InputError("The files did not arrive whole.")
    roles: dict[Role, list[File]] = {"data": [], "profile": [], "topics": []}
    for file, (start, end) in zip(listed, pairwise(ends), strict=True):
        roles[file.role].append(File(file.name, content[start:end]))
    data, profiles, topics = roles.values()
    if not data or len(profiles) > 1 or len(topics) > 1:
        raise InputError("Open some documents, with at most one profile and one topics file.")
    return Files(digest, data, next(iter(profiles), None), next(iter(topics), None))
