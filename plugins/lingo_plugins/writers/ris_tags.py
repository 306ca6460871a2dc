"""The RIS tags for a record that came from another format."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from lingo import Document
from lingo.io.table import cell
from lingo_plugins.readers import citations
from lingo_plugins.readers.citations import Tagged, Tags

TAG = re.compile(r"(?!TY|ER)[A-Z][A-Z\d]")
# For each tag, the fields that may hold it, in order of preference.
FIELDS = {
    "TY": "entry type, document type, item type, type",
    "TI": "title, article title, document title",
    "AU": "authors, author, creator",
    "A2": "editors, editor",
    "T2": "journal, source title, publication title, journal book, booktitle",
    "PY": "year, publication year, publicationyear, date, publication date, published",
    "VL": "volume",
    "IS": "issue, number",
    "SP": "pages, page start, start page",
    "EP": "page end, end page",
    "PB": "publisher, school, institution",
    "SN": "issn, isbn",
    "AB": "abstract, abstract note",
    "KW": "keywords, author keywords",
    "DO": "doi",
    "AN": "pmid, pubmed id",
    "N1": "note, notes",
}
OWN_TAGS = {
    "bibtex": {},
    "endnote": {"VL": "%V", "IS": "%N", "SP": "%P", "SN": "%@", "PB": "%I", "TY": "%0"},
    "refworks": {"VL": "VO", "IS": "IS", "SP": "SP", "EP": "OP", "SN": "SN", "TY": "RT"},
    "medline": {"VL": "VI", "IS": "IP", "SP": "PG", "SN": "IS", "TY": "PT"},
    "wos": {
        "VL": "VL",
        "IS": "IS",
        "SP": "BP",
        "EP": "EP",
        "SN": "SN",
        "PB": "PU",
        "TY": "DT",
        "AN": "PM",
    },
}
TYPES = {
    "JOUR": re.compile("article"),
    "CHAP": re.compile("chapter|inbook|incollection|section"),
    "CONF": re.compile("conference|proceedings"),
    "THES": re.compile("thesis|dissertation"),
    "BOOK": re.compile("book$"),
    "RPRT": re.compile("(tech|^)report"),
}
INITIALS = re.compile(r"([^,]+?) ((?:[A-Z]\.?-?){1,3})")
NOBODY = re.compile(r"(?:^|,? )(?:others|et al\.?)$")
BETWEEN_AUTHORS = re.compile(r";| and |(?<=[A-Z]\.), |(?<= [A-Z]), |(?<= [A-Z]{2}), ")
BETWEEN_PAGES = re.compile(r"[-–]+")


def tags_of(document: Document) -> Tags:
    record = document.fields
    found = dict(_by_tag(record))

    def first(tag: str) -> str:
        return found.get(tag, [""])[0]

    kind = " ".join(found.get("TY", ())).lower()
    usual = "JOUR" if "T2" in found else "GEN"
    found["TY"] = [next((tag for tag, words in TYPES.items() if words.search(kind)), usual)]
    if re.fullmatch("[A-Z]{3,7}", own := str(record.get("TY"))):
        found["TY"] = [own]
    found["TI"] = [first("TI") or document.title]
    found["AB"] = [" ".join(found.get("AB", [document.text]))]
    found["PY"] = [citations.year(first("PY"))]
    for tag in "AU", "A2":
        found[tag] = _people(found.get(tag, []))
    if isinstance(record, Tagged) and record.format == "bibtex":
        from lingo_plugins.readers.bibtex import people  # its libraries are slow to load

        found |= {tag: people(names) for tag, [names] in record.tags.items()}
    found["KW"] = [word.strip() for words in found.get("KW", ()) for word in words.split(";")]
    if len(pages := BETWEEN_PAGES.split(first("SP"))) == 2:
        found["SP"], found["EP"] = pages[:1], pages[1:]
    doi_link = citations.doi_link(first("DO"))
    found["DO"] = [doi_link.removeprefix("https://doi.org/")]
    pubmed = citations.pubmed_link(first("AN")) if first("AN").isdigit() else ""
    found["UR"] = list(dict.fromkeys([document.url or doi_link, pubmed]))
    found["ID"] = [document.id or ""]
    return {tag: list(filter(str.strip, found.get(tag, ()))) for tag in [*FIELDS, *found]}


def _by_tag(record: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    """Where a tag comes twice, the later holds."""
    named = {re.sub(r"[\W_]+", " ", str(key)).strip().lower(): key for key in record}
    for tag, names in FIELDS.items():
        values = (_items(record[named[name]]) for name in names.split(", ") if name in named)
        if value := next(filter(None, values), None):
            yield tag, value
    if isinstance(record, Tagged):
        own = OWN_TAGS[record.format].items()
        yield from ((tag, record.tags[name]) for tag, name in own if name in record.tags)
    elif "TY" in record:  # RIS that has been through a table
        tags = (key for key in record if isinstance(key, str) and TAG.fullmatch(key))
        yield from ((tag, value) for tag in tags if (value := _items(record[tag])))


def _items(value: Any) -> list[str]:
    if isinstance(value, list | tuple):
        return [item for part in value for item in _items(part)]
    if isinstance(value, dict):  # OpenAlex's keywords are objects
        return _items(value.get("display_name") or value.get("name"))
    if isinstance(value, float) and value.is_integer():  # from a frame's column with gaps
        value = int(value)
    text = "" if (plain := cell(value)) is None else str(plain).strip()
    return [text] if text else []


def _people(values: list[str]) -> list[str]:
    names = BETWEEN_AUTHORS.split(values[0]) if len(values) == 1 else values
    return [_surname_first(NOBODY.sub("", name.strip())) for name in names]


def _surname_first(name: str) -> str:
    """Only initials show which word is the surname: "Mayo Clinic" looks like "Ann Lee"."""
    return f"{found[1]}, {found[2]}" if (found := INITIALS.fullmatch(name)) else name
