"""Corrections to a result: each gives a new one, and none loses a document."""
