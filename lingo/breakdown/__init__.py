"""Clusters against the values of a field, or against the periods of a date."""
