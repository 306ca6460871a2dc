"""Documents of word processors, and PDF. Each file is one record."""
