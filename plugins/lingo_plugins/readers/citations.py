"""What the formats of citations have in common."""

import re
from typing import Any

Tags = dict[str, list[str]]


class Tagged(dict[str, Any]):
    """A record that remembers the tags it was read from, so that they can be written again."""

    format: str
    tags: Tags
    __slots__ = ("format", "tags")


def doi_link(doi: str) -> str:
    """The address of a DOI that may be bare, labelled as in "DOI 10.1/a", or a link already."""
    found = re.search(r"10\.\d+/\S+", doi)
    return f"https://doi.org/{found[0]}" if found else ""


def pubmed_link(pmid: str) -> str:
    return f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/"


def year(date: str) -> str:
    """The year in "2020//" or "2020/03/01/"; a remark such as "in press" stays."""
    found = re.search(r"(?<!\d)\d{4}", date)
    return found[0] if found else date.strip("/")
