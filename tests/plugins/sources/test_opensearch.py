"""Against a real OpenSearch: `source .ci/servers.sh; start_server opensearch`."""

import json
import os
import urllib.request
import uuid

import pytest

import lingo
from lingo.errors import SourceError

SERVER = os.environ.get("LINGO_TEST_OPENSEARCH")
COUNT = 10_500
TOPICS = ["printer paper jam", "late refund request", "password reset link"]

pytestmark = pytest.mark.skipif(not SERVER, reason="no OpenSearch; see .ci/servers.sh")


def call(method, path, *bodies):
    data = "".join(f"{json.dumps(body)}\n" for body in bodies).encode() or None
    headers = {"Content-Type": "application/json"}
    request = urllib.request.Request(SERVER + path, data, headers, method=method)
    with urllib.request.urlopen(request, timeout=120) as reply:
        return json.load(reply)


@pytest.fixture(scope="module")
def index():
    """An alias of two indices that use the same ids, on a server that forbids sorting by id."""
    name = f"lingo-test-{uuid.uuid4().hex}"
    call("PUT", "/_cluster/settings", {"transient": {"indices.id_field_data.enabled": False}})
    settings = {"number_of_shards": 2, "number_of_replicas": 0}
    for half in range(2):
        call("PUT", f"/{name}-{half}", {"settings": settings, "aliases": {name: {}}})
    lines = []
    for n in range(COUNT):
        ticket = {"subject": f"{TOPICS[n % 3]} {n}", "body": "a ticket", "votes": n}
        lines += [{"index": {"_index": f"{name}-{n % 2}", "_id": n // 2}}, {"ticket": ticket}]
    assert not call("POST", "/_bulk?refresh=true", *lines)["errors"]
    yield f"/{name}"
    call("DELETE", f"/{name}-0,{name}-1")
    call("PUT", "/_cluster/settings", {"transient": {"indices.id_field_data.enabled": None}})


def search(index, query, limit=100, **settings):
    profile = {"sources": {"opensearch": {"url": SERVER + index, **settings}}}
    return lingo.search("opensearch", query, limit=limit, profile=profile)


@pytest.mark.parametrize("limit", [25, 2500, 10_000, 10_200, 50_000])
def test_every_hit_comes_once(index, limit):
    found = search(index, "ticket", limit, page_size=499)
    assert len({document.title for document in found}) == len(found) == min(limit, COUNT)
    assert len(found.notes) == 1 and "of 10,500 (title: ticket.subject" in found.notes[0]
    assert not call("GET", "/_search/point_in_time/_all").get("pits")


def test_the_query_is_text_unless_syntax_is_on(index):
    assert "of 3,500" in search(index, '-printer (ticket" ').notes[0]
    assert "of 10,500" in search(index, "*").notes[0]
    assert len(search(index, "ticket", search_fields=["ticket.subject"])) == 0
    assert len(search(index, "ticket.votes:<5 AND NOT refund", syntax=True)) == 3


@pytest.mark.parametrize("mark", ["-", "?", "&", "/", "—", "+ |", "...", "→"])
def test_a_lone_mark_does_not_stop_the_words_matching(index, mark):
    assert "of 3,500" in search(index, f"printer {mark} ticket {mark}").notes[0]


def test_errors_give_the_servers_reason(index):
    with pytest.raises(SourceError, match="HTTP 404 Not Found: no such index"):
        search("/lingo-absent", "ticket")
    with pytest.raises(SourceError, match="HTTP 400 Bad Request: Failed to parse query"):
        search(index, "(ticket", syntax=True)


def test_from_the_command_line(index, run):
    done = run("search", "opensearch", "ticket", "--url", SERVER + index, "-f", "json")
    result = json.loads(done.stdout)
    assert "fetched 100 of 10,500" in done.stderr
    assert result["query"] == "ticket" and result["clusters"]
