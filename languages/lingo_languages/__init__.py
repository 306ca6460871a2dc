"""The shipped languages, a folder each, and the parts that they share."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from lingo import hookimpl
from lingo.host.spec import Grammar, LanguageSpec, Segmenter, Stemmer, Tokenizer
from lingo_languages import grammars, he, segmenters, stemmers, tokenizers
from lingo_languages.de.grammar import German
from lingo_languages.declension import Declension
from lingo_languages.lemmas import Simplemma
from lingo_languages.tr.grammar import Turkish
from lingo_languages.word_lists import ListedClasses


@hookimpl(trylast=True)  # a language that the user installed replaces ours
def lingo_languages() -> dict[str, Path]:
    files = sorted(Path(__file__).parent.glob("*/language.yaml"))
    return {file.parent.name: file.parent for file in files}


@hookimpl
def lingo_stemmers() -> dict[str, Callable[[LanguageSpec], Stemmer]]:
    return {
        "none": lambda spec: list,
        "suffixes": stemmers.suffixes,
        "simplemma": Simplemma,
        "hebrew": he.stemmer,
        **stemmers.POLISH,
        **{name: partial(stemmers.snowball, name) for name in stemmers.SNOWBALL},
    }


@hookimpl
def lingo_stop_words() -> dict[str, Callable[[LanguageSpec], Iterable[str]]]:
    return {"folder": lambda spec: spec.words("stop_words"), "none": lambda spec: ()}


@hookimpl
def lingo_tokenizers() -> dict[str, Callable[[LanguageSpec], Tokenizer]]:
    return {"words": tokenizers.words, "syllables": tokenizers.Syllables, "icu": tokenizers.icu}


@hookimpl
def lingo_segmenters() -> dict[str, Callable[[LanguageSpec], Segmenter]]:
    return {"punctuation": segmenters.punctuation}


@hookimpl
def lingo_grammars() -> dict[str, Callable[[LanguageSpec], Grammar]]:
    return {
        "brill": grammars.brill,
        "lists": ListedClasses,
        "declension": Declension,
        "german": German,
        "polish": stemmers.polish_grammar,
        "turkish": Turkish,
        "pymorphy": grammars.pymorphy,
        "unidic": grammars.unidic,
        "kiwi": grammars.kiwi,
        "jieba": grammars.jieba,
    }
