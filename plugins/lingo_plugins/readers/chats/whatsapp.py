"""WhatsApp's exported text, whose stamps and placeholders follow the phone's locale."""

import re
from collections.abc import Iterator

from lingo.io.parts import Input, Record
from lingo_plugins.readers.chats.message import Message, records, stem

OWN = "\u200e"  # iOS puts it before what the program wrote
BIDI = "\u200e\u200f\u202a\u202b\u202c"
DAY = r"(?<!\d)\d{1,4}\u200f?[./-] ?\d\d?\u200f?[./-] ?\d{1,4}(?!\d)"
CLOCK = r"\d\d?(?:[:.]| h )\d\d"
GAP = r"[^\d\n\[\]:-]{0,16}?"  # a comma, "klo", "p. m." or the like
# Android: `stamp - `, with no seconds. iOS: `[stamp] `, and formerly `stamp: `.
STAMP = re.compile(
    rf"^(?P<lead>[{BIDI}]*)(?:"
    rf"\[(?P<ios>{GAP}(?:{DAY}{GAP}{CLOCK}(?:[:.]\d\d)?|{CLOCK}(?:[:.]\d\d)?{GAP}{DAY}){GAP})\]"
    rf"|(?P<android>(?:{DAY}{GAP}{CLOCK}|{CLOCK}{GAP}{DAY}){GAP})\s[-–]"
    rf"|(?P<old>{DAY}{GAP}{CLOCK}[:.]\d\d{GAP}):"
    r")[ \xa0](?:(?P<author>[^\n]{1,60}?)\xa0?:(?:[ \xa0]|$))?",
    re.MULTILINE,
)
FIGURES = re.compile(f"({DAY})")
OTHER_DIGIT = re.compile(r"[^\D0-9]")
TIME = re.compile(r"(\d\d?)(?:[:.]| h )(\d\d)(?:[:.](\d\d))?\s?(?:(?i:([ap])\.?\s?m))?")
LEVEL = re.compile(r"\b(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)\b")
QUOTE = re.compile('["“”„«»]')
# Android marks these by their words alone.
PLACEHOLDER = re.compile(
    r"(?:<(?![a-z])[^\W\d](?=.* |[^\0-~])[^\n<>=/]{1,50}>|null"
    r"|(?:[A-Z]{3}-\d{8}-WA\d+[^\n(]*|.+\.\w{2,4} (?=\(file attached))\([^\n)]+\)"
    r"|This message was deleted|You deleted this message|Missed (?:voice|video) call"
    r"|Waiting for this message|Ta wiadomość została usunięta|Usun\w+ tę wiadomość"
    r"|Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht"
    r"|Se eliminó este mensaje|Este mensaje fue eliminado|Eliminaste este mensaje"
    r"|Ce message a été supprimé|Vous avez supprimé ce message"
    r"|(?:Ess?t?a m|M)ensagem (?:foi )?apagada|Você apagou est?s?a mensagem"
    r"|Questo messaggio è stato eliminato|Hai eliminato questo messaggio"
    r"|Dit bericht is verwijderd|Данное сообщение удалено|Вы удалили данное сообщение"
    r"|Bu mesaj silindi|Pesan ini (?:telah )?dihapus)\.?(?:\n|\Z)"
)
EDIT = "(?i:edit|edytow|bearbeit|modifi|bewerkt|измен|отредакт)"
EDITED = re.compile(rf"(?:{OWN}<[^<>\n]+| <[^<>\n]+ {EDIT}\w*\.?)>\Z")


def recognizes(file: Input) -> bool:
    """A log or a diary has such stamps too, but not a person's name after most of them."""
    if not STAMP.search("\n".join(file.head.split("\n", 10)[:10])):
        return False
    stamps = list(STAMP.finditer(file.head))
    authors = [name for stamp in stamps if (name := stamp["author"]) and not LEVEL.search(name)]
    if re.search(r"(?i)whatsapp[^/\\]*$|\b_chat\.txt$", file.name):
        return bool(authors)
    lines = sum(bool(line.strip()) for line in file.head.split("\n"))
    return 3 * len(authors) >= 2 * len(stamps) and len(set(authors)) < len(authors) > lines / 5


def read(file: Input) -> Iterator[Record]:
    text = file.text()
    stamps = list(STAMP.finditer(text))
    if above := text[: stamps[0].start() if stamps else None].strip():
        if not stamps:
            raise file.error("no message found; one begins with a date and a time.")
        file.notes.append(f"passed over what stands above the first message: “{above[:60]}”.")
    written = [stamp["ios"] or stamp["android"] or stamp["old"] for stamp in stamps]
    dates, channel = _dates(set(written), file), stem(file)
    ends = [*(stamp.start() for stamp in stamps[1:]), len(text)]

    def message(stamp: re.Match[str], when: str, end: int) -> Message:
        author = (stamp["author"] or "").strip(f"{BIDI}~\u202f\xa0 ")
        return Message(_said(stamp, text[stamp.end() : end]), author, channel, dates[when])

    return records(map(message, stamps, written, ends), file)


def _said(stamp: re.Match[str], text: str) -> str:
    """What the author typed. In `Ann named the group "To do: May"` there is no author."""
    if not stamp["author"] or len(QUOTE.findall(stamp["author"])) % 2:
        return ""
    if (text := text.strip()).endswith(">"):
        text = EDITED.sub("", text)
    if OWN in text and not stamp["android"]:
        if OWN in stamp["lead"]:  # an attachment, after its caption
            text = text.partition(OWN)[0]
        text = re.sub(f"(?m)^{OWN}.*", "", text)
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
