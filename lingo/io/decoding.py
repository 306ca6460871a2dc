"""Bytes to text."""


def decode(data: bytes, origin: str) -> str:
    return data.decode("utf-8-sig")
