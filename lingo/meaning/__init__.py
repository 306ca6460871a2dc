"""Embeddings, and their caches."""
