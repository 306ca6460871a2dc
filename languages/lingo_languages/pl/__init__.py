"""Polish: the Stempel stemmer, Morfeusz's lemmas and labels in the nominative."""
