from pathlib import Path

import pytest
from click.testing import CliRunner

from lingo.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, input=None: CliRunner().invoke(
        main, list(map(str, arguments)), input=input, catch_exceptions=False
    )


@pytest.fixture
def saved(run):
    """The name of topics that were saved from in.csv."""
    Path("in.csv").write_text("text\nprinter jam\nprinter toner\nrefund late\nrefund denied\n")
    assert run("cluster", "in.csv", "--save", "t.json").exit_code == 0
    return "t.json"
