"""The algorithms. They see integers and arrays only: no text, files, plugins or languages."""
