"""The file formats that ship with Lingo. Each parser is imported only for a file of its own."""

import re
from collections.abc import Callable

from lingo import hookimpl
from lingo.io.input import CONTAINERS, Input
from lingo.io.lazy import lazy
from lingo.io.parts import Reader
from lingo.profile.io import Fields

PAGE = Fields(title="title", text="text")
PAPER = Fields(title="title", text="abstract", url="url", id="id", language="")

JSON_START = (
    r'\[\s*(\{\s*["}]|\[\s*["\d]|"(\\.|[^"\\\n])*"\s*[,\]]|\]\s*\Z)|\{\s*("[^\n]*"\s*:|\}\s*\Z)'
)
XML_START = (
    r"<\?xml\s|(<!--.{0,2000}?-->\s*)?<(!DOCTYPE +)?(searchresult|rss|feed|PubmedArticleSet)\b"
)
HTML_START = r"(?i)(<\?xml[^>]*>\s*)?<(!doctype\s+html|html)\b"
PREAMBLE = r"([^\n]*\n){0,10}?"


@hookimpl
def lingo_readers() -> dict[str, Reader]:
    """In the order in which a file's content is tried."""

    def reader(
        function: str,
        suffixes: str,
        test: str | Callable[[Input], object] | None = None,
        fields: Fields | None = None,
    ) -> Reader:
        recognizes = (lambda file: re.match(test, file.head)) if isinstance(test, str) else test
        read = lazy(__name__, function)
        return Reader(read, tuple(suffixes.split()), recognizes, fields or Fields(), fields is PAGE)

    return {
        "excel": reader(
            "workbook.read", ".xlsx .xlsm .xls .ods", lambda file: file.magic.startswith(CONTAINERS)
        ),
        "json": reader("json.read", ".json .jsonl .ndjson", JSON_START),
        "html": reader("pages.read_html", ".html .htm .xhtml", HTML_START, PAGE),
        "xml": reader("xml.read", ".xml .rss .atom", XML_START),
        "ris": reader("tagged.read_ris", ".ris", PREAMBLE + r"TY {1,2}- ", PAPER),
        "medline": reader("tagged.read_medline", ".nbib .medline", r"PMID- *\d", PAPER),
        "wos": reader("tagged.read_wos", ".ciw .isi", r"FN .*\nVR \d|PT [A-Z] *\n[A-Z]{2} ", PAPER),
        "bibtex": reader(
            "bibtex.read", ".bib", PREAMBLE + r"@\w+ *\{\s*([^\s,]*\s*,\s*)?[\w-]+ *=", PAPER
        ),
        "csv": reader("csv.read", ".csv .tsv .tab", lazy(__name__, "csv.recognizes")),
        "markdown": reader("pages.read_markdown", ".md .markdown", None, PAGE),
        "text": reader("pages.read_text", ".txt", lambda file: False, PAGE),
        "lines": reader("lines.read", "", None, Fields(title="", text="text")),
    }
