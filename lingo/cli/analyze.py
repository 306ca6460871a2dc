"""`lingo analyze`: a text as the clusterer sees it."""

import sys
from collections.abc import Sequence
from itertools import chain
from typing import Any

import click

from lingo.api.clusterer import Clusterer
from lingo.cli import inputs
from lingo.cli.shared import language_option, profile_option, say, set_option
from lingo.cli.table import echo_table
from lingo.core.corpus import Flag
from lingo.documents import Document, input_positions
from lingo.errors import InputError
from lingo.pipeline.ignored import asides_of
from lingo.pipeline.prepared import Prepared, prepare
from lingo.text.cleaning import STAYING
from lingo.text.display import shortened
from lingo.util.decoding import decode
from lingo.util.terminal import printable

MARKS = {
    Flag.PUNCTUATION: "punctuation",
    Flag.STOP | Flag.UPPER: "acronym (a stop word if the sentence is in capitals)",
    Flag.STOP: "stop",
    Flag.GENERIC: "generic",
    Flag.NUMBER: "number or letter",
}
SHOWN_LETTERS = 200


@click.command("analyze")
@click.argument("words", metavar="TEXT|FILE...", nargs=-1, required=True)
@click.option(
    "--document",
    "-d",
    metavar="ID",
    help="Read files, and show the document with this id, or else this position from 0.",
)
@inputs.reading_options
@language_option
@inputs.title_option
@inputs.text_option
@profile_option
@set_option
def command(
    words: tuple[str, ...],
    document: str | None,
    reading: inputs.Reading,
    language: str | None,
    title: str | None,
    text: tuple[str, ...],
    profile: str,
    settings: dict[str, Any],
) -> None:
    """Show a text's sentences, tokens, stems and stop words, and what is ignored and why.

    With '-' as TEXT, read standard input.
    """
    clusterer = Clusterer(profile, settings=settings | inputs.field_settings(title, text))
    documents: Sequence[Document]
    if document is None:
        if reading.where:
            raise click.UsageError("--where chooses rows of files, and so needs --document.")
        if (typed := " ".join(words)) == "-":
            typed = decode(sys.stdin.buffer.read(), "standard input")
        documents, position = [Document(text=typed)], 0
    else:
        documents = read = reading.read(words, clusterer)
        for note in read.notes:
            say(note)
        position = _position(document, documents)
    unembedded = clusterer.with_settings({"semantic.embedder": None})
    _show(prepare(unembedded, documents, language=language), position)


def _position(wanted: str, documents: Sequence[Document]) -> int:
    for names in [d.id for d in documents], list(map(str, input_positions(documents))):
        if wanted in names:
            return names.index(wanted)
    raise InputError(f"None of the {len(documents):,} documents has the id or position '{wanted}'.")


def _show(prepared: Prepared, position: int) -> None:
    document = prepared.works.as_read(prepared.documents)[position]
    vocabulary = prepared.toolkit.dictionary(code := prepared.languages[position]).vocabulary
    tools = vocabulary.language
    parts = ", ".join(f"{kind} {name}" for kind, name in tools.parts.items())
    click.echo(printable(f"{tools.spec.name} ({code}): {parts}"))
    asides = [aside for aside in asides_of(prepared, position) if any(map(str.isalnum, aside[1]))]
    texts = prepared.toolkit.cleaning.clean([document.title, document.text], [0, 1], tools).texts
    texts += [words for _, words, ruling in asides if ruling in STAYING]
    for number, sentence in enumerate(filter(str.strip, chain(*tools.segment(texts))), 1):
        click.echo(f"\n{number}. {printable(sentence)}")
        rows = [["", "Token", "Stem", "Mark"]]
        for word, stem, flags in vocabulary.tokens(sentence):
            mark = next((mark for bits, mark in MARKS.items() if flags & bits == bits), "")
            rows.append(["", word, "" if flags & Flag.PUNCTUATION else stem, mark])
        echo_table(rows)
    for kind, words, ruling in asides:
        click.echo(f"\n{kind}: {shortened(printable(words), SHOWN_LETTERS)}\n  {ruling.value}")
