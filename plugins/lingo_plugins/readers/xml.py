"""XML files, told apart by their root: Carrot2, RSS, Atom, PubMed and EndNote."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from lingo.io.parts import Fields, Input, Record
from lingo_plugins.readers import PAPER, citations

FEED = Fields(title="title", text="text", url="url", id="id")
# XML forbids control characters, but exporters pass on those that were pasted into a text.
CONTROL = re.compile(
    r"[\0-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0*(?:1?[0-8bcef]|1[9ad])|0*(?:[0-8]|1[124-9]|2\d|3[01]));",
    re.IGNORECASE,
)
ENDNOTE_USED = {"rec-number", "electronic-resource-num", "source-app", "urls", "dates", "titles"}


def read(file: Input) -> Iterable[Record]:
    if not file.head:
        return []
    root = parse(file)
    match root.tag:
        case "searchresult":
            file.query = _text(root.find("query")) or None
            file.fields = Fields(title="title", text="snippet", url="url", id="id")
            return map(_carrot2, root.iterfind("document"))
        case "rss" | "RDF" | "feed":
            file.fields = FEED
            return map(_entry, root.iter("entry" if root.tag == "feed" else "item"))
        case "PubmedArticleSet":
            file.fields = PAPER
            return articles(root)
        case "xml" if root.find("records") is not None:
            file.fields = PAPER
            return map(_endnote, root.iterfind("records/record"))
        case "records" if root.find("record/titles") is not None:
            file.fields = PAPER
            return map(_endnote, root.iterfind("record"))
        case "svg":
            raise file.error("a picture (SVG), which Lingo does not read.")
    raise file.error(
        f"XML with the root <{root.tag}> is not Carrot2, RSS, Atom, PubMed or EndNote XML."
    )


def parse(file: Input) -> Element:
    """The root, with no namespaces in its tags."""
    text = CONTROL.sub(" ", file.text())
    margin = len(text) - len(text.lstrip())
    try:
        root = fromstring(text[margin:])
    except DefusedXmlException as error:
        raise file.error("declares XML entities, which Lingo never expands.") from error
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, margin)
        raise file.error(f"invalid XML: {ErrorString(error.code)}.", line) from error
    level = [root]
    for _ in range(Input.MAX_NESTING):
        for element in level:
            _drop_namespace(element)
        if not (level := [child for element in level for child in element]):
            return root
    raise file.too_deep()


def _drop_namespace(element: Element) -> None:
    """A child such as <itunes:title> beside the format's own <title> becomes "other-title"."""
    space, _, name = element.tag.rpartition("}")
    if space:
        element.tag = f"media-{name}" if "/mrss" in space else name
    if len(element) > 1 and element.tag in ("item", "entry"):
        tags = [child.tag.rpartition("}") for child in element]
        own = {name for home, _, name in tags if home == space}
        for child, (home, _, name) in zip(element, tags, strict=True):
            if home != space and name in own and "/mrss" not in home:
                child.tag = f"other-{name}"


def articles(root: Element) -> Iterator[Record]:
    for article in root:
        if article.tag not in ("PubmedArticle", "PubmedBookArticle"):
            continue
        pmid = _first(article, "*/PMID")
        titles = (".//ArticleTitle", ".//VernacularTitle", ".//BookTitle")
        abstract = _all(article, ".//Abstract/AbstractText") or _all(article, ".//AbstractText")
        yield {
            "id": pmid,
            "title": _first(article, *titles),
            "abstract": "\n\n".join(abstract),
            "authors": [
                " ".join(
                    filter(None, (_first(a, "LastName", "CollectiveName"), _first(a, "Initials")))
                )
                for a in article.iter("Author")
            ],
            "journal": _first(article, ".//Journal/Title", ".//BookTitle"),
            "year": _first(article, ".//PubDate/Year", ".//PubDate/MedlineDate")[:4],
            "keywords": _all(article, ".//Keyword"),
            "mesh": _all(article, ".//DescriptorName"),
            "doi": _first(article, "*/ArticleIdList/ArticleId[@IdType='doi']"),
            "url": f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/",
        }


def _endnote(reference: Element) -> Record:
    doi = _first(reference, "electronic-resource-num")
    links = (url for url in _all(reference, "urls/*/url") if url.startswith("http"))
    record = {
        "id": _first(reference, "rec-number", "accession-num"),
        "title": _first(reference, "titles/title", "titles/translated-title"),
        "abstract": "\n\n".join(filter(None, _first(reference, "abstract").splitlines())),
        "authors": _all(reference, "contributors/authors/author"),
        "journal": _first(reference, "periodical/full-title", "titles/secondary-title"),
        "year": citations.year(_first(reference, "dates/year", "dates/pub-dates/date")),
        "keywords": _all(reference, "keywords/keyword"),
        "doi": doi,
        "url": next(links, citations.doi_link(doi)),
    }
    for child in reference:
        if child.tag not in ENDNOTE_USED and all(inner.tag == "style" for inner in child):
            record.setdefault(child.tag, child.get("name") or _text(child))
    return record


def _carrot2(document: Element) -> Record:
    record = dict(document.attrib)
    for child in document:
        value = child.find("value")
        record[child.get("key", child.tag)] = _text(child) or (
            "" if value is None else value.get("value", "")
        )
    return record


def _entry(entry: Element) -> Record:
    links = [
        link.get("href") or _text(link)
        for link in (*entry.iterfind("link"), *entry.iterfind("other-link"))
        if link.get("rel", "alternate") == "alternate"
    ]
    guids = (
        _text(g) for g in entry.iterfind("guid") if g.get("isPermaLink", "").lower() != "false"
    )
    links += (guid for guid in guids if guid.startswith(("http://", "https://")))
    content = _first(entry, "encoded", "content")
    text = _first(entry, "description", "summary", "other-description", ".//media-description")
    return {
        "id": _first(entry, "guid", "id"),
        "title": _first(entry, "title", "other-title", ".//media-title"),
        "text": text or content,
        **({"content": content} if text and content else {}),
        "url": next(filter(None, links), ""),
        "date": _first(entry, "pubDate", "published", "updated", "date"),
        "authors": _all(entry, "author/name") or _all(entry, "creator") or _all(entry, "author"),
        "categories": [c.get("term") or _text(c) for c in entry.iterfind("category")],
    }


def _text(element: Element | None) -> str:
    """The text inside an element, inline tags and all."""
    if element is None:
        return ""
    for block in element.iter() if len(element) else ():
        if block.tag in ("p", "div", "li", "br", "td", "h1", "h2", "h3"):
            block.tail = f"\n\n{block.tail or ''}"
    return "".join(element.itertext()).strip()


def _all(element: Element, path: str) -> list[str]:
    return list(filter(None, map(_text, element.iterfind(path))))


def _first(element: Element, *paths: str) -> str:
    return next((text for path in paths for text in _all(element, path)), "")
