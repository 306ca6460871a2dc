"""Choosing the title, text, link and id of records by the names and contents of their fields."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from lingo.errors import InputError, suggest
from lingo.io import names
from lingo.io.columns import Column
from lingo.profile.io import Fields

LINK = re.compile(r"https?://\S+\s*$")


def resolve(wanted: Fields, paths: Sequence[str], origin: str) -> Fields:
    """The fields that the user named, as the records spell them."""
    known = {*paths, *(p[: dot.start()] for p in paths for dot in re.finditer(r"\.", p))}

    def spelling(name: str | None) -> str | None:
        if not name or name in known:
            return name
        for path in paths:
            if names.plain(path) == names.plain(name):
                return path
        raise InputError(f"{origin}: no field is named '{name}'. {suggest(name, paths[:60])}")

    return Fields(
        title=spelling(wanted.title),
        text=None if wanted.text is None else tuple(spelling(name) or "" for name in wanted.texts),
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


def pick(columns: Sequence[Column], given: Fields, is_language: Callable[[str], bool]) -> Fields:
    """`given`, completed. A role that no field has is empty text."""
    links = [c for c in columns if c.mostly(LINK.match)]
    codes = [c for c in columns if not c.is_prose and len(c.values) == len(c.rows) > 0]
    tongues = (c for c in codes if names.plain(c.path) in names.LANGUAGES)
    language = next((c for c in tongues if all(map(is_language, set(map(str, c.values))))), None)
    pages = (c for c in links if _is_unique(c) and not re.search(r"[.@]|im(a?g)|thumb", c.path))
    url = _best(links, names.URLS) or next(pages, None)
    identifier = _best([c for c in codes if _is_unique(c)], names.IDS)
    taken = {given.title, *given.texts, given.url, given.id, _path(language)}
    title, texts = _pick_words([c for c in columns if c.path not in taken], given)
    found = Fields(
        title=_path(title),
        text=tuple(column.path for column in texts),
        url=_path(url),
        id=_path(identifier),
        language=_path(language),
    )
    return overlay(given, found)


def _pick_words(columns: list[Column], given: Fields) -> tuple[Column | None, list[Column]]:
    def named(known: Sequence[str], among: Iterable[Column]) -> list[Column]:
        ranked = [
            ((not c.values, *rank), c)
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
    least = 4 if (title and title.values) or given.title else 0
    fullest = next((c for c in prose if c is not title and c.length >= least), None)
    if given.text is None and fullest:
        # A few stray notes must not beat the column that everybody filled in.
        sure = any(c.values and c.rank(names.SURE_TEXTS) for c in texts)
        if not sure and sum(c.volume for c in texts) < fullest.volume / 4:
            texts = [fullest]
    if given.title is None and title is None:
        # Beside a description a name is a product's or a project's; elsewhere it is a person's.
        described = any(names.plain(c.path) in ("description", "opis") for c in texts)
        things = [c for c in columns if names.plain(c.path) in ("name", "nazwa") and c not in texts]
        title = next((c for c in things if described or c.is_prose), None)
    if not (title or texts or given.title or given.texts) and given.text is None:
        worded = [c for c in columns if c.length > 0.5 and not c.is_about]
        worded += (c for c in columns if names.plain(c.path) in ("text", "title"))
        texts = sorted(worded, key=lambda c: (-c.length, c.path))[:1]
    return title, texts


def _best(columns: Iterable[Column], known: Sequence[str]) -> Column | None:
    ranked = [(rank, c) for c in columns if (rank := c.rank(known))]
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _is_unique(column: Column) -> bool:
    return len(set(map(str, column.values))) >= 0.9 * len(column.values)


def _path(column: Column | None) -> str:
    return column.path if column else ""
