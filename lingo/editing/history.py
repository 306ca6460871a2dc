"""Making a list of edits. Each step is kept, so one edit more or less repeats no others."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from lingo.clusters.cluster import Cluster
from lingo.clusters.reference import Key, Reference
from lingo.editing.edits import Correction, references_in, with_halves
from lingo.editing.finding import with_origins
from lingo.editing.labels import settled
from lingo.editing.pinning import pinned
from lingo.errors import InputError
from lingo.pipeline.prepared import Prepared

S = TypeVar("S")
T = TypeVar("T")


class Outcome(NamedTuple):
    clusters: list[Cluster]
    made: tuple[Correction, ...]
    skipped: dict[int, str]
    """Why, by the number of the edit."""


class _Pins(NamedTuple):
    clusters: list[Cluster]
    held: frozenset[Key]


class _Trail(Generic[S, T]):
    """Steps from a start. Those that the last walk began with too are not taken again."""

    def __init__(self, start: T, take: Callable[[T, S], T]) -> None:
        self.start, self._take, self._taken = start, take, list[tuple[S, T]]()

    def walk(self, steps: Sequence[S]) -> T:
        reached = self.start
        for number, step in enumerate(steps):
            if number == len(self._taken) or self._taken[number][0] != step:
                self._taken[number:] = [(step, self._take(reached, step))]
            reached = self._taken[number][1]
        return reached


class History:
    """First every cluster that an edit names is put back as it was; then the edits are made.

    So an edit means the same under any setting, and whether or not those before it are undone.
    """

    def __init__(
        self, clusters: list[Cluster], prepared: Prepared, earlier: Sequence[Correction] = ()
    ) -> None:
        self._prepared = prepared
        self.found = with_origins(clusters, prepared.documents)
        held = frozenset[Key]().union(*(wanted.keys for wanted in references_in(earlier)))
        self._pins = _Trail(_Pins(self.found, held), self._pin)
        self._edits = _Trail(Outcome(self.found, (), {}), self._edit)

    def after(self, edits: Sequence[Correction]) -> Outcome:
        clusters = self._pins.walk(list(references_in(edits))).clusters
        if clusters is not self._edits.start.clusters:
            self._edits = _Trail(Outcome(clusters, (), {}), self._edit)
        return self._edits.walk(with_halves(edits))

    def _pin(self, pins: _Pins, wanted: Reference) -> _Pins:
        clusters = pinned(pins.clusters, wanted, pins.held, self._prepared)
        return _Pins(clusters, pins.held | wanted.keys)

    def _edit(self, before: Outcome, edit: Correction) -> Outcome:
        clusters, made, skipped = before
        try:
            edited = settled(clusters, edit.apply(clusters, self._prepared))
        except InputError as error:
            return Outcome(clusters, made, skipped | {len(made) + len(skipped): str(error)})
        return Outcome(edited, (*made, edit), skipped)
