"""The phrases in a language's `noise.yaml`, and patterns made of them."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path

from lingo import LanguageSpec

WORD = re.compile(r"(?<![\w.@/-])[^\W\d]{3,}+(?![.@]\w)")
NEVER = "(?!)"
ANY_LANGUAGE = LanguageSpec(code="und", folder=Path(__file__).parent)


def phrases(spec: LanguageSpec, kind: str) -> list[str]:
    """The language's own, then those that programs write in any language."""
    return spec.phrases(kind) + ANY_LANGUAGE.phrases(kind)


def listed(spec: LanguageSpec, *kinds: str) -> str:
    return any_of(phrase for kind in kinds for phrase in phrases(spec, kind))


def small_words(text: str) -> int:
    """How many words have no capital, and so are no names."""
    return sum(word == word.lower() for word in WORD.findall(text))


def any_of(choices: Iterable[str], spell: Callable[[str], str] = re.escape) -> str:
    """A pattern for whole phrases in any letter case, longest first.

    They are grouped by their first letters, which lets `re` pass over most at a glance.
    """
    ordered = sorted({choice.lower() for choice in choices if choice}, reverse=True)
    return rf"(?:{_branches(ordered, spell, 2)}(?![^\W\d]))" if ordered else NEVER


def _branches(ordered: list[str], spell: Callable[[str], str], depth: int) -> str:
    branches = []
    for first, group in groupby(ordered, lambda choice: choice[:1] if depth else ""):
        if first.isalpha():
            rests = _branches([choice[1:] for choice in group], spell, depth - 1)
            branches.append(f"[{first}{first.upper()[0]}]{rests}")
        else:
            branches.append(f"(?i:{'|'.join(map(spell, group))})".replace("'", "['’]?"))
    return f"(?:{'|'.join(branches)})"
