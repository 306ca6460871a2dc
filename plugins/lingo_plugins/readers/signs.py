"""How each format looks at the start of a file, whatever the file is called."""

import re
from collections.abc import Callable

from lingo.io.parts import Input

JSON = (
    r"(```json\w*\s+)?"
    r'(\[\s*(\{\s*["}]|\[\s*["\d]|"(\\.|[^"\\\n])*"\s*[,\]]|\]\s*\Z)|\{\s*("[^\n]*"\s*:|\}\s*\Z))'
)
ASSIGNMENT = r"(?:window\.YTD|Grailbird\.data)\.[\w.]+\s*="  # a Twitter archive, new or old
XML = (
    r"<\?xml\s|<xml>\s*<records\b"
    r"|(<!--.{0,2000}?-->\s*)?<(!DOCTYPE +)?(searchresult|rss|feed|PubmedArticleSet)\b"
    r"[^>]*>\s*(<|\Z)"
)
HTML = r"(?i)(<\?xml[^>]*>\s*)?<(!doctype\s+html|html)\b[^>]*>\s*(<|\Z)"
WOS = r"FN .*\nVR \d|PT [A-Z] *\n[A-Z]{2} "

# One record each, with the lines that its exporters put before it.
RIS = (
    r"^(?:[A-Z][\w ]{0,20}[:#].*\n+){0,9}"
    r"TY {1,2}- .*\n+(?!ER)\w\w {1,2}-(?:.*\n(?!ER {1,2}-))*+.*\n?.*"
)
MEDLINE = r"^PMID- *\d+ *(?:\n+(?:[A-Z][A-Z\d ]{3}-|  ).*)*+"
BIBTEX = (
    r"^%.*|^[ \t]*@(?i:comment|preamble)\b.*"
    r"|^[ \t]*@\w+ *[{(]\s*+(?:[^\s,]*+\s*+,\s*+)?[\w-]+ *="
    r"[\s\S]*?(?:(?:\}|^\)) *$(?!\s*[},])|\Z)"
)

_HEADERS = re.compile(
    rb"(?:[!-9;-~]+:[^\r\n]*+(?:\r\n?|\n|\Z)(?:[ \t][^\r\n]*+(?:\r\n?|\n|\Z))*+)++"
)
_MAIL_FIELD = re.compile(
    rb"(?i)(?<![^\r\n])(from|to|date|subject|message-id|received|return-path|mime-version):"
)
_POSTMARK = re.compile(rb"From [^\r\n]*+(?:\r\n?|\n)(?:>From .*\n)?")
_CLOCK = re.compile(rb" [A-Z][a-z]{2} +\d\d? +\d\d?:\d\d")


def mostly(record: str) -> Callable[[Input], bool]:
    """Whether records make up most of a file's head: a list of texts may well quote one."""

    def test(file: Input) -> bool:
        found = [match[0] for match in re.finditer(record, file.head, re.MULTILINE)]
        has_record = any(not text.startswith("%") for text in found)
        return has_record and sum(map(len, found)) > len(file.head) / 2

    return test


def is_mbox(file: Input) -> bool:
    return begins_mbox_message(_start(file))


def is_message(file: Input) -> bool:
    start = _start(file)
    headers = _HEADERS.match(start)
    if not headers or start[headers.end() : headers.end() + 1].strip():
        return False  # a blank line ends a message's headers
    names = [name.lower() for name in _MAIL_FIELD.findall(headers[0])]
    return b"@" in headers[0] and names.count(b"from") == 1 and len(names) > 1


def begins_mbox_message(data: bytes) -> bool:
    """Whether a "From " line parts two messages. Not every program escapes one in a body."""
    postmark = _POSTMARK.match(data)
    headers = postmark and _HEADERS.match(data, postmark.end())
    if not (postmark and headers):
        return False
    return bool(_CLOCK.search(postmark[0])) or len(_MAIL_FIELD.findall(headers[0])) > 1


def is_wide(file: Input) -> bool:
    """Whether an editor has saved the file as UTF-16."""
    return file.magic.startswith((b"\xff\xfe", b"\xfe\xff"))


def _start(file: Input) -> bytes:
    """Mail is not decoded as a whole, since each message has an encoding of its own."""
    return file.head.encode() if is_wide(file) else file.magic.lstrip(b"\xef\xbb\xbf \r\n")
