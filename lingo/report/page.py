"""Assembling static files into one page that loads nothing else."""

import base64
import hashlib
import html
import re
from pathlib import Path
from string import Template

import msgspec

STATIC = Path(__file__).parent / "static"
IMPORT = re.compile(r'^import [^;]* from "(\..+)";\n', re.MULTILINE)
STYLES = ["base.css", "view.css", "overview.css", "treemap.css", "breakdown.css", "print.css"]


def render_page(page: Path, title: str, data: object, *, connect: str = "'none'") -> str:
    """A body, NAME.html, under a policy that lets only NAME.js run, and reach only `connect`."""
    script = _with_imports(page.with_suffix(".js"), set())
    styles = [*(STATIC / name for name in STYLES), *page.parent.glob(f"{page.stem}.css")]
    return Template(_text(STATIC / "page.html")).substitute(
        title=html.escape(title),
        style="".join(map(_text, styles)),
        body=_text(page),
        # With every "<" escaped, no text can close the script element.
        data=msgspec.json.encode(data).decode().replace("<", "\\u003c"),
        script=script,
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        connect=connect,
    )


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _with_imports(module: Path, included: set[Path]) -> str:
    """A module with each import replaced by its source: a page on disk cannot import files."""
    if (path := module.resolve()) in included:
        return ""
    included.add(path)
    return IMPORT.sub(lambda found: _with_imports(module.parent / found[1], included), _text(path))
