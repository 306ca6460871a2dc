"""Where and how a command writes its result."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from lingo.errors import OutputError
from lingo.files import output_file
from lingo.host.manager import Host
from lingo.io.parts import Writer
from lingo.io.writing import format_of
from lingo.util.terminal import CONTROLS

output_option = click.option(
    "--output", "-o", metavar="FILE", help="Write to this file, not to standard output."
)


def chosen_writer(
    format: str | None, output: str | None, host: Host, job: str = "write"
) -> tuple[str, Writer]:
    """The one that is named, else that of the file's suffix, else the tree.

    A plugin that replaces a format, but cannot do the `job`, leaves it to the one that it replaced.
    """
    to_file = output not in (None, "-")
    format = format or (format_of(str(output), host) if to_file else "tree")
    first, _, hidden = host.part("writers", format)
    writer: Writer = next((each for each in (first, *hidden) if getattr(each, job, None)), first)
    if writer.binary and not to_file and sys.stdout.isatty():
        raise OutputError(f"{format} is not for a terminal; name a file with -o.")
    return format, writer


@contextmanager
def open_output(path: str | None, file_prefix: bytes = b"") -> Iterator[BinaryIO]:
    """A file that is written whole or not at all, or else standard output."""
    if path not in (None, "-"):
        with unwinding_on_signals(), output_file(str(path)) as stream:
            stream.write(file_prefix)
            yield stream
        return
    try:
        yield _Terminal() if sys.stdout.isatty() else sys.stdout.buffer  # type: ignore[misc]
        sys.stdout.flush()
    except BrokenPipeError:
        raise  # click ends quietly, as `| head` expects
    except OSError as error:
        raise OutputError(f"Cannot write to standard output: {error.strerror}.") from error


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """A request to end raises SystemExit, so that a file half written is removed."""
    numbers = [
        number
        for number in signal.Signals
        if number.name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
        and signal.getsignal(number) == signal.SIG_DFL
        and threading.current_thread() is threading.main_thread()
    ]
    for number in numbers:
        signal.signal(number, lambda received, frame: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


class _Terminal:
    """Shows UTF-8 in the terminal's own encoding, with no control characters but line ends."""

    def write(self, data: bytes) -> None:
        lines = data.decode(errors="replace").replace("\r\n", "\n").split("\n")
        text = "\n".join(CONTROLS.sub(" ", line) for line in lines)
        sys.stdout.buffer.write(text.encode(sys.stdout.encoding, "replace"))
