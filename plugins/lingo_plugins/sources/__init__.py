"""The search services that ship with Lingo."""

from lingo import hookimpl
from lingo.io.parts import Source
from lingo_plugins.lazy import lazy
from lingo_plugins.readers import PAPER, replies

NCBI_NOTICE = (
    "records come from NCBI, whose disclaimer and copyright notice apply: "
    "https://www.ncbi.nlm.nih.gov/About/disclaimer.html"
)


@hookimpl
def lingo_sources() -> dict[str, Source]:
    return {
        "opensearch": Source(lazy(__name__, "opensearch.search"), None, replies.OPENSEARCH),
        "elasticsearch": Source(
            lazy(__name__, "opensearch.search_elasticsearch"), None, replies.OPENSEARCH
        ),
        "solr": Source(lazy(__name__, "solr.search")),
        "searxng": Source(lazy(__name__, "searxng.search"), None, replies.SEARXNG),
        "pubmed": Source(
            lazy(__name__, "pubmed.search"),
            "https://eutils.ncbi.nlm.nih.gov/entrez/eutils",
            PAPER,
            NCBI_NOTICE,
        ),
        "openalex": Source(
            lazy(__name__, "openalex.search"), "https://api.openalex.org", replies.OPENALEX
        ),
    }
