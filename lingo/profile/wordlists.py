"""The lists under `dictionary`, with their files read and in today's format."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lingo.errors import LingoError
from lingo.profile.datafiles import Added, Key, read_list
from lingo.profile.dictionary import COMMA, BannedLabels, WordLists
from lingo.profile.layers import Data, ProfileLayer, merge, nest

BY_LANGUAGE = ("dictionary", "languages")
LISTS: list[Key] = [
    *((name,) for name in WordLists.__struct_fields__ if name != "banned_labels"),
    *(("banned_labels", name) for name in BannedLabels.__struct_fields__),
]


class Entry(NamedTuple):
    text: str
    layer: ProfileLayer
    key: Key
    """That of its list, and its position there."""
    in_file: bool

    @property
    def kind(self) -> str:
        """The name of its list."""
        return str(self.key[-2])

    @property
    def language(self) -> str | None:
        return str(self.key[2]) if self.key[:2] == BY_LANGUAGE else None

    @property
    def is_old(self) -> bool:
        """Whether it is read as in format 1, which could not add to a list or name a language."""
        new = self.language or isinstance(self.layer.get(self.key[:-1]), Added)
        return self.layer.version == 1 and not new

    @property
    def texts(self) -> list[str]:
        """In today's format; format 1 has no stop phrases."""
        split = self.is_old and self.kind in ("stop_words", "keep_words")
        return self.text.split() if split else [self.text]


Lists = dict[Key, list[Entry]]


def read_lists(layers: Sequence[ProfileLayer]) -> Lists:
    """Every list that the layers set; an `Added` one if they only add to it."""
    lists: Lists = {}
    for layer in reversed(layers):  # so that the files of a replaced list are not read
        languages = [(*BY_LANGUAGE, name) for name in layer.get(BY_LANGUAGE) or ()]
        for key in ((*start, *end) for start in [("dictionary",), *languages] for end in LISTS):
            items, later = layer.get(key), lists.get(key, Added())
            if items is not None and isinstance(later, Added):
                lists[key] = type(items)([*_entries(layer, key), *later])
    return lists


def _entries(layer: ProfileLayer, key: Key) -> Iterator[Entry]:
    for position, item in enumerate(layer.get(key)):
        place, in_file = (*key, position), not isinstance(item, str)
        try:
            texts = read_list(Path(item["file"])) if in_file else [item]
        except LingoError as error:
            raise layer.origin.error(place, str(error)) from error
        yield from (Entry(text, layer, place, in_file) for text in texts)


def migrated(lists: Lists, base: ProfileLayer, *, as_it_worked: bool = False) -> Data:
    """The whole lists, as settings."""
    data: Data = {}
    for key, entries in lists.items():
        texts = list(base.get(key) or ()) if isinstance(entries, Added) else []
        for entry in entries:
            # In format 1, a word with a comma stuck to it matched nothing.
            strict = as_it_worked and entry.is_old and entry.kind in ("stop_words", "keep_words")
            texts += [text for text in entry.texts if not (strict and COMMA.search(text))]
        data = merge(data, nest(key, texts))
    return data
