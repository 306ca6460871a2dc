"""A result as a pandas or Polars frame. Neither library is imported until it is asked for."""

import importlib
from typing import Any

from lingo.clustering.result import Result, best_clusters
from lingo.errors import InputError, needs_extra


def to_frame(result: Result, library: str | None) -> Any:
    library = library or result.origin.library or "pandas"
    if library not in ("pandas", "polars"):
        raise InputError(f"A frame is 'pandas' or 'polars', not {library!r}.")
    with needs_extra(library, "A data frame"):
        module = importlib.import_module(library)
    count = len(result.documents)
    homes, scores = best_clusters(result.clusters, count)
    labels: list[str | None] = [None] * count
    sublabels = labels.copy()
    for number, cluster in enumerate(result.clusters):
        for group, column in [
            (cluster, labels),
            *((sub, sublabels) for sub in cluster.subclusters[::-1]),
        ]:
            for position in group.documents:
                if homes[position] == number:
                    column[position] = group.label
    columns = {"cluster": labels, "subcluster": sublabels, "score": scores}
    if library == "pandas":
        return module.DataFrame(columns, index=result.origin.index)
    return module.DataFrame(columns, schema={"cluster": str, "subcluster": str, "score": float})
