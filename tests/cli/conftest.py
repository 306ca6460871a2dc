from pathlib import Path

import pytest


@pytest.fixture
def saved(run):
    """The name of topics that were saved from in.csv."""
    Path("in.csv").write_text("text\nprinter jam\nprinter toner\nrefund late\nrefund denied\n")
    assert run("cluster", "in.csv", "--save", "t.json").exit_code == 0
    return "t.json"
