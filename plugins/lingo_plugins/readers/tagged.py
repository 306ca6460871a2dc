"""Citations with a tag at the start of each line: RIS, MEDLINE and Web of Science."""

import re
from collections.abc import Iterator, Mapping

from lingo.io.input import Input
from lingo.io.parts import Record

Tags = dict[str, list[str]]

RIS_LINE = re.compile(r"([A-Z][A-Z\d])\s{1,2}[-–](?:\s|$)")
MEDLINE_LINE = re.compile(r"(?=[A-Z\d\s]{4}[-–])([A-Z][A-Z\d]+)\s*[-–]")
WOS_LINE = re.compile(r"([A-Z][A-Z\d])(?:\s|$)")

# For each of our names, the tags that may hold it, in order of preference.
RIS = {
    "id": ["ID", "AN", "DO"],
    "title": ["TI", "T1", "CT", "BT"],
    "abstract": ["AB", "N2"],
    "authors": ["AU", "A1"],
    "journal": ["T2", "JF", "JO", "JA"],
    "year": ["PY", "Y1"],
    "keywords": ["KW"],
    "doi": ["DO"],
    "url": ["UR"],
}
MEDLINE = {
    "id": ["PMID"],
    "title": ["TI", "BTI", "TT"],
    "abstract": ["AB", "OAB"],
    "authors": ["FAU", "AU"],
    "journal": ["JT"],
    "date": ["DP"],
    "keywords": ["OT"],
    "mesh": ["MH"],
}
WOS = {
    "id": ["UT"],
    "title": ["TI"],
    "abstract": ["AB"],
    "authors": ["AF", "AU"],
    "journal": ["SO"],
    "year": ["PY"],
    "keywords": ["DE"],
    "doi": ["DI"],
}
NOTHING = [""]
WOS_LISTS = ("AU", "AF", "CR", "C1", "BA", "BE")  # one item on each line
SECTION = re.compile(r"(?:^|(?<=[.?!)\]] ))[A-Z][A-Z ,&/-]{2,50}[A-Z]: ")


def read_ris(file: Input) -> Iterator[Record]:
    return (_named(tags, RIS) for tags in _citations(file, RIS_LINE, "TY", "ER"))


def read_medline(file: Input) -> Iterator[Record]:
    for tags in _citations(file, MEDLINE_LINE, "PMID", None):
        if "AB" in tags:  # "METHODS:" and the like are labels, not text
            tags["AB"] = [
                part.strip() for text in tags["AB"] for part in SECTION.split(text) if part
            ]
        url = f"https://pubmed.ncbi.nlm.nih.gov/{tags['PMID'][0]}/"
        yield {**_named(tags, MEDLINE), "url": url}


def read_wos(file: Input) -> Iterator[Record]:
    return (_named(tags, WOS) for tags in _citations(file, WOS_LINE, "PT", "ER", WOS_LISTS))


def _citations(
    file: Input, pattern: re.Pattern[str], start: str, end: str | None, lists: tuple[str, ...] = ()
) -> Iterator[Tags]:
    """The values of each citation by tag. A line with no tag continues the one above."""
    found: dict[str, list[list[str]]] = {}
    tag, began = "", 0

    def finish() -> Tags:
        tags = {name: [" ".join(lines) for lines in values] for name, values in found.items()}
        found.clear()
        return tags

    for number, line in enumerate(file.lines(), 1):
        line = line.lstrip("\ufeff").rstrip()  # joined exports have a mark before each part
        if not (match := pattern.match(line)):
            if found and line and tag in lists:
                found[tag].append([line.strip()])
            elif found and line:
                found[tag][-1].append(line.strip())
            continue
        if (tag := match[1]) == start:
            if found and end:
                raise file.error(f"this record has no {end} line to end it.", began)
            if found:
                yield finish()
            began = number
        elif not found:
            if tag in ("FN", "VR", "EF"):
                continue
            raise file.error(f"{tag} stands outside a record; one begins with {start}.", number)
        if tag == end:
            yield finish()
        else:
            found.setdefault(tag, []).append([line[match.end() :].strip()])
    if found and end:
        raise file.error(f"this record has no {end} line; the file seems cut short.", began)
    if found:
        yield finish()
    elif not began and file.head and not file.head.startswith("FN "):
        raise file.error(f"no record found; one begins with {start}.")


def _named(tags: Tags, names: Mapping[str, list[str]]) -> Record:
    """Our common names first, then the remaining tags as they are."""
    found = dict.fromkeys(names, NOTHING)
    rest = dict(tags)
    for name, choices in names.items():
        for tag in choices:
            if tag in tags:
                found[name] = tags[tag]
                rest.pop(tag, None)
                break
    if found.get("doi", NOTHING)[0] and not found.get("url", NOTHING)[0]:
        found["url"] = [f"https://doi.org/{found['doi'][0]}"]
    found["abstract"] = ["\n\n".join(found["abstract"])]
    return {name: v[0] if len(v) == 1 else v for name, v in (found | rest).items()}
