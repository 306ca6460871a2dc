"""The clusters as a nested Markdown list."""

import re
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from lingo import Cluster, Result


def write(result: Result, stream: BinaryIO) -> None:
    stream.write("".join(_items(result.clusters, "")).encode(errors="replace"))


def _items(clusters: Sequence[Cluster], indent: str) -> Iterator[str]:
    for cluster in clusters:
        label = re.sub(r"[\\`*_<>\[\]#&]", r"\\\g<0>", cluster.label)
        yield f"{indent}- {label} ({len(cluster.documents)})\n"
        yield from _items(cluster.subclusters, f"{indent}  ")
