"""The categories that a user gives: by name, in a file, or in a column."""

import os
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lingo.breakdown.cells import Values, as_lists, cells_of
from lingo.breakdown.split import folded
from lingo.clusters.placement import OTHER, refuse_reserved
from lingo.documents import PARAGRAPH, Document
from lingo.errors import InputError, LimitError
from lingo.io.intake import Intake
from lingo.learning.centroids import NONE
from lingo.profile.datafiles import Origin, checked, convert, read_yaml
from lingo.util.filler import PLACEHOLDERS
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
    notes: list[str]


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
            if not isinstance(key, str | Integral) or not (name := str(key).strip()):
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
    names = {folded(name): name for name in [*categories, OTHER]}
    labels, notes = _labels(cells_of(documents, field) if field else [()] * len(documents), names)
    spellings = Counter(filter(None, labels))
    for label, _ in spellings.most_common():
        names.setdefault(folded(label), label)
    added = [name for name in names.values() if name not in categories and name != OTHER]
    if len(categories) + len(added) > MAX_CATEGORIES:
        raise LimitError(f"There are over {MAX_CATEGORIES:,} categories.")
    if not categories and not added:
        raise InputError("Give some categories, or a field in which some labels are filled in.")
    listed = ", ".join(f"'{name}'" for name in added[:5]) + ", …" * (len(added) > 5)
    notes += [f"{field} adds to the categories: {listed}."] if added and categories else []
    categories = categories | dict.fromkeys(added, Category())
    numbers = {name: number for number, name in enumerate(categories)} | {OTHER: NONE}
    of_label = {label: numbers[names[folded(label)]] for label in spellings} | {"": EMPTY}
    return Given(categories, [of_label[label] for label in labels], notes)


def without_labels(intake: Intake, field: str) -> Intake:
    """Where the field was picked as a title or a text, it would give the answer away."""

    def parts(text: str) -> list[str]:
        return [part.strip() for part in text.split(PARAGRAPH)]

    pairs = list(zip(intake.documents, cells_of(intake.documents, field), strict=True))
    read = [
        cell[0] in [d.title.strip(), *parts(d.text)]
        for d, cell in pairs
        if cell and cell[0] not in PLACEHOLDERS
    ]
    if 2 * sum(read) <= len(read):
        return intake
    cut = [
        replace(
            d,
            title="" if d.title.strip() in cell else d.title,
            text=PARAGRAPH.join(part for part in parts(d.text) if part not in cell),
        )
        for d, cell in pairs
    ]
    if not any(d.title or d.text for d in cut):
        raise InputError(f"'{field}' was picked as the text too. Name the field that has the text.")
    note = f"{field} holds the labels, so it is not read as a title or a text."
    return intake._replace(documents=cut, notes=(*intake.notes, note))


def _labels(cells: Sequence[Values], named: Container[str]) -> tuple[list[str], list[str]]:
    """Each cell's first label, and notes. A category's name is taken as it is."""
    labels, changed = [], dict[str, str]()
    for cell, items in zip(cells, as_lists(cells), strict=True):
        if len(cell) != 1 or folded(cell[0]) not in named:
            items = tuple(i for i in items if i not in PLACEHOLDERS or folded(i) in named)
            if cell and len(items) != 1:
                changed.setdefault("by their first label" if items else "as empty", "; ".join(cell))
            cell = items
        labels.append(cell[0] if cell else "")
    return labels, [
        f"Cells such as '{text:.40}' count {how}. To keep one whole, name it as a category."
        for how, text in changed.items()
    ]
