"""Files and searches in, results out. The formats and services themselves are plugins."""
