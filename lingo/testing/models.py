"""Checks for the parts that run a model."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from lingo.core.corpus import Floats
from lingo.host.manager import Host
from lingo.host.parts import Brief
from lingo.meaning.embedding import unit_vectors
from lingo.profile.semantic import LabellerSettings
from lingo.testing.demands import (
    AWKWARD_TEXTS,
    must_not_fail,
    offered,
    require,
    require_independent,
    require_thread_safe,
)

TEXTS = ("The printer jams", "My refund is late", "How do I bake rye bread at home?")
SAME_COSINE = 0.98  # a quantized model rounds by the range of the whole batch
BRIEFS = (
    Brief(["Printer", "Paper jam"], ["The printer jams", "Printer tray"], ["Refund"], "English"),
    Brief(["Zwrot"], ["Zwrot się spóźnia"], [], "Polish"),
    Brief(['C++ {x} "y" %s'], AWKWARD_TEXTS, ["😀"], "English"),
)


def check_embedder(name: str, model: str = "", *, plugins: Iterable[object] = ()) -> None:
    """Any text gets a finite vector of its own, whatever the batch or the thread."""
    factory = offered(Host(plugins), "embedders", name)
    with must_not_fail("The embedder failed to load"):
        embedder = factory(model)

    def embed(texts: Sequence[str]) -> list[Floats]:
        return list(unit_vectors(embedder(texts), len(texts)))

    def same(one: Floats, other: Floats) -> bool:
        return len(one) == len(other) and ((one - other) ** 2).sum() <= 2 * (1 - SAME_COSINE)

    require_independent("embedder", embed, [*TEXTS, *AWKWARD_TEXTS], same)
    first, *rest = embed(TEXTS)
    require(any((first != v).any() for v in rest), "The embedder gives all texts one direction.")
    require_thread_safe("embedder", embed, TEXTS, same)


def check_labeller(
    name: str, settings: Mapping[str, Any] | None = None, *, plugins: Iterable[object] = ()
) -> None:
    """Any brief gets a label."""
    factory = offered(Host(plugins), "labellers", name)
    chosen = msgspec.convert({**(settings or {}), "name": name}, LabellerSettings)
    with must_not_fail("The labeller failed"):
        labels = list(map(factory(chosen), BRIEFS))
    for brief, label in zip(BRIEFS, labels, strict=True):
        require(
            isinstance(label, str) and label.strip(),
            f"The labeller gave {label!r:.80}, and no label, for {brief.phrases}.",
        )
