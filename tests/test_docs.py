"""Runs the examples of each page in order, in a scratch folder."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def steps(page):
    """One script, so that the Python blocks share their names."""
    yield "import pathlib, subprocess"
    for language, title, body in blocks(page):
        if title:
            yield f"pathlib.Path({title!r}).parent.mkdir(parents=True, exist_ok=True)"
            yield f"pathlib.Path({title!r}).write_text({body!r}, encoding='utf-8')"
        elif language == "python":
            yield body
        elif language == "sh":
            yield f"subprocess.run(['bash', '-eo', 'pipefail', '-c', {body!r}], check=True)"


def run(page, folder):
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "page.py").write_text("\n".join(steps(page)), encoding="utf-8")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        [sys.executable, "page.py"],
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(kind in ("python", "sh") for kind, _, _ in blocks(page))],
    ids=lambda page: page.name,
)
def test_examples_run_and_print_what_is_shown(page, tmp_path):
    printed = run(page, tmp_path)
    for language, _, body in blocks(page):
        if language == "output":
            assert body in printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
