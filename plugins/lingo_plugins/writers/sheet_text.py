"""Text into a cell of a sheet, as text."""

import re
from typing import Any

SURROGATE = re.compile("[\ud800-\udfff]")


def write_text(sheet: Any, y: int, x: int, text: str, *style: Any) -> None:
    text = text if text.isascii() else SURROGATE.sub("\ufffd", text)
    if text.startswith("<r>") and text.endswith("</r>"):  # whole, it would pass as raw XML
        sheet.write_rich_string(y, x, *text.partition("r"), *style)
    else:
        sheet.write_string(y, x, text, *style)
