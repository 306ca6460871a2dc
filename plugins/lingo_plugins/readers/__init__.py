"""The file formats that ship with Lingo. Each parser is imported only for a file of its own."""

import re
from collections.abc import Callable

from lingo import hookimpl
from lingo.io.parts import Fields, Input, Reader
from lingo_plugins.lazy import lazy
from lingo_plugins.readers import signs

PAGE = Fields(title="title", text="text")
PAPER = Fields(title="title", text="abstract", url="url", id="id", language="")
MAIL = Fields(title="title", text="text", url="", id="id", language="")


@hookimpl
def lingo_readers() -> dict[str, Reader]:
    """In the order in which a file's content is tried."""

    def reader(
        function: str,
        suffixes: str,
        test: str | Callable[[Input], object] | None = None,
        fields: Fields | None = None,
        whole_file: bool = False,
    ) -> Reader:
        recognizes = (lambda file: re.match(test, file.head)) if isinstance(test, str) else test
        read = lazy(__name__, function)
        return Reader(read, tuple(suffixes.split()), recognizes, fields or Fields(), whole_file)

    return {
        "excel": reader("workbook.read", ".xlsx .xlsm .xls .ods", lambda file: file.is_container),
        "mbox": reader("mail.read_mbox", ".mbox .mbx", signs.is_mbox, MAIL),
        "eml": reader("mail.read_message", ".eml", signs.is_message, MAIL, whole_file=True),
        "json": reader("json.read", ".json .jsonl .ndjson", signs.JSON),
        "twitter": reader("json.read_twitter", "", signs.ASSIGNMENT),
        "html": reader("pages.read_html", ".html .htm .xhtml", signs.HTML, PAGE, whole_file=True),
        "xml": reader("xml.read", ".xml .rss .atom", signs.XML),
        "ris": reader("tagged.read_ris", ".ris", signs.mostly(signs.RIS), PAPER),
        "medline": reader(
            "tagged.read_medline", ".nbib .medline", signs.mostly(signs.MEDLINE), PAPER
        ),
        "wos": reader("tagged.read_wos", ".ciw .isi", signs.WOS, PAPER),
        "bibtex": reader("bibtex.read", ".bib", signs.mostly(signs.BIBTEX), PAPER),
        "csv": reader("csv.read", ".csv .tsv .tab", lazy(__name__, "csv.recognizes")),
        "markdown": reader("pages.read_markdown", ".md .markdown", None, PAGE, whole_file=True),
        "text": reader("pages.read_text", ".txt", lambda file: False, PAGE, whole_file=True),
        "lines": reader("lines.read", "", None, Fields(title="", text="text")),
    }
