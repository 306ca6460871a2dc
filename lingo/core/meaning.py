"""Embeddings as more columns of the term matrix."""

from collections.abc import Callable
from typing import NamedTuple

from lingo.core.corpus import Floats
from lingo.core.phrases import Phrase


class Meaning(NamedTuple):
    vectors: Floats
    """One for each document."""
    embed: Callable[[list[Phrase]], Floats] | None
    """Gives vectors for phrases, where the documents' model is at hand."""
