"""A query as plain words."""

import regex

SEARCHABLE = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}]")


def words(query: str) -> str:
    """Less its lone punctuation marks, which no indexed text has, so that nothing would match."""
    return " ".join(filter(SEARCHABLE.search, query.split())) or query
