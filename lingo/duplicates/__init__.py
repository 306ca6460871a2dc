"""Records that are one work, such as a paper that several databases list."""
