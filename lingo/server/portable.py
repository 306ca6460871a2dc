"""A profile that may leave the server."""

from msgspec.structs import replace

from lingo.profile import Profile
from lingo.server.offer import OPEN_SECTIONS

OF_THE_MACHINE = ("service", "sources", "labeller")
"""The sections of an opened profile that are not read: they are the server's to decide."""


def portable(profile: Profile) -> Profile:
    """The settings that shape the clusters, with no path, address or key of this machine."""
    return Profile(
        **{name: getattr(profile, name) for name in [*OPEN_SECTIONS, "input"]},
        semantic=replace(profile.semantic, folder=None),
        dictionary=profile.dictionary,  # loading has read its files
        languages={
            code: replace(parts, folder=None, lemmas=None)
            for code, parts in profile.languages.items()
        },
    )
