"""A result as one HTML file, and as a notebook's output."""

import html
from collections.abc import Sequence
from pathlib import Path

from lingo.io.records import Dataset
from lingo.pipeline.findings import Findings
from lingo.report.page import STATIC, render_page
from lingo.report.view import Viewer
from lingo.util.terminal import printable

NAMED_FILES = 3


def render_report(result: Findings, name: str = "", fields: Sequence[str] | None = None) -> str:
    """A self-contained page that works offline.

    It gets passed on, so a document shows only `fields`: by default, those of the breakdowns.
    """
    fields = [split.field for split in result.splits] if fields is None else fields
    viewer = Viewer(result, list(dict.fromkeys(fields)))
    data = viewer.texts | viewer.clusters(result)
    paths = result.documents.paths if isinstance(result.documents, Dataset) else ()
    data["title"] = data["query"] or printable(name or _name_of(paths)) or "Topics"
    return render_page(STATIC / "report.html", f"{data['title']} · Lingo", data)


def _name_of(paths: Sequence[Path]) -> str:
    names = [path.name for path in paths]
    return ", ".join(names) if len(names) <= NAMED_FILES else f"{len(names):,} files"


def notebook_html(result: Findings) -> str:
    """The report in a frame that keeps it apart from the notebook's styles and session."""
    page = render_report(result).replace("&", "&amp;").replace("'", "&#39;")
    # An untrusted notebook, like a preview on a code host, drops frames and keeps the text.
    text = html.escape(repr(result))
    return (
        '<iframe title="Topics" style="width:100%;height:640px;border:0" '
        f"sandbox=\"allow-scripts allow-popups allow-popups-to-escape-sandbox\" srcdoc='{page}'>"
        f"</iframe><details><summary>As text</summary><pre>{text}</pre></details>"
    )
