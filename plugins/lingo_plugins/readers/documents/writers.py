"""Word's and LibreOffice's files: the text as it reads with all changes accepted."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePath
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from lingo.documents import PAGE_BREAK, PARAGRAPH
from lingo.errors import InputError
from lingo.io.parts import Input, Record
from lingo_plugins.readers import office, signs
from lingo_plugins.readers.documents.page import record
from lingo_plugins.readers.office import attributes, elements, local

WORD_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deletions, properties, a text box's second copy, and the readings over Japanese words.
WORD_HIDDEN = ("del", "moveFrom", "pPr", "rPr", "Fallback", "rt")
ODF_HIDDEN = ("tracked-changes", "annotation", "note-citation")
GAPS = re.compile(r"[ \t]*+\n\n\s*+")


def read_docx(file: Input) -> list[Record]:
    if PurePath(file.name).name.startswith("~$") and not file.is_container:
        raise file.unreadable("no document, but Word's mark that one is open.")
    if not file.magic.startswith(b"PK") and file.is_container:
        raise file.unreadable(
            "a Word file that is locked with a password, or in the old format. Save it as .docx."
        )
    return _read(file, _docx, "docProps/core.xml", ("creator",), ("created",))


def read_odt(file: Input) -> list[Record]:
    return _read(file, _odt, "meta.xml", ("initial-creator", "creator"), ("creation-date", "date"))


def _read(
    file: Input, text_of: Callable[[ZipFile, Input], str], part: str, *properties: tuple[str, ...]
) -> list[Record]:
    try:
        archive = file.archive()
        text = text_of(archive, file)
        wanted = [name for names in properties for name in names]
        found = elements(archive, part, *wanted) if part in file.members else ()
        known = {local(element.tag): element.text for element in found}
    except InputError:
        raise
    except office.DAMAGE as error:
        raise file.unreadable(f"a document that is damaged or locked ({error}).") from error
    if not text.strip():
        raise file.unreadable("no text. Pictures are not read; run OCR on them first.")
    author, date = (next(filter(None, map(known.get, names)), "") for names in properties)
    text = GAPS.sub(lambda gap: PARAGRAPH + PAGE_BREAK * gap[0].count(PAGE_BREAK), text)
    return [record(file, text, author, date)]


def _docx(archive: ZipFile, file: Input) -> str:
    main = next(filter(re.compile(signs.DOCX).fullmatch, file.members), "word/")
    notes = [part for part in ("word/footnotes.xml", "word/endnotes.xml") if part in file.members]
    text = "".join(
        piece
        for part in [main, *notes]
        for root in elements(archive, part, "body", "footnotes", "endnotes")
        for piece in _word_pieces(root)
    )
    return re.sub(r"\f(\s*)\f", r"\f\1", text)  # Word notes a break that was asked for again


def _word_pieces(element: Element) -> Iterator[str]:
    for child in element:
        name = local(child.tag)
        if name == "t":
            yield child.text or ""
        elif name == "lastRenderedPageBreak" or (name == "br" and "page" in child.attrib.values()):
            yield PAGE_BREAK
        elif name == "rPr" and any(map(_hides, child)):
            return
        elif name in WORD_MARKS:
            yield WORD_MARKS[name]
        elif name not in WORD_HIDDEN:
            yield PARAGRAPH * (name == "p")
            yield from _word_pieces(child)
            yield PARAGRAPH * (name == "p")


def _hides(style: Element) -> bool:
    return local(style.tag) == "vanish" and not {"0", "false", "off"} & {*style.attrib.values()}


def _odt(archive: ZipFile, file: Input) -> str:
    manifest = "META-INF/manifest.xml"
    if manifest in file.members and any(
        True for _ in elements(archive, manifest, "encryption-data")
    ):
        raise file.unreadable("locked with a password. Save a copy without one.")
    for body in elements(archive, "content.xml", "body"):
        file.check_size(sum(office.repeat(attributes(part), "c") for part in body.iter()))
        return "".join(_odf_paragraphs(body))
    raise ValueError("it has no body")


def _odf_paragraphs(element: Element) -> Iterator[str]:
    """A footnote or a text box follows the paragraph that holds it."""
    for child in element:
        name = local(child.tag)
        if name in ("p", "h"):
            yield from office.odf_pieces(child, PAGE_BREAK)
            yield PARAGRAPH
        elif name == "soft-page-break" and local(element.tag) not in ("p", "h", "span", "a"):
            yield PAGE_BREAK
        if name not in ODF_HIDDEN:
            yield from _odf_paragraphs(child)
