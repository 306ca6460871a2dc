"""First guesses at a text's language, from its script and from the CLD3 model."""

import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Sequence

import gcld3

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
}
"""Scripts that settle the matter."""

NAMES = dict(
    pair.split(":")
    for pair in re.findall(
        r"\S+",
        """af:Afrikaans am:Amharic az:Azerbaijani be:Belarusian bg:Bulgarian bn:Bengali bs:Bosnian
        ceb:Cebuano co:Corsican cy:Welsh fil:Filipino fy:Frisian gd:Gaelic gl:Galician gu:Gujarati
        ha:Hausa haw:Hawaiian he:Hebrew hmn:Hmong ht:Haitian ig:Igbo is:Icelandic jv:Javanese
        ka:Georgian kk:Kazakh km:Khmer kn:Kannada ku:Kurdish ky:Kyrgyz la:Latin lb:Luxembourgish
        lo:Lao lv:Latvian mg:Malagasy mi:Maori mk:Macedonian ml:Malayalam mn:Mongolian mr:Marathi
        ms:Malay mt:Maltese my:Burmese ny:Chichewa pa:Punjabi ps:Pashto sd:Sindhi si:Sinhala
        sk:Slovak sl:Slovenian sm:Samoan sn:Shona so:Somali sq:Albanian su:Sundanese sw:Swahili
        te:Telugu tg:Tajik ur:Urdu uz:Uzbek vi:Vietnamese xh:Xhosa yo:Yoruba zu:Zulu""",
    )
)
"""What the model knows and Lingo does not ship."""

MAX_BYTES = 1000
MIN_FOREIGN_SHARE = 0.15
MIN_DISTINCT_LETTERS = 4
MAX_HAN_IN_JAPANESE = 15
NOT_LATIN = re.compile(
    r"[^\W\x00-\u036f\u1d00-\u1eff\u2000-\u2e7f\ua720-\ua7ff\ufb00-\ufb06\uff00-\uff65"
    r"\U0001d400-\U0001ffff]"
)
KANA_LETTER = re.compile("[\u3041-\u30fa\uff66-\uff9d]")


class Model:
    def __init__(self) -> None:
        self._model = gcld3.NNetLanguageIdentifier(min_num_bytes=0, max_num_bytes=MAX_BYTES)
        self._lock = threading.Lock()

    def guess(self, text: str, certainty: float = 0) -> str | None:
        """The likeliest language, if it is at least this probable."""
        with self._lock:
            found = self._model.FindLanguage(text.encode(errors="ignore"))
        code: str = found.language
        if found.probability < certainty or "-" in code or code == "und":  # "ru-Latn": romanised
            return None
        return "he" if code == "iw" else code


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
            script = KANA
        share = len(letters) / len(texts[position])
        # Stray letters are symbols and smileys, unless much of the collection has their script.
        if (counts[script] * 3 >= len(texts) and (share > 0.05 or script != "GREEK")) or (
            share >= MIN_FOREIGN_SHARE and len(set(letters)) >= MIN_DISTINCT_LETTERS
        ):
            found[position] = script
    return found
