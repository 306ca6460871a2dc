"""`lingo new-language`: write a plugin package for a language."""

import re
import shlex
from pathlib import Path
from string import Template

import click

from lingo import lang
from lingo.cli.shared import say
from lingo.errors import LanguageError, OutputError
from lingo.host.manager import Host
from lingo.lang.names import NAMES

TEMPLATE = Path(lang.__file__).parent / "template"
CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")
NAME = re.compile(r"[^\x00-\x1f\x7f-\x9f\"\\\ud800-\udfff]{1,60}")
UNSPACED = {"km", "lo", "my", "yue"}


@click.command("new-language")
@click.argument("code")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--name", help="The language's English name.")
def command(code: str, folder: Path, name: str | None) -> None:
    """Write a plugin package that adds a language.

    CODE is its ISO 639 code, such as lv.
    """
    code = code.lower().replace("_", "-")
    if not CODE.fullmatch(code):
        raise LanguageError(f"{code[:40]!r} is not a language code such as lv, csb or pt-br.")
    name = name or NAMES.get(code, code)
    if not NAME.fullmatch(name):
        raise LanguageError("A name has up to 60 characters, and no quotes or backslashes.")
    if provider := Host().parts("languages").get(code):
        raise LanguageError(
            f"'{code}' already comes from {provider.plugin}. To change it, set languages.{code} "
            f"in a profile, or give a variant its own code, such as {code}-custom."
        )
    package = f"lingo_{code.replace('-', '_')}"
    tokenizer = "icu" if code in UNSPACED else "words"
    _write(folder, {"code": code, "name": name, "package": package, "tokenizer": tokenizer})
    say(f"Wrote {name} to {folder}. Fill in the word lists in {folder / package}, then:")
    say(f"pip install -e {shlex.quote(str(folder.absolute()))}")


def _write(folder: Path, values: dict[str, str]) -> None:
    try:
        if folder.exists() and any(folder.iterdir()):
            raise OutputError(f"{folder} is not empty; choose a new folder.")
        for source in TEMPLATE.rglob("*.in"):
            parts = source.relative_to(TEMPLATE).with_suffix("").parts
            target = folder.joinpath(*(values.get(part, part) for part in parts))
            target.parent.mkdir(parents=True, exist_ok=True)
            text = Template(source.read_text(encoding="utf-8")).substitute(values)
            target.write_text(text, encoding="utf-8")
    except OSError as error:
        raise OutputError(f"{folder}: {error.strerror}.") from error
