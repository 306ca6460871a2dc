"""The files in a folder on disk, among them a Maildir's messages."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

HIDDEN = (".", "~$")  # the second is how Word and Excel mark a file as open
MAILDIR = ("cur", "new")
TRASHED = re.compile("[:;!]2,[A-Z]*T")  # the flags that end the name of a message


def files_in(folder: Path) -> Iterator[Path]:
    """At any depth, in order, without the hidden ones."""

    def refuse(error: OSError) -> None:
        raise error

    for parent, folders, files in os.walk(folder, onerror=refuse):
        # A Maildir keeps its other mail folders under hidden names, such as ".Sent".
        shown = (n for n in folders if not n.startswith(".") or _is_maildir(Path(parent, n)))
        folders[:] = sorted(shown)
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith(HIDDEN))


def is_message(path: Path) -> bool:
    """Archives and git drop an empty "cur" or "new", so a name with a time stamp counts too."""
    folder = path.absolute().parent
    return folder.name in MAILDIR and (path.name[:9].isdigit() or _is_maildir(folder.parent))


def is_trashed(message: Path) -> bool:
    return bool(TRASHED.search(message.name))


def _is_maildir(folder: Path) -> bool:
    return all(os.path.isdir(folder / name) for name in MAILDIR)  # noqa: PTH112 (never raises)
