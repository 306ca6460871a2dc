"""The profiles on offer, and what a request may change in them."""

import functools
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

import msgspec

from lingo.api.clusterer import Clusterer
from lingo.errors import InputError, LimitError, ProfileError, suggest
from lingo.pipeline.stages import LATE_SECTIONS
from lingo.pipeline.toolkit import Toolkit
from lingo.server.recent import Recent

T = TypeVar("T", bound=Toolkit)

DEFAULT = "default"
# Listed one by one, so that a section added to profiles is closed until it is judged safe.
OPEN_SECTIONS = ["language", "algorithm", "fields", "text", "clusters", "labels", "classic"]
OPEN_KEYS = ["input.sheet", "input.header_row", "input.encoding", "input.separator", "input.split"]
GLOBS = "dictionary.banned_labels.glob"
OPEN_LISTS = [
    "dictionary.stop_words",
    "dictionary.keep_words",
    "dictionary.synonyms",
    "dictionary.preferred_labels",
    "dictionary.banned_labels.exact",
    GLOBS,
]
MAX_SETTINGS_BYTES = 100_000
MAX_GLOBS, MAX_WILDCARDS, MAX_FIELDS = 200, 3, 100


class Offer:
    """Clusterers by profile name; the one named `default` also sets the limits."""

    def __init__(self, clusterers: Mapping[str, Clusterer]) -> None:
        self.clusterers = clusterers
        self.default = clusterers[DEFAULT]
        self.limits = self.default.profile.service
        self.recent = Recent()
        self._changed = functools.lru_cache(maxsize=16)(self._change)

    def clusterer(
        self, profile: str, settings: Mapping[str, Any], parts: Mapping[str, str] | None = None
    ) -> Clusterer:
        """`parts` are settings that choose among the installed parts of languages."""
        if profile not in self.clusterers:
            raise InputError(f"No profile '{profile}' here. {suggest(profile, self.clusterers)}")
        encoded = msgspec.json.encode([settings, parts or {}])
        if len(encoded) > MAX_SETTINGS_BYTES:
            raise LimitError(f"settings: over {MAX_SETTINGS_BYTES:,} bytes; use a profile.")
        return self._changed(profile, encoded) if settings or parts else self.clusterers[profile]

    def admit(self, count: int) -> None:
        if count > self.limits.max_documents:
            raise LimitError(
                f"{count:,} documents are more than the {self.limits.max_documents:,} that this "
                "service takes at once (service.max_documents)."
            )

    def _change(self, profile: str, encoded: bytes) -> Clusterer:
        asked, parts = msgspec.json.decode(encoded)
        base = self.clusterers[profile].with_settings(parts, trusted=False)
        settings = {  # a request adds to a word list, whether or not it says so
            key.removesuffix(".add") if key.startswith("dictionary.") else key: value
            for key, value in flattened(asked)
        }
        for key, value in settings.items():
            _check(key, value)
        _check_globs([g for key in settings if _general(key) == GLOBS for g in settings[key]])
        lists = {key: settings.pop(key) for key in list(settings) if is_word_list(key)}
        return extended(base.with_settings(settings, trusted=False), lists)


def extended(base: T, lists: Mapping[str, list[str]]) -> T:
    """With a request's entries added to the profile's lists."""
    longer = {f"{key}.add": new for key, new in lists.items() if new}
    return base.with_settings(longer, trusted=False)


def split_settings(settings: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that an analysis takes without reading the text again, and the rest."""
    flat = dict(flattened(settings))
    late = {key: flat.pop(key) for key in list(flat) if key.partition(".")[0] in LATE_SECTIONS}
    return late, flat


def flattened(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Nested settings under dotted keys."""
    for key, value in settings.items():
        if isinstance(value, Mapping):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def is_word_list(key: str) -> bool:
    return _general(key) in OPEN_LISTS


def _general(key: str) -> str:
    """The key for all languages, of a word list for one."""
    return re.sub(r"^dictionary\.languages\.[^.]+", "dictionary", key)


def _check(key: str, value: Any) -> None:
    if _general(key) == "dictionary.banned_labels.regex":
        raise ProfileError(
            "settings may not hold regular expressions. Use glob patterns, or put them "
            "under dictionary.banned_labels.regex in the server's profile."
        )
    if not is_word_list(key):
        if key.partition(".")[0] not in OPEN_SECTIONS and key not in OPEN_KEYS:
            choices = suggest(key, OPEN_SECTIONS + OPEN_LISTS)
            raise ProfileError(f"settings: a request cannot set '{key}'. {choices}")
        if isinstance(value, list) and len(value) > MAX_FIELDS:
            raise LimitError(f"settings: {key}: more than {MAX_FIELDS} entries.")
    elif not isinstance(value, list) or not all(isinstance(entry, str) for entry in value):
        raise ProfileError(f"settings: {key}: expected a list of strings.")


def _check_globs(globs: list[str]) -> None:
    if len(globs) > MAX_GLOBS or any(g.count("*") + g.count("+") > MAX_WILDCARDS for g in globs):
        raise ProfileError(
            f"settings: {GLOBS}: a request may bring {MAX_GLOBS} patterns, each with at most "
            f"{MAX_WILDCARDS} of '*' and '+'."
        )
