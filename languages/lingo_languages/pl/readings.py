"""What a dictionary can say of a Polish word."""

from dataclasses import dataclass
from typing import NamedTuple

NOUNS = frozenset({"subst", "ger"})
ADJECTIVES = frozenset({"adj", "ppas", "pact"})
DECLINED = NOUNS | ADJECTIVES


class Inflection(NamedTuple):
    number: str
    case: str
    gender: str


@dataclass(frozen=True, slots=True, eq=False)
class Sense:
    """All that a reading says of a word but its lemma. Many words share one."""

    kind: str
    """The start of a tag such as subst:sg:loc:m3."""
    inflections: frozenset[Inflection]
    rest: tuple[str, ...]
    """The tag after the gender: a degree, an aspect, a negation."""
    personal: bool
    """A given name or a surname, and nothing else."""
    rare: bool


Readings = tuple[tuple[str, ...], tuple[Sense, ...]]
"""A word's lemmas, with a mark after a colon where homonyms need one; and a sense for each."""

UNKNOWN: Readings = (), ()
