"""Settings that fit the schema, but cannot do what their writer meant."""

import os
from collections.abc import Sequence
from operator import attrgetter

import regex

from lingo.errors import warn
from lingo.profile.dictionary import COMMA, phrases
from lingo.profile.layers import ProfileLayer, setter
from lingo.profile.schema import ClassicSettings, Profile
from lingo.profile.wordlists import Entry, Lists
from lingo.util.paths import user_path


def check_lists(lists: Lists, accepted: ProfileLayer) -> None:
    """Refuse entries that do nothing, and question those that may. One message for each list."""
    for key, entries in lists.items():
        warned = False
        old = {item for item in accepted.get(key) or () if isinstance(item, str)}
        for entry in (entry for entry in entries if entry.text not in old):
            origin, mistake = entry.layer.origin, _mistake(entry)
            if mistake and (entry.kind == "regex" or not entry.is_old):  # format 1 allows the rest
                raise origin.error(entry.key, mistake)
            if not warned and (doubt := mistake or _doubt(entry)):
                warn(origin.say(entry.key, doubt))
                warned = True


def _mistake(entry: Entry) -> str | None:
    name, text, folder = entry.kind, entry.text, entry.layer.origin.folder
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


def _doubt(entry: Entry) -> str | None:
    name, text = entry.kind, entry.text
    words = max((len(phrase.split()) for phrase in phrases([text])), default=0)
    if name == "stop_words" and entry.is_old and words > 1:
        return (
            f"each word of '{text:.40}' is ignored, since the file does not state 'version: 2'. "
            "With that, commas separate words, and words with only spaces between are a phrase."
        )
    if name == "synonyms" and len(phrases([text])) == 1:
        return f"'{text:.40}' has no synonym. Those of one term share an entry, with commas."
    if name == "preferred_labels" and COMMA.search(text):
        return f"'{text:.40}' is taken as one label. Give each label an entry of its own."
    return None


def warn_of_idle_settings(profile: Profile, layers: Sequence[ProfileLayer]) -> None:
    if profile.algorithm == "classic":
        names = [f"clusters.{name}" for name in ("granularity", "depth", "overlap")]
        idle = dict.fromkeys(names, "with")
    else:
        idle = {f"classic.{name}": "without" for name in ClassicSettings.__struct_fields__}
    idle = {name: f"{word} 'algorithm: classic'" for name, word in idle.items()}
    if not profile.semantic.embedder:
        names = [f"semantic.{name}" for name in ("model", "folder", "prefix")]
        idle |= dict.fromkeys(names, "without 'semantic.embedder'")
    for name, reason in idle.items():
        key, value_in = tuple(name.split(".")), attrgetter(name)
        if (layer := setter(layers, key)) and value_in(profile) != value_in(Profile()):
            warn(layer.origin.say(key, f"has no effect {reason}."))
