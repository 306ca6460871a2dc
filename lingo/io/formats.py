"""Finding the reader for a file, and running it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from lingo.errors import InputError, LimitError, LingoError, PluginError, warn
from lingo.host.manager import Host
from lingo.io.input import ZIP, Input
from lingo.io.parts import Reader, Record
from lingo.io.passages import SEAMS


def choose_format(file: Input, host: Host) -> str | None:
    """The format that both name and content suggest, else the content, else the name.

    A .txt file is one document in a folder, but on its own it is a list of them. A zip that
    is no reader's has no format: it is a folder.
    """
    readers = ranked_readers(host)
    suffixed = [name for name in readers if file.suffix in readers[name].suffixes]
    for candidates, default in ((suffixed, True), (readers, False)):
        for name in candidates:
            if is_recognized(file, name, readers[name], default):
                return name
    if suffixed and file.suffix != ".txt":
        return suffixed[0]
    if "[Content_Types].xml" in file.members:
        raise file.error("an Office file that Lingo does not read, such as slides. Save it as PDF.")
    if file.magic.startswith(ZIP):
        return None
    seam = SEAMS.get(file.settings.split)
    return "text" if seam and seam.search(file.head.rstrip()) else "lines"


def ranked_readers(host: Host) -> dict[str, Reader]:
    """Later plugins come first: a stranger's format is often a special case of JSON or XML."""
    parts = host.parts("readers")
    plugins = list(dict.fromkeys(part.plugin for part in parts.values()))
    order = sorted(parts, key=lambda name: -plugins.index(parts[name].plugin))
    return {name: parts[name].value for name in order}


def is_recognized(file: Input, format: str, reader: Reader, default: bool) -> bool:
    file.is_readable = False
    try:
        return bool(reader.recognizes(file)) if reader.recognizes else default
    except (InputError, MemoryError):  # the file's fault, whichever reader looks at it
        raise
    except Exception as error:
        warn(f"Reader '{format}' failed to look at {file.name}: {error!r:.200}")
        return False
    finally:
        file.is_readable = True


def records_of(file: Input, format: str, reader: Reader) -> Iterator[Record]:
    with blaming(f"Reader '{format}'", file.name):
        yield from map(as_record, reader.read(file))


def as_record(record: object) -> Record:
    if type(record) is dict or isinstance(record, Mapping):  # the first test is much the quicker
        return record
    raise TypeError(f"a record is a mapping such as a dict, not {type(record).__name__}")


@contextmanager
def sparing_others(tell: Callable[[LingoError], None], *faults: type[LingoError]) -> Iterator[None]:
    """A file with one of these faults is not read, and the rest are. A limit stops all."""
    try:
        yield
    except LimitError:
        raise
    except faults as error:
        tell(error)


@contextmanager
def blaming(part: str, subject: str) -> Iterator[None]:
    """Name the part that fails in a way that it did not foresee."""
    try:
        yield
    except (LingoError, OSError, MemoryError):
        raise
    except Exception as error:
        raise PluginError(f"{part} failed on {subject}: {error!r:.200}") from error
