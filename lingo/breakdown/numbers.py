"""Numbers as tables spell them."""

import math
import re
from collections.abc import Collection
from unicodedata import normalize

AMOUNT = re.compile(
    r"([-−+]?)[$€£¥]? ?([-−]?)((?!0\d)\d[\d.,'\s]{0,30}?|[.,]\d+)([eE][-+]?\d{1,2})?"
    r"(?:\s?[%$€£¥★]|\s(?:zł|kr|[A-Z]{3}|stars?))?"
)
PLAIN = {
    mark: re.compile(rf"(\d{{1,3}}([{other}'\s]\d{{3}})+|\d*)([{mark}]\d+)?")
    for mark, other in (".,", ",.")
}


def read_numbers(texts: Collection[str]) -> tuple[dict[str, float], str | None]:
    """The texts that are numbers, and one like "1,234" if nothing shows what its mark means.

    The decimal mark is the one under which most of the column can be read.
    """
    amounts = {text: found for text in texts if (found := AMOUNT.fullmatch(_usual(text)))}
    point, comma = (_under(mark, amounts) for mark in ".,")
    if len(point) != len(comma):
        return max(point, comma, key=len), None
    return point, next((text for text in point if point[text] != comma.get(text)), None)


def spelt(number: float) -> str:
    return f"{number:,.0f}" if number.is_integer() and abs(number) < 1e15 else f"{number:,.10g}"


def _usual(text: str) -> str:
    """With ordinary digits, and a minus for an accountant's brackets."""
    text = normalize("NFKC", text)
    return f"-{text[1:-1]}" if text.startswith("(") and text.endswith(")") else text


def _under(mark: str, amounts: dict[str, re.Match[str]]) -> dict[str, float]:
    numbers = {}
    for text, found in amounts.items():
        before, after, digits, exponent = found.groups("")
        if PLAIN[mark].fullmatch(digits):
            number = float(re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".") + exponent)
            numbers[text] = math.copysign(number, -1 if (before + after).strip("+") else 1) + 0
    return numbers
