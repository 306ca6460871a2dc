"""What a text's script says of its language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

LATIN, HAN, KANA = "LATIN", "CJK", "KANA"
USUAL = {
    LATIN: "en",
    "CYRILLIC": "ru",
    "ARABIC": "ar",
    "DEVANAGARI": "hi",
    "HEBREW": "he",
}
"""Of the scripts that several languages share, the language to assume until shown otherwise."""
ONLY = {
    HAN: "zh",
    KANA: "ja",
    "HANGUL": "ko",
    "THAI": "th",
    "GREEK": "el",
    "ARMENIAN": "hy",
    "TAMIL": "ta",
    "BENGALI": "bn",
    "ETHIOPIC": "am",
    "GEORGIAN": "ka",
    "GUJARATI": "gu",
    "GURMUKHI": "pa",
    "KANNADA": "kn",
    "KHMER": "km",
    "LAO": "lo",
    "MALAYALAM": "ml",
    "MYANMAR": "my",
    "SINHALA": "si",
    "TELUGU": "te",
}
"""Scripts that settle the matter."""

MIN_FOREIGN_SHARE = 0.15
MIN_DISTINCT_LETTERS = 4
MAX_HAN_IN_JAPANESE = 15
NOT_LATIN = re.compile(
    r"[^\W\x00-\u036f\u1d00-\u1eff\u2000-\u2e7f\ua720-\ua7ff\ufb00-\ufb06\uff00-\uff65"
    r"\U0001d400-\U0001ffff]"
)
KANA_LETTER = re.compile("[\u3041-\u30fa\uff66-\uff9d]")


def scripts(texts: Sequence[str]) -> list[str]:
    """The script of each text. Latin words turn up in all scripts, and so count for little."""
    found = [LATIN] * len(texts)
    foreign = {}
    for position, text in enumerate(texts):
        if not text.isascii() and (letters := NOT_LATIN.findall(text)):
            name = unicodedata.name(sorted(letters)[len(letters) // 2], LATIN).split()[0]
            foreign[position] = (KANA if KANA_LETTER.search(text) else name), letters
    counts = Counter(script for script, _ in foreign.values())
    for position, (script, letters) in foreign.items():
        if script == HAN and counts[KANA] >= counts[HAN] and len(letters) <= MAX_HAN_IN_JAPANESE:
            foreign[position] = script, letters = KANA, letters
        plenty = len(letters) >= MIN_FOREIGN_SHARE * len(texts[position])
        if plenty and len(set(letters)) >= MIN_DISTINCT_LETTERS:
            found[position] = script
    # A few letters are symbols or a smiley, unless much of the collection is in their script.
    written = {*found, HAN, KANA, "HANGUL"}
    for position, (script, _) in foreign.items():
        if script in written and counts[script] * 3 >= len(texts):
            found[position] = script
    return found


def is_spelt(word: str) -> bool:
    """Whether it has only letters and their marks, such as the vowels of Indian scripts."""
    return word.isalpha() or all(unicodedata.category(sign)[0] in "LM" for sign in word)
