"""Where, who and when: what a text points to, and is not about."""

import re
from collections.abc import Iterator, Sequence
from string import digits

from lingo import LanguageSpec
from lingo.host.parts import FORMULA, GUESS, Cleaner, Edit
from lingo_plugins.cleaners.lists import listed
from lingo_plugins.cleaners.search import Batch, before, find, proposed

URL = r"[!#-;=?-{}~]*+"
SCHEME = re.compile(rf":(?:(?<=\bhttp:)|(?<=\bhttps:)|(?<=\w:)//)(?!\s\w){URL}")
PATH = re.compile(
    rf"/(?:(?<=\.(?:com|org|net|gov|edu)/)|(?<=\w\.(?:co|ly|be|me|io|gl|uk|pl|de|eu)/)){URL}"
)
HOST = re.compile(r"(?<![\w.-])(?:https?\W{1,3})?[\w.-]++\Z", re.ASCII)
# Not code: in backticks, called, or a package's scope. A Latin name ends with its script.
HANDLE = re.compile(r"@(?<![\w`]@)(?:[A-Za-z_](?:\.?[0-9A-Za-z_À-ž])++|[^\W\d]\w++)(?![(/])")
FORUM_USER = re.compile(r"/(?<=(?<![\w/])u/)[\w-]{3,}+")
ANNOTATION = re.compile(r"(?<=[a-z] )@[A-Z][A-Za-z]++ [a-z]")
# A chat's number for a person, role or channel. A channel's name may follow.
MENTION = re.compile(r"<(?:[@!][!&]?+[\w^]++(?:\|[^<>\0]++)?+>|#[A-Z\d]++[|>])")
EMOJI_CODE = re.compile(r":(?<![^\s\0:.,!?]:)(?<!\w::)(?:[a-z+-][\w+-]*+::?)++(?![\w`])")


def links(texts: Sequence[str]) -> Iterator[Edit]:
    """Links that are mistyped or lack a scheme. Lingo itself takes out the well-formed ones."""
    for number, start, end, _ in find(SCHEME, texts, ":"):
        yield number, before(HOST, texts[number], start, 12), end, FORMULA
    for number, start, end, _ in find(PATH, texts, "/"):
        if (host := texts[number][before(HOST, texts[number], start, 100) : start]).islower():
            yield number, start - len(host), end, ""


def emoji_codes(texts: Sequence[str]) -> Iterator[Edit]:
    return proposed(find(EMOJI_CODE, texts, ":"))


def handles(spec: LanguageSpec) -> Cleaner:
    """Not one inside a clause that may be code, as in "using @Inject with lists"."""
    lead = rf"\b{listed(spec, 'greetings', 'closings', 'handle_leads')}:? \Z"

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        yield from find(MENTION, texts, "<")
        for number, start, end, _ in find(HANDLE, texts, "@"):
            if (opening := before(lead, texts[number], start, 16)) < start:
                yield number, opening, start, FORMULA
                yield number, start, end, ""
            elif not ANNOTATION.match(texts[number], start):
                yield number, start, end, GUESS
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
                yield number, opening, end, FORMULA

    return clean
