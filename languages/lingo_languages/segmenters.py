"""The segmenter that ends sentences at punctuation and line breaks."""

import re
from functools import partial

from lingo.languages.spec import LanguageSpec, Segmenter
from lingo_languages.abbreviations import MAX_LENGTH, abbreviation_test

BEFORE_SPACE = ".!?…։؟۔።"
ANYWHERE = "。！？｡।॥"
LINE_ENDS = "\n\r\f\u2029"
CLOSERS = "\"'”’»)\\]」』）"
OPENERS = "\"'„“‘«»([¿¡"

# One leading character class lets the engine skip quickly to the next candidate.
END = re.compile(
    f"[{BEFORE_SPACE}{ANYWHERE}{LINE_ENDS}]"
    f"(?:(?<=[{LINE_ENDS}])|(?<=[{ANYWHERE}])[{ANYWHERE}{CLOSERS}]*+|[{CLOSERS}“«]*+\\s)\\s*+"
)


def punctuation(spec: LanguageSpec) -> Segmenter:
    is_abbreviation = abbreviation_test(spec)

    def goes_on(text: str, end: re.Match[str]) -> bool:
        mark, after = end.span()
        lines = end[0].count("\n")
        if lines > 1:
            return False
        if lines and not text[after : after + 1].islower():
            return False  # only a wrapped line goes on
        if text[mark] != ".":
            return lines == 1 and text[mark] in "\r\n"
        before = text[max(mark - MAX_LENGTH - 1, 0) : mark + 1].split()[-1]
        return is_abbreviation(before[:-1].lstrip(OPENERS))

    def split(text: str) -> list[str]:
        sentences, start = [], 0
        for end in END.finditer(text):
            if not goes_on(text, end):
                sentences.append(text[start : (start := end.end())])
        if start < len(text):
            sentences.append(text[start:])
        return sentences

    return partial(map, split)
