"""Languages: what defines one, and how its parts are found and put together."""
