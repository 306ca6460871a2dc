"""BibTeX."""

import logging
import re
from collections.abc import Iterator
from typing import Any

from bibtexparser.entrypoint import parse_string
from bibtexparser.model import (
    DuplicateBlockKeyBlock,
    DuplicateFieldKeyBlock,
    Entry,
    ParsingFailedBlock,
)
from pylatexenc.latex2text import LatexNodes2Text

from lingo.io.input import Input
from lingo.io.parts import Record

DECODED = ("title", "abstract", "author", "keywords", "journal", "booktitle")
COMMAND = re.compile(r"\\[^%&_#$]|\$[^$]*[_^][^$]*\$")
BARE = re.compile(r"(?<!\\)[%&]")  # exports leave these unescaped; LaTeX would drop text at them
MARKS = re.compile(r"\\([%&_#$])|[{}]")

# Their complaints become our errors; with no handler, Python would print them as well.
for _library in ("bibtexparser", "pylatexenc"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


def read(file: Input) -> Iterator[Record]:
    latex = LatexNodes2Text()
    library = parse_string(file.text())
    if not (library.entries or library.failed_blocks) and file.head:
        raise file.error("no BibTeX entry found; one begins like @article{key,.")
    for block in library.blocks:
        line = (block.start_line or 0) + 1
        entry: Any = block
        while isinstance(entry, DuplicateBlockKeyBlock | DuplicateFieldKeyBlock):
            entry = entry.ignore_error_block  # a repeated key makes no record the less real
        if isinstance(entry, ParsingFailedBlock):
            raise file.error("invalid BibTeX: check this entry's braces, quotes and commas.", line)
        if isinstance(entry, Entry):
            try:
                yield _record(entry, latex, enclosed=entry is not block)
            except RecursionError:
                raise file.too_deep(line) from None


def _record(entry: Entry, latex: Any, *, enclosed: bool) -> Record:
    record = {"id": entry.key.strip(), "title": "", "abstract": "", "entry type": entry.entry_type}
    for field in entry.fields:
        name, value = field.key.lower(), " ".join(str(field.value).split())
        if enclosed and value[:1] == value[-1:] == '"':
            value = value[1:-1]
        if name in DECODED and COMMAND.search(value):
            record[name] = latex.latex_to_text(BARE.sub(r"\\\g<0>", value)).strip()
        else:
            record[name] = MARKS.sub(r"\1", value)
    if record.get("doi") and not record.get("url"):
        record["url"] = f"https://doi.org/{record['doi']}"
    return record
