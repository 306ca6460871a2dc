"""How large a zipped workbook becomes, found before the parser allocates all of it."""

import re
from collections import Counter
from zipfile import ZipFile

from lingo.errors import LimitError
from lingo.io.input import Input

MAX_CELLS = 50_000_000

ROW = re.compile(rb"""\sr=["'][A-Z]*(\d+)""")
COLUMN = re.compile(rb"""\sr=["']([A-Z]+)""")
SHARED_STRING = re.compile(rb"<(?:\w+:)?si[\s/>]")
SHARED_USE = re.compile(rb"""t=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d+)""")
ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(\s[^<>]*|/)?>")
ODS_REPEAT = re.compile(rb"""-repeated=["'](\d+)""")
ODS_SPACES = re.compile(rb"""text:c=["'](\d+)""")


def check(archive: ZipFile, file: Input) -> None:
    """Refuse a workbook that would unpack, repeat its text or spread its cells past the limits."""
    file.check_size(sum(member.file_size for member in archive.infolist()))
    lengths: list[int] = []
    uses: Counter[bytes] = Counter()
    for member in archive.infolist():
        with archive.open(member) as stream:
            content = stream.read(member.file_size + 1)  # fails if the stated size is untrue
        name = member.filename.lower()
        if name == "xl/workbook.bin":
            raise file.error("a binary workbook (.xlsb) cannot be read; save it as .xlsx.")
        if name == "content.xml":
            _check_opendocument(content, file)
        elif name.endswith("sharedstrings.xml"):
            lengths = list(map(len, SHARED_STRING.split(content)[1:]))
        elif b"sheetData" in content:
            height = max(map(int, ROW.findall(content)), default=0)
            width = max(map(_column_number, set(COLUMN.findall(content))), default=0)
            _check_span(height * width, file)
            uses.update(SHARED_USE.findall(content))
    file.check_size(sum(lengths[int(at)] * n for at, n in uses.items() if int(at) < len(lengths)))


def _check_opendocument(content: bytes, file: Input) -> None:
    size = height = width = rows = x = weight = end = 0
    for tag in ODS_TAG.finditer(content):
        if weight:  # the tag before this one began a cell with a value
            spaces = sum(map(int, ODS_SPACES.findall(content, end, tag.start())))
            size += weight * (tag.start() - end + spaces)
        kind, attributes = tag[1], tag[2] or b""
        repeat = int(found[1]) if (found := ODS_REPEAT.search(attributes)) else 1
        weight, end = 0, tag.start()
        if kind == b"-row":
            height, rows, x = height + repeat, repeat, 0
        elif kind == b"-cell":
            x += repeat
            if b"value" in attributes or not attributes.endswith(b"/"):
                weight, width = rows * repeat, max(width, x)
                _check_span(height * width, file)
        else:
            height = width = 0
    file.check_size(size + weight * (len(content) - end))


def _check_span(cells: int, file: Input) -> None:
    if cells > MAX_CELLS:
        raise LimitError(
            f"{file.name}: a sheet spans more than {MAX_CELLS:,} cells. "
            "Delete the rows and columns beyond the table."
        )


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**n for n, letter in enumerate(reversed(letters[:9])))
