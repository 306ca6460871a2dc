"""YouTube's SBV subtitles: cues of two times and some lines, with blank lines between."""

import re
from collections.abc import Iterator
from itertools import groupby

from lingo.io.parts import Input, Record

TIME = r"\d+:\d\d:\d\d\.\d+"
CUE = re.compile(rf"(?P<start>{TIME}),(?P<end>{TIME})")


def recognizes(file: Input) -> bool:
    return bool(CUE.match(file.head))


def read(file: Input) -> Iterator[Record]:
    numbered = enumerate(map(str.strip, file.lines()), 1)
    for is_filled, group in groupby(numbered, key=lambda pair: bool(pair[1])):
        if is_filled:
            numbers, lines = zip(*group, strict=True)
            if not (cue := CUE.fullmatch(lines[0])):
                raise file.error("expected 'start,end'.", numbers[0])
            yield {**cue.groupdict(), "text": " ".join(lines[1:])}
