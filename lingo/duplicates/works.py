"""The works of a collection that have several records, and how each comes to count once."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from lingo.core.corpus import Corpus, Ints
from lingo.documents import Document, record_name

T = TypeVar("T")
R = TypeVar("R")


class Works(NamedTuple):
    groups: Sequence[list[int]] = ()
    """The positions of each work's records, rising."""
    fullest: Sequence[int] = ()
    """For each group, the record that is read for all of them."""

    def firsts(self) -> dict[int, int]:
        """For each record that repeats a work, the position of the work's first."""
        return {position: first for first, *rest in self.groups for position in rest}

    def duplicate_of(self, documents: Sequence[Document]) -> dict[int, str]:
        """As `firsts`, but naming that record: by its id, unless another work has the same."""
        firsts = self.firsts()
        ids = Counter(d.id for at, d in enumerate(documents if firsts else ()) if at not in firsts)
        return {
            position: own
            if (own := documents[first].id) and ids[own] == 1
            else record_name(documents, first)
            for position, first in firsts.items()
        }

    def among(self, positions: Sequence[int]) -> "Works":
        """Those of some records, which are numbered anew."""
        new = {position: number for number, position in enumerate(positions)}
        groups, fullest = [], []
        for group, best in zip(self.groups, self.fullest, strict=True):
            if len(kept := sorted(new[at] for at in group if at in new)) > 1:
                groups.append(kept)
                fullest.append(new.get(best, kept[0]))
        return Works(groups, fullest)

    def as_read(self, values: Sequence[T]) -> Sequence[T]:
        """A value for each record, in which a work's records all have that of the fullest."""
        if not self.groups:
            return values
        values = list(values)
        for group, fullest in zip(self.groups, self.fullest, strict=True):
            for position in group:
                values[position] = values[fullest]
        return values

    def for_each_once(
        self, function: Callable[[Sequence[T]], Sequence[R]], values: Sequence[T]
    ) -> Sequence[R]:
        """An answer for each record, from a function that is shown each work once."""
        if not self.groups:
            return function(values)
        read, places = np.unique(self.as_read(range(len(values))), return_inverse=True)
        answers = function([values[position] for position in read.tolist()])
        return [answers[place] for place in places.tolist()]

    def counted_once(self, corpus: Corpus, rows: Ints) -> Corpus:
        """`corpus` for the algorithms, in which a repeated record adds to no cluster's size."""
        repeats = np.bincount(rows[list(self.firsts())], minlength=corpus.size)
        return replace(corpus, copies=corpus.copies - repeats)

    def note(self, count: int) -> str | None:
        if not (repeats := len(self.firsts())):
            return None
        works = f"{count - repeats:,} work{'s' if count - repeats > 1 else ''}"
        duplicates = "1 is a duplicate" if repeats == 1 else f"{repeats:,} are duplicates"
        return f"The {count:,} records are {works}: {duplicates}. A work counts once for grouping."


NO_WORKS = Works()
