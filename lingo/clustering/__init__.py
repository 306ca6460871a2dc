"""The clusterer, its pipeline and its results."""
