"""The header of Orange's tables: a row of names, one of types, and one of roles."""

import re
from collections.abc import Sequence

from lingo.io.parts import Fields, Input
from lingo_plugins.readers.cells import NumberedRow

TYPES = (*"cdst", "continuous", "discrete", "string", "time", "text", "numeric", "categorical")
VALUE = re.compile(r"(?:\\ |\S)+")
ROLE = re.compile(r"(?:(?:[cimw]|class|ignore|meta|weight|\w+=(?:\\ |\S)*+)(?: +|\Z))*+")


def header_depth(sample: Sequence[NumberedRow], file: Input) -> int:
    """How many rows its header takes, or 0. It may also say which columns are the text."""
    if len(sample) < 2 or not any(cell in TYPES for cell in sample[1][1]):
        return 0
    names, types, *below = ([str(cell).strip() for cell in cells] for _, cells in sample)
    has_roles = bool(below) and all(map(ROLE.fullmatch, below[0]))
    # The type of a category may be a list of its values.
    for x, cell in enumerate(types):
        if cell and cell not in TYPES:
            listed = {value.replace("\\ ", " ") for value in VALUE.findall(cell)}
            values = {row[x] for row in below[has_roles:] if row[x:]} - {"", "?"}
            if len(listed) < 2 or not values <= listed:
                return 0
    if not has_roles:
        is_blank = below and sample[2][0] > sample[1][0] + 1  # where no column has a role
        return 2 * bool(is_blank and "string" in types)
    # Single letters may as well be answers.
    if file.suffix != ".tab" and max(map(len, [*set(types) & set(TYPES), *below[0], ""])) < 2:
        return 0
    roles = zip(names, below[0], strict=False)
    if texts := tuple(name for name, role in roles if "include=True" in role):
        file.fields = Fields(title="", text=texts)
    return 3
