"""Where, who and when: what a text points to, and is not about."""

import re
from collections.abc import Iterator, Sequence
from string import digits

from lingo import LanguageSpec
from lingo.host.parts import Cleaner, Edit
from lingo_plugins.cleaners.lists import listed
from lingo_plugins.cleaners.search import Batch, before, find

SCHEME = re.compile(r":(?:(?<=\bhttp:)|(?<=\bhttps:)|(?<=\w:)//)(?!\s\w)[^\s\0]*+")
PATH = re.compile(
    r"/(?:(?<=\.(?:com|org|net|gov|edu)/)|(?<=\w\.(?:co|ly|be|me|io|gl|uk|pl|de|eu)/))[^\s\0]*+"
)
HOST = re.compile(r"(?<![\w.-])(?:https?\W{1,3})?[\w.-]++\Z")
# Not code: in backticks, called, or a package's scope.
HANDLE = re.compile(r"@(?<![\w`]@)[^\W\d]\w++(?:\.\w++)*+(?![(/])")
FORUM_USER = re.compile(r"/(?<=(?<![\w/])u/)[\w-]{3,}+")
ANNOTATION = re.compile(r"(?<=[a-z] )@[A-Z][A-Za-z]++ [a-z]")


def links(texts: Sequence[str]) -> Iterator[Edit]:
    """Links that are mistyped or lack a scheme. Lingo itself takes out the well-formed ones."""
    for number, start, end, _ in find(SCHEME, texts, ":"):
        yield number, before(HOST, texts[number], start, 12), end, ""
    for number, start, end, _ in find(PATH, texts, "/"):
        if (host := texts[number][before(HOST, texts[number], start, 100) : start]).islower():
            yield number, start - len(host), end, ""


def handles(spec: LanguageSpec) -> Cleaner:
    """Not one inside a clause that may be code, as in "using @Inject with lists"."""
    lead = rf"\b{listed(spec, 'greetings', 'closings', 'handle_leads')}:? \Z"

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in find(HANDLE, texts, "@"):
            opening = before(lead, texts[number], start, 16)
            if opening < start or not ANNOTATION.match(texts[number], start):
                yield number, opening, end, ""
        for number, start, end, _ in find(FORUM_USER, texts, "/"):
            yield number, start - 1, end, ""

    return clean


def dates(spec: LanguageSpec) -> Cleaner:
    """Dates and times. A bare day and month is left, since it may name an event."""
    month, weekday = listed(spec, "months") + r"\.?", listed(spec, "weekdays")
    year, ordinal = r",? \d{4}\b", r"(?:st|nd|rd|th)?+"
    # From its first digit on. Further into a text, a date is outweighed by its other words.
    numbers = re.compile(
        rf"0(?<![\w.,/:-]0)(?:000-00-00(?:T[0:.]++Z?)?|000(?=:)|0?+(?:"
        rf"[./-]00?[./-]0000|/00?/00|:00(?::00)?+(?: ?(?i:[ap]\.?m))?| ?(?i:[ap]m)"
        rf"|{ordinal}(?:[ -](?:of )?{month}(?:{year})?|{year}|(?<=[tdh])|(?=[:,\0]| -))))(?!\w)"
    )
    whole = rf"\d+[./:-]\d|\d+ ?(?i:[ap]m)\b|\d+{ordinal}[ -](?:of )?{month}{year}"
    named = rf"\d+{ordinal}[ -](?:of )?{month}"
    month_first = rf"\b{month} \Z"
    lead = rf"\b(?:{weekday}\.?,? (?:the )?|{listed(spec, 'date_leads')} )\Z"

    day = rf"{weekday}(?: {listed(spec, 'day_parts')})?"
    dayline = re.compile(rf"\0(?:{listed(spec, 'date_leads')} {day}(?!,? \d)|{day}(?=:))")

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        yield from Batch.of(texts).heads.find(dayline)
        for number, start, end, _ in Batch.of(texts).heads.find(numbers, alike=digits):
            text = texts[number]
            sure = re.compile(whole).match(text, start, end) is not None
            if not sure and not re.compile(named).match(text, start, end):
                if (digit := start) == (start := before(month_first, text, start, 16)):
                    continue
                sure = end - digit > 4  # it has a year
            opening = before(lead, text, start, 20)
            if sure or opening < start or text.startswith(":", end):
                yield number, opening, end, ""

    return clean
