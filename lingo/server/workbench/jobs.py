"""What the workbench's page asks of the server."""

import functools
import re
import shlex
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from lingo.editing.reference import lineages, reference_to
from lingo.errors import InputError, LingoError, LingoWarning, suggest
from lingo.io.searching import search_with
from lingo.io.writing import render
from lingo.profile import dump_profile
from lingo.report.page import render_page
from lingo.server.api import Query, language_code, offered
from lingo.server.messages import Call, Reply, encoded, json_reply, parsed, refusal
from lingo.server.offer import Offer
from lingo.server.portable import portable
from lingo.server.topics import FREE, portable_topics
from lingo.server.workbench.desk import Desk
from lingo.server.workbench.reading import picked_fields
from lingo.server.workbench.request import NotHeldError
from lingo.util.terminal import printable

PAGE = Path(__file__).parents[1] / "static" / "workbench.html"
DOWNLOADS = ["csv", "xlsx", "html", "summary", "ris", "profile", "topics"]
CONTROLS = {
    "Name one with --text or fields.text": "Choose one under Text",
    "with --set input.encoding=NAME": "under Encoding",
    "Give the date order, dmy or mdy (--date-order, or date_order=).": (
        "Set Dates under Reading, then choose the column again."
    ),
    "input.encoding": "Encoding",
    "input.header_row": "Header row",
    "input.sheet": "Sheet",
}
"""Messages advise options and settings; the page has controls instead."""


class Search(Struct):
    source: str
    query: Query
    limit: int


def page(offer: Offer, call: Call) -> Reply:
    data = msgspec.structs.asdict(offered(offer)) | {
        "granularity": offer.default.profile.clusters.granularity,
        "language": language_code(offer.default),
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
            error.args = (_worded(str(error)),)
            raise

    return answer


@_for_the_page
def show(offer: Offer, call: Call) -> Reply:
    with warnings.catch_warnings(record=True, action="always") as caught:
        desk = Desk(offer, call)
        dataset = desk.dataset
        result, skipped = desk.result()
    warned = [str(w.message) for w in caught or () if w.category is LingoWarning]
    notes = dict.fromkeys([*dataset.notes, *warned, *result.notes])
    references = {id(line[-1]): reference_to(line) for line in lineages(result.clusters)}
    viewer = desk.viewer
    shown = {
        "view": viewer.clusters(result, lambda cluster: {"ref": references[id(cluster)]}),
        "texts": None if desk.work.texts_key == desk.texts_key else viewer.texts,
        "texts_key": desk.texts_key,
        "digest": desk.files.digest,
        "skipped": [{"edit": number, "reason": why} for number, why in skipped.items()],
        "notes": [_worded(printable(note)) for note in notes],
        "columns": dataset.columns,
        "breakdown_columns": desk.breakdown_columns,
        "sheets": dataset.sheets,
        "settings": _in_effect(desk),
        "command": _command(desk),
    }
    return json_reply(shown)


@_for_the_page
def download(offer: Offer, call: Call) -> Reply:
    if (format := call.parameters.get("format", "")) not in DOWNLOADS:
        raise InputError(f"'{format}' is no format to download. {suggest(format, DOWNLOADS)}")
    desk = Desk(offer, Call(call.parameters, call.body))  # a file has no room for stages
    if format == "profile":
        content = dump_profile(portable(desk.toolkit.profile)).encode()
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


def _command(desk: Desk) -> str:
    """What gives the same clusters, before any edits, with the downloaded profile."""
    work, topics = desk.work, desk.files.topics
    files = [topics, *desk.files.data] if topics else desk.files.data
    words = [f"./{name}" if name.startswith("-") else name for name, _ in files]
    options = {"--by": work.by or None, "--date-order": work.date_order if work.by else None}
    if topics:
        words = ["assign", *words, "--discover"]
        for key, value in work.settings.items():
            if key.startswith(FREE):
                words += ["--set", f"{key}={encoded(value).decode()}"]
    else:
        words = ["cluster", *words, "--profile", "profile.yaml"]
        options["--query"] = work.query
    for option, given in options.items():
        words += [] if given is None else [option, given]
    return printable(shlex.join(["lingo", *words]))


def _worded(message: str) -> str:
    for advice, control in CONTROLS.items():
        message = message.replace(advice, control)
    return message
