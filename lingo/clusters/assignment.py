"""What saved topics say of one document."""

from typing import NamedTuple, Self


class _Pair(NamedTuple):
    label: str | None
    """The topic or theme at the top level, or None if the document fits none."""
    score: float
    """How well it fits, from 0 to 1; 0 with no label."""


class Assignment(_Pair):
    """It unpacks as `label, score`."""

    is_theme: bool = False
    topic: str | None = None
    """Under a theme, the one of its topics that the document fits, if any."""

    @classmethod
    def in_theme(cls, label: str, score: float, topic: str | None) -> Self:
        self = cls(label, score)
        self.is_theme, self.topic = True, topic
        return self

    def __repr__(self) -> str:
        pair = super().__repr__()
        return f"{pair[:-1]}, topic={self.topic!r})" if self.is_theme else pair
