"""The segmenter that ends sentences at punctuation and line breaks."""

import re

from lingo.languages.spec import LanguageSpec, Segmenter

END = re.compile(r"[.!?…\n](?:(?<=\n)|[\"'”’)\]]*+\s)\s*")


def punctuation(spec: LanguageSpec) -> Segmenter:
    abbreviations = frozenset(spec.words("abbreviations"))

    def split(text: str) -> list[str]:
        sentences, start = [], 0
        for end in END.finditer(text):
            mark, after = end.span()
            if text[mark] == ".":
                word = text[text.rfind(" ", max(mark - 12, 0), mark) + 1 or max(mark - 12, 0) : mark]
                if word.lower() in abbreviations or (len(word) == 1 and word.isupper()):
                    continue
            elif end[0].count("\n") == 1 and text[mark] == "\n" and text[after : after + 1].islower():
                continue  # a wrapped line
            sentences.append(text[start:after])
            start = after
        return [*sentences, text[start:]] if start < len(text) else sentences

    return lambda texts: list(map(split, texts))
