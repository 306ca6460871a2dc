"""Uploaded files become documents, within the service's limits."""

import math
from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict, replace

from lingo.errors import FieldError, LimitError
from lingo.host.manager import Host
from lingo.io.picking import resolve
from lingo.io.reading import joined, read_bytes
from lingo.io.records import Dataset
from lingo.pipeline.toolkit import Toolkit
from lingo.profile import Profile
from lingo.profile.io import Fields
from lingo.server.offer import Offer
from lingo.server.workbench.request import File


def read_uploads(files: list[File], toolkit: Toolkit, offer: Offer) -> Dataset:
    """Compressed files must meet the limit on a request once they are unpacked, too."""
    profile, megabytes = toolkit.profile, offer.limits.max_body_mb
    profile = replace(profile, input=replace(profile.input, max_megabytes=math.ceil(megabytes)))
    count = characters = 0

    def read(file: File) -> Dataset:
        nonlocal count, characters
        try:
            part = _with_own_fields(file, toolkit.host, profile)
        except LimitError as error:
            limit = str(error).replace("input.max_megabytes", "service.max_body_mb")
            raise LimitError(limit) from error
        offer.admit(count := count + len(part))
        characters += sum(len(str(v)) for document in part for v in document.fields.values())
        if characters > megabytes * 1_000_000:
            raise LimitError(
                f"Once read, these documents take more than the {megabytes:g} MB that this "
                "service accepts (service.max_body_mb). `lingo cluster` takes larger files."
            )
        return part

    dataset = joined(files, read, profile.fields).for_clustering(profile.input)
    offer.admit(len(dataset))
    return dataset


def _with_own_fields(file: File, host: Host, profile: Profile) -> Dataset:
    """Columns are chosen for all files and sheets at once; one that lacks them takes its own."""
    try:
        return read_bytes(file.content, file.name, host, profile)
    except FieldError as error:
        if (fields := _among(profile.fields, error.columns)) == profile.fields:
            raise
    return read_bytes(file.content, file.name, host, replace(profile, fields=fields))


def _among(fields: Fields, columns: Sequence[str]) -> Fields:
    def is_there(name: str) -> bool:
        try:
            return bool(resolve(Fields(title=name), columns, ""))
        except FieldError:
            return False

    singles = {role: name for role, name in asdict(fields).items() if name and role != "text"}
    lacking = {role: None for role, name in singles.items() if not is_there(name)}
    texts = tuple(filter(is_there, fields.texts))
    return replace(fields, **lacking, text=fields.text if texts == fields.texts else texts or None)


def picked_fields(dataset: Dataset) -> dict[str, Any]:
    """The fields that were read, less those of a format that these records do not have."""
    paths = {column.rsplit(".", n)[0] for column in dataset.columns for n in range(3)}
    picked = dataset.picked
    singles = {"fields.title": picked.title, "fields.url": picked.url}
    return {key: name if name in paths else "" for key, name in singles.items()} | {
        "fields.text": [name for name in picked.texts if name in paths]
    }
