"""The categories that a user gives: by name, in a file, or in a column."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lingo.breakdown.cells import cells_of
from lingo.breakdown.split import folded
from lingo.clusters.placement import OTHER, refuse_reserved
from lingo.documents import PARAGRAPH, Document
from lingo.errors import InputError, LimitError
from lingo.learning.sorting import NONE
from lingo.profile.datafiles import Origin, checked, convert, read_yaml
from lingo.util.paths import user_path

MAX_CATEGORIES = 1_000
EMPTY = -2
"""For a cell with no label. One that says "Other topics" has NONE."""

Categories = Iterable[str] | Mapping[str, Any] | str | os.PathLike[str]
"""Names, names with what describes them, or the path of a YAML file with either."""


class Category(Struct, forbid_unknown_fields=True):
    description: str = ""
    examples: tuple[str, ...] = ()


class Given(NamedTuple):
    categories: dict[str, Category]
    cells: list[int]
    """For each document, the number of its category."""
    notes: tuple[str, ...]


def read_categories(categories: Categories | None) -> dict[str, Category]:
    data: Any = categories
    origin = Origin("categories", None)
    if isinstance(categories, str | os.PathLike):
        data, origin = read_yaml(user_path(categories))
    if not isinstance(data, Iterable | None) or isinstance(data, str | bytes):
        raise InputError(f"{origin.name}: expected a list of names, or a mapping from names.")
    found: dict[str, tuple[str, Category]] = {}
    for entry in [data] if isinstance(data, Mapping) else () if data is None else data:
        for key, value in entry.items() if isinstance(entry, Mapping) else [(entry, None)]:
            if not isinstance(key, str | int) or not (name := str(key).strip()):
                raise InputError(f"{origin.name}: {key!r:.40} is no name for a category.")
            refuse_reserved(name)
            if folded(name) in found:
                raise InputError(f"{origin.name}: '{name}' is there twice.")
            found[folded(name)] = name, _category(value, origin, name)
    return dict(found.values())


def _category(value: object, origin: Origin, name: str) -> Category:
    """A text alone is a description, and a list alone is of examples."""
    if isinstance(value, Category):
        return value
    if not isinstance(value, Mapping):
        value = {"description": value} if isinstance(value, str) else {"examples": value or ()}
    return convert(checked(value, Category, origin, (name,)), Category, origin, (name,))


def with_labels(
    categories: dict[str, Category], documents: Sequence[Document], field: str | None
) -> Given:
    """Labels that differ only in case or spacing are one, under the commonest spelling."""
    labels = _labels(documents, field) if field else [""] * len(documents)
    spellings = Counter(filter(None, labels))
    names = {folded(name): name for name in [*categories, OTHER]}
    for label, _ in spellings.most_common():
        names.setdefault(folded(label), label)
    added = [name for name in names.values() if name not in categories and name != OTHER]
    if len(categories) + len(added) > MAX_CATEGORIES:
        raise LimitError(f"There are over {MAX_CATEGORIES:,} categories.")
    if not categories and not added:
        raise InputError("Give some categories, or a field in which some labels are filled in.")
    listed = ", ".join(f"'{name}'" for name in added[:5]) + ", …" * (len(added) > 5)
    notes = (f"{field} adds to the categories: {listed}.",) if added and categories else ()
    categories = categories | dict.fromkeys(added, Category())
    numbers = {name: number for number, name in enumerate(categories)} | {OTHER: NONE}
    of_label = {label: numbers[names[folded(label)]] for label in spellings} | {"": EMPTY}
    return Given(categories, [of_label[label] for label in labels], notes)


def without_labels(documents: Sequence[Document], field: str) -> Sequence[Document]:
    """Where the field was picked as a title or a text, it would give the answer away."""

    def parts(text: str) -> list[str]:
        return [part.strip() for part in text.split(PARAGRAPH)]

    pairs = list(zip(documents, _labels(documents, field), strict=True))
    filled = [(d, label) for d, label in pairs if label]
    if not filled or not all(label in [d.title.strip(), *parts(d.text)] for d, label in filled):
        return documents
    cut = [
        replace(
            d,
            title="" if d.title.strip() == label else d.title,
            text=PARAGRAPH.join(part for part in parts(d.text) if part != label),
        )
        for d, label in pairs
    ]
    if not any(d.title or d.text for d in cut):
        raise InputError(f"'{field}' was picked as the text too. Name the field that has the text.")
    return cut


def _labels(documents: Sequence[Document], field: str) -> list[str]:
    return ["; ".join(cell) for cell in cells_of(documents, field)]
