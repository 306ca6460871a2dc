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

    They are grouped by their first letter, which lets `re` pass over most at a glance.
    """
    branches = []
    ordered = sorted({choice.lower() for choice in choices if choice}, reverse=True)
    for first, group in groupby(ordered, lambda choice: choice[0]):
        rests = "|".join(spell(choice[1:]).replace("'", "['’]?") for choice in group)
        branches.append(f"[{re.escape(first + first.upper()[0])}](?i:{rests})")
    return rf"(?:(?:{'|'.join(branches)})(?![^\W\d]))" if branches else NEVER


@cache
def _read(folder: Path) -> dict[str, list[str]]:
    path = folder / "noise.yaml"
    lists = (yaml.load(path.read_bytes(), LOADER) or {}) if path.exists() else {}
    if not isinstance(lists, dict) or not all(isinstance(v, list) for v in lists.values()):
        raise ValueError(f"{path} should hold a list of phrases under each key.")
    return lists
