"""Settings for a user's own word lists."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import asdict, replace

from lingo.profile.datafiles import read_list
from lingo.profile.section import Section

S = TypeVar("S", bound=Section)

COMMA = re.compile(r"(?<!\d),|,(?!\d)|[，、،]")
"""In any script, but not inside a number."""


class ListFile(Section, frozen=True):
    """Stands, in any list of the dictionary, for the entries in a file."""

    file: Annotated[Path, Meta(description="One entry a line; '#' starts a comment line.")]


Entries = tuple[str | ListFile, ...]


def entries(listed: Entries) -> list[str]:
    return [
        e for item in listed for e in ([item] if isinstance(item, str) else read_list(item.file))
    ]


def phrases(texts: Iterable[str]) -> list[str]:
    """What stands between the commas of some entries."""
    return [phrase.strip() for text in texts for phrase in COMMA.split(text) if phrase.strip()]


class BannedLabels(Section, frozen=True):
    """Labels that are never used. Letter case is ignored."""

    exact: Annotated[Entries, Meta(description="Whole labels, in any inflection.")] = ()
    glob: Annotated[
        Entries,
        Meta(description="Word patterns: '*' is any number of words, '+' one or more, '?' one."),
    ] = ()
    regex: Annotated[Entries, Meta(description="Regular expressions for the whole label.")] = ()


class DictionarySettings(Section, frozen=True):
    """Your own words, for every language."""

    stop_words: Annotated[Entries, Meta(description="More words and phrases to ignore.")] = ()
    keep_words: Annotated[Entries, Meta(description="Stop words to treat as content.")] = ()
    synonyms: Annotated[
        Entries, Meta(description="Comma-separated words or phrases that count as one term.")
    ] = ()
    preferred_labels: Annotated[
        Entries, Meta(description="Labels to use, as spelt here, for clusters that contain them.")
    ] = ()
    banned_labels: BannedLabels = BannedLabels()


def inlined(section: S) -> S:
    """With its files read, so that the profile is whole wherever it is sent or saved."""
    lists = {
        key: inlined(value) if isinstance(value, Section) else tuple(entries(value))
        for key, value in asdict(section).items()
    }
    return replace(section, **lists)
