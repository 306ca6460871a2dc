"""Headers of several rows, as survey tools such as Qualtrics and SurveyMonkey write them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from lingo.util.filler import PLACEHOLDERS
from lingo.util.headings import STACKED
from lingo_plugins.readers.cells import Cells, columns_under, filled, is_value

IMPORT_ID = re.compile(r"""\{\s*["']ImportId["']""")
CODE = re.compile(r"(Q|QID|V)\d[\w.#]*")
KEY = re.compile(r"[A-Z]+_\w+")
KINDS = ("Response", "Open-Ended Response")
LABEL_WORDS = 4


def header_depth(rows: Sequence[Cells]) -> int:
    """How many of these rows are their header, if the first one is."""
    if len(rows) < 2 or not any(rows[0]):
        return 1
    for depth in (2, 3):
        ids = [str(cell) for row in rows[depth - 1 : depth] for cell in row if cell != ""]
        if ids and all(map(IMPORT_ID.match, ids)) and filled(rows[0]) >= len(ids):
            return depth
    top, second, *body = rows
    body = [row for row in body if row != top and row != second]
    if filled(top) < 2 or is_value(top[0]) or not body:
        return 1
    return 1 + (_gives_questions(top, second, body) or _gives_choices(top, second, body))


def headings(rows: Sequence[Cells]) -> list[str]:
    """A name for each column from the rows of its header; empty where they give none."""
    found, question = [], ""
    for cells in zip_longest(*rows[:2], fillvalue=""):
        first, second, *_ = (*(" ".join(str(cell).split()) for cell in cells), "")
        question = first or question  # it stands over its first choice only
        if not second or second in KINDS or IMPORT_ID.match(second) or _same(first, second):
            found.append(first)
        elif rows[1][0] != "" and first and not CODE.fullmatch(first) and _is_label(second):
            found.append(first)  # "Response Type" under "Status" says nothing new
        else:
            found.append(STACKED.join(filter(None, [question, second])))
    return found


def _gives_questions(top: Cells, second: Cells, body: Sequence[Cells]) -> bool:
    """Whether a row spells out the codes above it, and has words where the answers have none."""
    pairs = [(str(a).strip(), str(b).strip()) for a, b in zip(top, second, strict=False)]
    if top == second or filled(top) != filled(second) or any(bool(a) != bool(b) for a, b in pairs):
        return False
    echoes = any(a and _same(a, b) for a, b in pairs)
    if not echoes and not any(CODE.fullmatch(a) for a, _ in pairs):
        return False
    over_values = [
        cell
        for cell, values in columns_under(second, body)
        if values and all(is_value(value) or KEY.fullmatch(value) for value in values)
    ]
    if any(is_value(cell) or cell in PLACEHOLDERS for cell in over_values):
        return False
    asks = any(b.endswith("?") for _, b in pairs)
    words = [cell for cell in over_values if not KEY.fullmatch(cell)]
    if echoes:
        return asks or bool(words)
    return bool(words) and not any(word[:1].islower() for word in words)


def _gives_choices(top: Cells, second: Cells, body: Sequence[Cells]) -> bool:
    """Whether a row is blank under the respondent's id, and names kinds of answers or choices."""
    if not top[0] or second[0] != "" or any(row[0] == "" for row in body):
        return False
    if any(cell in KINDS for cell in second):
        return True
    second = list(map(str, second))
    counts = Counter(second)
    for x, (above, cell) in enumerate(zip_longest(top, second, fillvalue="")):
        if cell != "":
            answers = {str(row[x]) for row in body if x < len(row)} - {""}
            is_choice = above == "" and len(answers) == 1 and cell in answers
            is_kind = counts[cell] > 2 and cell not in answers and cell not in PLACEHOLDERS
            if is_choice or (is_kind and not is_value(cell)):
                return True
    return False


def _same(first: str, second: str) -> bool:
    return first.replace(" ", "").casefold() == second.replace(" ", "").casefold()


def _is_label(text: str) -> bool:
    return len(text.split()) <= LABEL_WORDS and not text.endswith("?")
