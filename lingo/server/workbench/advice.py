"""Messages advise options, settings and commands; the page has controls instead."""

import re

CONTROLS = {
    "with --set input.encoding=NAME": "under Encoding",
    "Give the date order, dmy or mdy (--date-order, or date_order=).": (
        "Set Dates under Options, then choose the column again."
    ),
    "input.encoding": "Encoding",
    "input.header_row=0": "Header row 0, under Options,",
    "input.header_row": "Header row",
    "input.sheet": "Sheet",
    "The clusters follow": "The topics follow",
}
OF_A_TERMINAL = re.compile(r" To add one: `lingo [^`]*`\.|; input\.split=[^.]*")
SEMANTIC = re.compile(r"; the profile 'semantic[^.]*")


def worded(message: str, has_meaning: bool) -> str:
    """`has_meaning` says that the server can group by meaning."""
    for advice, control in CONTROLS.items():
        message = message.replace(advice, control)
    instead = "; grouping by meaning, under Options, may do better" if has_meaning else ""
    return SEMANTIC.sub(instead, OF_A_TERMINAL.sub("", message))
