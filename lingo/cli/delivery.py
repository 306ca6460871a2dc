"""All that follows reading: the work, its notes, its breakdowns, and the files that it gives."""

import io
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace

from lingo.api.result import Result
from lingo.cli.by import say_breakdowns, splits_of
from lingo.cli.output import open_output, unwinding_on_signals
from lingo.cli.shared import progress_line, say
from lingo.errors import InputError, OutputError
from lingo.files import check_target
from lingo.host.manager import Host
from lingo.io.parts import Writer
from lingo.io.records import Dataset
from lingo.io.writing import format_of, render


@dataclass(frozen=True)
class Outputs:
    by: tuple[str, ...]
    period: str | None
    date_order: str | None
    format: str | None
    output: str | None
    save: str | None


class Delivery:
    """Its outputs are checked before any time is spent on input."""

    def __init__(self, outputs: Outputs, host: Host, rows: Writer | None = None) -> None:
        """`rows` is a command's own writer of records, in place of the host's."""
        self._outputs, self._host, self._rows = outputs, host, rows
        self._output = output = None if outputs.output == "-" else outputs.output
        self._format = outputs.format or (format_of(output, host) if output else "tree")
        self._writer: Writer = rows or host.part("writers", self._format).value
        if self._writer.binary and not output and sys.stdout.isatty():
            raise OutputError(f"{self._format} is not for a terminal; name a file with -o.")
        if self._format == "breakdown" and not outputs.by:
            raise OutputError("The format 'breakdown' needs --by.")
        self._check_targets()

    def run(self, documents: Dataset, work: Callable[..., Result]) -> None:
        """`work` takes the documents and `progress`."""
        for note in documents.notes:
            say(note)
        self._check_targets()
        outputs = self._outputs
        splits = splits_of(documents, outputs.by, outputs.period, outputs.date_order)
        with progress_line() as progress:
            result = replace(work(documents, progress=progress), splits=splits)
        for note in result.notes:
            say(note)
        data = self._render(result)
        if outputs.save:
            _save_topics(result, outputs.save)
        with open_output(self._output) as stream:
            stream.write(data if self._output else data.removeprefix(self._writer.file_prefix))
        if self._rows or self._format == "csv":
            say_breakdowns(result)
        if self._output:
            say(f"Wrote {self._output}.")

    def _render(self, result: Result) -> bytes:
        if not self._rows:
            return render(result, self._format, self._host)
        self._rows.write(result, stream := io.BytesIO())
        return self._rows.file_prefix + stream.getvalue()

    def _check_targets(self) -> None:
        output, save = self._output, self._outputs.save
        targets = [check_target(output)] if output else []
        if save and check_target(save, "topics") in targets:
            raise OutputError("--output and --save name the same file.")


def _save_topics(result: Result, path: str) -> None:
    try:
        topics = result.topics()
    except InputError as error:
        say(f"{error} {path} was not written.")
        return
    with unwinding_on_signals():
        topics.save(path)
    say(f"Saved the topics to {path}.")
