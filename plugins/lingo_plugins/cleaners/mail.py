"""What surrounds the message in a mail."""

import re
from collections.abc import Iterator, Sequence

from lingo import LanguageSpec
from lingo.host.parts import FORMULA, GUESS, Cleaner, Edit
from lingo_plugins.cleaners.lists import listed, small_words
from lingo_plugins.cleaners.search import Batch, find, find_near_end

NAME = r"(?:[A-ZÀ-ÞĄĆĘŁŃŚŹŻА-Я][\w'’.-]*+)"
RULE = re.compile(r"\n-- ?(?=\r?\n)")
NEXT_SENTENCE = re.compile(r"[.!]++ ++\w")
LINE = re.compile(r"[\s,.!-]*+([^\n]{1,80}+)(?:\n|\Z)")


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
    pattern = rf"\0[\s,>]*+(?:{hello}(?:{addressed}|{unpunctuated})\s*+)++(?:{courtesy})*+"
    cue = rf"\0[\s,>]*+{hello}"
    known = listed(spec, "greetings", "addressees", "courtesies", "closings")
    name = rf"((?:\W++|{known}|\w{{1,3}} (?={addressee}))*+)((?:{NAME} ?)++)"

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in Batch.of(texts).heads.find(pattern, cue=cue):
            text = texts[number]
            if not (named := re.compile(name).match(text, start, end)):
                yield number, start, end, FORMULA
                continue
            if "\n" in text[named.end() : end]:
                yield number, start, named.start(2), FORMULA
                yield number, *named.span(2), ""
            else:  # "Hey Siri" and "Hello Kitty" look the same as "Hi Ann"
                yield number, start, named.end(), GUESS
            if text[named.end() : end].strip(" ,!\r\n"):
                yield number, named.end(), end, FORMULA

    return clean


def signatures(spec: LanguageSpec) -> Cleaner:
    """A closing, and the lines of names and numbers after it."""
    closing = listed(spec, "closings", "courtesies")
    device = rf"{listed(spec, 'device_lines')}(?: [\w-]++){{1,4}}+"
    pattern = re.compile(
        rf"\.[ \t]*+(?:{closing}(?:(?: \w{{1,3}} | & | ){closing})*|{device})(?= *+[\0\r.:)])"
    )
    plain_device = re.compile(rf"\W*+{listed(spec, 'device_lines')}[a-z ]++")

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in find(RULE, texts, "\n"):
            yield number, start, (names := _after_names(texts[number], end)), ""
            if names < len(texts[number]):
                yield number, names, len(texts[number]), GUESS
        for number, start, end, _ in find_near_end(pattern, texts, alike=".,!?\n"):
            text = texts[number]
            # With no maker's name, it may be a sentence: "Sent from my savings account".
            kind = "" if plain_device.fullmatch(text, start, end) else FORMULA
            yield number, start + 1, end, kind
            if end < (last := _after_names(text, end)):
                yield number, end, last, GUESS if NEXT_SENTENCE.match(text, end) else ""

    return clean


def _after_names(text: str, end: int) -> int:
    """A line is no name or address if it asks, shouts, or has two words with no capital."""
    while (line := LINE.match(text, end)) and "?" not in line[1]:
        shouts = line[1].isupper() and small_words(line[1].lower()) > 2
        if shouts or small_words(line[1]) > ("\n" in text[end - 1 : line.start(1)]):
            break
        end = line.end()
    return end
