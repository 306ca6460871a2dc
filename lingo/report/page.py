"""Assembling the files in static/ into one page that loads nothing else."""

import base64
import hashlib
import html
import re
from pathlib import Path
from string import Template

import msgspec

STATIC = Path(__file__).parent / "static"
IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)
STYLES = ["base.css", "view.css", "treemap.css"]


def render_page(name: str, title: str, data: object, *, connect: str = "'none'") -> str:
    """The page NAME.html, whose policy lets only NAME.js run, and reach only `connect`."""
    script = _with_imports(f"{name}.js", set())
    own_styles = [path.name for path in STATIC.glob(f"{name}.css")]
    return Template(_static("page.html")).substitute(
        title=html.escape(title),
        style="".join(map(_static, STYLES + own_styles)),
        body=_static(f"{name}.html"),
        # With every "<" escaped, no text can close the script element.
        data=msgspec.json.encode(data).decode().replace("<", "\\u003c"),
        script=script,
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        connect=connect,
    )


def _static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _with_imports(name: str, included: set[str]) -> str:
    """A module with each import replaced by its source: a page on disk cannot import files."""
    if name in included:
        return ""
    included.add(name)
    return IMPORT.sub(lambda found: _with_imports(found[1], included), _static(name))
