import json

import pytest

import lingo
from lingo.server.messages import Call
from lingo.server.offer import Offer
from lingo.server.recent import KEPT
from lingo.server.workbench import old as workbench
from lingo.server.worker import answer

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

    def ask(texts=TEXTS, owner="ann", job=workbench.view, **rest):
        documents = [{"text": text, "fields": {"owner": owner}} for text in texts]
        body = json.dumps({"documents": documents, **rest}).encode()
        return answer(offer, job, Call(body=body, parameters={"format": "csv"}))

    return ask


def labels(reply):
    return [cluster["label"] for cluster in json.loads(reply.body)["clusters"]]


def test_the_slider_does_not_read_the_documents_again(ask, readings):
    assert len(labels(ask(settings={"clusters": {"granularity": 2}}))) == 2
    assert len(labels(ask(settings={"clusters.max_count": 1}))) == 1
    assert len(labels(ask())) == 2
    assert len(readings) == 1


def test_no_request_gets_anothers_data(ask):
    ask()
    exported = ask(owner="bob", job=workbench.export).body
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
    assert ask(texts).headers["lingo-warnings"] == ask(texts).headers["lingo-warnings"] != ""
