"""Afrikaans, a reader of subtitles and a writer of outlines."""

from pathlib import Path

from lingo import hookimpl
from lingo.io.parts import Fields, Reader, Writer

from . import outline, subtitles


@hookimpl
def lingo_languages() -> dict[str, Path]:
    return {"af": Path(__file__).parent / "af"}


@hookimpl
def lingo_readers() -> dict[str, Reader]:
    fields = Fields(title="", text="text", id="start")
    return {"sbv": Reader(subtitles.read, (".sbv",), subtitles.recognizes, fields)}


@hookimpl
def lingo_writers() -> dict[str, Writer]:
    return {"outline": Writer(outline.write, (".md",), "text/markdown; charset=utf-8")}
