"""Links and e-mail addresses in text."""

import re

# In a script without spaces the sentence goes on right after an address, so those end it.
UNSPACED = r"\u0e00-\u1dff\u2000-\u200f\u2014-\U0010ffff"
LETTERS = r"0-9A-Za-z_\xc0-\u0dff\u1e00-\u1fff"
ADDRESS = re.compile(
    rf"(?<![{LETTERS}.+-])(?:(?<=<)https?://[^\s<>|]*+(?=\|)"  # in a chat, the link's text follows
    rf"|(?:(?i:https?|ftp)://|www\.)[^\s<>\"{UNSPACED}]*+"
    rf"|[{LETTERS}.+-]++@[{LETTERS}-]++(?:\.[{LETTERS}-]++)++)"
)


def may_have_address(text: str) -> bool:
    """Spares most texts a slow search."""
    return "@" in text or "://" in text or "www." in text


def without_addresses(text: str) -> str:
    return ADDRESS.sub(" , ", text) if may_have_address(text) else text
