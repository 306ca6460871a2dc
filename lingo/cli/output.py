"""Where and how a command writes its result."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import click

from lingo.cli.shared import progress_line, say
from lingo.clusterer import Clusterer
from lingo.errors import OutputError
from lingo.io.outfile import PathLike, check_target, output_file
from lingo.io.parts import Writer
from lingo.io.records import Dataset
from lingo.io.writing import format_of, render
from lingo.terminal import CONTROLS

format_option = click.option(
    "--format",
    "-f",
    metavar="NAME",
    help="tree, json, csv, xlsx or html.  [default: by the suffix of --output, else tree]",
)
output_option = click.option(
    "--output", "-o", metavar="FILE", help="Write to this file, not to standard output."
)
save_option = click.option(
    "--save", metavar="FILE", help="Also save the topics, for `lingo assign`."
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


@dataclass
class Job:
    """Clustering with its outputs, which are checked before any time is spent."""

    clusterer: Clusterer
    format: str | None
    output: str | None
    save: str | None
    inputs: list[PathLike]

    def __post_init__(self) -> None:
        host = self.clusterer.host
        self.output = None if self.output == "-" else self.output
        self._format = self.format or (format_of(self.output, host) if self.output else "tree")
        self._writer: Writer = host.part("writers", self._format).value
        if self._writer.binary and not self.output and sys.stdout.isatty():
            raise OutputError(f"{self._format} is not for a terminal; name a file with -o.")
        self._check_targets()

    def run(self, documents: Dataset, query: str | None, language: str | None) -> None:
        for note in documents.notes:
            say(note)
        self.inputs += documents.paths
        self._check_targets()
        with progress_line() as progress:
            result = self.clusterer.cluster(
                documents, query=query, language=language, progress=progress
            )
        data = render(result, self._format, self.clusterer.host)
        if self.save:
            result.topics().save(self.save)
            say(f"Saved the topics to {self.save}.")
        with open_output(self.output) as stream:
            stream.write(data if self.output else data.removeprefix(self._writer.file_prefix))
        if self.output:
            say(f"Wrote {self.output}.")

    def _check_targets(self) -> None:
        targets: list[Path] = [check_target(p, self.inputs) for p in (self.output, self.save) if p]
        if len(set(targets)) < len(targets):
            raise OutputError("--output and --save name the same file.")
