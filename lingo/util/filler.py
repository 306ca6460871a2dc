"""What programs write into a field that is not what anybody said."""

import re

# What programs write in a cell that has no value.
PLACEHOLDERS = frozenset(
    (
        *("NA", "N/A", "n/a", "N/a", "n.a.", "<NA>", "NaN", "nan", "NULL", "null", "None", "none"),
        *("\\N", "-", "--", "–", "—", "#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!"),
        *("[No abstract available]", "No abstract available", "No abstract available."),
    )
)
# The time and the user that Jira puts before each comment.
STAMP = re.compile(r"\d[\w/.-]{5,11} \d\d?:\d\d(:\d\d)?( [AP]M)?;[^;\n]{0,100};")


def without_filler(text: str) -> str:
    """A field's text, trimmed: nothing for a placeholder, and a comment without its stamp."""
    text = text.strip()
    if len(text) < 30 and text in PLACEHOLDERS:
        return ""
    return text[stamp.end() :] if text[:1].isdigit() and (stamp := STAMP.match(text)) else text
