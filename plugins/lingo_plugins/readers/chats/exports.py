"""The JSON that Telegram and Messenger export."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lingo.io.parts import Input, Record
from lingo_plugins.readers import json
from lingo_plugins.readers.chats.message import Message, records, utc

# Messenger writes these as if the sender had.
NOTICE = re.compile(
    r".{1,60} sent (?:an attachment|a photo|a link|a voice message)\.|Liked a message"
    r"|(?:.{1,60} r|R)eacted \S+ to your message ?"
)


def read_telegram(file: Input) -> Iterator[Record]:
    with json.expecting("a Telegram export", file):
        for export in json.values(file):
            lists = [export[key]["list"] for key in ("chats", "left_chats") if key in export]
            for chat in [chat for chats in lists for chat in chats] if lists else [export]:
                yield from records((_telegram(m, chat) for m in chat["messages"]), file)


def read_messenger(file: Input) -> Iterator[Record]:
    """Encrypted chats are exported with other keys, such as "senderName"."""
    with json.expecting("a Messenger export", file):
        for chat in json.values(file):
            channel = _repaired(chat.get("title") or chat.get("threadName") or "")
            messages = [_messenger(message, channel) for message in reversed(chat["messages"])]
            yield from records(sorted(messages, key=lambda message: message.date or ""), file)


def _telegram(message: dict[str, Any], chat: dict[str, Any]) -> Message:
    if message.get("type") == "service":
        return Message()
    pieces = message.get("text") or [(message.get("poll") or {}).get("question", "")]
    text = "".join(piece if isinstance(piece, str) else piece["text"] for piece in pieces)
    # Only channels and supergroups have links to their messages.
    has_link = chat.get("type", "").endswith(("_channel", "_supergroup"))
    return Message(
        text,
        message.get("from") or "",
        chat.get("name") or "",
        message["date"],
        id=f"{chat.get('id', '')}/{message['id']}",
        url=f"https://t.me/c/{chat['id']}/{message['id']}" if has_link else None,
    )


def _messenger(message: dict[str, Any], channel: str) -> Message:
    text = _repaired(message.get("content") or message.get("text") or "")
    is_event = "call_duration" in message or "users" in message or NOTICE.fullmatch(text)
    return Message(
        "" if is_event or message.get("is_unsent") or message.get("isUnsent") else text,
        _repaired(message.get("sender_name") or message.get("senderName") or ""),
        channel,
        utc((message.get("timestamp_ms") or message["timestamp"]) / 1000),
    )


def _repaired(text: str) -> str:
    """Messenger escapes each byte of UTF-8 as a letter of its own."""
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text
