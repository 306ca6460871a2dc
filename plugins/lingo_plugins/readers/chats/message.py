"""What every conversation is made of."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import PurePath
from typing import NamedTuple

from lingo.io.parts import Input, Record

NOTHING = "from the system or with no text"


class Message(NamedTuple):
    """What the program wrote, or put in place of a picture, has no text."""

    text: str = ""
    author: str = ""
    channel: str = ""
    date: str | None = None
    start: str | None = None
    """In a recording."""
    id: str | None = None
    url: str | None = None
    mentions: list[str] | None = None
    own: Record | None = None
    """The keys of the export, which are kept."""


def records(messages: Iterable[Message], file: Input) -> Iterator[Record]:
    """Without the fields that the format does not have."""
    for message in messages:
        if text := message.text.strip():
            pairs = zip(Message._fields[:-1], message, strict=False)
            known = {name: value for name, value in pairs if value is not None}
            yield {**known, **(message.own or {}), "text": text}
        else:
            file.passed_over[NOTHING] += 1


def is_proper_name(name: str) -> bool:
    """Unlike the words before a colon in a sentence."""
    words = name.split()
    return 0 < len(words) < 7 and not (words[0][0].islower() or words[-1][0].islower())


def utc(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), UTC).isoformat()


def stem(file: Input) -> str:
    """Stands for the channel where a file does not name one."""
    path = PurePath(file.name.removesuffix(".gz"))
    return path.parent.stem if path.stem == "_chat" and path.parent.stem else path.stem
