"""Settings for a user's own word lists."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from msgspec import Meta, field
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


class WordLists(Section, frozen=True):
    """Your own words for one language, besides those for all."""

    stop_words: Annotated[Entries, Meta(description="More words and phrases to ignore.")] = ()
    keep_words: Annotated[Entries, Meta(description="Stop words to treat as content.")] = ()
    synonyms: Annotated[
        Entries, Meta(description="Comma-separated words or phrases that count as one term.")
    ] = ()
    preferred_labels: Annotated[
        Entries, Meta(description="Labels to use, as spelt here, for clusters in which they recur.")
    ] = ()
    banned_labels: BannedLabels = BannedLabels()


class DictionarySettings(WordLists, frozen=True):
    """Your own words, for every language."""

    languages: Annotated[
        dict[str, WordLists], Meta(description="More words for single languages, by code.")
    ] = field(default_factory=dict)

    def for_language(self, code: str, code_of: Callable[[str], str]) -> WordLists:
        """The lists for all languages, each followed by that of one."""
        own = [lists for name, lists in self.languages.items() if code_of(name) == code]
        return _joined(WordLists, [self, *own])


def _joined(kind: type[S], sections: list[Any]) -> S:
    def join(name: str) -> Any:
        values = [getattr(section, name) for section in sections]
        return sum(values, ()) if isinstance(values[0], tuple) else _joined(type(values[0]), values)

    return kind(**{name: join(name) for name in kind.__struct_fields__})


def inlined(section: S) -> S:
    """With its files read, so that the profile is whole wherever it is sent or saved."""

    def whole(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: inlined(lists) for name, lists in value.items()}
        return inlined(value) if isinstance(value, Section) else tuple(entries(value))

    return replace(section, **{key: whole(value) for key, value in asdict(section).items()})
