"""PDF, read with PDFium."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import closing
from threading import Lock
from typing import Any

from lingo.errors import needs_extra
from lingo.io.parts import Input, Record
from lingo_plugins.readers.documents.flow import Line, flowed, without_margins
from lingo_plugins.readers.documents.page import record

with needs_extra("documents", "Reading PDF"):
    from pypdfium2 import PdfDocument, PdfiumError, raw

PDFIUM = Lock()  # it is not safe for threads, even on different files
DATE = re.compile(r"(?:D:)?(\d{4})(\d\d)(\d\d)")
# U+FFFE stands for a hyphen and the line end after it.
LINE = re.compile(r"[^\s\ufffe][^\r\n\ufffe]*\ufffe?")
MARGIN = 72  # points
RIGHT = 0.6  # of the width of a page


def read(file: Input) -> list[Record]:
    pages, size = [], 0
    try:
        with PDFIUM, closing(PdfDocument(file.data())) as document:
            author, created = map(document.get_metadata_value, ("Author", "CreationDate"))
            for page in document:
                with closing(page):
                    pages.append(list(_lines(page.get_textpage(), *page.get_bbox())))
                file.check_size(size := size + sum(len(line.text) for line in pages[-1]))
    except PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise file.unreadable("locked with a password. Save a copy without one.") from error
        raise file.unreadable("a PDF file that is damaged or cut short.") from error
    if not any(pages):
        raise file.unreadable("no text, so it seems to be scanned. Run OCR on it first.")
    if blank := pages.count([]):
        file.notes.append(f"no text on {blank} of {len(pages)} pages, which may be scanned.")
    text = flowed(without_margins(pages, file.notes)).replace("\xad", "")
    day = DATE.match(created)
    return [record(file, text, author, "-".join(day.groups()) if day else "")]


def _lines(page: Any, left: float, foot: float, right: float, top: float) -> Iterator[Line]:
    text, done, units = page.get_text_range(), 0, 0

    def place(at: int) -> tuple[float, float]:
        nonlocal done, units
        x, y = ctypes.c_double(), ctypes.c_double()
        units += len(text[done : (done := at)].encode("utf-16-le")) // 2
        raw.FPDFText_GetCharOrigin(page, raw.FPDFText_GetCharIndexFromTextIndex(page, units), x, y)
        return x.value, y.value

    for line in LINE.finditer(text):
        words = line[0].rstrip()
        (start, height), (end, _) = place(line.start()), place(line.start() + len(words) - 1)
        is_in_margin = not foot + MARGIN < height < top - MARGIN
        yield Line(words, height, is_in_margin, max(start, end) - left > RIGHT * (right - left))
