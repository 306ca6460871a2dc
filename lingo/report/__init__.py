"""A result as one HTML page, which needs only the base install."""
