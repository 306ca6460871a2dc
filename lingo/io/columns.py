"""The fields of some records, and what their values are like."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

from lingo.documents import is_missing
from lingo.io import names
from lingo.io.parts import Record
from lingo.util.filler import PLACEHOLDERS
from lingo.util.identifiers import plain, words

MAX_DEPTH = 4
MAX_COLUMNS = 20_000
JUDGED_VALUES = 100
JUDGED_LENGTH = 300
QUESTION_WORDS = 5

WORD = re.compile(r"(?<![\w@/.-])[^\W\d_]{2,}(?![\w@/]|[.-]\w*\d)")
UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]{2}")
INITIALS = re.compile(r"\b[A-Z]\.|\b[A-Z]{1,2}[,;]")
DATE = re.compile(r"\W*(\w+,? )?(\d{1,2} \w+,? \d{4}|\w+ \d{1,2},? \d{4})[\d\s:+,APMUTCG-]*$")


class Column:
    """A field, with some of its values."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.values: list[Any] = []
        self.rows: set[int] = set()

    @cached_property
    def texts(self) -> list[str]:
        spread = self.values[:: len(self.values) // JUDGED_VALUES + 1]
        return [value[:JUDGED_LENGTH] if isinstance(value, str) else "" for value in spread]

    @cached_property
    def words(self) -> list[list[str]]:
        return [
            [] if DATE.match(text) else WORD.findall(text) + UNSPACED.findall(text)
            for text in self.texts
        ]

    @cached_property
    def length(self) -> float:
        """The mean number of words in a value."""
        return sum(map(len, self.words)) / max(len(self.words), 1)

    @property
    def volume(self) -> float:
        return self.length * len(self.rows)

    @cached_property
    def variety(self) -> float:
        """The number of distinct values for each value."""
        return len(set(map(str, self.values))) / max(len(self.values), 1)

    @cached_property
    def is_prose(self) -> bool:
        """Whether the values are phrases, unlike codes, categories and names of people."""
        found = [word for text in self.words for word in text]
        return (
            self.length >= 1.5
            and sum(not word[0].isupper() for word in found) >= 0.25 * len(found)
            and sum(len(INITIALS.findall(text)) for text in self.texts) < 0.2 * len(found)
            and len(set(self.texts)) >= 0.3 * len(self.texts)
        )

    @cached_property
    def is_about(self) -> bool:
        """Whether the name says that this is about the record. A survey's question does not."""
        parts = words(self.path)
        is_question = self.path.endswith("?") or self.path.count(" ") >= QUESTION_WORDS
        return not (is_question or names.ABOUT.isdisjoint(parts))

    @cached_property
    def is_container(self) -> bool:
        """Whether this is the title of a journal, a book or the like."""
        parts = words(self.path)
        return not names.CONTAINERS.isdisjoint(parts) and parts[-1] in ("title", "name", "summary")

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(text)) for text in self.texts) / max(len(self.texts), 1)

    def rank(self, known: Sequence[str]) -> tuple[int, int, int] | None:
        """How well the name fits a list, lower being better: whole, in its last part, in a word."""
        parent, _, leaf = self.path.rpartition(".")
        parts = words(leaf)
        depth = self.path.count(".")
        if (whole := plain(self.path)) in known:
            return 0, depth, known.index(whole)
        if " ".join(parts) in known and names.ABOUT.isdisjoint(words(parent)):
            return 1, depth, known.index(" ".join(parts))
        ends = [known.index(word) for word in parts[:1] + parts[-1:] if word in known]
        return (2, depth, min(ends)) if ends else None


def survey(records: Iterable[Record]) -> list[Column]:
    """The fields of the records, nested ones by dotted path, in the order first seen."""
    columns: dict[str, Column] = {}

    def visit(path: str, value: Any, row: int, depth: int) -> None:
        if isinstance(value, dict) and value and depth < MAX_DEPTH:
            for key, inner in value.items():
                visit(f"{path}.{key}", inner, row, depth + 1)
        elif isinstance(value, list) and value and depth < MAX_DEPTH:
            for item in value[:3]:
                visit(path, item, row, depth + isinstance(item, list))
        elif path in columns or len(columns) < MAX_COLUMNS:
            column = columns.get(path) or columns.setdefault(path, Column(path))
            if _is_filled(value):
                column.values.append(value)
                column.rows.add(row)

    for row, record in enumerate(records):
        for key, value in record.items():
            visit(str(key), value, row, 1)
    return list(columns.values())


def _is_filled(value: Any) -> bool:
    if isinstance(value, str):
        return bool(text := value.strip()) and text not in PLACEHOLDERS
    return bool(value) if isinstance(value, list | dict) else not is_missing(value)
