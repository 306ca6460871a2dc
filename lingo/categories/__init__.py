"""Sorting documents into the categories that a user already has."""
