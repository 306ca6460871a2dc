"""A result as one HTML file, and as a notebook's output."""

import html

from lingo.pipeline.findings import Findings
from lingo.report.page import STATIC, render_page
from lingo.report.view import Viewer


def render_report(result: Findings) -> str:
    """A self-contained page that works offline."""
    viewer = Viewer(result.documents)
    data = viewer.texts | viewer.clusters(result)
    title = f"{data['query']} · Lingo" if data["query"] else "Lingo"
    return render_page(STATIC / "report.html", title, data)


def notebook_html(result: Findings) -> str:
    """The report in a frame that keeps it apart from the notebook's styles and session."""
    page = render_report(result).replace("&", "&amp;").replace("'", "&#39;")
    # An untrusted notebook, like a preview on a code host, drops frames and keeps the text.
    text = html.escape(repr(result))
    return (
        '<iframe title="Clusters" style="width:100%;height:640px;border:0" '
        f"sandbox=\"allow-scripts allow-popups allow-popups-to-escape-sandbox\" srcdoc='{page}'>"
        f"</iframe><details><summary>As text</summary><pre>{text}</pre></details>"
    )
