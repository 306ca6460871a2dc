"""What `language.yaml` holds, and the shapes of a language's parts."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
import yaml

from lingo.profile.datafiles import read_list

ENDS_IN_COMMA = re.compile(r"[^\s,],$").search

Segmenter = Callable[[Sequence[str]], Iterable[Sequence[str]]]
"""For each text, its sentences: substrings of it, in order."""

Tokenizer = Callable[[Sequence[str]], Iterable[Sequence[str]]]
"""For each chunk of text between spaces, its tokens: substrings of it, in order.

A token with no letter or digit is punctuation, which no phrase crosses. Phrases do cross the
characters that are left out, such as a hyphen. One that sets `whole_sentences = True` gets those
in place of chunks, and its tokens may hold spaces.
"""

Stemmer = Callable[[Sequence[str]], Iterable[str | None]]
"""For each lower-case word, its stem; None or "" makes the word its own stem.

A stemmer that knows the grammar may also have a `base_form` method, a `BaseForm`. One that
picks another by what is installed has that one's name as `chosen`, which saved topics record.
"""

WordClass = Literal["noun", "verb", "adjective", "gerund", "adverb"]
"""What a word can do in a label. A noun names a subject, a verb or an adjective says something of
one, and an adverb does neither."""

Grammar = Callable[[Sequence[str]], Iterable[WordClass | None]]
"""For each word as it was written, its class; with None, the spec's endings decide.

It may also have a `base_form` method, which goes before the stemmer's.
"""

BaseForm = Callable[[dict[str, int]], str]
"""The form of a phrase to use as a label, given the forms that were seen and their counts."""


def batch(items: Sequence[str]) -> Sequence[str]:
    """Refuses one bare string, which would pass for a batch of letters."""
    if isinstance(items, str):
        raise TypeError("Expected a list of strings, not one string.")
    return items


class LanguageSpec(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A language, with its parts named as `lingo plugins` lists them."""

    code: str
    names: tuple[str, ...] = ()
    """The English name, then any other name or code that should find the language."""
    stemmer: str = "none"
    lemmas: Path | None = None
    """A file of forms and their lemmas, which goes before the stemmer."""
    lemmatizer: str = "none"
    """A stemmer that gives dictionary forms, for the other to cut. Optional, as a grammar is."""
    stop_words: str = "folder"
    tokenizer: str = "words"
    segmenter: str = "punctuation"
    grammar: str = "none"
    """Left out if it needs an extra that is missing, unless a profile asks for it."""
    compounds: bool = False
    """Whether nouns are joined into one word, in which the collection's own words are sought."""
    letters: str = ""
    """Letters that tell this language from most others in its script."""
    capitals: dict[str, str] = {}
    """Small letters whose capitals are not the usual ones."""
    same_letters: dict[str, str] = {}
    """Letters that count as others, or as nothing, when words are compared."""
    elisions: tuple[str, ...] = ()
    """Words that an apostrophe joins to the next."""
    inclusive_endings: tuple[str, ...] = ()
    """What may follow a mark within a word, and adds nothing to it: "Fahrer:innen"."""
    dotted_ordinals: bool = False
    """Whether a full stop after a small number marks an ordinal."""
    min_stem: int = 3
    """The fewest letters that the `suffixes` stemmer leaves."""
    repeat_suffixes: bool = False
    """Whether that stemmer cuts again, for as long as more than those letters are left."""
    shortest_label: bool = False
    """Whether a word's shortest form is its base form, because endings are only ever added."""
    noun_cases: bool = True
    """Whether nouns have forms that make poor labels. If not, a lemmatizer leaves labels alone."""
    verb_endings: tuple[str, ...] = ()
    """Endings of words that should not end a label."""
    adjective_endings: tuple[str, ...] = ()
    """Endings of words that should not be a label alone."""
    adjectives_follow: bool = False
    """Whether an adjective can stand after its noun, and so end a label."""
    oblique_endings: tuple[str, ...] = ()
    """Endings of cases other than the nominative, which should not start a label."""
    determiners: tuple[str, ...] = ()
    """Words that start a noun phrase: a word that often comes just before one is a verb."""
    verb_leads: tuple[str, ...] = ()
    """Words that a verb follows: a word that mostly comes just after one is a verb."""
    label_links: tuple[str, ...] = ()
    """The stop words that read well inside a label; when empty, all do."""
    label_leads: tuple[str, ...] = ()
    """Stop words that open a label if its phrase mostly follows one: "too expensive"."""
    folder: Path | None = None

    @property
    def name(self) -> str:
        return self.names[0] if self.names else self.code

    @property
    def inclusive_pattern(self) -> str:
        """Matches the inclusive ending of a word, with its marks and a plural -s."""
        endings = "|".join(map(re.escape, self.inclusive_endings))
        mark = r"(?:[:*_·⋅•]|/-?|\.(?=[es]\b|\w+\.s\b))"  # not the dot of "Makefile.in"
        return rf"(?<=[^\W\d]{{3}}){mark}(?i:{endings})(?:{mark}?s)?\b" if endings else ""

    def words(self, name: str) -> list[str]:
        """The words in the folder's `<name>.txt`, if any. Commas can separate those with spaces."""
        if self.folder is None or not (path := self.folder / f"{name}.txt").exists():
            return []
        lines = (line.split("," if ENDS_IN_COMMA(line) else None) for line in read_list(path))
        return [" ".join(entry.split()) for line in lines for entry in line if entry.strip()]

    def phrases(self, kind: str) -> list[str]:
        """The list under a key of the folder's `noise.yaml`, if there is one."""
        return _noise(self.folder).get(kind, []) if self.folder else []


@cache
def _noise(folder: Path) -> dict[str, list[str]]:
    path = folder / "noise.yaml"
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar is text, even "no"
    lists = (yaml.load(path.read_bytes(), loader) or {}) if path.exists() else {}
    if not isinstance(lists, dict) or not all(isinstance(v, list) for v in lists.values()):
        raise ValueError(f"{path} should hold a list of phrases under each key.")
    return lists
