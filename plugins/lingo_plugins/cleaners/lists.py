"""The phrases in a language's `noise.yaml`, and patterns made of them."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby
from pathlib import Path

import yaml

from lingo import LanguageSpec

NEVER = "(?!)"
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar is text, even "no"


def phrases(spec: LanguageSpec, kind: str) -> list[str]:
    """The language's own, then those that programs write in any language."""
    folders = filter(None, [spec.folder, Path(__file__).parent])
    return [phrase for folder in folders for phrase in _read(folder).get(kind, ())]


def listed(spec: LanguageSpec, *kinds: str) -> str:
    return any_of(phrase for kind in kinds for phrase in phrases(spec, kind))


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


@cache
def _read(folder: Path) -> dict[str, list[str]]:
    path = folder / "noise.yaml"
    lists = (yaml.load(path.read_bytes(), LOADER) or {}) if path.exists() else {}
    if not isinstance(lists, dict) or not all(isinstance(v, list) for v in lists.values()):
        raise ValueError(f"{path} should hold a list of phrases under each key.")
    return lists
