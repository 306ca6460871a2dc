"""A folder in which each file is one document."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lingo.errors import InputError
from lingo.files import protect
from lingo.host.manager import Host
from lingo.io.formats import records_of
from lingo.io.input import Input
from lingo.io.parts import Record
from lingo.io.records import counted
from lingo.profile.io import InputSettings

MAILDIR = ("cur", "new")
TRASHED = re.compile("[:;!]2,[A-Z]*T")  # the flags that end the name of a message


def read_folder(
    folder: Path, host: Host, settings: InputSettings, notes: list[str], paths: list[Path]
) -> Iterator[Record]:
    """A record for each file, at any depth. Adds to `notes`, and to `paths` what it reads."""
    by_suffix = {
        suffix: (name, part.value)
        for name, part in host.parts("readers").items()
        if part.value.whole_file
        for suffix in part.value.suffixes
    }
    skipped: Counter[str] = Counter()
    size = deleted = 0
    for path in _files(folder):
        suffix = Path(path.name.lower().removesuffix(".gz")).suffix
        if suffix not in by_suffix and _is_maildir_message(path):
            suffix = ".eml"
            if TRASHED.search(path.name):
                deleted += 1
                continue
        if suffix not in by_suffix or not path.is_file():
            skipped[suffix or "no suffix"] += 1
            continue
        protect(path)
        with path.open("rb") as source:
            file = Input(source, str(path), settings)
        file.check_size(size := size + file.size)
        paths.append(path.absolute())
        for record in records_of(file, *by_suffix[suffix]):
            yield {**record, "file": path.relative_to(folder).as_posix()}
    if deleted:
        notes.append(f"passed over {counted(deleted, 'message')} marked as deleted.")
    elif not paths:
        raise InputError(
            f"{folder}: holds no {', '.join(by_suffix)} file. "
            "To read files of records, name the files themselves."
        )
    if skipped:
        kinds = ", ".join(suffix for suffix, _ in skipped.most_common(8))
        notes.append(f"passed over {counted(skipped.total(), 'file')} of other kinds ({kinds}).")


def _is_maildir(folder: Path) -> bool:
    return all(os.path.isdir(folder / name) for name in MAILDIR)  # noqa: PTH112 (never raises)


def _is_maildir_message(path: Path) -> bool:
    """Archives and git drop an empty "cur" or "new", so a name with a time stamp counts too."""
    folder = path.absolute().parent
    return folder.name in MAILDIR and (path.name[:9].isdigit() or _is_maildir(folder.parent))


def _files(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise error

    for parent, folders, files in os.walk(folder, onerror=refuse):
        # A Maildir keeps its other mail folders under hidden names, such as ".Sent".
        shown = (n for n in folders if not n.startswith(".") or _is_maildir(Path(parent, n)))
        folders[:] = sorted(shown)
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))
