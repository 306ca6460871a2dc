"""What a summary says. It is plain data, so that any format can show it."""

from typing import Literal

from msgspec import Struct

from lingo.clusters.check import Check

Kind = Literal["low and growing", "new", "low", "growing", "largest"]


class Example(Struct):
    text: str
    record: str
    id: str | None
    rating: float | None


class Excess(Struct):
    """A value that a topic has more often than chance explains."""

    field: str
    value: str
    share: float
    share_of_all: float


class Trend(Struct):
    direction: str
    earlier: float
    later: float


class Topic(Struct):
    row: int
    """Among the clusters, with each theme followed by its topics."""
    label: str
    size: int
    saved_share: float | None
    is_new: bool
    parts: list[tuple[str, int]]
    means: dict[str, float]
    low_share: float | None
    """Like `trend`, it is there only if it is beyond chance."""
    trend: Trend | None
    excesses: list[Excess]
    examples: list[Example]


class Section(Struct):
    kind: Kind
    topics: list[Topic]
    further: list[Topic]
    """The next few, which are only named."""
    unnamed: int


class LowRatings(Struct):
    field: str
    highest: float
    share: float


class Summary(Struct):
    size: int
    query: str | None
    where: str
    duplicates: int
    check: Check | None
    means: dict[str, float]
    low: LowRatings | None
    date_field: str | None
    later_from: str | None
    """The period with which the later half of a trend begins."""
    sections: list[Section]
    verdicts: list[Topic]
    """The largest of the clusters that name no subject."""
    verdict_size: int
    other: int
    other_saved_share: float | None
