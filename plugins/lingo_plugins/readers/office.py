"""The zipped XML in which office programs keep workbooks and documents."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZipFile

from lingo.io.parts import Input

BLOCK = 2048  # so small that most elements are gone before the collector looks at them
DAMAGE = (*Input.ZIP_DAMAGE, RuntimeError, SyntaxError, LookupError, ArithmeticError)
ODF_ASIDES = ("ruby-text", "annotation", "note", "frame", "custom-shape")
ODF_BLANKS = {"s": " ", "tab": "\t", "line-break": "\n"}


def elements(archive: ZipFile, part: str, *names: str) -> Iterator[Element]:
    """The elements with these names in a part of a zip, each valid until the next."""
    with archive.open(part) as stream:
        content = stream.read(archive.getinfo(part).file_size + 1)  # fails if the size is untrue
    if b"<!ENTITY" in content:
        raise ValueError("it declares XML entities")
    parser: Any = XMLPullParser()
    wanted: dict[str, bool] = {}
    start, size = 0, BLOCK
    while start < len(content):
        parser.feed(content[start : (start := start + size)])
        if start >= len(content):
            parser.close()
        size *= 2  # a long tag is parsed anew with each block, until it ends
        for _, element in parser.read_events():
            size = BLOCK
            if (tag := element.tag) not in wanted:
                wanted[tag] = local(tag) in names
            if wanted[tag]:
                yield element
                element.clear()


def local(name: str) -> str:
    """A name without its namespace, which differs between editions of a format."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}


def repeat(given: dict[str, str], name: str) -> int:
    return max(int(given.get(name, 1)), 1)


def odf_pieces(element: Element, page_break: str = "") -> Iterator[str]:
    """The text of a paragraph of OpenDocument."""
    yield element.text or ""
    for child in element:
        if blank := ODF_BLANKS.get(name := local(child.tag)):
            yield blank * repeat(attributes(child), "c")
        elif name == "soft-page-break":
            yield page_break
        elif name not in ODF_ASIDES:
            yield from odf_pieces(child, page_break)
        yield child.tail or ""
