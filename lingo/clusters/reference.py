"""How an edit names a cluster: by the documents that it had before any edit."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

Kind = Literal["theme", "topic", "subtopic", "made", "sampled"]
Key = tuple[Kind, tuple[int, ...], str]


class Reference(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    label: str
    documents: tuple[int, ...] = ()
    """Positions in the input, before any filter; ascending."""
    kind: Kind = "topic"
    """A cluster that an edit `made` is there only as long as that edit is.

    Of one that is `sampled`, as in work that 0.2.0 left in a browser, few documents are known.
    """
    parts: tuple[Reference, ...] = ()
    whole: Reference | None = None
    """For a half of a split: what was split, with both halves for its parts."""

    @property
    def key(self) -> Key:
        """A label counts only where the documents cannot tell, since a ban may change it."""
        is_named = self.kind == "made" or not self.documents
        return self.kind, self.documents, self.label if is_named else ""

    @property
    def keys(self) -> set[Key]:
        """Its own, and those of all its parts."""
        return {self.key}.union(*(part.keys for part in self.parts))
