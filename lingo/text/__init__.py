"""From documents to one integer-coded corpus, and from its phrases back to text."""
