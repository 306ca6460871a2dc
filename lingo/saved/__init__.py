"""Saved topics: the clusters of one collection, kept to sort new documents."""

from lingo.saved.assignment import Assignment
from lingo.saved.model import Topics

__all__ = ["Assignment", "Topics"]
