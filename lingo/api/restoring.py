"""The form of `Result.to_dict`, and the way back from it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from numpy.typing import ArrayLike

from lingo.breakdown.dates import ORDERS
from lingo.breakdown.split import Partition, split
from lingo.breakdown.table import Table
from lingo.clusters.check import Check
from lingo.clusters.cluster import Cluster as Found
from lingo.documents import Collection, Document, input_positions
from lingo.errors import InputError
from lingo.pipeline.findings import Findings
from lingo.pipeline.prepared import prepare
from lingo.pipeline.toolkit import Toolkit

OTHER_DOCUMENTS = "These are not the documents that the result was made from"


class Cluster(Struct, forbid_unknown_fields=True):
    """A group of documents under one label."""

    label: str
    phrases: list[str]
    alternatives: list[str]
    score: float
    documents: list[int]
    document_scores: list[float]
    subclusters: "list[Cluster]"
    is_theme: Annotated[bool, Meta(description="A folder, whose subclusters are its topics.")] = (
        False
    )
    saved_share: Annotated[float | None, Meta(description="A topic's share when saved.")] = None
    typed: Annotated[bool, Meta(description="A person gave the label.")] = False
    is_new: Annotated[bool, Meta(description="Found among what fits no topic.")] = False


class Clustering(Struct):
    """Topics and themes. Documents are given by their positions in the request."""

    query: str | None
    languages: dict[str, int]
    clusters: list[Cluster]
    other: list[int]
    notes: Annotated[list[str], Meta(description="Remarks on the run, for the user.")] = []
    where: Annotated[str, Meta(description="The conditions of `--where`, if any.")] = ""
    kept: Annotated[list[int], Meta(description="The positions that met them.")] = []
    ids: Annotated[list[str | None], Meta(description="Each document's id, if any has one.")] = []
    duplicates: Annotated[
        list[list[int]], Meta(description="The records of each work that has several, if any.")
    ] = []
    breakdowns: Annotated[list[Table], Meta(description="One for each key in `by`.")] = []
    check: Annotated[Check | None, Meta(description="Of categories with examples.")] = None
    topics: Annotated[dict[str, Any], Meta(description="With `save`: a topics file.")] = {}


def restored(
    data: Mapping[str, Any],
    documents: Sequence[Document],
    toolkit: Toolkit,
    embeddings: ArrayLike | None,
) -> Findings:
    try:
        stored = msgspec.convert(data, Clustering)
    except (msgspec.ValidationError, RecursionError) as error:
        raise InputError(f"This is not what Result.to_dict() gives: {error}.") from error
    if kept := set(stored.kept):
        are_kept = [at in kept for at in input_positions(documents)]
        documents = Collection(documents).only(are_kept, stored.where)
    places = {position: at for at, position in enumerate(input_positions(documents))}
    if (count := sum(stored.languages.values())) != len(documents):
        raise InputError(f"{OTHER_DOCUMENTS}: it had {count:,}, not {len(documents):,}.")
    ids = dict(enumerate(stored.ids))
    if ids and list(map(ids.get, places)) != [document.id for document in documents]:
        raise InputError(f"{OTHER_DOCUMENTS}, or not in their order: the ids differ.")
    language = min(stored.languages) if len(stored.languages) == 1 else None
    prepared = prepare(toolkit, documents, stored.query, language, embeddings)
    clusters = [_cluster(each, places) for each in stored.clusters]
    splits = [_split(table, documents) for table in stored.breakdowns]
    check = stored.check and stored.check.renumbered(lambda at: places.get(at, at))
    return Findings(clusters, prepared, tuple(stored.notes), tuple(splits), check, stored.where)


def _cluster(stored: Cluster, places: Mapping[int, int]) -> Found:
    positions, fields = stored.documents, msgspec.structs.asdict(stored)
    if len(positions) != len(stored.document_scores) or not all(p in places for p in positions):
        raise InputError(f"The positions or scores of '{stored.label}' are damaged.")
    share = fields.pop("saved_share")
    fields["documents"] = [places[position] for position in positions]
    fields["subclusters"] = [_cluster(each, places) for each in stored.subclusters]
    return Found(**fields, saved={} if share is None else {stored.label: share})


def _split(table: Table, documents: Sequence[Document]) -> Partition:
    """A table does not say in which order its dates were read, so each is tried."""
    for order in None, *ORDERS:
        with suppress(InputError):
            again = split(documents, table["field"], period=table["period"], date_order=order)
            if (again.values, [*map(len, again.members)]) == (table["values"], table["totals"]):
                return again
    raise InputError(f"{OTHER_DOCUMENTS}: their '{table['field']}' differs.")
