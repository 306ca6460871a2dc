"""WhatsApp's exported text, whose stamps and placeholders follow the phone's locale."""

import re
from collections import Counter
from collections.abc import Iterator

from lingo.io.parts import Input, Record
from lingo_plugins.readers.chats.message import Message, is_proper_name, records, stem

OWN = "\u200e"  # iOS puts it before what the program wrote
BIDI = "\u200e\u200f\u202a\u202b\u202c"
DAY = r"(?<!\d)\d{1,4}\u200f?[./-] ?\d\d?\u200f?[./-] ?\d{1,4}(?!\d)"
CLOCK, SECONDS = r"(\d\d?)(?:[:.]| h )(\d\d)", r"(?:[:.](\d\d))"
GAP = r"[^\d\n\[\]:-]{0,16}?"  # a comma, "klo", "p. m." or the like
# Android: `stamp - `, with no seconds. iOS: `[stamp] `, and formerly `stamp: `.
STAMP = re.compile(
    rf"^(?P<lead>[{BIDI}]*)(?:"
    rf"\[(?P<ios>{GAP}(?:{DAY}{GAP}{CLOCK}{SECONDS}?|{CLOCK}{SECONDS}?{GAP}{DAY}){GAP})\]"
    rf"|(?P<android>(?:{DAY}{GAP}{CLOCK}|{CLOCK}{GAP}{DAY}){GAP})\s[-–]"
    rf"|(?P<old>{DAY}{GAP}{CLOCK}{SECONDS}{GAP}):"
    r")[ \xa0](?:(?P<author>[^\n]{1,120}?)\xa0?:(?:[ \xa0]|$))?",
    re.MULTILINE,
)
FIGURES = re.compile(f"({DAY})")
OTHER_DIGIT = re.compile(r"[^\D0-9]")
TIME = re.compile(rf"{CLOCK}{SECONDS}?\s?(?:(?i:([ap])\.?\s?m))?")
PUNCTUATION = re.compile(r"(?<=\d)[./:,-]")
FEWEST_OF_JOINED = 10
LEVEL = re.compile(r"\b(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)\b")
QUOTE = re.compile('["“”„«»]')
ENCRYPTED = re.compile(
    "end-to-end encrypt|Ende-zu-Ende-versch|chiffrés de bout|cifrados de extremo"
    "|criptografia de ponta|crittografati end|w pełni szyfrowane|сквозным шифрованием"
)
# In a language that PLACEHOLDER lacks, one is known by how it recurs.
BRACKETED = re.compile(r"(?m)(?<=: )<(?![a-z])[^\W\d][^\n<>=/]{1,50}>$")
FEWEST_REPEATS = 3
# Android marks these by their words alone.
PLACEHOLDER = re.compile(
    r"(?:<(?=[^\n>]*?(?i:\b(?:multi)?m[eéí]d(?:ia|ie|ya)|мед[иі]а|omitted))[^\n<>=/]{1,40}>|null"
    r"|(?:[A-Z]{3}-\d{8}-WA\d+[^\n(]*|.+\.\w{2,4} (?=\(file attached))\([^\n)]+\)"
    r"|This message was deleted|You deleted this message|Missed (?:voice|video) call"
    r"|live location shared|location: https://maps\.google\.com/\?q=[-\d.,]+"
    r"|Waiting for this message|Ta wiadomość została usunięta|Usun\w+ tę wiadomość"
    r"|Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht"
    r"|Se eliminó este mensaje|Este mensaje fue eliminado|Eliminaste este mensaje"
    r"|Ce message a été supprimé|Vous avez supprimé ce message"
    r"|(?:Ess?t?a m|M)ensagem (?:foi )?apagada|Você apagou est?s?a mensagem"
    r"|Questo messaggio è stato eliminato|Hai eliminato questo messaggio"
    r"|Dit bericht is verwijderd|Данное сообщение удалено|Вы удалили данное сообщение"
    r"|Bu mesaj silindi|Pesan ini (?:telah )?dihapus)\.?(?:\n|\Z)"
)
EDITED = re.compile(
    rf"(?i)(?:{OWN}<| <(?=[^<>]*?(?:edit|edytow|bearbeit|modifi|bewerkt|измен|отредакт))"
    r"(?=[^<>]*?(?:me[ns]sa|nachricht|wiadomo|bericht|сообщ)))[^<>\n]+>\Z"
)
# What iOS writes around typed words: a first line that is no mention, and a poll's options.
OWN_LINE = re.compile(rf"\A{OWN}(?!@).*")
OPTION = re.compile(rf"(?m)^{OWN}\w+ ?: (.*) \({OWN}?\d[^()\n]*\)$")
PLAIN_OPTION = re.compile(r"(?m)^OPTION: (.*) \(\d+ votes?\)$")  # Android's
DOCUMENT = re.compile(r".+\.(?:pdf|docx?|xlsx?|pptx?)(?: •)? ")


def recognizes(file: Input) -> bool:
    """A log or a diary has such stamps too, so it takes a second sign."""
    if not STAMP.match(head := file.head):
        return False
    stamps = _stamps(head)
    authors = [name for stamp in stamps if (name := stamp["author"]) and not LEVEL.search(name)]
    if (
        re.search(r"(?i)whatsapp[^/\\]*$|\b_chat\.txt$", file.name)
        or ENCRYPTED.search(head.partition("\n")[0])
        or any(OWN in stamp["lead"] or head.startswith(OWN, stamp.end()) for stamp in stamps)
        or any((own := PLACEHOLDER.match(head, s.end())) and "null" not in own[0] for s in stamps)
    ):
        return bool(authors)
    names = list(filter(is_proper_name, authors))
    lines = sum(bool(line.strip()) for line in head.split("\n"))
    return len(names) >= 0.95 * len(stamps) and len(set(names)) < len(names) > lines / 5


def read(file: Input) -> Iterator[Record]:
    text = file.text()
    stamps = _stamps(text)
    if above := text[: stamps[0].start() if stamps else None].strip():
        if not stamps:
            raise file.error("no message found; one begins with a date and a time.")
        file.notes.append(f"passed over what stands above the first message: “{above[:60]}”.")
    dates, channel = _dates(set(map(_written, stamps)), file), stem(file)
    ends = [*(stamp.start() for stamp in stamps[1:]), len(text)]
    bracketed = Counter(BRACKETED.findall(text))

    def message(stamp: re.Match[str], end: int) -> Message:
        author = (stamp["author"] or "").strip(f"{BIDI}~\u202f\xa0 ")
        said = _said(stamp, text[stamp.end() : end].strip())
        said = said if bracketed[said] < FEWEST_REPEATS else ""
        return Message(said, author, channel, dates[_written(stamp)])

    return records(map(message, stamps, ends), file)


def _written(stamp: re.Match[str]) -> str:
    return stamp["ios"] or stamp["android"] or stamp["old"]


def _stamps(text: str) -> list[re.Match[str]]:
    """One of another shape than the first was typed, unless many show a second export."""
    stamps = list(STAMP.finditer(text))
    shapes = [(not s["ios"], *PUNCTUATION.findall(_written(s))) for s in stamps]
    counts = Counter(shape for shape, s in zip(shapes, stamps, strict=True) if s["author"])
    own = {*shapes[:1], *(shape for shape in counts if counts[shape] >= FEWEST_OF_JOINED)}
    return [stamp for shape, stamp in zip(shapes, stamps, strict=True) if shape in own]


def _said(stamp: re.Match[str], text: str) -> str:
    """What the author typed. In `Ann named the group "To do: May"` there is no author."""
    author = stamp["author"]
    if not author or (len(QUOTE.findall(author)) % 2 and len(QUOTE.findall(text)) % 2):
        return ""
    if text.endswith(">"):
        text = EDITED.sub("", text)
    if OWN in text and not stamp["android"]:
        text = OPTION.sub(r"\1", OWN_LINE.sub("", text))
        above, newline, last = text.rpartition("\n")
        if OWN in stamp["lead"] and OWN in last:  # an attachment, after its caption or its name
            caption = last.partition(OWN)[0]
            text = above + newline + ("" if DOCUMENT.fullmatch(caption) else caption)
        text = text.replace(OWN, "")
    if text.startswith("POLL:\n") and PLAIN_OPTION.search(text):
        text = PLAIN_OPTION.sub(r"\1", text.partition("\n")[2])
    found = PLACEHOLDER.match(text := text.lstrip(BIDI))
    return text[found.end() :] if found else text


def _dates(stamps: set[str], file: Input) -> dict[str, str]:
    """ISO where the order of the days is sure, and with the time where the clock is."""
    parts = {stamp: FIGURES.split(_in_ascii(stamp), 1) for stamp in stamps}
    days = file.iso_days({day for _, day, _ in parts.values()})
    clocks = {rest: TIME.search(rest) for rest in {a + b for a, _, b in parts.values()}}
    has_24_hours = any(clock and not 0 < int(clock[1]) < 13 for clock in clocks.values())

    def time(rest: str, clock: re.Match[str] | None) -> str:
        if not clock or not (clock[4] or has_24_hours or not any(map(str.isalpha, rest))):
            return ""
        hour = int(clock[1]) % 12 + 12 * (clock[4] in "pP") if clock[4] else int(clock[1])
        return f" {hour:02}:{clock[2]}:{clock[3] or '00'}"

    times = {rest: time(rest, clock) for rest, clock in clocks.items()}
    return {stamp: days.get(day, day) + times[a + b] for stamp, (a, day, b) in parts.items()}


def _in_ascii(stamp: str) -> str:
    return OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), stamp.replace("\u200f", ""))
