"""A result as a pandas or Polars frame. Neither library is imported until it is asked for."""

import importlib
from typing import Any

from lingo.clusters.placement import places
from lingo.errors import InputError, needs_extra
from lingo.io.intake import Frame
from lingo.pipeline.findings import Findings


def to_frame(result: Findings, library: str | None, frame: Frame) -> Any:
    library = library or frame.library or "pandas"
    if library not in ("pandas", "polars"):
        raise InputError(f"A frame is 'pandas' or 'polars', not {library!r}.")
    with needs_extra(library, "A data frame"):
        module = importlib.import_module(library)
    found = places(result.clusters, len(result.documents))
    columns: dict[str, Any] = {
        "cluster": [path[0].label if path else None for path, _, _ in found],
        "subcluster": [path[1].label if path[1:] else None for path, _, _ in found],
        "score": [place.score for place in found],
    }
    index, types = frame.labels, {"cluster": str, "subcluster": str, "score": float}
    if firsts := result.prepared.works.firsts():
        names = range(len(found)) if index is None or library != "pandas" else index
        repeated = [names[firsts[at]] if at in firsts else None for at in range(len(found))]
        columns["duplicate_of"] = (
            module.Series(repeated, index, object) if library == "pandas" else repeated
        )
        types["duplicate_of"] = int
    if result.has_themes:
        columns["is_theme"], types["is_theme"] = [place.in_theme for place in found], bool
    if library == "pandas":
        return module.DataFrame(columns, index=index)
    return module.DataFrame(columns, schema=types)
