"""The file formats that ship with Lingo. Each parser is imported only for a file of its own."""

import re
from collections.abc import Callable

from lingo import hookimpl
from lingo.io.parts import Fields, Input, Reader
from lingo_plugins.lazy import lazy
from lingo_plugins.readers import signs

PAGE = Fields(title="title", text="text")
PAPER = Fields(title="title", text="abstract", url="url", id="id", language="")
CHAT = Fields(title="", text="text", url="url", id="id", language="")
MAIL = Fields(title="title", text="text", url="", id="id", language="")


@hookimpl
def lingo_readers() -> dict[str, Reader]:
    """In the order in which a file's content is tried."""

    def reader(
        function: str,
        suffixes: str,
        test: str | Callable[[Input], object] | None = None,
        fields: Fields | None = None,
        **kind: bool,
    ) -> Reader:
        recognizes = (lambda file: re.match(test, file.head)) if isinstance(test, str) else test
        read = lazy(__name__, function)
        return Reader(read, tuple(suffixes.split()), recognizes, fields or Fields(), **kind)

    def chat(function: str, suffix: str, test: str | Callable[[Input], object]) -> Reader:
        return reader(f"chats.{function}", suffix, test, CHAT, in_folders=True)

    def export(function: str, name: str) -> Reader:
        return chat(function, ".json", lambda file: signs.chat_export(file) == name)

    def document(function: str, suffixes: str, test: Callable[[Input], object]) -> Reader:
        return reader(f"documents.{function}", suffixes, test, PAGE, whole_file=True)

    return {
        "docx": document("writers.read_docx", ".docx .docm .doc", signs.is_docx),
        "odt": document("writers.read_odt", ".odt", signs.is_odt),
        "pdf": document("pdf.read", ".pdf", signs.is_pdf),
        "excel": reader("workbook.read", ".xlsx .xlsm .xls .ods", signs.is_workbook),
        "parquet": reader("parquet.read", ".parquet", signs.is_parquet),
        "mbox": reader("mail.read_mbox", ".mbox .mbx", signs.is_mbox, MAIL),
        "eml": reader("mail.read_message", ".eml", signs.is_message, MAIL, whole_file=True),
        "json": reader("json.read", ".json .jsonl .ndjson", signs.is_json),
        "telegram": export("exports.read_telegram", "telegram"),
        "messenger": export("exports.read_messenger", "messenger"),
        "slack": export("slack.read", "slack"),
        "twitter": reader("json.read_twitter", "", signs.ASSIGNMENT),
        "html": reader("pages.read_html", ".html .htm .xhtml", signs.HTML, PAGE, whole_file=True),
        "xml": reader("xml.read", ".xml .rss .atom", signs.XML),
        "ris": reader("tagged.read_ris", ".ris", signs.mostly(signs.RIS), PAPER),
        "medline": reader(
            "tagged.read_medline", ".nbib .medline", signs.mostly(signs.MEDLINE), PAPER
        ),
        "wos": reader("tagged.read_wos", ".ciw .isi", signs.WOS, PAPER),
        "bibtex": reader("bibtex.read", ".bib", signs.mostly(signs.BIBTEX), PAPER),
        "endnote": reader("tagged.read_endnote", ".enw", signs.mostly(signs.ENDNOTE), PAPER),
        "refworks": reader("tagged.read_refworks", "", signs.mostly(signs.REFWORKS), PAPER),
        "pubmed": reader("pubmed.read", "", signs.is_pubmed, PAPER),
        "vtt": chat("transcripts.read", ".vtt", signs.VTT),
        "srt": chat("transcripts.read", ".srt", signs.is_srt),
        "whatsapp": chat("whatsapp.read", ".txt", lazy(__name__, "chats.whatsapp.recognizes")),
        "csv": reader("csv.read", ".csv .tsv .tab", lazy(__name__, "csv.recognizes")),
        "markdown": reader("pages.read_markdown", ".md .markdown", None, PAGE, whole_file=True),
        "text": reader("pages.read_text", ".txt", lambda file: False, PAGE, whole_file=True),
        "lines": reader("lines.read", "", None, Fields(title="", text="text")),
    }
