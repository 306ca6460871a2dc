"""A check for every kind of part, shipped or your own. Each raises AssertionError with a cause."""

from lingo.testing.files import check_reader, check_source, check_writer
from lingo.testing.languages import (
    check_cleaner,
    check_clustering,
    check_grammar,
    check_language,
    check_language_part,
    check_offsets,
    check_stems,
    check_stop_words,
    check_threads,
)
from lingo.testing.models import check_embedder, check_labeller

__all__ = [
    "check_cleaner",
    "check_clustering",
    "check_embedder",
    "check_grammar",
    "check_labeller",
    "check_language",
    "check_language_part",
    "check_offsets",
    "check_reader",
    "check_source",
    "check_stems",
    "check_stop_words",
    "check_threads",
    "check_writer",
]
