"""Files that are one document each: text, Markdown and HTML."""

import re
from html.parser import HTMLParser
from pathlib import PurePath

from lingo.io.parts import Input, Record

FRONT_MATTER = re.compile(r"--- *\n(.*?\n)(?:---|\.\.\.) *(?:\n|\Z)", re.DOTALL)
FRONT_TITLE = re.compile(r"^title: *(.+)", re.MULTILINE)
HIDDEN = {"script", "style", "template", "noscript", "svg", "nav", "footer", "aside", "pre"}
INLINE = {"a", "abbr", "b", "code", "em", "font", "i", "mark", "s", "small", "span", "strong"}
INLINE |= {"sub", "sup", "u", "wbr"}


def read_text(file: Input) -> list[Record]:
    return [{"file": PurePath(file.name).name, "title": "", "text": file.text().strip()}]


def read_markdown(file: Input) -> list[Record]:
    from markdown_it import MarkdownIt

    text, title = file.text(), ""
    if front := FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = found[1].strip("\"' ") if (found := FRONT_TITLE.search(front[1])) else ""
    return [_page(MarkdownIt().enable("table").render(text), file, title)]


def read_html(file: Input) -> list[Record]:
    if file.suffix == ".xls":  # as some trackers export their tables
        raise file.error("a web page under a workbook's name. Open it and save it as .xlsx.")
    return [_page(file.text(), file, "")]


def message_text(html: str) -> str:
    """The text of a message, in which a preformatted block is prose and not code."""
    paragraphs = _Paragraphs(html, HIDDEN - {"pre"}).texts()
    return "\n\n".join(text for tag, text in paragraphs if text and tag != "title")


def _page(html: str, file: Input, title: str) -> Record:
    parser = _Paragraphs(html, HIDDEN)
    paragraphs = parser.texts()
    named = (text for wanted in ("title", "h1") for tag, text in paragraphs if tag == wanted)
    title = title or next(filter(None, named), "")
    body = [text for tag, text in paragraphs if text and text != title and tag != "title"]
    # Navigation and code are left out only where there is something else.
    text = "\n\n".join(body) or " ".join("".join(parser.hidden).split())
    return {"file": PurePath(file.name).name, "title": title, "text": text}


class _Paragraphs(HTMLParser):
    """Collects each run of visible text with the tag that opened it."""

    def __init__(self, html: str, hide: set[str]) -> None:
        super().__init__()
        self.paragraphs: list[tuple[str, list[str]]] = [("", [])]
        self.hidden: list[str] = []
        self._hide = hide
        self._hiding: list[str] = []
        self.feed(f"{html}<p>")
        # What an unclosed tag or comment left unparsed; `close` would take quadratic time over it.
        self.handle_data(self.rawdata.removesuffix("<p>"))

    def texts(self) -> list[tuple[str, str]]:
        return [(tag, " ".join("".join(parts).split())) for tag, parts in self.paragraphs]

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """As a browser does; Python's own fails on a "<![" that it does not know."""
        end = self.rawdata.find(">", i)
        return end + 1 if end >= 0 else -1

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in self._hide:
            self._hiding.append(tag)
        if tag not in INLINE:
            self.paragraphs.append((tag, []))

    def handle_endtag(self, tag: str) -> None:
        if self._hiding[-1:] == [tag]:
            self._hiding.pop()
        elif tag in ("main", "body"):
            self._hiding.clear()
        if tag not in INLINE:
            self.paragraphs.append(("", []))

    def handle_data(self, data: str) -> None:
        if not self._hiding:
            self.paragraphs[-1][1].append(data)
        elif self._hiding[-1] not in ("script", "style"):
            self.hidden.append(data)
