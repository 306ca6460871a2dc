"""What documents have in common."""

from pathlib import PurePath

from lingo.io.parts import Input, Record


def record(file: Input, text: str, author: str, date: str) -> Record:
    """The title in a file's properties is too often its template's to be clustered."""
    name = PurePath(file.name).name
    text = text.strip("\n\t ")  # the breaks before the first text count its page
    return {"file": name, "title": "", "text": text, "author": author.strip(), "date": date}
