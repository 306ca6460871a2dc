"""PubMed's "Abstract (text)": numbered records of wrapped paragraphs, with no tags."""

import re
from collections.abc import Iterator
from itertools import groupby

from lingo.io.parts import Input, Record
from lingo_plugins.readers import citations, tagged

NUMBER = re.compile(r"\A\ufeff?\d+\. ")
SOURCE = re.compile(r"(?:In: )?(.+?)\. (?:[^.]*; )?((?:1[6-9]|20)\d\d)(?=[ ;:.–-])")
IDENTIFIER = re.compile(r"^(DOI|PMCID|PMID): *(\S+)", re.MULTILINE)
LANGUAGE = re.compile(r"\[Article in .*\]")
NOBODY = "[No authors listed]"
# A surname with initials, or a group: "Alder A(1), ..." and "Desk Study Group."
AUTHORS = re.compile(r"[^,;.]{1,60} [A-Z]{1,4}(?: \w{2,3})?(?:\(\W*\w*\))*[,;.]|[^.]{1,200}\.\Z")
REMARK = re.compile(
    r"(?:Author information|Collaborators|Conflict of interest statement|Publication Types):"
    r"|[A-Z][a-z]+(?: [A-Za-z]+){0,3} (?:in|on|of|for|from)\n  +\S"  # "Comment in", then a list
    r"|Copyright\b|©|\([cC]\) ?\d{4}|Published by |This article is protected by copyright"
)


def read(file: Input) -> Iterator[Record]:
    paragraphs: list[str] = []
    has_id, loose = False, tagged.Tally()
    for is_blank, lines in groupby(file.lines(), str.isspace):
        if is_blank:
            continue
        paragraph = "".join(lines).strip()
        # A number also opens the parts of some abstracts, but those come before the PMID.
        if has_id and NUMBER.match(paragraph):
            yield _record(paragraphs, loose)
            paragraphs, has_id = [], False
        paragraphs.append(paragraph)
        has_id = has_id or any(name == "PMID" for name, _ in IDENTIFIER.findall(paragraph))
    if has_id:
        yield _record(paragraphs, loose)
    elif paragraphs:
        raise file.error(f"the record “{paragraphs[0][:40]}” has no PMID; it seems cut short.")
    loose.tell(file, "passed over paragraphs outside the records")


def _record(paragraphs: list[str], loose: tagged.Tally) -> Record:
    start = next((at for at, text in enumerate(paragraphs[:3]) if NUMBER.match(text)), 0)
    end = next(at for at in reversed(range(len(paragraphs))) if IDENTIFIER.search(paragraphs[at]))
    for text in paragraphs[:start] + paragraphs[end + 1 :]:
        if not REMARK.match(text):
            loose.add(f"“{text[:40]}”")
    ids = dict(IDENTIFIER.findall("\n".join(paragraphs)))
    kept = (text for text in paragraphs[start:end] if not REMARK.match(text))
    texts = [" ".join(text.split()) for text in kept if not LANGUAGE.fullmatch(text)]
    texts = [NUMBER.sub("", text) for text in texts[:1]] + texts[1:]
    texts = [text for text in texts if text != "RETRACTED ARTICLE"]
    # An article opens with its journal; a book's chapter names the book after the authors.
    at = next((at for at, text in enumerate(texts[:3]) if text.startswith("In: ")), 0)
    source = SOURCE.match(texts[at]) if texts[1:] else None
    title, *rest = (texts[:at] + texts[at + 1 :] if source else texts) or [""]
    names = rest.pop(0) if rest and (rest[0] == NOBODY or AUTHORS.match(rest[0])) else ""
    names = re.sub(r"\((?:\d+|#)\)", "", names.removeprefix(NOBODY)).rstrip(".")
    return {
        "id": ids["PMID"],
        "title": title,
        "abstract": "\n\n".join(tagged.sections(rest)),
        "authors": re.split("[,;] ", names) if names else [],
        "journal": source[1] if source else "",
        "year": source[2] if source else "",
        "doi": ids.get("DOI", ""),
        "url": citations.pubmed_link(ids["PMID"]),
    }
