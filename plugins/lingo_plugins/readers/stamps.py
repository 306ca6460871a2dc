"""Telling a list of texts from a log, a chat or tagged records in a layout that is not known."""

import re

FEWEST_LINES = 4
# With whether the same ones recur, as an opening word of a text hardly does.
KINDS = {
    "a date or a time": (
        r"\W{0,2}(?:\w{3} +\d+ )?(?:\d\d?:\d\d|\d{1,4}([./-])\d\d?\1\d{2,4})",
        False,
    ),
    "a tag": (r"[\[<【][^\]>】]{1,30}[\]>】]|(?:[A-Z][A-Z\d]{1,4}|%\w)(?=\s.*[a-z\d])", True),
    "a name and a colon": (r"[^\W\d][\w .'-]{0,30}(?:: |：)", True),
}


def remark(head: str) -> str | None:
    lines = [line for line in map(str.strip, head.split("\n")) if line]
    for kind, (pattern, recurs) in KINDS.items():
        found = [match[0] for match in map(re.compile(pattern).match, lines) if match]
        is_common = len(found) >= max(FEWEST_LINES, len(lines) / 2)
        if is_common and (not recurs or 2 * len(set(found)) <= len(found)):
            return (
                f"most lines start with {kind}, such as “{found[0].strip()}”, in a layout that no "
                "reader knows. Each line is one document, with that start as part of its text."
            )
    return None
