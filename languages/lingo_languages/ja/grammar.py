"""Japanese, by MeCab with the UniDic dictionary."""

import re
import threading
from collections.abc import Sequence
from pathlib import Path

import fugashi
import unidic_lite

from lingo.host.spec import LanguageSpec, WordClass

JAPANESE = re.compile("[\u3005\u3041-\u30ff\u3400-\u9fff]+")
HIRAGANA = re.compile("[\u3041-\u309f]+")
KATAKANA = re.compile("[\u30a1-\u30ff]{3,}")
NOUN, ADJECTIVAL, PREFIX, SUFFIX, ADVERBIAL = "名詞", "形状詞", "接頭辞", "接尾辞", "副詞可能"


class Unidic:
    def __init__(self, spec: LanguageSpec) -> None:
        folder = Path(unidic_lite.DICDIR).as_posix()
        self._tagger = fugashi.Tagger(f'-d "{folder}" -r "{folder}/mecabrc"')
        self._lock = threading.Lock()

    def __call__(self, words: Sequence[str]) -> list[WordClass | None]:
        with self._lock:
            return list(map(self._classify, words))

    def _classify(self, word: str) -> WordClass | None:
        if not JAPANESE.fullmatch(word) or KATAKANA.fullmatch(word):
            return None
        # Out of context, a piece of a verb passes for a noun. Few subjects are written so.
        if HIRAGANA.fullmatch(word) and len(word) < 3:
            return "verb"
        last = self._tagger(word)[-1].feature
        if last.pos1 not in (NOUN, ADJECTIVAL, PREFIX, SUFFIX):
            return "verb"
        if len(word) == 1 or last.pos1 == ADJECTIVAL or last.pos3 == ADVERBIAL:
            return "adjective"
        return "gerund" if HIRAGANA.fullmatch(word[-1]) else "noun"
