"""The segmenter that ends sentences at punctuation and line breaks."""

import re
from functools import partial

from lingo.host.spec import LanguageSpec, Segmenter
from lingo_languages.abbreviations import owned_stop

BEFORE_SPACE = ".!?…։؟۔።"
ANYWHERE = "。！？｡।॥"
LINE_ENDS = "\n\r\f\u2029"
MARKS = BEFORE_SPACE + ANYWHERE + LINE_ENDS
CLOSERS = "\"'”’»)\\]」』）"
SMALL = f"[{''.join(filter(str.islower, map(chr, range(0x590))))}]"


def punctuation(spec: LanguageSpec) -> Segmenter:
    wrap = rf"[^\S\n]*+\n[^\S\n]*+{SMALL}"  # one line break, and a small letter after it
    closers = f"[{CLOSERS}“«]*+"
    ends = [
        rf"(?<=[{BEFORE_SPACE}])(?={closers}\s)(?:(?<!\w\.)|(?!{owned_stop(spec)})){closers}",
        rf"(?<=\r)(?!{wrap})",
        rf"(?<=\n)(?![^\S\n]*+{SMALL})",
        r"(?<=[\f\u2029])",
        rf"(?<=[{ANYWHERE}])[{ANYWHERE}{CLOSERS}]*+",
    ]
    # All in the pattern: a step in Python for each sentence would double the cost.
    sentence = re.compile(rf"(?:[^{MARKS}]*+[{MARKS}])+?(?:{'|'.join(ends)})\s*+|.+", re.DOTALL)
    return partial(map, sentence.findall)
