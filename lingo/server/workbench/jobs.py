"""What the workbench's page asks of the server."""

import functools
import hashlib
import re
import warnings
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from lingo.clusters.cluster import Cluster
from lingo.documents import input_positions
from lingo.editing.finding import origin_of
from lingo.errors import FieldError, InputError, LingoError, LingoWarning, suggest
from lingo.io.searching import search_with
from lingo.io.writing import render
from lingo.profile import dump_profile
from lingo.report.page import render_page
from lingo.report.report import render_report
from lingo.report.view import Describe
from lingo.server.api import Query, language_code, offered
from lingo.server.messages import Call, Reply, encoded, json_reply, parsed, refusal
from lingo.server.offer import Offer
from lingo.server.portable import portable
from lingo.server.recent import fingerprint
from lingo.server.topics import portable_topics
from lingo.server.workbench.advice import worded
from lingo.server.workbench.command import command_for
from lingo.server.workbench.desk import Desk
from lingo.server.workbench.reading import picked_fields
from lingo.server.workbench.request import NotHeldError
from lingo.util.terminal import printable

PAGE = Path(__file__).parents[1] / "static" / "workbench.html"
DOWNLOADS = ["csv", "xlsx", "html", "summary", "ris", "profile", "categories", "topics"]


class Search(Struct):
    source: str
    query: Query
    limit: int


def page(offer: Offer, call: Call) -> Reply:
    data = msgspec.structs.asdict(offered(offer)) | {
        "meanings": _meanings(offer),
    }
    html = render_page(PAGE, "Lingo", data, connect="'self'")
    return Reply(html.encode(), headers={"content-type": "text/html; charset=utf-8"})


def _for_the_page(job: Callable[[Offer, Call], Reply]) -> Callable[[Offer, Call], Reply]:
    @functools.wraps(job)
    def answer(offer: Offer, call: Call) -> Reply:
        try:
            return job(offer, call)
        except NotHeldError:
            return refusal(409, "Send the files again.")
        except LingoError as error:
            error.args = (worded(str(error), bool(_meanings(offer))),)
            raise

    return answer


@_for_the_page
def show(offer: Offer, call: Call) -> Reply:
    with warnings.catch_warnings(record=True, action="always") as caught:
        desk = Desk(offer, call)
        try:
            dataset = desk.dataset
        except FieldError as error:
            return json_reply(
                {"message": "No column seems to hold text.", "columns": error.columns}
            )
        result, skipped = desk.result()
    warned = [str(w.message) for w in caught or () if w.category is LingoWarning]
    notes = dict.fromkeys([*desk.documents.notes, *warned, *result.notes])
    work, viewer, by = desk.work, desk.viewer, [split.field for split in result.splits]
    view = viewer.clusters(result, _describer(desk))
    tops = {hashlib.blake2b(top, digest_size=8).hexdigest(): top for top in view["clusters"]}
    view["clusters"] = [None if key in work.cluster_keys else top for key, top in tops.items()]
    shown = {
        "view": view,
        "cluster_keys": list(tops),
        "texts": None if work.texts_key == desk.texts_key else viewer.texts,
        "texts_key": desk.texts_key,
        "digest": desk.files.digest,
        "rows": fingerprint([dataset.sheet, len(dataset)]),  # what positions in edits refer to
        "skipped": [{"edit": number, "reason": why} for number, why in skipped.items()],
        "notes": [worded(printable(note), bool(_meanings(offer))) for note in notes],
        "columns": dataset.columns,
        "by": by,
        "breakdown_columns": desk.breakdown_columns,
        "sheets": dataset.sheets,
        "settings": _in_effect(desk),
        "command": None if work.within else command_for(work, desk.files, by)._asdict(),
    }
    return json_reply(shown)


@_for_the_page
def download(offer: Offer, call: Call) -> Reply:
    if (format := call.parameters.get("format", "")) not in DOWNLOADS:
        raise InputError(f"'{format}' is no format to download. {suggest(format, DOWNLOADS)}")
    desk = Desk(offer, Call(call.parameters, call.body))  # a file has no room for stages
    if format == "profile":
        content = dump_profile(portable(desk.toolkit.profile)).encode()
    elif format == "categories":
        content = encoded(desk.work.categories)  # JSON is YAML
    elif format == "html":
        name, (result, _) = call.parameters.get("name", ""), desk.result()
        # Exact dates are passed on only if the user chose their column.
        fields = [split.field for split in result.splits if desk.work.by or not split.period]
        content = render_report(result, name, fields).encode(errors="replace")
    elif format == "topics":
        content = portable_topics(desk.result()[0].topics())
    else:
        content = render(desk.result()[0], format, desk.toolkit.host)
    headers = {"content-type": "application/octet-stream", "content-disposition": "attachment"}
    return Reply(content, headers=headers)


def fetch(offer: Offer, call: Call) -> Reply:
    """A search's results as a file, which the page then treats like any other."""
    request = parsed(call.body, Search)
    offer.admit(request.limit)
    host, profile = offer.default.host, offer.default.profile
    # The library knows public services by name; a request gets only those that were set up.
    if request.source not in profile.sources:
        choices = suggest(request.source, profile.sources) if profile.sources else ""
        raise InputError(f"The server's profile has no source '{request.source}'. {choices}")
    if not request.query.strip() or request.limit < 1:
        raise InputError("A search needs some words, and a limit of at least 1.")
    found = search_with(request.source, request.query, host, profile, limit=request.limit)
    name = "-".join(re.findall(r"\w+", request.query))[:60] or "search"
    return json_reply(
        {
            "name": f"{name}.jsonl",
            "content": b"".join(encoded(document.fields) + b"\n" for document in found).decode(),
            "settings": picked_fields(found),
            "notes": list(map(printable, found.notes)),
        }
    )


def _in_effect(desk: Desk) -> dict[str, Any]:
    return picked_fields(desk.dataset) | {
        "language": language_code(desk.toolkit),
        "clusters.granularity": desk.toolkit.profile.clusters.granularity,
        "input.sheet": desk.dataset.sheet,
    }


def _meanings(offer: Offer) -> list[str]:
    """The profiles that group by meaning, unless the server's own does already."""
    names = [name for name, each in offer.clusterers.items() if each.profile.semantic.embedder]
    return [] if offer.default.profile.semantic.embedder else names


def _describer(desk: Desk) -> Describe:
    """What edits name a cluster by, with how many of those documents a row filter has `hidden`;
    and an `id` and a `hue` that no edit changes.
    """
    places = {origin_of(c).key: place for place, c in enumerate(desk.unedited.history.found)}
    kept = set(input_positions(desk.documents)) if desk.work.where else None

    def describe(cluster: Cluster) -> dict[str, Any]:
        ref = origin_of(cluster)
        number = zlib.crc32(encoded(ref.key))
        hidden = sum(position not in kept for position in ref.documents) if kept else 0
        return {
            "ref": ref,
            "hidden": hidden,
            "id": number,
            "hue": places.get(ref.key, number % 360),
        }

    return describe
