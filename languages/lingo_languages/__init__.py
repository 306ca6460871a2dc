"""The shipped languages, a folder each, and the parts that they share."""

from collections.abc import Callable, Iterable
from pathlib import Path

from lingo import hookimpl
from lingo.languages.spec import LanguageSpec, Segmenter, Stemmer, Tokenizer
from lingo_languages import segmenters, stemmers, tokenizers


@hookimpl
def lingo_languages() -> dict[str, Path]:
    return {f.parent.name: f.parent for f in Path(__file__).parent.glob("*/language.yaml")}


@hookimpl
def lingo_stemmers() -> dict[str, Callable[[LanguageSpec], Stemmer]]:
    return {
        "none": lambda spec: list,
        "english": lambda spec: stemmers.snowball("english"),
        "porter": lambda spec: stemmers.snowball("porter"),
        "polish": lambda spec: stemmers.snowball("polish"),
        "stempel": stemmers.stempel,
        "german": lambda spec: stemmers.snowball("german"),
    }


@hookimpl
def lingo_stop_words() -> dict[str, Callable[[LanguageSpec], Iterable[str]]]:
    return {"folder": lambda spec: spec.words("stop_words")}


@hookimpl
def lingo_tokenizers() -> dict[str, Callable[[LanguageSpec], Tokenizer]]:
    return {"words": tokenizers.words}


@hookimpl
def lingo_segmenters() -> dict[str, Callable[[LanguageSpec], Segmenter]]:
    return {"punctuation": segmenters.punctuation}
