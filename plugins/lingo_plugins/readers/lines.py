"""Plain text with one document on each line."""

from collections.abc import Iterator

from lingo.io.parts import Input, Record
from lingo_plugins.readers import stamps


def read(file: Input) -> Iterator[Record]:
    if remark := stamps.remark(file.head):
        file.notes.append(remark)
    return ({"text": line} for line in map(str.strip, file.lines()) if line)
