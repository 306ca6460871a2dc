"""Choosing the title, text, link and id of records by the names and contents of their fields."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from msgspec.structs import asdict

from lingo.documents import as_text, lookup
from lingo.errors import FieldError, LanguageError, suggest
from lingo.io import names
from lingo.io.columns import Column, survey
from lingo.io.parts import Record
from lingo.lang.catalog import Catalog
from lingo.profile.io import Fields
from lingo.util.filler import without_filler
from lingo.util.headings import keys_named
from lingo.util.identifiers import plain

SAMPLE = 500
LINK = re.compile(r"\s*(https?://|ftp://|www\.|doi:)\S+\s*$", re.IGNORECASE)


def resolve(wanted: Fields, paths: Sequence[str], origin: str) -> Fields:
    """The fields that the user named, as the records spell them."""
    known = {*paths, *(p[: dot.start()] for p in paths for dot in re.finditer(r"\.", p))}

    def spellings(name: str) -> list[str]:
        if found := keys_named(name, paths) or [name] * (name in known):
            return found
        loose = next((p for p in paths if _letters(p) == _letters(name)), None)
        if loose is None:
            advice = suggest(name, paths[:60])
            raise FieldError(f"{origin}: no field is named '{name}'. {advice}").among(paths)
        return keys_named(loose, paths)

    def spelling(name: str | None) -> str | None:
        return name and spellings(name)[0]

    texts = (path for name in wanted.texts for path in spellings(name))
    return Fields(
        title=spelling(wanted.title),
        text=None if wanted.text is None else tuple(dict.fromkeys(texts)),
        url=spelling(wanted.url),
        id=spelling(wanted.id),
        language=spelling(wanted.language),
    )


def overlay(*layers: Fields) -> Fields:
    """For each role, the first layer that says anything; a field gets no second role in text."""
    roles: dict[str, Any] = dict.fromkeys(Fields.__struct_fields__)
    for layer in layers:
        taken = Fields(**roles)
        offered: Mapping[str, Any] = {
            "title": "" if layer.title in taken.texts else layer.title,
            "text": layer.text and tuple(name for name in layer.texts if name != taken.title),
        }
        for role, value in roles.items():
            roles[role] = offered.get(role, getattr(layer, role)) if value is None else value
    return Fields(**roles)


def sampled_columns(records: Sequence[Record]) -> list[Column]:
    """One record of each shape joins the sample, so that a rare field is not missed."""
    shapes = list({tuple(record): record for record in records}.values())
    sample = chain(records[:: len(records) // SAMPLE + 1], shapes[1:SAMPLE], shapes[:1])
    return survey({id(record): record for record in sample}.values())


def described(picked: Fields, paths: Container[str]) -> str:
    roles = asdict(picked) | {"text": " + ".join(picked.texts)}
    return ", ".join(
        f"{role}: {name}"
        for role, name in roles.items()
        if name and (role == "text" or name in paths)
    )


def pick(
    columns: Sequence[Column], given: Fields, records: Sequence[Record], catalog: Catalog
) -> Fields:
    """`given`, completed. A role that no field has is empty text."""

    def is_language(name: str) -> bool:
        try:
            return bool(catalog.code(name))
        except LanguageError:
            return False

    def is_unique(path: str) -> bool:
        texts = (without_filler(as_text(lookup(record, path))) for record in records)
        values = list(filter(None, texts))
        return len(set(values)) == len(values)

    codes = [c for c in columns if not c.is_prose and len(c.values) == len(c.rows) > 0]
    tongues = (c for c in codes if plain(c.path) in names.LANGUAGES)
    language = next((c for c in tongues if all(map(is_language, set(map(str, c.values))))), None)
    identifier = next((c for c in _ranked(codes, names.IDS) if is_unique(c.path)), None)
    taken = {given.title, *given.texts, given.url, given.id, _path(language)}
    title, texts = _pick_words([c for c in columns if c.path not in taken], given)
    paths = [c.path for c in columns]
    found = Fields(
        title=_path(title),
        text=tuple(dict.fromkeys(key for c in texts for key in keys_named(c.path, paths))),
        url=_path(_pick_link(columns)),
        id=_path(identifier),
        language=_path(language),
    )
    return overlay(given, found)


def _pick_link(columns: Sequence[Column]) -> Column | None:
    shares = {c: share for c in columns if (share := c.share(LINK.match))}
    # One link on every record, such as the project's, is not the record's own.
    own = [c for c, share in shares.items() if share > 0.5 and c.variety >= share / 2]
    named = (c for c in _ranked(shares, names.URLS) if c in own or plain(c.path) in names.URLS)
    pages = (
        c
        for c in own
        if c.variety >= shares[c] * 0.9 and not re.search(r"[.@]|im(a?g)|thumb", c.path)
    )
    return next(chain(named, pages), None)


def _pick_words(columns: list[Column], given: Fields) -> tuple[Column | None, list[Column]]:
    def named(known: Sequence[str], among: Iterable[Column]) -> list[Column]:
        ranked = [
            ((not c.values, c.is_container, *rank), c)
            for c in among
            if (rank := c.rank(known))
            and (c.length > 0.5 or not c.values)
            and (rank[0] < 2 or (c.length >= 1.5 and not c.is_about))
        ]
        return [column for _, column in sorted(ranked, key=lambda pair: pair[0])]

    prose = [c for c in columns if c.is_prose and not c.is_about]
    prose.sort(key=lambda c: (-c.volume, c.path))
    bodies = named(names.TEXTS, columns) if given.text is None else []
    titles = named(names.TITLES, columns) if given.title is None else []
    if len(titles) > 1 or len(bodies) == 1:
        titles = [c for c in titles if c not in bodies[:1]]  # "summary" can be either
    title = next(iter(titles), None)
    texts: list[Column] = []
    for column in (c for c in bodies if c is not title):
        # Records of several shapes name the same thing differently, and never twice.
        if not texts or (column.rows and all(column.rows.isdisjoint(c.rows) for c in texts)):
            texts.append(column)
    if (title and title.values) or given.title:
        # Beside a title, a column with no telling name must be a fair text for most records.
        most = len(title.rows) / 2 if title else 0
        prose = [c for c in prose if c.length >= 4 and len(c.rows) >= most and not c.is_container]
    fullest = next((c for c in prose if c is not title), None)
    if given.text is None and fullest:
        # A few stray notes must not beat the column that everybody filled in.
        sure = any(c.values and c.rank(names.SURE_TEXTS) for c in texts)
        if not sure and sum(c.volume for c in texts) < fullest.volume / 4:
            texts = [fullest]
    if given.title is None and title is None:
        # Beside a description a name is a product's or a project's; elsewhere it is a person's.
        described = any(plain(c.path) in ("description", "opis") for c in texts)
        things = [c for c in columns if plain(c.path) in ("name", "nazwa") and c not in texts]
        title = next((c for c in things if described or c.is_prose), None)
    if not (title or texts or given.title or given.texts) and given.text is None:
        worded = [c for c in columns if c.length > 0.5 and not c.is_about]
        worded += (c for c in columns if plain(c.path) in ("text", "title"))
        texts = sorted(worded, key=lambda c: (-c.length, c.path))[:1]
    return title, texts


def _ranked(columns: Iterable[Column], known: Sequence[str]) -> list[Column]:
    """The columns whose names fit a list, best first."""
    ranked = [(rank, c) for c in columns if (rank := c.rank(known))]
    return [column for _, column in sorted(ranked, key=lambda pair: pair[0])]


def _letters(name: str) -> str:
    return plain(name).replace(" ", "") or name


def _path(column: Column | None) -> str:
    return column.path if column else ""
