"""What Lingo raises when its user got something wrong."""

import difflib
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Self


class LingoError(Exception):
    """A mistake that the user can fix; the message names the cause."""


class InputError(LingoError, ValueError):
    """Documents or a file that cannot be used."""


class LimitError(InputError):
    """Input past a stated limit."""


class FieldError(InputError):
    """Records that lack a named field, or have none with text. `columns` are those they have."""

    columns: Sequence[str] = ()

    def among(self, columns: Sequence[str]) -> Self:
        self.columns = columns
        return self


class UnreadableError(InputError):
    """A document that is locked, scanned or damaged. The rest of its folder is still read."""


class OutputError(LingoError):
    """A result that cannot be written where or how it was asked for."""


class ProfileError(LingoError, ValueError):
    """A profile that is missing or invalid."""


class LanguageError(LingoError, ValueError):
    """A language that is unknown or badly defined."""


class PluginError(LingoError):
    """A part that no plugin provides, or one that failed."""


class SourceError(LingoError):
    """A search source that failed or refused."""


class MissingExtraError(LingoError, ImportError):
    """A feature whose optional dependencies are not installed."""


class LingoWarning(UserWarning):
    """Something went wrong, and the work went on without it."""


def warn(message: str) -> None:
    warnings.warn(message, LingoWarning, stacklevel=2)


def suggest(name: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest of `choices`, or else all of them."""
    choices = sorted(choices)
    nearest = difflib.get_close_matches(name.lower(), choices, n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from: {', '.join(choices)}."


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Turn a failed import into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{feature} needs the '{extra}' extra: pip install 'lingo-clustering[{extra}]'"
        ) from error
