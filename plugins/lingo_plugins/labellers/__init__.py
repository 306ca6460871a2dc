"""Labellers, which have a language model word the labels."""
