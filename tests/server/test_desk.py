"""The workbench's protocol, without a browser."""

import json

import pytest

import lingo
from lingo.server.messages import Call
from lingo.server.offer import Offer
from lingo.server.workbench import jobs
from lingo.server.worker import answer


def body(files, **work):
    """`files` gives bytes by name; the suffix tells the role."""
    roles = {"yaml": "profile", "topics": "topics"}
    listed = [
        {"name": name, "size": len(data), "role": roles.get(name.rpartition(".")[2], "data")}
        for name, data in files.items()
    ]
    content = b"" if work.get("digest") else b"".join(files.values())
    return json.dumps({"files": listed, **work}).encode() + b"\n" + content


@pytest.fixture
def offer():
    return Offer({"default": lingo.Clusterer()})


@pytest.fixture
def show(offer):
    def show(files, status=200, **work):
        reply = answer(offer, jobs.show, Call({}, body(files, **work)))
        assert reply.status == status, reply.body
        return json.loads(reply.body)

    return show


@pytest.fixture
def cars(examples):
    return {"cars.json": (examples / "search-en.json").read_bytes()}


def labels(shown):
    return [cluster["label"] for cluster in shown["view"]["clusters"]]


def test_stages_come_before_the_result_and_a_late_refusal_is_the_last_line(service, cars):
    lines = service.send("/workbench/show", body(cars, query="cat")).body.splitlines()
    *stages, shown = map(json.loads, lines)
    assert stages[:2] == [{"stage": "Reading"}, {"stage": "Finding words"}]
    assert labels(shown)
    broken = service.send("/workbench/show", body({"a.json": b'[{"text": '}))
    assert json.loads(broken.body.splitlines()[-1])["status"] == 400


def test_files_and_texts_are_sent_once(show, cars):
    first = show(cars)
    again = show(cars, digest=first["digest"], texts_key=first["texts_key"])
    assert first["texts"]["titles"]
    assert again["texts"] is None
    assert again["view"] == first["view"]
    assert show(cars, texts_key=first["texts_key"], within=[0, 1, 2])["texts"]
    show(cars, 409, digest="0" * 64)


def test_edits_show_and_one_that_cannot_be_made_is_reported(show, cars):
    first, second = (cluster["ref"] for cluster in show(cars)["view"]["clusters"][:2])
    edits = [
        {"op": "delete", "cluster": second},
        {"op": "delete", "cluster": second},
        {"op": "rename", "cluster": first, "label": "<b>Mine</b>"},
    ]
    shown = show(cars, edits=edits)
    assert labels(shown) == ["<b>Mine</b>", *labels(show(cars))[2:]]
    assert [skip["edit"] for skip in shown["skipped"]] == [1]
    assert labels(show(cars, edits=edits[:1]))[0] == first["label"]
