"""`lingo analyze`: a text as the clusterer sees it."""

import sys
from itertools import chain
from typing import Any

import click

from lingo.api.clusterer import Clusterer
from lingo.cli.shared import language_option, profile_option, set_option
from lingo.cli.table import echo_table
from lingo.core.corpus import Flag
from lingo.documents import Document
from lingo.util.decoding import decode
from lingo.util.terminal import printable

MARKS = {
    Flag.PUNCTUATION: "punctuation",
    Flag.STOP | Flag.UPPER: "acronym (a stop word if the sentence is in capitals)",
    Flag.STOP: "stop",
    Flag.GENERIC: "generic",
    Flag.NUMBER: "number or letter",
}


@click.command("analyze")
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@language_option
@profile_option
@set_option
def command(
    words: tuple[str, ...], language: str | None, profile: str, settings: dict[str, Any]
) -> None:
    """Show a text's sentences, tokens, stems and stop words.

    With '-' as TEXT, read standard input.
    """
    text = " ".join(words)
    if text == "-":
        text = decode(sys.stdin.buffer.read(), "standard input")
    clusterer = Clusterer(profile, settings=settings)
    (code,) = clusterer.catalog.identify(
        [Document(text=text)], language or clusterer.profile.language
    )
    vocabulary = clusterer.dictionary(code).vocabulary
    tools = vocabulary.language
    parts = ", ".join(f"{kind} {name}" for kind, name in tools.parts.items())
    click.echo(printable(f"{tools.spec.name} ({code}): {parts}"))
    (sentences,) = tools.segment(clusterer.cleaning.clean([text], tools)[0])
    for number, sentence in enumerate(filter(str.strip, sentences), 1):
        click.echo(f"\n{number}. {printable(sentence)}")
        rows = [["", "Token", "Stem", "Mark"]]
        for word, stem, flags in chain.from_iterable(vocabulary.analyze(sentence.split())):
            mark = next((mark for bits, mark in MARKS.items() if flags & bits == bits), "")
            rows.append(["", word, "" if flags & Flag.PUNCTUATION else stem, mark])
        echo_table(rows)
