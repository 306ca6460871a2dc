"""Finding the reader for a file, and running it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from lingo.errors import InputError, LingoError, PluginError, warn
from lingo.host.manager import Host
from lingo.io.input import Input
from lingo.io.parts import Reader, Record

FALLBACK = "lines"


def choose_format(file: Input, host: Host) -> str:
    """The format that both name and content suggest, else the content, else the name.

    A .txt file is one document in a folder, but on its own it is a list of them.
    """
    # Later plugins come first: a stranger's format is often a special case of JSON or XML.
    parts = host.parts("readers")
    plugins = list(dict.fromkeys(part.plugin for part in parts.values()))
    order = sorted(parts, key=lambda name: -plugins.index(parts[name].plugin))

    def recognized(name: str, default: bool) -> bool:
        test = parts[name].value.recognizes
        file.is_readable = False
        try:
            return bool(test(file)) if test else default
        except (InputError, MemoryError):  # the file's fault, whichever reader looks at it
            raise
        except Exception as error:
            warn(f"Reader '{name}' failed to look at {file.name}: {error!r:.200}")
            return False
        finally:
            file.is_readable = True

    suffixed = [name for name in order if file.suffix in parts[name].value.suffixes]
    for candidates, default in ((suffixed, True), (order, False)):
        for name in candidates:
            if recognized(name, default):
                return name
    return suffixed[0] if suffixed and file.suffix != ".txt" else FALLBACK


def records_of(file: Input, format: str, reader: Reader) -> Iterator[Record]:
    with blaming(f"Reader '{format}'", file.name):
        yield from map(as_record, reader.read(file))


def as_record(record: object) -> Record:
    if type(record) is dict or isinstance(record, Mapping):  # the first test is much the quicker
        return record
    raise TypeError(f"a record is a mapping such as a dict, not {type(record).__name__}")


@contextmanager
def blaming(part: str, subject: str) -> Iterator[None]:
    """Name the part that fails in a way that it did not foresee."""
    try:
        yield
    except (LingoError, OSError, MemoryError):
        raise
    except Exception as error:
        raise PluginError(f"{part} failed on {subject}: {error!r:.200}") from error
