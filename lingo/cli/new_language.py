"""`lingo new-language`: write a plugin package for a language."""

import re
import shlex
from pathlib import Path

import click

from lingo.cli import inputs
from lingo.cli.shared import say
from lingo.drafting.package import write_package
from lingo.errors import LanguageError
from lingo.lang.names import NAMES
from lingo.pipeline.toolkit import Toolkit

CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")
NAME = re.compile(r"[^\x00-\x1f\x7f-\x9f\"\\\ud800-\udfff]{1,60}")


@click.command("new-language")
@click.argument("code")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("more", nargs=-1, metavar="[--from FILE...]")
@click.option("--name", help="The language's English name.")
@click.option(
    "--from", "files", multiple=True, metavar="FILE...", help="Texts to draft its word lists from."
)
@inputs.reading_options
@inputs.title_option
@inputs.text_option
def command(
    code: str,
    folder: Path,
    more: tuple[str, ...],
    name: str | None,
    files: tuple[str, ...],
    reading: inputs.Reading,
    title: str | None,
    text: tuple[str, ...],
) -> None:
    """Write a plugin package that adds a language.

    CODE is its ISO 639 code, such as is.
    """
    if more and not files:
        raise click.UsageError("Name the texts after --from.")
    code = code.lower().replace("_", "-")
    if not CODE.fullmatch(code):
        raise LanguageError(f"{code[:40]!r} is not a language code such as lv, csb or pt-br.")
    name = name or NAMES.get(code, code)
    if not NAME.fullmatch(name):
        raise LanguageError("A name has up to 60 characters, and no quotes or backslashes.")
    toolkit = Toolkit(settings=inputs.field_settings(title, text))
    if provider := toolkit.host.parts("languages").get(code):
        raise LanguageError(
            f"'{code}' already comes from {provider.plugin}. To change it, set languages.{code} "
            f"in a profile, or give a variant its own code, such as {code}-custom."
        )
    sample = reading.read([*files, *more], toolkit) if files else None
    for note in sample.notes if sample else ():
        say(note)
    own, lists = write_package(folder, code, name, sample, toolkit)
    if sample:
        say(
            f"Drafted {name} from {len(sample):,} texts. Stop words: {len(lists.stop_words):,}; "
            f"endings: {len(lists.suffixes):,}; abbreviations: {len(lists.abbreviations):,}."
        )
    task = "Correct" if sample else "Fill in"
    say(f"Wrote {name} to {folder}. {task} the word lists in {own}, then:")
    say(f"pip install -e {shlex.quote(str(folder.absolute()))}")
