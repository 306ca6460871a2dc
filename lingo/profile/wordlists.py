"""The lists under `dictionary`, with their files read and in today's format."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lingo.errors import LingoError
from lingo.profile.datafiles import Key, read_list
from lingo.profile.dictionary import COMMA, BannedLabels, DictionarySettings
from lingo.profile.layers import Data, Layer, merge, nest, setter

LISTS: list[Key] = [
    *(("dictionary", n) for n in DictionarySettings.__struct_fields__ if n != "banned_labels"),
    *(("dictionary", "banned_labels", n) for n in BannedLabels.__struct_fields__),
]


class Entry(NamedTuple):
    text: str
    layer: Layer
    key: Key
    in_file: bool


Lists = dict[Key, list[Entry]]


def read_lists(layers: Sequence[Layer]) -> Lists:
    """Every list that the layers set."""
    return {key: list(_entries(layer, key)) for key in LISTS if (layer := setter(layers, key))}


def _entries(layer: Layer, key: Key) -> Iterator[Entry]:
    for position, item in enumerate(layer.get(key)):
        place, in_file = (*key, position), not isinstance(item, str)
        try:
            texts = read_list(Path(item["file"])) if in_file else [item]
        except LingoError as error:
            raise layer.origin.error(place, str(error)) from error
        yield from (Entry(text, layer, place, in_file) for text in texts)


def migrated(lists: Lists, *, as_it_worked: bool = False) -> Data:
    data: Data = {}
    for key, entries in lists.items():
        texts = [entry.text for entry in entries]
        if entries and entries[0].layer.version == 1 and key[-1] in ("stop_words", "keep_words"):
            texts = " ".join(texts).split()  # format 1 has no stop phrases
            if as_it_worked:  # a word with a comma stuck to it matched nothing
                texts = [word for word in texts if not COMMA.search(word)]
        data = merge(data, nest(key, texts))
    return data
