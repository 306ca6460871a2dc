"""Plain text with one document on each line."""

from collections.abc import Iterator

from lingo.io.parts import Input, Record


def read(file: Input) -> Iterator[Record]:
    return ({"text": line} for line in map(str.strip, file.lines()) if line)
