"""The hooks that a plugin may implement.

Each returns its parts by name and is called once, when the first such part is needed. A hook
should be cheap: heavy imports and loading belong in the factories and parts that it returns.
A stemmer, stop-word list, tokenizer, segmenter or grammar that is named with a language's code
replaces that language's own.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import pluggy

from lingo.host.parts import Cleaner, Embedder, Labeller, ReaderShape, SourceShape, WriterShape
from lingo.host.spec import Grammar, LanguageSpec, Segmenter, Stemmer, Tokenizer
from lingo.profile.semantic import LabellerSettings

hookspec = pluggy.HookspecMarker("lingo")
hookimpl = pluggy.HookimplMarker("lingo")


@hookspec
def lingo_languages() -> Mapping[str, Path | LanguageSpec]:
    """Languages by code: each a folder that holds `language.yaml`, or a spec."""


@hookspec
def lingo_stemmers() -> Mapping[str, Callable[[LanguageSpec], Stemmer]]:
    """Factories of stemmers. A stemmer maps a batch of lower-case words to their stems."""


@hookspec
def lingo_stop_words() -> Mapping[str, Callable[[LanguageSpec], Iterable[str]]]:
    """Factories of stop-word lists."""


@hookspec
def lingo_tokenizers() -> Mapping[str, Callable[[LanguageSpec], Tokenizer]]:
    """Factories of tokenizers. A tokenizer cuts a batch of space-free chunks into tokens."""


@hookspec
def lingo_segmenters() -> Mapping[str, Callable[[LanguageSpec], Segmenter]]:
    """Factories of segmenters. A segmenter cuts a batch of texts into sentences."""


@hookspec
def lingo_grammars() -> Mapping[str, Callable[[LanguageSpec], Grammar]]:
    """Factories of grammars. A grammar maps a batch of words, as written, to their classes."""


@hookspec
def lingo_cleaners() -> Mapping[str, Callable[[LanguageSpec], Cleaner]]:
    """Factories of cleaners. A cleaner finds what to ignore or repair in a batch of texts."""


@hookspec
def lingo_readers() -> Mapping[str, ReaderShape]:
    """Readers by format name. A reader turns a file into records."""


@hookspec
def lingo_sources() -> Mapping[str, SourceShape]:
    """Search sources by kind. A source turns a query into pages of records."""


@hookspec
def lingo_writers() -> Mapping[str, WriterShape]:
    """Writers by format name. A writer turns a result into a file."""


@hookspec
def lingo_embedders() -> Mapping[str, Callable[[str], Embedder]]:
    """Factories that load a model by name. An embedder maps a batch of texts to vectors."""


@hookspec
def lingo_labellers() -> Mapping[str, Callable[[LabellerSettings], Labeller]]:
    """Factories of labellers. A labeller words the label of one cluster from its brief."""
