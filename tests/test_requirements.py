import runpy
from pathlib import Path

import pytest

CHECK = runpy.run_path(str(Path(__file__).parents[1] / ".ci" / "wheels.py"))


@pytest.mark.parametrize(
    ("system", "machine", "required"),
    [("linux", "x86_64", False), ("darwin", "arm64", True), ("win32", "AMD64", True)],
)
def test_morfeusz_is_required_only_where_it_surely_has_a_wheel(system, machine, required):
    lines = CHECK["PROJECT"]["project"]["dependencies"]
    found = CHECK["applying"](lines, CHECK["markers"]("3.11", system, machine), set())
    assert ("morfeusz2" in {requirement.name for requirement in found}) == required
