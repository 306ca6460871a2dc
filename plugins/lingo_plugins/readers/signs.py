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
    r"|(<!--.{0,2000}?-->\s*)?<(!DOCTYPE +)?(searchresult|rss|feed|PubmedArticleSet|svg)\b"
    r"[^>]*>\s*(<|\Z)"
)
HTML = r"(?i)(<\?xml[^>]*>\s*)?<(!doctype\s+html|html)\b[^>]*>\s*(<|\Z)"
WOS = r"FN .*\nVR \d|PT [A-Z] *\n[A-Z]{2} "
CUE_TIME = r"(?:\d{1,3}:)?\d\d?:\d\d"
CUE_SETTINGS = r"(?:[ \t]++(?:vertical|line|position|size|align|region|[XY][12]):\S++)*+"
VTT = r"WEBVTT(?:[ \t].*)?(?:\n|\Z)"
SRT = rf"(?:\d++ *+\n++ *+)?{CUE_TIME}[.,]\d+ *--> *{CUE_TIME}[.,]\d+{CUE_SETTINGS}[ \t]*+\n"
SENTENCE_END = r"[.?!。？！؟।]\W{0,3}\Z"
PUBMED_DATE = r"[.;]\s(?:1[6-9]|20)\d\d(?:\s[A-Z][a-z]{2}|[;:.])"
DOCX = r"word/document\d*\.xml"
WORKBOOK = r"(?i)xl[/\\]workbook\w*\.(xml|bin)|content\.xml"
PDF = rb"%PDF-\d\.\d\s*[\r\n%]"
# How each of these exports begins, and a key that it alone has.
CHATS = {
    "telegram": (r'\{(?=.*?"messages"\s*:\s*\[)', '"(?:from_id|actor_id|date_unixtime)"'),
    "messenger": (r'\{(?=.*?"participants"\s*:)(?=.*?"messages"\s*:)', '"sender(?:_n|N)ame"'),
    "slack": (
        r'(\[|\{\s*"(ok|messages)")(?=.*?"type"\s*:\s*"message")',
        r'(?<!\\)"ts"\s*:\s*"\d{10}\.\d+"',
    ),
}
TELEGRAM_ACCOUNT = r'\{\s*"about"\s*:\s*"[^"]*Telegram'  # its chats come after all its contacts

# One record each, with the lines that its exporters put before it.
RIS = (
    r"^(?:[A-Z][\w ]{0,20}[:#].*\n+){0,9}"
    r"TY {1,2}- .*\n+(?!ER)\w\w {1,2}-(?:.*\n(?!ER {1,2}-))*+.*\n?.*"
)
MEDLINE = r"^PMID- *\d+ *(?:\n+(?:[A-Z][A-Z\d ]{3}-|  ).*)*+"
ENDNOTE = r"^%0 .*(?:\n%\S .*)(?:\n.+)*+"
REFWORKS = (
    r"^RT (?:[A-Z][A-Za-z]*+[,/ ]*+){1,4}+"
    r"(?:(?:\n++(?!RT ).++)*?\n++(?:[AT]1|AB|YR) .*+){2}(?:\n.+)*+"
)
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
        has_record = any("\n" in text or not text.startswith("%") for text in found)
        return has_record and sum(map(len, found)) > len(file.head) / 2

    return test


def chat_export(file: Input) -> str | None:
    """The program that wrote a JSON file, if it is one of `CHATS`."""
    head = re.sub(r"\A(?:(?:```|//).*\s+)+", "", file.head)
    if re.match(TELEGRAM_ACCOUNT, head):
        return "telegram"
    for name, (start, key) in CHATS.items():
        if re.match(start, head, re.DOTALL) and re.search(key, head):
            return name
    return None


def is_json(file: Input) -> bool:
    return bool(re.match(JSON, file.head)) and not chat_export(file)


def is_pubmed(file: Input) -> bool:
    """A dated source, a title, authors and a PMID, and little else after the last PMID."""
    first, mark, _ = file.head.partition("\nPMID: ")
    paragraphs = first.split("\n\n", 4)
    if not mark or len(paragraphs) < 4:
        return False
    is_numbered = any(re.match(r"\d+\. ", text) for text in paragraphs[:2])
    opening = "\n".join(paragraphs[: 4 if is_numbered else 1])
    rest = file.head.rpartition(mark)[2].partition("Conflict of interest")[0]
    return bool(re.search(PUBMED_DATE, opening)) and len(rest) < len(file.head) / 2


def is_srt(file: Input) -> bool:
    """A timetable has such arrows too, but no fractions of a second, and words after them."""
    return "-->" in file.head if file.suffix == ".srt" else bool(re.match(SRT, file.head))


def is_workbook(file: Input) -> bool:
    if file.members:
        return any(re.fullmatch(WORKBOOK, path) for path in file.members)
    return file.is_container and not file.magic.startswith(b"PK")


def is_docx(file: Input) -> bool:
    if file.members:
        return any(re.fullmatch(DOCX, path) for path in file.members)
    return (file.is_container or "~$" in file.name) and file.suffix in (".docx", ".docm", ".doc")


def is_odt(file: Input) -> bool:
    return file.is_container and (file.suffix == ".odt" or b"opendocument.text" in file.magic[:99])


def is_pdf(file: Input) -> bool:
    """Viewers allow some bytes before its mark."""
    return bool((re.search if file.suffix == ".pdf" else re.match)(PDF, file.magic[:1024]))


def is_parquet(file: Input) -> bool:
    return file.magic.startswith(b"PAR1") and not file.head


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
