"""Where and how a command writes its result."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from lingo.errors import OutputError
from lingo.io.outfile import PathLike, output_file
from lingo.util.terminal import CONTROLS

output_option = click.option(
    "--output", "-o", metavar="FILE", help="Write to this file, not to standard output."
)


@contextmanager
def open_output(path: str | None, inputs: Iterable[PathLike] = ()) -> Iterator[BinaryIO]:
    """A file that is written whole or not at all, or else standard output."""
    if path not in (None, "-"):
        with output_file(str(path), inputs) as stream:
            yield stream
        return
    try:
        yield _Terminal() if sys.stdout.isatty() else sys.stdout.buffer  # type: ignore[misc]
        sys.stdout.flush()
    except BrokenPipeError:
        raise  # click ends quietly, as `| head` expects
    except OSError as error:
        raise OutputError(f"Cannot write to standard output: {error.strerror}.") from error


class _Terminal:
    """Shows UTF-8 in the terminal's own encoding, with no control characters but line ends."""

    def write(self, data: bytes) -> None:
        lines = data.decode(errors="replace").replace("\r\n", "\n").split("\n")
        text = "\n".join(CONTROLS.sub(" ", line) for line in lines)
        sys.stdout.buffer.write(text.encode(sys.stdout.encoding, "replace"))
