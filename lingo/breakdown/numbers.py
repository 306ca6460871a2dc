"""Numbers as tables spell them."""

import math
import re
from collections import Counter
from collections.abc import Collection
from unicodedata import normalize

from lingo.documents import Shown

AMOUNT = re.compile(
    r"([-−+]?)([$€£¥]?) ?([-−]?)((?!0\d)\d[\d.,'\s]{0,30}?|[.,]\d+)([eE][-+]?\d{1,2})?"
    r"(\s?[%$€£¥★]|\s(?:zł|kr|[A-Z]{3}|stars?))?"
)
VERSION = re.compile(r"\d+(\.(0|[1-9]\d*))?")
PLAIN = {
    mark: re.compile(rf"(\d{{1,3}}([{other}'\s]\d{{3}})+|\d*)([{mark}]\d+)?")
    for mark, other in (".,", ",.")
}


def read_numbers(texts: Counter[str]) -> tuple[dict[str, float], str | None]:
    """The texts that are numbers, and one like "1,234" if nothing shows what its mark means.

    They are those in the commonest unit, or in none. The decimal mark is the one under which most
    of them can be read.
    """
    stored = {t: float(t.number) for t in texts if isinstance(t, Shown) and t.number is not None}
    written = (text for text in texts if text not in stored)
    amounts = {text: found for text in written if (found := AMOUNT.fullmatch(_usual(text)))}
    if _are_versions([*amounts, *stored]):
        return {}, None
    units: Counter[str] = Counter()
    for text, found in amounts.items():
        units[_unit(found)] += texts[text]
    usual = max(sorted(filter(None, units)), key=units.__getitem__, default="")
    amounts = {text: found for text, found in amounts.items() if _unit(found) in ("", usual)}
    point, comma = (_under(mark, amounts) | stored for mark in ".,")
    if len(point) != len(comma):
        return max(point, comma, key=len), None
    return point, next((text for text in point if point[text] != comma.get(text)), None)


def spelt(number: float) -> str:
    if number.is_integer() and abs(number) < 1e15:
        return f"{number:,.0f}" if abs(number) > 9999 else f"{number:.0f}"  # it may be a year
    return f"{number:,.10g}"


def as_percent(share: float) -> str:
    return f"{100 * share:,.10g}%"


def _are_versions(texts: Collection[str]) -> bool:
    """Both 2.9 and 2.10 occur, and no ending such as that of 2.25 or 2.99."""
    minors = {text.partition(".")[2] for text in texts} - {""}
    if not (minors & {"10", "20"} and all(map(VERSION.fullmatch, texts))):
        return False
    return min(map(int, minors)) < 10 and max(map(int, minors)) < 25


def _unit(amount: re.Match[str]) -> str:
    return amount[2] + (amount[6] or "").strip().removesuffix("s").replace("★", "star")


def _usual(text: str) -> str:
    """With ordinary digits, and a minus for an accountant's brackets."""
    text = normalize("NFKC", text)
    return f"-{text[1:-1]}" if text.startswith("(") and text.endswith(")") else text


def _under(mark: str, amounts: dict[str, re.Match[str]]) -> dict[str, float]:
    numbers = {}
    for text, found in amounts.items():
        before, _, after, digits, exponent, _ = found.groups("")
        if PLAIN[mark].fullmatch(digits):
            number = float(re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".") + exponent)
            numbers[text] = math.copysign(number, -1 if (before + after).strip("+") else 1) + 0
    return numbers
