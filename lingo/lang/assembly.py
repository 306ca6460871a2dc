"""Putting a language together from the parts that its spec names."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any, get_args

from lingo.errors import LingoError, MissingExtraError, PluginError, suggest
from lingo.host.manager import Host, Kind
from lingo.host.spec import BaseForm, LanguageSpec, WordClass, batch
from lingo.lang.casing import fold
from lingo.lang.language import Language
from lingo.lang.lemmas import Lemmatizer

PART_KINDS: dict[str, Kind] = {
    "segmenter": "segmenters",
    "tokenizer": "tokenizers",
    "stemmer": "stemmers",
    "stop_words": "stop_words",
}
"""The parts that every language has, by their field in the spec."""
TERM_KINDS: dict[str, Kind] = {**PART_KINDS, "lemmatizer": "stemmers"}
"""The parts that make terms. Saved topics depend on these."""
ALL_KINDS: dict[str, Kind] = {**TERM_KINDS, "grammar": "grammars"}
WORD_CLASSES = get_args(WordClass)


class Guarded:
    """One of a language's parts, whose failures name the plugin that it came from."""

    def __init__(self, host: Host, spec: LanguageSpec, field: str) -> None:
        name = getattr(spec, field)
        factory, plugin, _ = host.part(ALL_KINDS[field], name)
        self._culprit = f"The {field} '{name}' of plugin '{plugin}'"
        self.part = self.run(factory, spec)

    def run(self, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return function(*arguments)
        except LingoError:
            raise
        except Exception as error:
            raise PluginError(f"{self._culprit} failed: {error!r}") from error

    def splits(self, items: Sequence[str]) -> list[Sequence[str]]:
        splits = self._answers(items)
        self._expect(splits, list, tuple)
        self._expect(chain.from_iterable(splits), str)
        return splits

    def stems(self, items: Sequence[str]) -> list[str | None]:
        stems = self._answers(items)
        self._expect(stems, str, type(None))
        return stems

    def classes(self, items: Sequence[str]) -> list[WordClass | None]:
        classes = self._answers(items)
        self._expect(classes, str, type(None))
        for odd in set(classes).difference(WORD_CLASSES, [None]):
            raise PluginError(f"{self._culprit} gave {odd!r:.40}. {suggest(odd, WORD_CLASSES)}")
        return classes

    @property
    def base_form(self) -> BaseForm | None:
        method = getattr(self.part, "base_form", None)
        return partial(self.run, method) if method else None

    def _answers(self, items: Sequence[str]) -> list[Any]:
        answers: list[Any] = self.run(lambda: list(self.part(items))) if batch(items) else []
        if len(answers) != len(items):
            raise PluginError(f"{self._culprit} gave {len(answers)} answers for {len(items)}.")
        return answers

    def _expect(self, values: Iterable[object], *types: type) -> None:
        for found in set(map(type, values)):
            if not issubclass(found, types):
                wanted = types[0].__name__
                raise PluginError(f"{self._culprit} gave {found.__name__} in place of {wanted}.")


def stop_words(host: Host, spec: LanguageSpec) -> frozenset[str]:
    listed = Guarded(host, spec, "stop_words")
    return frozenset(listed.run(_folded, listed.part, spec))


def _folded(words: Iterable[str], spec: LanguageSpec) -> list[str]:
    return fold(words.split() if isinstance(words, str) else list(words), spec)


def _optional(host: Host, spec: LanguageSpec, field: str, asked: Container[str]) -> Guarded | None:
    try:
        return None if getattr(spec, field) == "none" else Guarded(host, spec, field)
    except MissingExtraError:
        if field in asked:
            raise
        return None  # it only makes the result better


def _stems_of_lemmas(
    lemmatizer: Guarded, stemmer: Guarded, spec: LanguageSpec, words: Sequence[str]
) -> list[str | None]:
    """The stemmer comes last, so that a form which the dictionary lacks still meets the others."""
    lemmas = [lemma or word for word, lemma in zip(words, lemmatizer.stems(words), strict=True)]
    lemmas = fold(lemmas, spec)
    return [stem or lemma for lemma, stem in zip(lemmas, stemmer.stems(lemmas), strict=True)]


def assemble(host: Host, spec: LanguageSpec, asked: Container[str]) -> Language:
    """A part that lacks its extra is left out, unless its field is among those `asked` for."""
    parts = {field: getattr(spec, field) for field in PART_KINDS}
    tokenizer = Guarded(host, spec, "tokenizer")
    stemmer = Guarded(host, spec, "stemmer")
    parts["stemmer"] = getattr(stemmer.part, "chosen", spec.stemmer)
    stems: Callable[[Sequence[str]], list[str | None]] = stemmer.stems
    if lemmatizer := _optional(host, spec, "lemmatizer", asked):
        parts["lemmatizer"] = spec.lemmatizer
        stems = partial(_stems_of_lemmas, lemmatizer, stemmer, spec)
    if grammar := _optional(host, spec, "grammar", asked):
        parts["grammar"] = spec.grammar
    base_form = (grammar and grammar.base_form) or stemmer.base_form
    if spec.lemmas:
        parts["lemmas"] = spec.lemmas.name
        stems = listed = Lemmatizer(spec, spec.lemmas, stems)
        base_form = base_form or listed.base_form
    if lemmatizer and spec.noun_cases:
        base_form = base_form or lemmatizer.base_form
    return Language(
        spec=spec,
        parts=parts,
        segment=Guarded(host, spec, "segmenter").splits,
        tokenize=tokenizer.splits,
        whole_sentences=bool(getattr(tokenizer.part, "whole_sentences", False)),
        stemmer=stems,
        classify=grammar.classes if grammar else lambda words: [None] * len(batch(words)),
        base_form=base_form,
        stop_words=stop_words(host, spec),
        generic_words=frozenset(_folded(spec.words("generic_words"), spec)),
    )
