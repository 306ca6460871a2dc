"""`lingo plugins`: who provides what."""

import textwrap
from collections import defaultdict

import click

from lingo.host.manager import KINDS, Host
from lingo.util.terminal import printable


@click.command()
def command() -> None:
    """List the plugins and the parts that each provides."""
    host = Host()
    provided: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for kind in KINDS:
        for name, part in host.parts(kind).items():
            provided[part.plugin][kind].append(str(name))
    for plugin, kinds in provided.items():
        click.echo(printable(plugin))
        for label, names in kinds.items():
            line = printable(f"{label}: {', '.join(sorted(names))}")
            click.echo(textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="    "))
