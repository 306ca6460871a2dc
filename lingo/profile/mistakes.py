"""Settings that fit the schema, but cannot do what their writer meant."""

import os
import warnings
from collections.abc import Sequence
from operator import attrgetter

import regex

from lingo.errors import LingoWarning
from lingo.profile.dictionary import COMMA, phrases
from lingo.profile.layers import Layer, setter
from lingo.profile.schema import ClassicSettings, Profile
from lingo.profile.wordlists import Entry, Lists
from lingo.util.guard import user_path

LONGEST_LIKELY_PHRASE = 4


def check_lists(lists: Lists, accepted: Layer) -> None:
    """Refuse entries that do nothing, and question those that may. One message for each list."""
    for key, entries in lists.items():
        warned = False
        old = {item for item in accepted.get(key) or () if isinstance(item, str)}
        for entry in (entry for entry in entries if entry.text not in old):
            origin, name = entry.layer.origin, str(key[-1])
            mistake = _mistake(name, entry)
            if mistake and entry.layer.version != 1:  # format 1 allows them
                raise origin.error(entry.key, mistake)
            if not warned and (doubt := mistake or _doubt(name, entry)):
                _warn(origin.say(entry.key, doubt))
                warned = True


def _mistake(name: str, entry: Entry) -> str | None:
    text, folder = entry.text, entry.layer.origin.folder
    may_be_path = folder and not entry.in_file and ("." in text or "/" in text) and "\0" not in text
    if folder and may_be_path and os.path.isfile(folder / user_path(text)):  # noqa: PTH113
        return f"'{text}' is a file. To use its lines, write {{file: {text}}}."
    if name == "synonyms" and len(text.split()) == len(phrases([text])) == 1:
        start = max(int(entry.key[-1]) - 1, 0)
        near = entry.layer.get(entry.key[:-1])[start : start + 4]
        alone = [item for item in near if isinstance(item, str) and not COMMA.search(item)]
        example = ", ".join(alone if len(alone) > 1 else [text, "..."])
        return f"'{text}' stands alone. Synonyms share one entry, as in [\"{example}\"]."
    if name == "regex" and folder:  # an untrusted pattern is compiled only when it is used
        try:
            regex.compile(text)
        except regex.error as error:
            return f"'{text}': {error}."
    return None


def _doubt(name: str, entry: Entry) -> str | None:
    text, version = entry.text, entry.layer.version
    words = max((len(phrase.split()) for phrase in phrases([text])), default=0)
    if name == "stop_words" and version == 1 and words > 1:
        return (
            f"in version 1, each word of '{text:.40}' is ignored. With 'version: 2', commas "
            "separate words, and words with only spaces between them are a phrase."
        )
    in_yaml = entry.layer.origin.tree is not None
    if name == "stop_words" and in_yaml and not version and words > LONGEST_LIKELY_PHRASE:
        return (
            f"'{text:.40}' is ignored only as a whole. Separate words with commas; "
            "if it is a phrase, state 'version: 2'."
        )
    if name == "synonyms" and len(phrases([text])) == 1:
        return f"'{text:.40}' has no synonym. Those of one term share an entry, with commas."
    if name == "preferred_labels" and COMMA.search(text):
        return f"'{text:.40}' is taken as one label. Give each label an entry of its own."
    return None


def warn_of_idle_settings(profile: Profile, layers: Sequence[Layer]) -> None:
    if profile.algorithm == "classic":
        names = [f"clusters.{name}" for name in ("granularity", "depth", "overlap")]
        idle = dict.fromkeys(names, "with")
    else:
        idle = {f"classic.{name}": "without" for name in ClassicSettings.__struct_fields__}
    idle = {name: f"{word} 'algorithm: classic'" for name, word in idle.items()}
    if not profile.semantic.embedder:
        idle |= dict.fromkeys(["semantic.model", "semantic.folder"], "without 'semantic.embedder'")
    for name, reason in idle.items():
        key, value_in = tuple(name.split(".")), attrgetter(name)
        if (layer := setter(layers, key)) and value_in(profile) != value_in(Profile()):
            _warn(layer.origin.say(key, f"has no effect {reason}."))


def _warn(message: str) -> None:
    warnings.warn(message, LingoWarning, stacklevel=2)
