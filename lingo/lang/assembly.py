"""Putting a language together from the parts that its spec names."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any

from lingo.errors import LingoError, PluginError
from lingo.host.manager import Host, Kind
from lingo.host.spec import BaseForm, LanguageSpec, batch
from lingo.lang.casing import fold
from lingo.lang.language import Language
from lingo.lang.lemmas import Lemmatizer

PART_KINDS: dict[str, Kind] = {
    "segmenter": "segmenters",
    "tokenizer": "tokenizers",
    "stemmer": "stemmers",
    "stop_words": "stop_words",
}


class Guarded:
    """One of a language's parts, whose failures name the plugin that it came from."""

    def __init__(self, host: Host, spec: LanguageSpec, field: str) -> None:
        name = getattr(spec, field)
        factory, plugin = host.part(PART_KINDS[field], name)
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


def assemble(host: Host, spec: LanguageSpec) -> Language:
    parts = {field: getattr(spec, field) for field in PART_KINDS}
    tokenizer = Guarded(host, spec, "tokenizer")
    stemmer = Guarded(host, spec, "stemmer")
    stems: Callable[[Sequence[str]], list[str | None]] = stemmer.stems
    own_base_form = getattr(stemmer.part, "base_form", None)
    base_form: BaseForm | None = partial(stemmer.run, own_base_form) if own_base_form else None
    if spec.lemmas:
        parts["lemmas"] = spec.lemmas.name
        stems = lemmatizer = Lemmatizer(spec, spec.lemmas, stems)
        base_form = base_form or lemmatizer.base_form
    return Language(
        spec=spec,
        parts=parts,
        segment=Guarded(host, spec, "segmenter").splits,
        tokenize=tokenizer.splits,
        stemmer=stems,
        base_form=base_form,
        stop_words=stop_words(host, spec),
        generic_words=frozenset(_folded(spec.words("generic_words"), spec)),
    )
