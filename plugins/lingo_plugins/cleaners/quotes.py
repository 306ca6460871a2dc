"""Earlier mail inside a mail: its headers and, under a reply, its text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from lingo import LanguageSpec
from lingo.host.parts import FORMULA, GUESS, Edit
from lingo_plugins.cleaners.lists import listed
from lingo_plugins.cleaners.search import before, find

MARKED_LINES = re.compile(r"\n[ \t]*+>[^\n\0]*+(?:\n[ \t]*+>[^\n\0]*+)*+")
MARKED_QUOTE = re.compile(rf"[ \t\r\n]{{0,9}}?{MARKED_LINES.pattern}")
INTRODUCTION = re.compile(r"(?m)^(?!.*(?:\d:\d\d|20\d\d)).*:\s*+\Z")
FIELD = re.compile(r"(?m)^[^\W\d][\w -]{0,24}: .*\Z")
COLON = re.compile(r":(?=[ \t]*+[\r\n>])")
CLOCK = re.compile(r"\d:\d\d")


class Quotes:
    def __init__(self, spec: LanguageSpec) -> None:
        header = rf"[ \t*]*+{listed(spec, 'mail_headers')}\*?:[^\n\0]*+"
        self._headers = rf"\n{header}(?:\n{header})++"
        self._banner = rf"--(?<!---)-*+ ?{listed(spec, 'quote_banners')} ?-++(?:\s*+{header})*+"
        self._forwarded = listed(spec, "forward_words")
        self._sender = rf"(?m)^[ \t*]*+{listed(spec, 'sender_headers')}\*?:"
        self._subject = rf"\n[ \t*]*+{listed(spec, 'subject_headers')}\*?:(.*)"
        self._verb = rf"\s{listed(spec, 'wrote')}\Z"
        lead, day = listed(spec, "attribution_leads"), rf"(?:\d|\b{listed(spec, 'weekdays')})"
        self._attribution = (
            rf"(?m)(?:^(?={lead} .*{day}|.*\d\d:\d\d)|\b(?=[A-Z]){lead} {day}).*(?:\n.{{0,60}})?\Z"
        )

    def __call__(self, texts: Sequence[str]) -> Iterator[Edit]:
        for number, openings in groupby(sorted(self._openings(texts)), itemgetter(0)):
            yield from self._edits(texts[number], openings)
        for number, start, end, _ in find(MARKED_LINES, texts, ">"):
            text = texts[number]
            # What the writer introduces, as with "I get this error:", is the writer's point.
            if not (text.lstrip()[0] == ">" or before(INTRODUCTION, text, start, 200) < start):
                yield number, start, end, GUESS

    def _openings(self, texts: Sequence[str]) -> Iterator[Edit]:
        yield from find(self._banner, texts, "-")
        for number, start, end, _ in find(self._headers, texts, "\n"):
            is_form = before(FIELD, text := texts[number], start, 200) < start
            if not is_form and re.compile(self._sender).search(text, start, end):
                yield number, start, end, FORMULA
        for number, start, end, _ in find(COLON, texts, "\n>"):
            if before(self._verb, text := texts[number], start, 16) < start:
                line = before(self._attribution, text, start, 200)
                if line < start:
                    yield number, line, end, FORMULA if CLOCK.search(text, line, end) else ""

    def _edits(self, text: str, openings: Iterable[Edit]) -> Iterator[Edit]:
        done, is_reply = 0, False
        for number, start, end, kind in openings:
            if start < done:
                continue
            if is_reply:
                yield number, done, start, GUESS
            near = max(start - 40, 0), min(start + 40, end)
            is_forward = re.compile(self._forwarded).search(text, *near)
            is_reply = bool(text[:start].strip()) and not is_forward
            if title := re.compile(self._subject).search(text, start, end):
                yield number, start, title.start(1), kind
                yield number, *title.span(1), GUESS
                start = title.end()
            yield number, start, end, kind
            done = end
            if marked := MARKED_QUOTE.match(text, end):  # an answer may follow
                yield number, *marked.span(), GUESS
                done, is_reply = marked.end(), False
        if is_reply:
            yield number, done, len(text), GUESS
