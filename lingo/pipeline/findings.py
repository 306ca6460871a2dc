"""What a run found, as the writers and saved topics read it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, partial
from itertools import chain
from typing import Any

from lingo.breakdown.split import Partition
from lingo.breakdown.table import Breakdown
from lingo.clusters.check import Check
from lingo.clusters.cluster import Cluster
from lingo.clusters.outline import branches, outline
from lingo.documents import Document, Span, input_positions, is_filtered
from lingo.errors import InputError
from lingo.pipeline.fairness import are_learnt, fair_members
from lingo.pipeline.highlights import Highlights
from lingo.pipeline.prepared import Prepared


@dataclass(frozen=True, repr=False)
class Findings:
    clusters: list[Cluster]
    prepared: Prepared = field(compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)
    """Remarks on this run, for the user to read."""
    splits: tuple[Partition, ...] = field(default=(), compare=False)
    """The fields that `breakdowns` go by."""
    check: Check | None = field(default=None, compare=False)
    """How well the categories were learnt, if they had examples."""
    where: str = field(default="", compare=False)
    """The conditions that the documents were chosen by, if any."""
    highlights: Highlights = field(default=None, compare=False)  # type: ignore[assignment]

    def __post_init__(self) -> None:
        object.__setattr__(self, "highlights", self.highlights or Highlights(self.prepared))

    @cached_property
    def other(self) -> list[int]:
        """The positions of the documents that are in no cluster."""
        placed = set(chain.from_iterable(cluster.documents for cluster in self.clusters))
        return [position for position in range(len(self.documents)) if position not in placed]

    @property
    def has_themes(self) -> bool:
        return any(cluster.is_theme for cluster in self.clusters)

    @property
    def other_saved_share(self) -> float | None:
        """What the saved topics left over when they were saved; None if none were compared."""
        shares = [share for cluster in self.clusters for share in cluster.saved.values()]
        return max(1 - sum(shares), 0) if shares else None

    @property
    def documents(self) -> Sequence[Document]:
        return self.prepared.documents

    @property
    def duplicates(self) -> list[list[int]]:
        """The positions of the records of each work that has several."""
        return [list(group) for group in self.prepared.works.groups]

    @property
    def query(self) -> str | None:
        return self.prepared.query

    @property
    def languages(self) -> dict[str, int]:
        """The number of documents in each language, commonest first."""
        return dict(sorted(Counter(self.prepared.languages).items(), key=lambda c: (-c[1], c[0])))

    def spans(self, cluster: Cluster, position: int) -> list[Span]:
        """Where the words that tie a document to `cluster` stand in its original text.

        They are the label's words or, if it has none, the most telling ones that it shares.
        """
        if not 0 <= position < len(self.documents):
            raise InputError(f"There is no document at position {position}.")
        return self.highlights.spans(
            cluster, self.documents[position], self.prepared.languages[position]
        )

    def highlighter(self, cluster: Cluster) -> Callable[[Document], list[Span]]:
        """`spans` for excerpts of a cluster's documents, read in its commonest language."""
        counts = Counter(self.prepared.languages[p] for p in cluster.documents) or self.languages
        return partial(self.highlights.spans, cluster, language=max(counts, key=counts.__getitem__))

    @cached_property
    def breakdowns(self) -> list[Breakdown]:
        repeats = self.prepared.works.firsts()
        is_tilted = self.splits and are_learnt(self.clusters, self.check, len(self.documents))
        fair = fair_members(self.clusters, self.prepared) if is_tilted else None
        return [Breakdown(found, self.clusters, self.other, repeats, fair) for found in self.splits]

    def to_dict(self) -> dict[str, Any]:
        """Positions are those in the input, before any filter, and `ids` goes by them."""
        breakdowns = [breakdown.to_dict() for breakdown in self.breakdowns]
        positions = input_positions(self.documents)
        ids = {at: d.id for at, d in zip(positions, self.documents, strict=True)}
        duplicates = [[positions[at] for at in group] for group in self.duplicates]
        check = self.check and asdict(self.check.renumbered(positions.__getitem__))
        return {
            "query": self.query,
            "languages": self.languages,
            "clusters": [cluster.to_dict(positions) for cluster in self.clusters],
            "other": [positions[at] for at in self.other],
            "notes": list(self.notes),
            **({"where": self.where, "kept": positions} if is_filtered(self.documents) else {}),
            **({"ids": list(map(ids.get, range(max(ids) + 1)))} if any(ids.values()) else {}),
            **({"breakdowns": breakdowns} if breakdowns else {}),
            **({"check": check} if check else {}),
            **({"duplicates": duplicates} if duplicates else {}),
        }

    def __repr__(self) -> str:
        lines = [f"<Result: {len(self.documents)} documents in {len(self.clusters)} clusters"]
        topics = [replace(cluster, subclusters=cluster.topics) for cluster in self.clusters]
        for line in outline(topics, len(self.documents)):
            lines += [f"  {line.text}", *branches(line.below, "  ")]
        return "\n".join([*lines, f"  Other topics ({len(self.other)})>"])
