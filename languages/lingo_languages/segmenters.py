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

    def split(text: str) -> list[str]:
        sentences, start = [], 0
        for end in END.finditer(text):
            mark, after = end.span()
            lines = text.count("\n", mark, after)
            if lines == 0 or (lines == 1 and text[after : after + 1].islower()):
                if text[mark] == "." != text[mark - 1]:
                    word = text[max(mark - MAX_LENGTH, 0) : mark + 1].split()[-1]
                    if is_abbreviation(word[:-1].lstrip(OPENERS)):
                        continue
                elif lines and text[mark] in "\r\n":
                    continue  # a wrapped line
            sentences.append(text[start:after])
            start = after
        if start < len(text):
            sentences.append(text[start:])
        return sentences

    return partial(map, split)
