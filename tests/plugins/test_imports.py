"""The shipped plugins import only the names that the manual publishes."""

import ast
import importlib
import re
from pathlib import Path

import pytest

import lingo
from lingo.host.manager import HOOKS

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| `(lingo\.[\w.]+)` \| ([^|]*)", MANUAL, re.MULTILINE)
PUBLIC = {"lingo": lingo.__all__} | {row[0]: re.findall(r"`(\w+)`", row[1]) for row in ROWS}


def private_imports(source):
    """`import lingo.x` counts too, since it opens every name of the module."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name.startswith("lingo."))
        elif isinstance(node, ast.ImportFrom) and re.match(r"lingo\b", node.module or ""):
            names = {alias.name for alias in node.names}.difference(PUBLIC.get(node.module, ()))
            yield from (f"{node.module}.{name}" for name in sorted(names))


@pytest.mark.parametrize(
    "folder", ["plugins", "languages", "examples/plugin/lingo_example"], ids=lambda f: f
)
def test_only_published_names_are_imported(folder):
    files = sorted((ROOT / folder).rglob("*.py"))
    found = {f"{path}: {name}" for path in files for name in private_imports(path.read_bytes())}
    assert files and not found


def test_a_private_import_is_seen_wherever_it_stands():
    source = "import lingo.core\ndef f():\n    from lingo.io.table import cell, AMOUNT"
    assert list(private_imports(source)) == ["lingo.core", "lingo.io.table.AMOUNT"]


def test_the_published_names_exist_and_the_linter_has_their_modules():
    for module, names in PUBLIC.items():
        assert set(names) <= set(vars(importlib.import_module(module))), module
    allowed = re.findall(r"\*\* -> (\S+)", (ROOT / ".importlinter").read_text(encoding="utf-8"))
    assert sorted(allowed) == sorted(PUBLIC)


@pytest.mark.parametrize("hook", HOOKS)
def test_the_manual_has_a_row_and_an_example_for_each_hook(hook):
    assert f"| [`{hook}`]" in MANUAL and f"def {hook}(self)" in MANUAL
