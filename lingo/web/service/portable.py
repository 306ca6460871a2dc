"""A profile that may leave the server."""

from typing import TypeVar

from msgspec.structs import asdict, replace

from lingo.profile import Profile
from lingo.profile.dictionary import entries
from lingo.profile.section import Section
from lingo.web.service.offer import OPEN_SECTIONS

S = TypeVar("S", bound=Section)


def portable(profile: Profile) -> Profile:
    """The settings that shape the clusters, with no path, address or key of this machine."""
    return Profile(
        **{name: getattr(profile, name) for name in [*OPEN_SECTIONS, "input"]},
        semantic=replace(profile.semantic, folder=None),
        dictionary=_with_files_read(profile.dictionary),
        languages={code: replace(parts, folder=None) for code, parts in profile.languages.items()},
    )


def _with_files_read(lists: S) -> S:
    read = {
        name: _with_files_read(value) if isinstance(value, Section) else tuple(entries(value))
        for name, value in asdict(lists).items()
    }
    return replace(lists, **read)
