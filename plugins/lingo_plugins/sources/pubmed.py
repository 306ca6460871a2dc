"""PubMed, through NCBI's E-utilities."""

from collections.abc import Iterator

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, fromstring

from lingo.io.parts import Page, Record
from lingo.io.service import Service
from lingo_plugins.readers import xml

MOST = 9_999
PAGE = 200
# Where it searched for something other than what was asked.
WARNINGS = {
    "quotedphrasesnotfound": "PubMed does not know the phrase",
    "phrasesnotfound": "PubMed does not know the term",
    "fieldsnotfound": "PubMed does not know the field",
    "phrasesignored": "PubMed ignored",
}


def search(service: Service, query: str, limit: int) -> Iterator[Page]:
    service.interval = 0.11 if service.key else 0.35  # NCBI allows 10 and 3 requests a second
    common = {"db": "pubmed", "tool": "lingo-clustering", "api_key": service.key}
    parameters = {"sort": "relevance", **service.settings.parameters, **common}
    parameters |= {"term": query, "retmode": "json", "retmax": min(limit, MOST)}
    reply = service.json("/esearch.fcgi", parameters, form=True)
    found = service.parse(lambda reply: dict(reply["esearchresult"]), reply)
    if "ERROR" in found:
        raise service.error(str(found["ERROR"]))
    lists = found.get("warninglist", {}) | found.get("errorlist", {})
    notes = [f"{say} {item}." for kind, say in WARNINGS.items() for item in lists.get(kind, ())]
    if notes and (searched := found.get("querytranslation")):
        notes.append(f"it searched for: {searched}")
    service.notes += notes
    ids, total = found["idlist"], int(found["count"])
    if not ids:
        yield Page([], total)
    size = service.page_size(PAGE)
    for start in range(0, len(ids), size):
        batch = ids[start : start + size]
        wanted = common | {"id": ",".join(batch), "retmode": "xml"}
        records = _articles(service, service.request("/efetch.fcgi", wanted, form=True))
        lost = [f"no record came for PMID {pmid}." for pmid in batch if pmid not in records]
        yield Page([records[pmid] for pmid in batch if pmid in records], total, lost[:3])
    if min(limit, total) > MOST:
        raise service.error(f"PubMed gives at most {MOST:,} records for one query.")


def _articles(service: Service, data: bytes) -> dict[str, Record]:
    try:
        root = fromstring(data)
    except (ParseError, DefusedXmlException):
        raise service.error("the reply is not PubMed XML.") from None
    if root.tag != "PubmedArticleSet":
        raise service.error(root.findtext(".//ERROR") or "the reply is not PubMed XML.")
    return {article["id"]: article for article in xml.articles(root)}
