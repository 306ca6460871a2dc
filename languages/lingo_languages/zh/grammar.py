"""Chinese, by the dictionary of Jieba."""

import re

import rjieba

from lingo.host.spec import WordClass

HAN = re.compile("[\u3400-\u9fff]+")
CLASSES: dict[str, WordClass] = {
    **dict.fromkeys(["n", "nr", "nrfg", "nrt", "ns", "nt", "nz", "vn", "an", "j", "x"], "noun"),
    # A verb that follows a noun names its action, as in 机器学习; an adjective can do no more.
    **dict.fromkeys(["v", "l", "a", "b", "ng"], "adjective"),
}


def classify(word: str) -> WordClass | None:
    if not HAN.fullmatch(word):
        return None
    found = CLASSES.get(rjieba.tag(word)[-1][1], "verb")
    # One character is seldom a subject, and often a piece of a word that ICU does not know.
    if len(word) == 1:
        return "adjective" if found == "noun" else "verb"
    return found
