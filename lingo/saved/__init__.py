"""Saved topics: the clusters of one collection, kept to sort new documents."""

from lingo.saved.model import Assignment, Topics

__all__ = ["Assignment", "Topics"]
