"""Paths as users write them."""

import os
from pathlib import Path

PathLike = str | os.PathLike[str]


def user_path(path: PathLike) -> Path:
    """With `~` expanded. Path.expanduser would fail on a name such as "~old.yaml"."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
