"""Slack's export, which has a file for each channel and day, and its API's history."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from lingo.io.parts import Input, Record
from lingo_plugins.readers import json
from lingo_plugins.readers.chats.message import Message, records, stem, utc

SPOKEN = (None, "bot_message", "file_comment", "file_share", "me_message", "thread_broadcast")
MARKUP = re.compile(r"<([@#!]|(?=\w+:))([^<>|\s]+)(?:\|([^<>]*))?>")
MENTION = re.compile(r"<@(\w+)(?:\|([^<>]*))?>")
ADDRESSEES = re.compile(r"\A(?:<@[^<>]+>[,:]?\s*)+")
DAY = re.compile(r"\d{4}-\d\d-\d\d")

Users = dict[str, dict[str, Any]]


def read(file: Input) -> Iterator[Record]:
    with json.expecting("a Slack export", file):
        users: Users = file.beside("../users.json", _users) or {}
        channel = PurePath(file.name).parent.name if DAY.fullmatch(stem(file)) else stem(file)
        for value in json.values(file):
            found = value.get("messages", [value]) if isinstance(value, dict) else value
            yield from records((_message(message, channel, users) for message in found), file)


def _users(file: Input) -> Users:
    with json.expecting("Slack's list of users", file):
        return {user["id"]: user for users in json.values(file) for user in users}


def _message(message: dict[str, Any], channel: str, users: Users) -> Message:
    if message.get("subtype") not in SPOKEN:
        return Message()

    def shown(markup: re.Match[str]) -> str:
        sign, target, label = markup.groups()
        if sign == "@":
            return f"@{users.get(target, {}).get('name') or label or target}"
        if sign == "!":
            return label or f"@{target}"
        return sign + (label or target)

    # An app often says everything in its attachments.
    attached = (a.get("text") or a.get("fallback") or "" for a in message.get("attachments") or ())
    text = message.get("text") or "\n\n".join(attached)
    said = MARKUP.sub(shown, ADDRESSEES.sub("", text))
    user = users.get(message.get("user", "")) or message.get("user_profile") or {}
    channel = message.get("channel") or channel
    if isinstance(channel, dict):  # as a search gives it
        channel = channel["name"]
    return Message(
        said.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"),
        _name(user) or message.get("username") or message.get("user") or "",
        channel,
        utc(float(message["ts"])),
        id=f"{channel}/{message['ts']}",
        mentions=[_name(users.get(key, {})) or name or key for key, name in MENTION.findall(text)],
        own={**message, "channel": channel},
    )


def _name(user: dict[str, Any]) -> str:
    profile = user.get("profile") or {}
    return user.get("real_name") or profile.get("real_name") or user.get("name") or ""
