import runpy
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "examples"


def run(name):
    return runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")


def test_the_endpoint_gives_topics_with_their_hits():
    reply = run("search_endpoint")["search"]("jaguar")
    assert 2 < len(reply["topics"]) <= 8
    assert all(reply["hits"][n] for topic in reply["topics"] for n in topic["hits"])


def test_tickets_get_topics_and_phrases(capsys):
    pytest.importorskip("pandas")
    tickets = run("tickets")["tickets"]
    assert tickets["topic"].nunique() > 2
    assert tickets["about"].all()
    assert "No toner" in capsys.readouterr().out.splitlines()[-2]


def test_passages_are_varied():
    varied = run("varied_passages")["varied"]
    passages = ["cat food", "cat toy", "cat bed", "car tyre", "car door", "opera"]
    assert varied(passages, "", 3) == ["cat food", "car tyre", "opera"]
