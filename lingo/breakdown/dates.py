"""Dates as spreadsheets and exports spell them. A column is read as a whole, in one order."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from itertools import chain
from typing import NamedTuple

from lingo.errors import InputError

ORDERS = ("dmy", "mdy", "ymd")
YEARS = range(1500, 2200)
TIME = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\b\.?)?"
CLOCK = re.compile(  # a time or a range of times, with its zone
    rf"(?:(?<=\d)T|\bat |\b){TIME}(?:\s*(?:[-–—]|to)\s*{TIME})?"
    r"\s*(?-i:[A-Z]{1,4}\b)?\s*(?:[-+]\d\d?:?(?:\d\d)?\b)?",
    re.IGNORECASE,
)
FIGURES = re.compile(r"(\d{1,4})([-/.]) ?(\d{1,4})(?:\2 ?(\d{1,4}))?(?:\.| ?r\.)?")
COMPACT = re.compile(r"(19|20)\d{6}(T?\d{6}Z?)?")
WEEK = re.compile(r"(\d{4})-?W(\d\d)")
YEAR = r"(?<!\d)(1[5-9]|2[01])\d\d(?!\d)"
WORDS = re.compile(rf"(?=.*[^\W\d_])(?=.*{YEAR}|\d\d?\W+\w+\W+\d\d$|[^\W\d]{{3}}-\d\d$).{{5,40}}")
SEASON = re.compile(r"(\d{4}) ([A-Z][a-z]{2}( \d+)?-\w+( \d+)?|Spring|Summer|Fall|Autumn|Winter)")
COUNTS = (  # the range of a count, the day it starts from, and its units in a day
    (20_000, 70_000, date(1899, 12, 30), 1),
    *((2e8 * unit, 4e9 * unit, date(1970, 1, 1), 86_400 * unit) for unit in (1, 1e3, 1e6, 1e9)),
)
ACCENTS = re.compile("[\u0300-\u036f]")
LETTERS = re.compile(r"[^\W\d_]+")
HOW = "(--date-order, or date_order=)"
TRIED = 8  # texts that are tried in several languages, which is slow


class When(NamedTuple):
    day: date
    precision: str = "day"
    """The finest period that the text names; `day` is the first of it."""


def read_dates(texts: Counter[str], *, order: str | None, expected: bool) -> dict[str, When]:
    """The texts that are dates, if most look it. A time falls on the day that is written.

    Counts of days or seconds are dates only where dates are `expected`.
    """
    parts = {text: _without_clock(text) for text in texts}
    days = dict.fromkeys(parts.values())
    found = {day: when for day in days if (when := _unmistakable(day, expected))}
    rest = [day for day in days if day not in found]
    figures = {day: match for day in rest if (match := FIGURES.fullmatch(day))}
    worded = [day for day in rest if day not in figures and WORDS.fullmatch(day)]
    likely = {*found, *figures, *worded}
    if 2 * sum(texts[text] for text, day in parts.items() if day in likely) <= texts.total():
        return {}
    for day, when in _in_words(worded).items():
        # In "Mon 05/02/2024" it is the column that settles the order, and not the word's language.
        if (match := FIGURES.search(day)) and match[4] and re.search(YEAR, match[0]):
            figures[day] = match
        else:
            found[day] = when
    found |= _in_figures(figures, order, expected or any(text not in days for text in parts))
    return {
        text: when
        for text, day in parts.items()
        if (when := found.get(day)) and when.day.year in YEARS
    }


def _without_clock(text: str) -> str:
    if len(text) > 80 or not (clock := CLOCK.search(text)):
        return text
    return f"{text[: clock.start()]} {text[clock.end() :].partition('(')[0]}".strip(" ,")


def _unmistakable(text: str, expected: bool) -> When | None:
    with suppress(ValueError):
        if week := WEEK.fullmatch(text):
            return When(date.fromisocalendar(int(week[1]), int(week[2]), 1), "week")
        if (season := SEASON.fullmatch(text)) or len(text) == 4:
            year = int(season[1] if season else text)
            return When(date(year, 1, 1), "year") if expected or 1800 <= year < 2100 else None
        if COMPACT.fullmatch(text):
            return When(date.fromisoformat(text[:8]))
        for low, high, start, units in COUNTS if expected else ():
            if low <= (count := float(text.replace(",", "."))) < high:
                return When(start + timedelta(count // units))
    return None


def _in_figures(
    figures: Mapping[str, re.Match[str]], order: str | None, expected: bool
) -> dict[str, When]:
    """Reads "03/04/2024" in the order under which most of the column is dates."""
    # Only a user's word makes 24/03/04 start with the year, and 1.2.10 is a version.
    figures = {
        text: found
        for text, found in figures.items()
        if expected
        or found[2] != "."
        or (found[4] and re.search(r"\d{4}|^\d\d\.\d\d\.\d\d$", text))
    }
    readings = {
        tried: {text: when for text, found in figures.items() if (when := _in_order(found, tried))}
        for tried in ([order] if order else ORDERS)
    }
    year_first = {} if order else readings.pop("ymd")
    best, other = max(readings.values(), key=len), min(reversed(readings.values()), key=len)
    # In the wrong order days pass for years, and spread the dates out. Dots mean day first.
    is_rival = any(figures[text][2] != "." for text in best) and len(year_first) >= len(best)
    if is_rival and _span(year_first) < min(_span(best), _span(other or best)):
        odd = next(text for text in year_first if year_first[text] != best.get(text))
        raise InputError(
            f"'{odd}' may start or end with the year. Give the date order, ymd, dmy or mdy {HOW}."
        )
    if order:
        if len(best) < len(figures) and (wrong := _contradiction(figures, best)):
            raise InputError(f"'{wrong}' is not a date in the order {order}.")
    elif clash := next((text for text in other if text not in best), None):
        first = next(text for text in best if text not in other)
        raise InputError(f"'{first}' and '{clash}' have day and month in different orders.")
    elif len(best) == len(other):
        # Nobody puts the month first between dots.
        unclear = (text for text in best if best[text] != other[text] and figures[text][2] != ".")
        if text := next(unclear, None):
            raise InputError(
                f"'{text}' may be {_named(best[text])} or {_named(other[text])}. Which comes "
                f"first? Give the date order, dmy or mdy {HOW}."
            )
    return best


def _span(dates: Mapping[str, When]) -> timedelta:
    return max(dates.values()).day - min(dates.values()).day


def _contradiction(figures: Mapping[str, re.Match[str]], read: Mapping[str, When]) -> str | None:
    unread = (found for text, found in figures.items() if text not in read)
    return next((f[0] for f in unread if any(_in_order(f, order) for order in ORDERS[:2])), None)


def _in_order(found: re.Match[str], order: str) -> When | None:
    figures = [figure for figure in found.group(1, 3, 4) if figure]
    if len(figures) == 2:
        order = "ym" if len(figures[0]) == 4 else "my"
    elif len(figures[0]) == 4:
        order = "ymd"
    named = dict(zip(order, figures, strict=True))
    year = int(named["y"])
    if len(named["y"]) == 2 and "d" in named:
        year += 2000 if year < 69 else 1900  # as POSIX has it
    with suppress(ValueError):
        day = date(year, int(named["m"]), int(named.get("d", 1)))
        return When(day, "day" if "d" in named else "month") if year in YEARS else None
    return None


def _in_words(texts: list[str]) -> dict[str, When]:
    """Dates that name their month, in the language that reads most of a sample."""
    if not texts:
        return {}
    # Slow to import, and seldom needed.
    from dateparser.date import DateDataParser

    def read(languages: list[str], texts: list[str]) -> dict[str, tuple[When, str]]:
        parser = DateDataParser(
            languages,
            settings={
                "PARSERS": ["absolute-time"],
                "REQUIRE_PARTS": ["month", "year"],
                "PREFER_DAY_OF_MONTH": "first",
            },
        )
        return {
            text: (When(data.date_obj.date(), str(data.period)), str(data.locale))
            for text in texts
            if (data := parser.get_date_data(text)).date_obj
        }

    sample = texts[:: len(texts) // TRIED + 1]
    found = read(["en"], sample)
    if len(found) < len(sample) and (likely := _languages_of(sample)):
        found = read(likely, sample)
    if len(found) <= len(sample) / 2:
        return {}
    languages = sorted({language for _, language in found.values()})
    best = max(languages, key=lambda language: len(read([language], sample)))
    return {text: when for text, (when, _) in read([best], texts).items()}


def _named(when: When) -> str:
    return f"{when.day.day} {when.day:%B}"


def _languages_of(texts: list[str]) -> list[str]:
    """Those whose dates may hold a word of these texts. To try them all takes seconds."""
    from dateparser.languages.loader import default_loader

    def words(texts: Iterable[object]) -> set[str]:
        letters = unicodedata.normalize("NFKD", " ".join(map(str, texts)).casefold())
        return set(LETTERS.findall(ACCENTS.sub("", letters)))

    written = words(texts)
    return [
        locale.shortname
        for locale in default_loader.get_locales()
        if written & words(chain(*(v for v in locale.info.values() if isinstance(v, list))))
    ]
