"""Against a real, stock Solr: `source .ci/servers.sh; start_server solr`."""

import json
import os

import pytest
import urllib3

import lingo
from lingo.errors import SourceError

SERVER = os.environ.get("LINGO_TEST_SOLR")
COUNT = 2_400
TOPICS = ["printer paper jam", "late refund request", "password reset link"]

pytestmark = pytest.mark.skipif(not SERVER, reason="no Solr; see .ci/servers.sh")


def call(path, body=None):
    reply = urllib3.request("POST", f"{SERVER}/solr{path}", json=body, timeout=120)
    assert reply.status == 200, reply.data


@pytest.fixture(scope="module")
def tickets():
    call("/admin/collections?action=CREATE&name=tickets&numShards=2")
    rows = [
        {"id": n, "subject": f"{TOPICS[n % 3]} {n}", "body": "a ticket", "votes": n}
        | {"reply_txt_en": "we are looking", "queue_s": "desk"}
        for n in range(COUNT)
    ]
    for n in range(8):  # fields that only one shard has in its index
        rows[n][f"rare{n}"] = "tulip"
    call("/tickets/update?commit=true", rows)
    yield f"{SERVER}/solr/tickets"
    call("/admin/collections?action=DELETE&name=tickets")


def search(url, query, limit=100, **settings):
    profile = {"sources": {"solr": {"url": url, **settings}}}
    return lingo.search("solr", query, limit=limit, profile=profile)


@pytest.mark.parametrize("limit", [25, 1500, 50_000])
def test_every_hit_comes_once(tickets, limit):
    found = search(tickets, "ticket", limit)
    assert len({document.id for document in found}) == len(found) == min(limit, COUNT)
    assert len(found.notes) == 1 and "of 2,400 (title: subject" in found.notes[0]


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("printer ticket looked", 800),
        ("tulip", 8),
        ("printer refund", 0),
        ('-printer - (ticket" ?', 800),
        ("*", COUNT),
    ],
)
def test_plain_words_are_found_in_any_text_field(tickets, query, count):
    assert f"of {count:,}" in search(tickets, query).notes[0]


def test_named_fields_and_syntax(tickets):
    assert len(search(tickets, "ticket", search_fields=["subject"])) == 0
    assert len(search(tickets, "printer - desk", search_fields=["subject", "queue_s"])) == 100
    assert len(search(tickets, "votes:[0 TO 4] AND NOT refund", syntax=True)) == 3


def test_the_fields_that_a_collection_chose_are_kept(tickets):
    call("/tickets/config/params", {"set": {"tuned": {"qf": "subject"}}})
    tuned = {"parameters": {"useParams": "tuned"}}
    assert [len(search(tickets, word, **tuned)) for word in ("printer", "ticket")] == [100, 0]


def test_errors_give_the_servers_reason(tickets):
    with pytest.raises(SourceError, match=r"HTTP 40[45]"):
        search(f"{tickets}-absent", "ticket")
    with pytest.raises(SourceError, match=r"HTTP 400 Bad Request: .*absent"):
        search(tickets, "ticket", parameters={"fq": "absent:1"})


def test_from_the_command_line(tickets, run):
    done = run("search", "solr", "ticket", "--url", tickets, "-f", "json")
    assert "fetched 100 of 2,400" in done.stderr
    assert json.loads(done.stdout)["query"] == "ticket"
