"""Keeping users' text from steering a terminal."""

import re

CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line, with no control characters or overrides of direction."""
    return " ".join(CONTROLS.sub(" ", text).split())
