"""What passes between the process that speaks HTTP and its workers."""

import json
import pickle
import struct
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import NamedTuple, TypeVar
from urllib.parse import quote

import msgspec

from lingo.errors import InputError
from lingo.util.terminal import printable

T = TypeVar("T")

LENGTH = struct.Struct("!Q")
LONGEST_MESSAGE = 2000
# Named here because Python 3.13 renamed 413, and clients match on these.
PROBLEM_TYPES = {413: "TOO_LARGE", 500: "UNHANDLED_ERROR", 503: "BUSY"}


def _nobody(stage: str) -> None:
    pass


class Call(NamedTuple):
    parameters: Mapping[str, str]
    body: bytes
    tell: Callable[[str], None] = _nobody
    """Tells the caller which stage the work has reached."""


class Reply(NamedTuple):
    body: bytes
    status: int = 200
    headers: Mapping[str, str] = {"content-type": "application/json"}

    def with_header(self, name: str, *items: str) -> "Reply":
        """The reply with a list in a header, percent-encoded so that any text is safe there."""
        quoted = [quote(item[:300].strip(), safe=" ", errors="replace") for item in items]
        value = ", ".join(item for item in quoted if item)
        if len(value) > LONGEST_MESSAGE:
            value = value[:LONGEST_MESSAGE].rpartition(",")[0]
        return self._replace(headers={**self.headers, name: value}) if value else self


class Problem(msgspec.Struct):
    """Why a request was refused."""

    type: str
    message: str


def framed(message: object) -> bytes:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def parsed(body: bytes, kind: type[T]) -> T:
    try:
        try:
            return msgspec.json.decode(body, type=kind)
        except msgspec.ValidationError:
            raise
        except msgspec.DecodeError:  # Python's clients send NaN, and JavaScript's half an emoji
            return msgspec.json.decode(encoded(json.loads(body)), type=kind)
    except (msgspec.DecodeError, ValueError) as error:
        raise InputError(f"Could not parse request body: {error}.") from error


def encoded(value: object) -> bytes:
    """JSON, with "?" for half a surrogate pair."""
    try:
        return msgspec.json.encode(value, enc_hook=str)
    except UnicodeEncodeError:
        text = json.dumps(msgspec.to_builtins(value, enc_hook=str), ensure_ascii=False)
        return msgspec.json.encode(json.loads(text.encode(errors="replace")))


def json_reply(value: object, status: int = 200) -> Reply:
    return Reply(encoded(value), status)


def refusal(status: int, message: str) -> Reply:
    kind = PROBLEM_TYPES.get(status) or HTTPStatus(status).name
    return json_reply(Problem(kind, printable(message[:LONGEST_MESSAGE])), status)
