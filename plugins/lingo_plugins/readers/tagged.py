"""Citations with a tag at the start of each line: RIS, MEDLINE, EndNote and the like."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from lingo.io.parts import Input, Record
from lingo_plugins.readers import citations
from lingo_plugins.readers.citations import Tagged, Tags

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
    "url": [],
}
ENDNOTE = {
    "id": ["%M", "%R"],
    "title": ["%T"],
    "abstract": ["%X"],
    "authors": ["%A"],
    "journal": ["%J", "%B"],
    "year": ["%D"],
    "keywords": ["%K"],
    "doi": ["%R"],
    "url": ["%U"],
}
REFWORKS = {
    "id": ["ID", "DO"],
    "title": ["T1"],
    "abstract": ["AB"],
    "authors": ["A1"],
    "journal": ["JF", "JO", "T2"],
    "year": ["YR"],
    "keywords": ["K1"],
    "doi": ["DO"],
    "url": ["LK", "UL"],
}
NAMES = {"ris": RIS, "medline": MEDLINE, "wos": WOS, "endnote": ENDNOTE, "refworks": REFWORKS}
FILE_TAGS = ("FN", "VR", "EF")
OVID_LINK = re.compile(r"Link to [^:]*: *(http\S+)")
NUMBERING = re.compile(r"\W*\d+\W*")
SECTION = re.compile(r"(?:^|(?<=[.?!)\]] ))[A-Z][A-Z ,&/-]{2,50}[A-Z]: ")


class Syntax(NamedTuple):
    line: re.Pattern[str]
    seam: re.Pattern[str]
    """Where, inside a line, another file begins."""
    start: str
    end: str | None = None
    texts: tuple[str, ...] = ()
    """The tags that, after a record's end, show that another has lost its start."""
    lists: tuple[str, ...] = ()
    """The tags with one item on each line."""


RIS_SYNTAX = Syntax(
    re.compile(r"([A-Z][A-Z\d])\s{1,2}[-–](?:\s|$)"),
    re.compile(r"(?<=^ER  -) ?(?:\ufeff|(?=TY  - ))"),
    "TY",
    "ER",
    (*RIS["title"], *RIS["abstract"]),
    ("KW", "UR"),  # as EndNote writes them
)
MEDLINE_SYNTAX = Syntax(
    re.compile(r"(?=[A-Z\d\s]{4}[-–])([A-Z][A-Z\d]+)\s*[-–]"),
    re.compile(r"\ufeff(?=PMID-)"),
    "PMID",
)
WOS_SYNTAX = Syntax(
    re.compile(r"([A-Z][A-Z\d])(?:\s|$)"),
    re.compile(r"(?<=^EF)\ufeff?(?=FN )"),
    "PT",
    "ER",
    ("TI", "AB"),
    ("AU", "AF", "CR", "C1", "BA", "BE"),
)
ENDNOTE_SYNTAX = Syntax(
    re.compile(r"(%[^\s%])(?:\s|$)"), re.compile(r"\ufeff(?=%0)"), "%0", lists=("%K", "%U")
)
# With no dash after its tags, only these tell one from a line that opens with "US" or "CT".
REFWORKS_SYNTAX = Syntax(
    re.compile(
        r"(RT(?=\s+[A-Z])|[AKTU]\d+|A[BDNV]|C[DFLNR]|CLC|D[BOS]|E[DR]|FD|I[DPS]|J[FO]|L[AKL]|NO"
        r"|O[LPT]|P[BP]|PM(?:C?ID)|R[DE]|S[FLNPRT]|UL|VO|vo|W[PTV]|YR)(?:\s|$)"
    ),
    re.compile(r"\ufeff(?=RT )"),
    "RT",
)


def read_ris(file: Input) -> Iterator[Record]:
    return (_named(tags, "ris") for tags in _citations(file, RIS_SYNTAX))


def read_medline(file: Input) -> Iterator[Record]:
    for tags in _citations(file, MEDLINE_SYNTAX):
        if "AB" in tags:
            tags["AB"] = sections(tags["AB"])
        record = _named(tags, "medline")
        record["url"] = citations.pubmed_link(tags["PMID"][0])
        ids = (*tags.get("AID", ()), *tags.get("LID", ()))
        record["doi"] = next((i.split()[0] for i in ids if i.endswith(" [doi]")), "")
        yield record


def read_wos(file: Input) -> Iterator[Record]:
    return (_named(tags, "wos") for tags in _citations(file, WOS_SYNTAX))


def read_endnote(file: Input) -> Iterator[Record]:
    return (_named(tags, "endnote") for tags in _citations(file, ENDNOTE_SYNTAX))


def read_refworks(file: Input) -> Iterator[Record]:
    for tags in _citations(file, REFWORKS_SYNTAX):
        for tag in {"A1", "K1"} & tags.keys():  # CNKI puts them all on one line
            items = (item.strip() for line in tags[tag] for item in line.split(";"))
            tags[tag] = list(filter(None, items))
        yield _named({tag.upper(): values for tag, values in tags.items()}, "refworks")


def sections(abstract: list[str]) -> list[str]:
    """Without "METHODS:" and the like, which are labels and not text."""
    return [part.strip() for text in abstract for part in SECTION.split(text) if part]


def _citations(file: Input, syntax: Syntax) -> Iterator[Tags]:
    """The values of each citation by tag. A line with no tag continues the one above.

    Tags after a citation's end, such as Ovid writes, still belong to it.
    """
    start, end, is_tagged = syntax.start, syntax.end, syntax.line.match
    found: Tags = {}
    more: list[str] = []
    tag, began, ended = "", 0, True
    loose, second_ends = Tally(), Tally()

    def complete() -> None:
        found[tag][-1] = " ".join([found[tag][-1], *more])
        more.clear()

    for number, line in _lines(file, syntax):
        if not (match := is_tagged(line)):
            if ended:
                if found and (link := OVID_LINK.match(line)):
                    found["link"] = [link[1]]
                elif not NUMBERING.fullmatch(line):
                    loose.add(f"line {number}: “{line[:40]}”")
            elif tag in syntax.lists:
                found[tag].append(line.strip())
            else:
                more.append(line.strip())
            continue
        if more:
            complete()
        if (tag := match[1]) == start:
            if end and not ended:
                raise file.error(f"this record has no {end} line to end it.", began)
            if found:
                yield found
            found, began, ended = {}, number, False
        elif ended and tag in FILE_TAGS:
            continue
        elif ended and (not found or tag in syntax.texts):
            raise file.error(f"{tag} stands outside a record; one begins with {start}.", number)
        if tag == end:
            if ended:
                second_ends.add(f"line {number}")
            ended = True
        else:
            found.setdefault(tag, []).append(line[match.end() :].lstrip())
    if end and not ended:
        raise file.error(f"this record has no {end} line; the file seems cut short.", began)
    if not found and file.head and not file.head.startswith("FN "):
        raise file.error(f"no record found; one begins with {start}.")
    loose.tell(file, "passed over lines outside the records")
    second_ends.tell(file, f"read on past an {end} in records that have two")
    if more:
        complete()
    if found:
        yield found


def _lines(file: Input, syntax: Syntax) -> Iterator[tuple[int, str]]:
    """The lines that are not blank; two, where a file with no last line end was joined to more."""
    for number, line in enumerate(file.lines(), 1):
        if "\ufeff" in line or (line[0] == "E" and line.startswith(("ER", "EF"))):
            pieces = syntax.seam.split(line)
            yield from ((number, text) for text in map(str.rstrip, pieces) if text)
        elif line := line.rstrip():
            yield number, line


class Tally:
    """How often something odd was met, and where first."""

    count, first = 0, ""

    def add(self, place: str) -> None:
        self.count, self.first = self.count + 1, self.first or place

    def tell(self, file: Input, what: str) -> None:
        if self.count:
            file.notes.append(f"{what} ({self.count:,}, from {self.first}).")


def _named(tags: Tags, format: str) -> Tagged:
    """Our common names first, then the remaining tags as they are."""
    record = Tagged(dict.fromkeys(NAMES[format], ""))
    for name, tag in _sources(format, tuple(tags)):
        values = tags[tag]
        record[name] = values[0] if len(values) == 1 else values
    if (doi := record.get("doi")) and _first(doi) and not _first(record.get("url", "")):
        record["url"] = citations.doi_link(_first(doi))
    if year := record.get("year"):
        record["year"] = citations.year(_first(year))
    if not isinstance(record["abstract"], str):
        record["abstract"] = "\n\n".join(record["abstract"])
    record.format, record.tags = format, tags
    return record


@lru_cache(1024)
def _sources(format: str, tags: tuple[str, ...]) -> list[tuple[str, str]]:
    """The key that each of these tags gives. The records of a file mostly have the same."""
    choices = {name: [t for t in own if t in tags] for name, own in NAMES[format].items()}
    named = {name: own[0] for name, own in choices.items() if own}
    return [*named.items(), *((tag, tag) for tag in tags if tag not in named.values())]


def _first(value: str | list[str]) -> str:
    return value if isinstance(value, str) else value[0]
