"""A first version of a language, worked out from a sample of its texts."""
