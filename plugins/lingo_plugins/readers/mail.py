"""Mail: one message in a file, or many in an mbox."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import collapse_rfc2231_value, parsedate_to_datetime
from typing import Any

from lingo.io.parts import Input, Record
from lingo_plugins.readers import charsets, pages, signs

ESCAPED = re.compile(rb">+From ")
ENCODED_WORDS = re.compile(r"(?:=\?[\w*.:-]+\?[bqBQ]\?[ ->@-~]*\?=(?:\s+(?==\?))?){1,100}")
TRANSFER = "content-transfer-encoding"
# Thunderbird keeps a deleted message until its folder is compacted, and flags it.
DELETED_BITS = {"x-mozilla-status": 0x8, "x-mozilla-status2": 0x200000}


class _Message(Message):
    """A damaged parameter, such as a file name, counts as absent and costs no mailbox."""

    def get_param(self, param: str, failobj: Any = None, *options: Any, **named: Any) -> Any:
        try:
            value = super().get_param(param, failobj, *options, **named)
            return collapse_rfc2231_value(value) if isinstance(value, tuple) else value
        except (TypeError, ValueError):
            return failobj


def read_message(file: Input) -> list[Record]:
    data = b"".join(file.limited(_lines(file))).lstrip()
    records = [_record(_parsed(data, file), file)] if data else []
    # Under the name that the other documents of its folder have for it.
    return [{**record, "author": _name(record["sender"])} for record in records]


def _name(sender: str) -> str:
    return sender.rpartition("<")[0].strip('" ') or sender


def read_mbox(file: Input) -> Iterator[Record]:
    for data in _messages(file):
        if _is_deleted(message := _parsed(data, file)):
            file.passed_over["marked as deleted"] += 1
        else:
            yield _record(message, file)


def _is_deleted(message: Message) -> bool:
    for name, bit in DELETED_BITS.items():
        with suppress(ValueError):
            if int(str(message.get(name, 0)), 16) & bit:
                return True
    return bool(re.fullmatch("[AFT]*D[AFT]*", str(message["x-status"]).strip()))  # Mutt, Dovecot


def _messages(file: Input) -> Iterator[bytes]:
    """Split here, as `mailbox.mbox` needs a path and takes every "From " line for a new message."""
    message = bytearray()
    for piece in _pieces(file):
        if signs.begins_mbox_message(piece):
            if message:
                yield bytes(message)
            message.clear()
        elif not message and piece.strip():
            raise file.error("not an mbox, which begins with a “From ” line and headers.", 1)
        elif not message:
            continue
        message += piece
        file.check_size(len(message))
    if message:
        yield bytes(message)


def _lines(file: Input) -> Iterator[bytes]:
    lines = map(str.encode, file.lines()) if signs.is_wide(file) else file.byte_lines()
    return (line.removeprefix(codecs.BOM_UTF8) for line in lines)


def _pieces(file: Input) -> Iterator[bytes]:
    """The file cut before each line that begins with "From "."""
    piece = bytearray()
    for line in _lines(file):
        if line.startswith(b"From "):
            yield bytes(piece)
            piece.clear()
        piece += line[1:] if ESCAPED.match(line) else line
        file.check_size(len(piece))
    yield bytes(piece)


def _parsed(data: bytes, file: Input) -> Message:
    try:
        return message_from_bytes(data, _Message)
    except RecursionError:
        raise file.too_deep() from None


def _record(message: Message, file: Input) -> Record:
    try:
        text = _text(message, file)
        names = [part.get_filename() for part in message.walk()]
    except RecursionError:
        raise file.too_deep() from None
    raw = {name.lower(): value for name, value in reversed(list(message.raw_items()))}

    def header(name: str) -> str:
        return _header(raw.get(name, ""), file)

    date = header("date")
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(date).isoformat()
    return {
        "id": header("message-id").strip("<>"),
        "title": header("subject"),
        "text": text,
        "date": date,
        "sender": header("from"),
        "recipients": header("to"),
        "attachments": [_header(name, file) for name in names if name],
        **({"labels": header("x-gmail-labels")} if "x-gmail-labels" in raw else {}),
    }


def _text(part: Message, file: Input) -> str:
    """What a mail program would show, plain text being preferred to its HTML twin."""
    if part.is_multipart():
        inner = [p for p in part.get_payload() if isinstance(p, Message)]
        if part.get_content_type() == "multipart/alternative":
            inner.sort(key=lambda p: p.get_content_type() != "text/plain")
            return next(filter(None, (_text(p, file) for p in inner)), "")
        shown = (p for p in inner if p.get_content_disposition() != "attachment")
        return "\n\n".join(filter(None, (_text(p, file) for p in shown)))
    if name := re.search(r"[\w-]+", str(part.get(TRANSFER, ""))):  # Python takes only the bare name
        part.replace_header(TRANSFER, name[0])
    kind, data = part.get_content_type(), part.get_payload(decode=True)
    # A multipart that has lost its boundary still holds the message's words.
    if not (isinstance(data, bytes) and kind.startswith(("text/plain", "text/html", "multipart/"))):
        return ""
    text = re.sub(r"\r\n?", "\n", charsets.decode(data, part.get_content_charset(), file))
    if str(part.get_param("format")).lower() == "flowed":  # a space ends a line that goes on
        glue = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!\n--) \n(?![>\n])", glue, text)
    return pages.message_text(text) if kind == "text/html" else text.strip()


def _header(value: str, file: Input) -> str:
    def decoded(words: re.Match[str]) -> str:
        try:
            parts = decode_header(words[0])
        except HeaderParseError:
            return words[0]
        return "".join(
            p if isinstance(p, str) else charsets.decode(p, label, file) for p, label in parts
        )

    text = charsets.decode(value.encode(errors="surrogateescape"), None, file)
    return " ".join(ENCODED_WORDS.sub(decoded, text).split())
