"""A number under a spreadsheet's format code, such as "0.0%" or "[h]:mm" (ECMA-376, 18.8.31)."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache, partial
from itertools import takewhile
from typing import Any, NamedTuple

from lingo.io.table import Shown

MAX_CODE = 255  # Excel's own limit
MAX_WHOLE = 2**53  # a float holds every whole number up to here
DAY = 86_400
DAYS_TO_1904 = 1462
EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
CONDITION = re.compile(r"\[(<[=>]?|>=?|=)(-?\d+\.?\d*)]")
COMPARISONS = {
    **{"<": operator.lt, "<=": operator.le, "=": operator.eq},
    **{">": operator.gt, ">=": operator.ge, "<>": operator.ne},
}
DIGITS = ("0", "#", "?")
SECONDS = {"h": 3600, "m": 60, "s": 1}
PLACES = re.compile(r"[0#?]|general")
CALENDAR = re.compile(r"yy|[hm]]?:[ms]|(?<![a-z])[hms]*s]?\.0")
"""What makes letters a date or a time even beside places for digits; else they are a unit."""
FRACTION = re.compile(r"[^/]*[0#?]/[\d#?][^/]*")
# The codes that a workbook gives by number alone. Excel shows dates and money by its own locale.
BUILT_IN = {
    **dict(enumerate(["General", "0", "0.00", "#,##0", "#,##0.00"])),
    **dict(enumerate(["$#,##0_);($#,##0)"] * 2 + ["$#,##0.00_);($#,##0.00)"] * 2, 5)),
    **dict(enumerate(["0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??", "m/d/yyyy"], 9)),
    **dict(enumerate(["d-mmm-yy", "d-mmm", "mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM"], 15)),
    **dict(enumerate(["h:mm", "h:mm:ss", "m/d/yyyy h:mm"], 20)),
    **dict.fromkeys([37, 38, 41, 42], "#,##0_);(#,##0)"),
    **dict.fromkeys([39, 40, 43, 44], "#,##0.00_);(#,##0.00)"),
    **dict(enumerate(["mm:ss", "[h]:mm:ss", "mm:ss.0", "##0.0E+0"], 45)),
    # East Asian and Thai. Some are a time in one language and a date in another.
    **dict.fromkeys([*range(27, 37), *range(50, 59), *range(71, 82)], "[<1]h:mm;yyyy-mm-dd"),
    **{32: "h:mm", 33: "h:mm:ss", 75: "h:mm", 76: "h:mm:ss"},
    **dict(enumerate(["mm:ss", "[h]:mm:ss", "mm:ss.0"], 78)),
}


class FormatSection(NamedTuple):
    """The part of a code between semicolons."""

    show: Callable[[float], str] | None
    """None for a date."""
    condition: re.Match[str] | None


def cell(number: float, code: str = "General", *, since_1904: bool = False) -> Any:
    """A number as the sheet shows it, or plain if that is the same. A date becomes ISO text."""
    if not math.isfinite(number):
        return str(number)
    if code == "General":
        return _plain(number)
    return _formatted(number, code, since_1904)


def stored(text: str, code: str = "General", *, since_1904: bool = False) -> Any:
    """The cell for a number as a file spells it. One that no float can hold keeps its digits."""
    try:
        number = float(text)
    except ValueError:
        return text
    if MAX_WHOLE <= abs(number) < math.inf and text.lstrip("-").isdecimal():
        return int(text)
    return cell(number, code, since_1904=since_1904)


def written_date(text: str, shown: str) -> str:
    """The cell for a date that a file spells in ISO form, given its format or its shown text."""
    with suppress(ValueError, OverflowError):
        return _iso(datetime.fromisoformat(text).replace(tzinfo=None), shown)
    return text.removesuffix("Z").replace("T", " ")


@lru_cache(maxsize=4096)  # dates and rates repeat
def _formatted(number: float, code: str, since_1904: bool) -> Any:
    plain, sections = _plain(number), _sections(code)
    at = next((at for at in range(len(sections)) if _fits(number, sections, at)), None)
    if at is None:
        return plain
    if not (show := sections[at].show):
        number += DAYS_TO_1904 * since_1904
        return Shown(text, number, code) if (text := _date(number, code)) else plain
    text, first = show(abs(number)).strip(), sections[0]
    if number < 0 and re.search("[1-9]", text) and text[0] != "-":
        # The second section has its own sign, unless that is only a colour.
        is_bare = first.condition or (first.show and first.show(-number).strip() == text)
        text = f"-{text}" if at != 1 or is_bare else text
    return plain if not text or text == str(plain) else Shown(text, number, code)


def _plain(number: float) -> int | float:
    if number.is_integer():
        return int(number) if abs(number) < MAX_WHOLE else int(_exact(number))
    return float(f"{number:.15g}")


def _exact(number: float) -> Decimal:
    """Past 15 digits a fraction has only noise, but a whole number may be somebody's id."""
    return Decimal(f"{number:.{16 if number % 1 == 0 and abs(number) < MAX_WHOLE else 15}g}")


def _date(days: float, code: str) -> str | None:
    if not 0 < days < 2_958_465.99999:  # the year 10000
        return None
    start = datetime(1899, 12, 30 + (days < 60))  # spreadsheets count a 29 February 1900
    text = _iso(start + timedelta(seconds=round(days * DAY, 3)), code)
    return text[11:] if days < 1 else text


def _iso(moment: datetime, shown: str) -> str:
    """Parts of a second that the sheet hides are noise, but never move a moment to another day."""
    if moment.microsecond and not re.search(r"(?i):(\d\d|s+)[.,]\d", shown):
        last = moment.replace(hour=23, minute=59, second=59)
        moment = min(moment + timedelta(seconds=0.5), last).replace(microsecond=0)
    return str(moment)[:23].removesuffix(" 00:00:00")


def _fits(number: float, sections: Sequence[FormatSection], at: int) -> bool:
    if condition := sections[at].condition:
        return bool(COMPARISONS[condition[1]](number, float(condition[2])))
    usual = (number > 0 or (number == 0 and len(sections) < 3), number < 0, True)
    return usual[at] or at == len(sections) - 1


@lru_cache(maxsize=1024)
def _sections(code: str) -> list[FormatSection]:
    groups: list[list[str]] = [[]]
    for token in TOKEN.findall(code[:MAX_CODE]):
        if token == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    return [
        FormatSection(_shower(tokens), next(filter(None, map(CONDITION.match, tokens)), None))
        for tokens in groups[:3]
    ]


def _shower(tokens: list[str]) -> Callable[[float], str] | None:
    units = "".join(filter(_is_unit, tokens)).lower()
    bare = "".join(t for t in tokens if t[0] not in '"\\_*[' or _is_unit(t)).lower()
    if not units or (PLACES.search(bare) and not CALENDAR.search(bare)):
        return _numeric(tokens, is_fraction=bool(FRACTION.fullmatch(bare)))
    return None if re.search("[yd]|^m+$", units) else partial(_time, tokens)


def _is_unit(token: str) -> bool:
    return bool(re.fullmatch(r"(?i)[ymdhs]+|\[(h+|m+|s+)]", token))


def _literal(token: str) -> str:
    if token[0] == "[":  # a colour, a condition, or a currency with its locale
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if len(token) > 1 and token[0] in '"\\_*':
        return {'"': token[1:-1], "\\": token[1], "_": " ", "*": ""}[token[0]]
    return token


def _time(tokens: Sequence[str], days: float) -> str:
    places = tokens.count("0")
    ticks: int = 10**places
    seconds, rest = divmod(round(days * DAY * ticks), ticks)
    decimals = iter(str(rest).zfill(places))
    noon = any(token.lower() in ("am/pm", "a/p") for token in tokens)

    def show(token: str) -> str:
        if _is_unit(token):
            unit = token.strip("[]").lower()
            count = seconds // SECONDS[unit[0]]
            if token[0] != "[":
                count %= 24 if unit[0] == "h" else 60
            return str((count % 12 or 12) if noon and unit[0] == "h" else count).zfill(len(unit))
        if token.lower() in ("am/pm", "a/p"):
            return token.upper().split("/")[seconds % DAY >= DAY / 2]
        return next(decimals) if token == "0" else _literal(token)

    return "".join(map(show, tokens))


def _numeric(tokens: list[str], is_fraction: bool) -> Callable[[float], str]:
    kinds = [token.lower() for token in tokens]
    if "general" in kinds or not set(DIGITS) & set(tokens):
        pieces = [
            None if token.lower() in ("general", "@") else _literal(token) for token in tokens
        ]
        return lambda number: "".join(str(_plain(number)) if p is None else p for p in pieces)
    for at, kind in enumerate(kinds):
        if kind in ("e+", "e-"):
            return partial(_scientific, tokens[:at], tokens[at], tokens[at + 1 :])
        if kind == "/" and is_fraction:
            return partial(_fraction, tokens[:at], tokens[at + 1 :])
    return _decimal(tokens)


def _decimal(tokens: list[str]) -> Callable[[float], str]:
    slots = [at for at, token in enumerate(tokens) if token in DIGITS] or [0]
    dots = [at for at, token in enumerate(tokens[: slots[-1] + 2]) if token == "."]
    point = min(dots, key=lambda at: at < slots[0], default=slots[-1] + 1)  # "Rs.0.00" has two
    commas = [at for at, token in enumerate(tokens) if token == "," and at > slots[0]]
    grouping = "," * any(at < min(point, slots[-1]) for at in commas)
    scale = 2 * tokens.count("%") - 3 * sum(at > slots[-1] for at in commas)
    kept = [(at, token) for at, token in enumerate(tokens) if at not in commas]
    before = [token for at, token in kept if at < point]
    after = [token for at, token in kept if at >= point]
    places = sum(token in DIGITS for token in after)
    step, least = Decimal(1).scaleb(-places), before.count("0")

    fill_whole, fill_decimals = _filler(before, -1), _filler(after, 1)

    def show(number: float) -> str:
        rounded = EXACT.quantize(_exact(number).scaleb(scale), step)
        whole, _, decimals = f"{rounded:{grouping}f}".partition(".")
        return fill_whole(whole.lstrip("0").zfill(least)) + fill_decimals(decimals.rstrip("0"))

    return show


def _filler(tokens: Sequence[str], direction: int) -> Callable[[str], str]:
    """Puts digits in a code's places, from the left or the right. The last takes the rest."""
    pieces: list[str | tuple[slice, str]] = []
    count, at = sum(token in DIGITS for token in tokens), 0
    for token in tokens[::direction]:
        if token in DIGITS:
            pieces.append((slice(at, None if at == count - 1 else at + 1), "0" * (token == "0")))
            at += 1
        else:
            pieces.append(_literal(token)[::direction])
    pieces += [(slice(None), "")] * (count == 0)

    def fill(digits: str) -> str:
        digits = digits[::direction]
        return "".join([p if isinstance(p, str) else digits[p[0]] or p[1] for p in pieces])[
            ::direction
        ]

    return fill


def _scientific(mantissa: list[str], mark: str, exponent: list[str], number: float) -> str:
    places = sum(token in DIGITS for token in mantissa[: [*mantissa, "."].index(".")]) or 1
    decimals = sum(token in DIGITS for token in mantissa) - places
    power = Decimal(f"{number:.{max(decimals, 0)}e}").adjusted() if number else 0
    power -= power % places
    sign = "-" if power < 0 else mark[1].strip("-")
    digits = _decimal(mantissa)(float(_exact(number).scaleb(-power)))
    return f"{digits}{mark[0]}{sign}{_filler(exponent, -1)(str(abs(power)))}"


def _fraction(before: list[str], after: list[str], number: float) -> str:
    places = "".join(takewhile(lambda token: token in "0123456789#?", after))
    if fixed := re.match(r"[1-9][0-9]*", places):
        below = int(fixed[0])
    else:
        below = Fraction(number).limit_denominator(10 ** len(places)).denominator
    above = round(Fraction(number) * below)
    start = list(takewhile(lambda token: token not in DIGITS, before))
    text = f"{above}/{below}"
    if " " in map(_literal, before[len(start) :]):
        whole, above = divmod(above, below)
        text = f"{whole or ''} {above}/{below}".strip() if above else str(whole)
    return "".join([*map(_literal, start), text, *map(_literal, after[len(places) :])])
