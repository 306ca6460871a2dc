"""`lingo languages`: what is installed, and who provides it."""

from typing import Any

import click

from lingo.api.clusterer import Clusterer
from lingo.cli.shared import profile_option, say, set_option
from lingo.cli.table import echo_table
from lingo.errors import LingoError
from lingo.lang.assembly import PART_KINDS


@click.command("languages")
@profile_option
@set_option
def command(profile: str, settings: dict[str, Any]) -> None:
    """List the languages with their parts and providers."""
    clusterer = Clusterer(profile, settings=settings)
    catalog, host = clusterer.catalog, clusterer.host
    rows = [["Code", "Name", "Stemmer", "Tokenizer", "Segmenter", "Stop words", "From"]]
    problems = []
    for code in catalog.codes():
        row = [code, *"?????", catalog.provider(code)]
        try:
            spec = catalog.spec(code)
            stemmer = f"{spec.lemmas.name} + {spec.stemmer}" if spec.lemmas else spec.stemmer
            row[1:5] = spec.name, stemmer, spec.tokenizer, spec.segmenter
            parts = (host.part(kind, getattr(spec, key)) for key, kind in PART_KINDS.items())
            row[6] = ", ".join(dict.fromkeys([row[6], *(part.plugin for part in parts)]))
            row[5] = str(len(catalog.stop_words(code)))
            if "lemmatizer" in catalog.get(code).parts:
                row[2] = f"{spec.lemmatizer} + {stemmer}"
        except LingoError as error:
            row[6] += " (unavailable)"
            problems.append(f"{code}: {error}")
        rows.append(row)
    echo_table(rows)
    for problem in problems:
        say(problem)
