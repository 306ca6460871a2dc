"""Saved topics: the clusters of one collection, kept to sort new documents."""
