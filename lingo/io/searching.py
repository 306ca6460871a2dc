"""A query to a search service becomes documents."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from lingo.documents import as_text, lookup
from lingo.errors import SourceError, suggest
from lingo.host.manager import Host
from lingo.io.formats import as_record, blaming
from lingo.io.parts import Page, Record, Source
from lingo.io.picking import overlay
from lingo.io.records import Dataset, Layout
from lingo.profile import Profile, ProfileLike, load_profile
from lingo.profile.io import SourceSettings

MAX_LIMIT = 1_000_000


def search(
    source: str,
    query: str,
    *,
    limit: int = 100,
    profile: ProfileLike = "default",
    settings: Mapping[str, Any] | None = None,
    plugins: Iterable[object] = (),
) -> Dataset:
    """Up to `limit` results from a service, named by its kind or as the profile names it."""
    return search_with(source, query, Host(plugins), load_profile(profile, settings), limit=limit)


def search_with(source: str, query: str, host: Host, profile: Profile, *, limit: int) -> Dataset:
    """The fields of the source's settings overrule those of the profile."""
    from lingo.io.service import Service  # only a search pays for importing the HTTP client

    known = {*profile.sources, *host.parts("sources")}
    if source not in known:
        raise SourceError(f"There is no source '{source}'. {suggest(source, known)}")
    if not query.strip():
        raise SourceError("The query is empty.")
    if not 1 <= limit <= MAX_LIMIT:
        raise SourceError(f"The limit must be from 1 to {MAX_LIMIT:,}.")
    settings = profile.sources.get(source, SourceSettings())
    part: Source = host.part("sources", settings.kind or source).value
    service = Service(source, replace(settings, url=settings.url or part.url))
    with blaming(f"Source '{source}'", "the service's reply"):
        records, total, problems, _ = _gather(part.search(service, query, limit), part, limit)

    chosen = overlay(settings.fields, profile.fields)
    layout = Layout(records, part.fields, source, host, replace(profile, fields=chosen))
    fetched = f"fetched {len(records):,}" + ("" if total is None else f" of {total:,}")
    notes = [
        fetched + (f" ({layout.describe()})." if records else "."),
        *(f"the results are partial: {service.redact(problem)}" for problem in problems),
        *map(service.redact, service.notes),
        *filter(None, [part.notice]),
    ]
    return Dataset(
        layout.documents(records),
        query,
        (f"{source}: {note}" for note in notes),
        picked=layout.picked,
        columns=layout.columns,
    ).picked_with(profile.fields)


def _gather(pages: Iterable[Page], source: Source, limit: int) -> Page:
    """All pages as one. A failure after the first records becomes one of its problems."""
    records: dict[object, Record] = {}
    problems: list[str] = []
    total = None
    try:
        for page in pages:
            if not isinstance(page, Page):
                raise TypeError(f"a source yields Page(records), not {type(page).__name__}")
            before = len(records)
            named = page.key or source.fields.id or ()
            names = [named] if isinstance(named, str) else named
            for record in map(as_record, page.records):
                key = [as_text(lookup(record, name)) for name in names]
                records.setdefault(tuple(key) if any(key) else len(records), record)
            total = page.total if total is None else total
            problems += page.problems
            if not before < len(records) < limit:
                break
    except SourceError as error:
        if not records:
            raise
        problems.append(str(error))
    finally:
        getattr(pages, "close", lambda: None)()  # lets a source free its cursor now
    return Page(list(records.values())[:limit], total, list(dict.fromkeys(problems)))
