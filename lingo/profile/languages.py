"""Settings for the parts of a language."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from lingo.profile.section import Section


class LanguageSettings(Section, frozen=True):
    """Changes to one language. Parts are named as `lingo plugins` lists them."""

    folder: Annotated[Path | None, Meta(description="A folder that defines the language.")] = None
    stemmer: Annotated[str | None, Meta(description="The stemmer.")] = None
    lemmatizer: Annotated[
        str | None,
        Meta(description="What gives dictionary forms, or 'none', which naming a stemmer implies."),
    ] = None
    stop_words: Annotated[str | None, Meta(description="The stop-word list.")] = None
    tokenizer: Annotated[str | None, Meta(description="The tokenizer.")] = None
    segmenter: Annotated[str | None, Meta(description="The sentence segmenter.")] = None
    grammar: Annotated[
        str | None, Meta(description="What tells nouns from verbs for labels, or 'none'.")
    ] = None
    lemmas: Annotated[
        Path | None,
        Meta(
            description="A file with a form and its lemma on each line; the stemmer does the rest."
        ),
    ] = None
