"""WebVTT and SubRip: timed cues, which are joined into turns."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lingo.io.parts import Input, Record
from lingo_plugins.readers import signs
from lingo_plugins.readers.chats.message import Message, is_proper_name, records, stem

TIME = rf"({signs.CUE_TIME}(?:[.,]\d++)?)"
TIMING = re.compile(rf"^ *{TIME} *--> *{TIME}{signs.CUE_SETTINGS}", re.MULTILINE)
# What stands between two cues' texts: a comment or a style, and the next cue's name or number.
ASIDE = re.compile(r"\n\n(?:NOTE|STYLE|REGION|\ufeff?WEBVTT)\b(?:.|\n(?!\n))*")
NUMBER_OF_NEXT = re.compile(r"\n\ufeff?\d+ *\n\Z")
NAME_OF_NEXT = re.compile(rf"\n[ \t]*\n.*\n\Z|{NUMBER_OF_NEXT.pattern}")
VOICE = re.compile(r"<v(?:\.[\w.-]++)?\s++([^<>\n]++)>")
TAG = re.compile(
    r"(?i)</?(?:[biucv]|lang|ruby|font)(?:[. ][^<>\n]*)?>|<[\d:.]+>|<rt>[^<]*</rt>|\{\\[^{}]*\}"
)
NAMED = re.compile(
    r"(?:>> |- )?\[?([^\W\d_][^\n:?!\[\]]{0,58}?|[+\d][\d ()*-]{6,20})\]?[:：](?:\s+|(?<=：)|\Z)"
)
SOUND = re.compile(r"\[[^\[\]]+\]|[♪\s]*")
PAUSE = 1.0  # seconds
LONGEST_SENTENCE = 300  # automatic captions have no full stops


class Cue(NamedTuple):
    start: float
    end: float
    speaker: str
    text: str


def read(file: Input) -> Iterator[Record]:
    cues = list(_cues(file))
    if not any(cue.speaker for cue in cues):
        cues = _with_names(cues)
    is_dialogue = len({cue.speaker for cue in cues} - {""}) > 1
    turns: list[list[Cue]] = []
    speaker, length = "", 0
    for cue in cues:
        is_same = cue.speaker in ("", speaker)
        speaker = cue.speaker or speaker
        if SOUND.fullmatch(cue.text):
            file.passed_over["with only a sound or no text"] += 1
            continue
        last = turns[-1][-1] if turns else None
        is_same = is_same and last is not None and last.speaker == speaker
        if not (last and is_same and (is_dialogue or _runs_on(last, cue, length))):
            turns.append([])
            length = 0
        turns[-1].append(cue._replace(speaker=speaker))
        length += len(cue.text)
    channel = stem(file)
    messages = (
        Message(
            " ".join(cue.text for cue in turn), first.speaker, channel, start=_clock(first.start)
        )
        for turn in turns
        for first in turn[:1]
    )
    return records(messages, file)


def _cues(file: Input) -> Iterator[Cue]:
    text = file.text()
    timings = list(TIMING.finditer(text))
    is_vtt = file.head.startswith("WEBVTT")
    above = "" if is_vtt else text[: timings[0].start() if timings else None].strip()
    if above and not timings:
        raise file.error("no cue found; one has a line such as 00:00:01,000 --> 00:00:04,000.")
    if above and not above.isdigit():
        file.notes.append(f"passed over what stands above the first cue: “{above[:60]}”.")
    label = NAME_OF_NEXT if is_vtt else NUMBER_OF_NEXT
    is_rolling, last_line = "><c>" in text, ""  # YouTube shows each line again in the next cues
    for timing, following in pairwise([*timings, None]):
        assert timing
        body = text[timing.end() : following.start() if following else None]
        body = ASIDE.sub("", label.sub("", body) if following else body)
        start, end = map(_seconds, timing.groups())
        unnamed, *voices = VOICE.split(body)
        parts = list(zip(voices[::2], voices[1::2], strict=True))
        for speaker, words in [("", unnamed)] * (not parts or bool(unnamed.strip())) + parts:
            lines = [line.strip() for line in TAG.sub("", words).split("\n") if line.strip()]
            if is_rolling and lines:
                lines, last_line = lines[lines[0] == last_line :], lines[-1]
            if lines or not is_rolling:
                yield Cue(
                    start, end, html.unescape(speaker.strip()), html.unescape(" ".join(lines))
                )


def _with_names(cues: list[Cue]) -> list[Cue]:
    """Takes `Name: ` for the speaker. A film's subtitles may say "Warning: " here and there."""
    found = [NAMED.match(cue.text) for cue in cues]
    counts = Counter(match[1] for match in found if match)
    names = {
        name: count
        for name, count in counts.items()
        if is_proper_name(name) or name.count(" ") < (6 if count > 1 else 1)
    }
    named, recurring = sum(names.values()), sum(count > 1 for count in names.values())
    # Some programs name the speaker in each cue, and others only where a turn begins.
    if not (named > max(2, len(cues) / 2) or (recurring > 1 and named > len(cues) / 20)):
        return cues
    return [
        cue._replace(speaker=m[1], text=cue.text[m.end() :]) if m and m[1] in names else cue
        for cue, m in zip(cues, found, strict=True)
    ]


def _runs_on(last: Cue, cue: Cue, length: int) -> bool:
    """With one speaker or none there are no turns, so a record is a sentence."""
    is_open = not re.search(signs.SENTENCE_END, last.text[-4:]) and length < LONGEST_SENTENCE
    goes_on = last.text.endswith(",") or not cue.text[0].isupper() or cue.text.startswith("I ")
    return is_open and goes_on and cue.start - last.end < PAUSE


def _seconds(time: str) -> float:
    parts = reversed(time.replace(",", ".").split(":"))
    return sum(float(part) * 60.0**power for power, part in enumerate(parts))


def _clock(seconds: float) -> str:
    minutes, rest = divmod(seconds, 60)
    return f"{minutes // 60:02.0f}:{minutes % 60:02.0f}:{rest:06.3f}"
