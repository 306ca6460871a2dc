"""BibTeX."""

import logging
import re
from collections.abc import Iterator
from typing import Any

from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import (
    parse_single_name_into_parts,
    split_multiple_persons_names,
)
from bibtexparser.model import (
    DuplicateBlockKeyBlock,
    DuplicateFieldKeyBlock,
    Entry,
    ImplicitComment,
    ParsingFailedBlock,
)
from pylatexenc import latex2text, latexwalker, macrospec

from lingo.io.parts import Input, Record
from lingo_plugins.readers import citations

DECODED = ("title", "abstract", "author", "keywords", "journal", "booktitle")
PEOPLE = {"author": "AU", "editor": "A2"}
COMMAND = re.compile(r"\\[^%&_#$]|\$[^$]*[_^][^$]*\$")
BARE = re.compile(r"(?<!\\)[%&]")  # exports leave these unescaped; LaTeX would drop text at them
MARKS = re.compile(r"\\([%&_#$])|[{}]")
VERBATIM = re.compile(r"\\verb\*?([^\w\s])(.{0,200}?)\1")
FIELD = re.compile(r"^[^%\n]*?\btitle\s*=\s*[{\"]", re.IGNORECASE | re.MULTILINE)

# The commands that pylatexenc would drop, text and all.
WRAPPERS = ("texttt", "textsf", "textmd", "textup", "mbox", "keywords", "citetext")
LOGOS = ("TeX", "LaTeX", "BibTeX", "XeTeX", "LuaTeX")
_SYNTAX = latexwalker.get_default_latex_context_db()
_SYNTAX.add_context_category("lingo", [macrospec.MacroSpec("href", "[{{")], prepend=True)
_MEANINGS = latex2text.get_default_latex_context_db()
_MEANINGS.add_context_category(
    "lingo",
    [
        latex2text.MacroTextSpec("href", "%(3)s"),
        *(latex2text.MacroTextSpec(name, discard=False) for name in WRAPPERS),
        *(latex2text.MacroTextSpec(name, name) for name in LOGOS),
    ],
    prepend=True,
)

_LATEX = latex2text.LatexNodes2Text(_MEANINGS)

# Their complaints become our errors; with no handler, Python would print them as well.
for _library in ("bibtexparser", "pylatexenc"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


def read(file: Input) -> Iterator[Record]:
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
        if isinstance(entry, ImplicitComment) and FIELD.search(entry.comment):
            file.notes.append(f"line {line}: passed over an entry that has no @ to begin it.")
        if isinstance(entry, Entry):
            try:
                yield _record(entry, enclosed=entry is not block)
            except RecursionError:
                raise file.too_deep(line) from None


def people(names: str) -> list[str]:
    """A list of names as "Surname, Given names" each. Braces keep a name whole."""
    found = []
    for name in split_multiple_persons_names(names):
        parts = parse_single_name_into_parts(name, strict=False)
        pieces = (" ".join(words) for words in (parts.von + parts.last, parts.first, parts.jr))
        found += [_plain(", ".join(filter(None, pieces)))] * (name != "others")
    return found


def _record(entry: Entry, *, enclosed: bool) -> Record:
    record = citations.Tagged(id=entry.key.strip(), title="", abstract="")
    record["entry type"], record.format, record.tags = entry.entry_type, "bibtex", {}
    for field in entry.fields:
        name, value = field.key.lower(), " ".join(str(field.value).split())
        if enclosed and value[:1] == value[-1:] == '"':
            value = value[1:-1]
        if name in PEOPLE:  # with their braces, for `people`
            record.tags[PEOPLE[name]] = [value]
        record[name] = _plain(value) if name in DECODED else MARKS.sub(r"\1", value)
    if record.get("doi") and not record.get("url"):
        record["url"] = citations.doi_link(record["doi"])
    return record


def _plain(value: str) -> str:
    if not COMMAND.search(value):
        return MARKS.sub(r"\1", value)
    source = BARE.sub(r"\\\g<0>", VERBATIM.sub(r"{\2}", value))
    try:
        return str(_LATEX.latex_to_text(source, latex_context=_SYNTAX)).strip()
    except (LookupError, AttributeError, TypeError, ValueError):  # a command lacks its arguments
        return MARKS.sub(r"\1", re.sub(r"\\[a-zA-Z]+", " ", value)).strip()
