import json

import pytest

import lingo
from lingo.server.messages import Call
from lingo.server.offer import Offer
from lingo.server.recent import KEPT
from lingo.server.workbench import jobs
from lingo.server.worker import answer

from .work import body

TEXTS = ["printer jam", "printer toner", "refund late", "refund denied"]


@pytest.fixture
def readings(monkeypatch):
    calls, analyze = [], lingo.Clusterer.analyze

    def counted(self, documents, **choices):
        calls.append(documents)
        return analyze(self, documents, **choices)

    monkeypatch.setattr(lingo.Clusterer, "analyze", counted)
    return calls


@pytest.fixture
def ask():
    offer = Offer({"default": lingo.Clusterer()})

    def ask(texts=TEXTS, owner="ann", job=jobs.show, **rest):
        records = json.dumps([{"text": text, "owner": owner} for text in texts]).encode()
        return answer(offer, job, Call({"format": "csv"}, body({"a.json": records}, **rest)))

    return ask


def labels(reply):
    return [cluster["label"] for cluster in json.loads(reply.body)["view"]["clusters"]]


def test_the_slider_does_not_read_the_documents_again(ask, readings):
    assert len(labels(ask(settings={"clusters": {"granularity": 2}}))) == 2
    assert len(labels(ask(settings={"clusters.max_count": 1}))) == 1
    assert len(labels(ask())) == 2
    assert len(readings) == 1


def test_no_request_gets_anothers_data(ask):
    ask()
    exported = ask(owner="bob", job=jobs.download).body
    assert b"bob" in exported
    assert b"ann" not in exported
    assert "Printer" in labels(ask())
    assert "Printer" not in labels(ask(query="printer"))
    assert "Printer" not in labels(ask(settings={"dictionary.stop_words": ["printer"]}))


def test_only_a_few_are_kept(ask, readings):
    for owner in [*range(KEPT + 1), 0]:
        ask(owner=owner)
    assert len(readings) == KEPT + 2


def test_warnings_come_with_every_reply(ask):
    texts = ["ეს არის ქართული ტექსტი ძალიან კარგი"] * 3
    first, second = (json.loads(ask(texts).body)["notes"] for _ in range(2))
    assert first == second
    assert "Georgian" in " ".join(first)
