"""A result becomes a file."""

import io
from collections.abc import Callable, Iterable
from pathlib import Path

from lingo.errors import OutputError
from lingo.files import output_file, protect_sources
from lingo.host.manager import Host
from lingo.io.formats import blaming
from lingo.io.parts import Writer
from lingo.pipeline.findings import Findings
from lingo.util.paths import PathLike


def write(
    result: Findings,
    path: PathLike,
    format: str | None = None,
    *,
    plugins: Iterable[object] = (),
) -> None:
    """Write a file, whole or not at all, in the format that its suffix names.

    A file that was read as input is refused.
    """
    host = Host(plugins)
    data = render(result, format or format_of(path, host), host)
    records = [document.fields for document in result.documents]
    protect_sources(result.documents)
    with output_file(path, "result", records) as stream:
        stream.write(data)


def render(result: Findings, format: str, host: Host) -> bytes:
    """The content of a file in `format`."""
    writer: Writer = host.part("writers", format).value
    return writer.file_prefix + written(format, "this result", writer.write, result)


def written(format: str, subject: str, write: Callable[..., object], *given: object) -> bytes:
    """What one of a writer's functions makes of `given`. If it fails, the writer is named."""
    stream = io.BytesIO()
    with blaming(f"Writer '{format}'", subject):
        write(*given, stream)
    return stream.getvalue()


def format_of(path: PathLike, host: Host) -> str:
    formats = {
        suffix: name
        for name, part in host.parts("writers").items()
        for suffix in part.value.suffixes
    }
    if format := formats.get(Path(path).suffix.lower()):
        return format
    raise OutputError(f"{path}: name a format, or end the name with {', '.join(formats)}.")
