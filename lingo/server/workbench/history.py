"""The result after each edit, so that one more, or one less, does not repeat the others."""

from collections.abc import Sequence

from lingo.api.result import Result
from lingo.editing.edits import Correction


class History:
    def __init__(self, unedited: Result) -> None:
        self._unedited = unedited
        self._steps: list[tuple[Correction, Result, str | None]] = []

    def after(self, edits: Sequence[Correction]) -> tuple[Result, dict[int, str]]:
        """As `Result.replay`."""
        result, skipped = self._unedited, {}
        for number, edit in enumerate(edits):
            if number == len(self._steps) or self._steps[number][0] != edit:
                edited, reasons = result.replay([edit])
                self._steps[number:] = [(edit, edited, reasons.get(0))]
            _, result, reason = self._steps[number]
            if reason:
                skipped[number] = reason
        return result, skipped
