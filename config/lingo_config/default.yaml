# Whole topics with subclusters. Every setting has its declared default: see `lingo profile show`.
version: 2
