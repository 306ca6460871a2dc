"""All that follows reading: the work, its notes, its breakdowns, and the files that it gives."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from lingo.api.result import Result
from lingo.cli.by import say_breakdowns, splits_of
from lingo.cli.output import chosen_writer, open_output, unwinding_on_signals
from lingo.cli.shared import progress_line, say
from lingo.errors import InputError, OutputError
from lingo.files import check_target
from lingo.host.manager import Host
from lingo.io.records import Dataset
from lingo.io.table import assignments
from lingo.io.writing import written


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

    def __init__(self, outputs: Outputs, host: Host, as_assigned: bool = False) -> None:
        """If `as_assigned`, a format that streams has the columns that it has in a stream."""
        self._outputs, self._output = outputs, None if outputs.output == "-" else outputs.output
        job = "assigned" if as_assigned else "write"
        self._format, self._writer = chosen_writer(outputs.format, outputs.output, host, job)
        self._assigned = self._writer.assigned if as_assigned else None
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
            result = replace(
                work(documents, progress=progress), splits=splits, where=documents.where
            )
        for note in result.notes:
            say(note)
        data = self._render(result)
        if outputs.save:
            _save_topics(result, outputs.save)
        with open_output(self._output, self._writer.file_prefix) as stream:
            stream.write(data)
        if self._writer.assigned or self._format == "csv":  # rows leave no room for a breakdown
            say_breakdowns(result)
        if self._output:
            say(f"Wrote {self._output}.")

    def _render(self, result: Result) -> bytes:
        write = partial(written, self._format, "this result")
        if self._assigned:
            return write(self._assigned, assignments(result), result.has_themes)
        return write(self._writer.write, result)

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
