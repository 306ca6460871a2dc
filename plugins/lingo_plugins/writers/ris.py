"""RIS for a reference manager: every record, with its clusters as keywords."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from lingo import Document, Result
from lingo.io.table import OTHER, result_table
from lingo_plugins.readers.citations import Tagged, Tags
from lingo_plugins.writers.ris_tags import TAG, tags_of

CLUSTER, THEME, DUPLICATE = "Lingo: ", "Lingo theme: ", "Lingo duplicate"
# Whatever some reader takes for the end of a line or the start of a file.
BREAKS = re.compile(r"[\x00-\x08\n-\x1f\x7f-\x9f\u2028\u2029\ufeff]+")
ENDING = re.compile(r"(?<=TY|ER) +(?= -)")  # some look for these anywhere in a line


def write(result: Result, stream: BinaryIO) -> None:
    repeats = {position for _, *rest in result.duplicates for position in rest}
    for position, (path, _, others) in enumerate(result_table(result).places):
        named = [*path[: 2 if path and path[0].is_theme else 1], *others]
        keywords = [_keyword(CLUSTER + cluster.label) for cluster in named] or [CLUSTER + OTHER]
        keywords += [_keyword(THEME + cluster.label) for cluster in named if cluster.is_theme]
        keywords += [DUPLICATE] * (position in repeats)
        lines = _lines(_tags(result.documents[position]), keywords)
        stream.write("\r\n".join(lines).encode(errors="replace"))


def _keyword(text: str) -> str:
    """Zotero splits any keyword at semicolons, and a record's only one at commas."""
    return re.sub(r"[,;]\s+", " / ", text).replace(",", "，").replace(";", "；")


def _tags(document: Document) -> Tags:
    record = document.fields
    if not (isinstance(record, Tagged) and record.format == "ris"):
        return tags_of(document)
    links = [f"Link to the full text: {link}" for link in record.tags.get("link", ())]
    return record.tags | {"N1": record.tags.get("N1", []) + links}


def _lines(tags: Tags, keywords: list[str]) -> Iterator[str]:
    own = tags.get("KW", [])
    tags = tags | {"KW": own + [word for word in dict.fromkeys(keywords) if word not in own]}
    yield _line("TY", tags["TY"][0])
    for tag, values in tags.items():
        if TAG.fullmatch(tag):
            yield from (_line(tag, value) for value in values)
    yield "ER  - \r\n\r\n"


def _line(tag: str, value: str) -> str:
    value = BREAKS.sub(" ", value).strip()
    return f"{tag}  - {ENDING.sub('', value) if '  -' in value else value}"
