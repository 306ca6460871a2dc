"""What surrounds the message in a mail."""

import re
from collections.abc import Iterator, Sequence

from lingo import LanguageSpec
from lingo.host.parts import Cleaner, Edit
from lingo_plugins.cleaners.lists import listed
from lingo_plugins.cleaners.search import Batch, before, find, find_near_end

NAME = r"(?:[A-ZÀ-ÞĄĆĘŁŃŚŹŻА-Я][\w'’.-]*+)"
QUOTED_LINES = re.compile(r"\n[ \t]*+>[^\n\0]*+(?:\n[ \t]*+>[^\n\0]*+)*+")
QUOTE_MARK = re.compile(r"\s*+>")
OWN_WORDS = re.compile(r"\W*+\w++\W++\w")
RULE = re.compile(r"\n-- ?\r?\n[^\0]*+")
LINE = re.compile(r"[\s,.!-]*+([^\n]{1,80}+)(?:\n|\Z)")
SMALL_WORD = re.compile(r"(?<![\w.@/-])[^\W\dA-Z]{3,}+(?![.@]\w)")


def subject_marks(spec: LanguageSpec) -> Cleaner:
    """Marks of replies, tags and ticket numbers at the start of a text."""
    reply = rf"{listed(spec, 'reply_marks')}(?:\[\d++\])? ?:"
    ticket = rf"{listed(spec, 'ticket_words')}[ :#]*+[A-Z-]*+\d{{3,}}+\b"
    tag = rf"\[(?:{ticket}|{listed(spec, 'subject_tags')}|#\d++)\]"
    marks = re.compile(rf"\0(?: *+(?:{reply}|{tag}|{ticket}(?= *+[:\0-])))++")
    return lambda texts: Batch.of(texts).heads.find(marks)


def greetings(spec: LanguageSpec) -> Cleaner:
    hello, addressee = listed(spec, "greetings"), listed(spec, "addressees")
    whom = rf"(?:,? (?:{NAME} ){{0,2}}{addressee}(?:(?: |/| \w{{1,3}} ){addressee})*+)"
    addressed = rf"{whom}? *+(?:[,.!:;\r\n]|- )|(?: {NAME}){{1,3}} *+[,!\r\n]"
    # With no punctuation, "Hello Kitty" and "Good morning call" may be what the text is about.
    unpunctuated = rf"{whom}(?= )|(?= I\b)"
    courtesy = rf"[\s,.!]*+{listed(spec, 'courtesies', 'closings')} *+[,.!\r\n]"
    pattern = rf"\0[\s,]*+(?:{hello}(?:{addressed}|{unpunctuated})\s*+)++(?:{courtesy})*+"
    cue = rf"\0[\s,]*+{hello}"
    return lambda texts: Batch.of(texts).heads.find(pattern, cue=cue)


def quotes(spec: LanguageSpec) -> Cleaner:
    """Earlier mail under a reply. Where it is all that there is, only its headers go."""
    header = rf"[ \t*]*+{listed(spec, 'mail_headers')}\*?:[^\n\0]*+"
    headers = rf"\n{header}(?:\n{header})++"
    banner = rf"--(?<!---)-*+ ?{listed(spec, 'quote_banners')} ?-++(?:\s*+{header})*+"
    forwarded = listed(spec, "forward_words")
    sender = rf"(?m)^[ \t*]*+{listed(spec, 'sender_headers')}\*?:"
    wrote = listed(spec, "wrote")
    colon = re.compile(r":(?=[ \t]*+[\r\n>])")
    verb = rf"\s{wrote}\Z"
    opening, weekday = listed(spec, "attribution_leads"), listed(spec, "weekdays")
    attribution = (
        rf"(?m)(?:^(?:{opening} |(?=.*\d\d:\d\d))|\b(?=[A-Z]){opening} (?:\d|{weekday}))"
        rf".*(?:\n.{{0,60}})?\Z"
    )

    def openings(texts: Sequence[str]) -> Iterator[Edit]:
        yield from find(banner, texts, "-")
        for number, start, end, _ in find(headers, texts, "\n"):
            if re.compile(sender).search(texts[number], start, end):
                yield number, start, end, ""
        for number, start, end, _ in find(colon, texts, "\n>"):
            text = texts[number]
            if (
                before(verb, text, start, 16)
                < start
                > (line := before(attribution, text, start, 200))
            ):
                yield number, line, end, ""

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in openings(texts):
            text = texts[number]
            is_marked = QUOTE_MARK.match(text, end) and text[end:].lstrip(" \t")[:1] != ">"
            is_forward = re.compile(forwarded).search(
                text, max(start - 40, 0), min(start + 40, end)
            )
            is_reply = OWN_WORDS.match(text, 0, start) and not is_forward and not is_marked
            yield number, start, len(text) if is_reply else end, ""
        for number, start, end, _ in find(QUOTED_LINES, texts, ">"):
            if not QUOTE_MARK.match(texts[number]):
                yield number, start, end, ""

    return clean


def signatures(spec: LanguageSpec) -> Cleaner:
    """A closing, and the lines of names and numbers after it."""
    closing = listed(spec, "closings", "courtesies")
    device = rf"{listed(spec, 'device_lines')}(?: [\w-]++){{1,4}}+"
    pattern = re.compile(
        rf"\.[ \t]*+(?:{closing}(?:(?: \w{{1,3}} | & | ){closing})*|{device})(?= *+[\0\r.:)])"
    )

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        yield from find(RULE, texts, "\n")
        for number, start, end, _ in find_near_end(pattern, texts, alike=".,!?\n"):
            is_last = OWN_WORDS.match(texts[number], 0, start)
            yield number, start + 1, _after_names(texts[number], end) if is_last else end, ""

    return clean


def _after_names(text: str, end: int) -> int:
    """A line is no name or address if it asks something or has two words in small letters."""
    while (line := LINE.match(text, end)) and "?" not in line[1]:
        small = [word for word in SMALL_WORD.findall(line[1]) if word.islower()]
        if len(small) > ("\n" in text[end - 1 : line.start(1)]):
            break
        end = line.end()
    return end
