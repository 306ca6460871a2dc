"""PubMed, through NCBI's E-utilities."""

import io
from collections.abc import Iterator

from lingo.errors import InputError
from lingo.io.input import Input
from lingo.io.parts import Page, Record
from lingo.io.service import Service
from lingo.profile.io import InputSettings
from lingo_plugins.readers import xml

MOST = 9_999
PAGE = 200


def search(service: Service, query: str, limit: int) -> Iterator[Page]:
    service.interval = 0.11 if service.key else 0.35  # NCBI allows 10 and 3 requests a second
    common = {"db": "pubmed", "tool": "lingo-clustering", "api_key": service.key}
    parameters = {"sort": "relevance", **service.settings.parameters, **common}
    parameters |= {"term": query, "retmode": "json", "retmax": min(limit, MOST)}
    reply = service.json("/esearch.fcgi", parameters, form=True)
    found = service.parse(lambda reply: dict(reply["esearchresult"]), reply)
    if "ERROR" in found:
        raise service.error(str(found["ERROR"]))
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
        root = xml.parse(Input(io.BytesIO(data), "the reply", InputSettings(encoding="utf-8")))
    except InputError as error:
        raise service.error(str(error)) from None
    if root.tag != "PubmedArticleSet":
        raise service.error(root.findtext(".//ERROR") or "the reply is not PubMed XML.")
    return {article["id"]: article for article in xml.articles(root)}
