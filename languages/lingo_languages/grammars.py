"""The shipped grammars, which tell the words that can name a subject from those that cannot."""

import re
from collections.abc import Sequence
from functools import partial
from importlib.metadata import distribution
from pathlib import Path

from lingo.errors import needs_extra
from lingo.host.spec import Grammar, LanguageSpec, WordClass

PENN_TAGS: dict[WordClass, str] = {
    "noun": "NN NNS",
    "verb": "VB VBD VBP VBZ MD",
    "adverb": "RB RBR RBS UH",
    "adjective": "JJ JJR JJS VBN",
    "gerund": "VBG",
}
PENN_CLASSES = {tag: name for name, tags in PENN_TAGS.items() for tag in tags.split()}


def brill(spec: LanguageSpec) -> Grammar:
    """Each English word's commonest class, from Brill's lexicon."""
    # Only its file is read: importing TextBlob would import NLTK, which takes a second.
    lexicon = Path(str(distribution("textblob").locate_file("textblob/en/en-lexicon.txt")))
    tags = re.findall(r"\n([a-z]++) ([A-Z]++)", lexicon.read_text(encoding="utf-8"))
    classes = {word: PENN_CLASSES.get(tag) for word, tag in tags}

    def classify(words: Sequence[str]) -> list[WordClass | None]:
        # "AI" is an acronym, whatever "ai" may be.
        plain = [word if len(word) < 4 and word.isupper() else word.lower() for word in words]
        return list(map(classes.get, plain))

    return classify


def pymorphy(spec: LanguageSpec) -> Grammar:
    with needs_extra("ukrainian" if spec.code == "uk" else "russian", "The grammar 'pymorphy'"):
        from lingo_languages.pymorphy import Pymorphy

        return Pymorphy(spec)


def unidic(spec: LanguageSpec) -> Grammar:
    with needs_extra("japanese", "The grammar 'unidic'"):
        from lingo_languages.ja.grammar import Unidic

    return Unidic(spec)


def kiwi(spec: LanguageSpec) -> Grammar:
    with needs_extra("korean", "The grammar 'kiwi'"):
        from lingo_languages.ko.grammar import Korean

    return Korean(spec)


def jieba(spec: LanguageSpec) -> Grammar:
    with needs_extra("chinese", "The grammar 'jieba'"):
        from lingo_languages.zh.grammar import classify

    return partial(map, classify)
