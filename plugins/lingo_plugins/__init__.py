"""The shipped readers, search sources, writers and embedders."""
