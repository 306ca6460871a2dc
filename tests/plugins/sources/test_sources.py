"""Each source against a loopback server that acts as the service is documented to."""

import logging
import socket
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

import lingo
from lingo.errors import SourceError
from lingo.host.manager import Host
from lingo.io import service
from lingo.testing import check_source

TITLES = [f"paper number {n}" for n in range(10_250)]


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds slept, on a clock that only sleeping moves."""
    slept = []
    clock = SimpleNamespace(sleep=slept.append, monotonic=lambda: sum(slept))
    monkeypatch.setattr(service, "time", clock)
    return slept


def search(kind, server, limit=100, query="paper", path="", **settings):
    profile = {"sources": {"mine": {"kind": kind, "url": server.url + path, **settings}}}
    return lingo.search("mine", query, limit=limit, profile=profile)


def titles(documents):
    return [document.title for document in documents]


def elasticsearch(request, **extra):
    if request.path.endswith("/_pit"):
        return {"id": "pit-0"} if request.method == "POST" else {"succeeded": True}
    body = request.body
    if "pit" in body and request.path != "/_search":
        return 400, {"error": {"reason": "[indices] cannot be used with point in time"}}, {}
    if body.get("from", 0) + body["size"] > 10_000:
        return 400, {"error": {"root_cause": [{"reason": "Result window is too large"}]}}, {}
    start = body["search_after"][1] + 1 if "search_after" in body else body.get("from", 0)
    numbers = range(len(TITLES))[start : start + body["size"]]
    hits = [{"_id": str(n), "_source": {"title": TITLES[n]}, "sort": [1.0, n]} for n in numbers]
    total = {"value": len(TITLES), "relation": "eq"}
    return {"pit_id": f"pit-{start + 1}", "hits": {"total": total, "hits": hits}, **extra}


@pytest.mark.parametrize("limit", [7, 2500, 10_000, 10_001, 20_000])
def test_elasticsearch_pages(serve, monkeypatch, limit):
    monkeypatch.setenv("LINGO_MINE_KEY", "abc")
    server = serve(elasticsearch)
    found = search("elasticsearch", server, limit, path="/papers")
    assert (titles(found), found.query) == (TITLES[:limit], "paper")
    assert f"fetched {len(found):,} of 10,250" in found.notes[0]
    last = server.requests[-1]
    assert last.headers["Authorization"] == "ApiKey abc"
    assert (last.method == "DELETE" and last.body == {"id": "pit-10001"}) == (limit > 10_000)


def test_elasticsearch_partial_replies(serve):
    server = serve(lambda r: elasticsearch(r, timed_out=True, _shards={"failed": 1, "total": 3}))
    assert search("elasticsearch", server).notes[1:] == (
        "mine: the results are partial: the search timed out.",
        "mine: the results are partial: 1 of 3 shards failed.",
    )


def test_an_older_opensearch_breaks_ties_by_id(serve):
    def answer(request):
        if request.path.endswith("/point_in_time"):
            return {"pit_id": "pit"}
        if "_shard_doc" in request.body["sort"]:
            return 400, {"error": {"reason": "No mapping found for [_shard_doc]"}}, {}
        return elasticsearch(request)

    assert titles(search("opensearch", serve(answer), 20_000, path="/papers")) == TITLES


def solr(request):
    if request.path in ("/admin/luke", "/schema/fields"):
        return 403, "", {}
    if request.query.get("rows") == "0":
        return {"responseHeader": {"params": request.query}}
    if request.path == "/schema/uniquekey":
        return {"uniqueKey": "isbn"}
    mark = request.query.get("cursorMark")
    if mark and "isbn asc" not in request.query["sort"]:
        return 400, {"error": {"msg": "Cursor functionality requires a sort with the key"}}, {}
    start = 0 if mark in (None, "*") else int(mark)
    numbers = range(25)[max(start - 1, 0) :][: int(request.query["rows"])]  # one comes twice
    docs = [{"isbn": n, "title": [TITLES[n]]} for n in numbers]
    return {
        "responseHeader": {"partialResults": start > 0},
        "response": {"numFound": 25, "docs": docs},
        "nextCursorMark": str(numbers[-1] + 1),
    }


def test_solr_follows_its_cursor(serve):
    server = serve(solr)
    found = search("solr", server, page_size=10, parameters={"fq": "year:2024"})
    assert titles(found) == TITLES[:25]
    assert "partial" in found.notes[1]
    assert server.requests[-1].query["fq"] == "year:2024"
    with pytest.raises(SourceError, match="HTTP 400 Bad Request: Cursor functionality"):
        search("solr", server, page_size=10, unique_key="id")


def test_solr_takes_the_query_as_text_unless_told(serve):
    server = serve(solr)
    search("solr", server, query="{!x}C++ OR a:b")
    search("solr", server, query="a:b", syntax=True)
    asked = [r.query["q"] for r in server.requests if "defType" in r.query]
    assert asked == [r"\{\!x\}C\+\+ \OR a\:b", "a:b"]


def test_solr_with_a_closed_schema_says_what_it_searched(serve):
    found = search("solr", serve(solr))
    assert len(found) == 25 and "sources.mine.search_fields" in found.notes[-1]


def searxng(request):
    start = min(int(request.query["pageno"]) - 1, 2) * 8
    results = [
        {"title": t, "content": "", "url": t.replace("paper number", "link")}
        for t in TITLES[start : start + 10]
    ]
    return {"results": results, "unresponsive_engines": [["brave", "timeout"]]}


def test_searxng_stops_when_a_page_adds_nothing(serve):
    server = serve(searxng)
    found = search("searxng", server, query="a&format=csv#ż")
    assert (titles(found), len(server.requests)) == (TITLES[:26], 4)
    assert found.notes[1:] == ("mine: the results are partial: no answer from brave (timeout).",)
    assert server.requests[0].query == {"q": "a&format=csv#ż", "format": "json", "pageno": "1"}


def test_the_most_particular_fields_win(serve):
    source = {"url": serve(searxng).url, "fields": {"title": "url"}}
    profile = lingo.load_profile({"fields": {"title": "title"}, "sources": {"searxng": source}})
    assert lingo.search("searxng", "paper", profile=profile).picked.title == "url"
    result = lingo.cluster(lingo.search("searxng", "paper", profile=profile), profile=profile)
    assert result.documents[0].title == result.documents[0].fields["url"] == "link 0"


@pytest.mark.parametrize(("status", "setting"), [(403, "search.formats"), (429, "server.limiter")])
def test_searxng_refusals_name_the_setting(serve, status, setting):
    with pytest.raises(SourceError, match=setting):
        search("searxng", serve(lambda request: (status, "<h1>No</h1>", {})))


def pubmed(request):
    if request.path == "/esearch.fcgi":
        if request.query["term"] == "broken":
            return '{"esearchresult": {"ERROR": "Search Backend failed:\nsorry"}}'
        ids = list(map(str, range(min(int(request.query["retmax"]), 9999))))
        return {"esearchresult": {"count": "50000", "idlist": ids}}
    books = (
        f"<PubmedBookArticle><BookDocument><PMID>{n}</PMID><Book><BookTitle>{TITLES[int(n)]}"
        "</BookTitle></Book></BookDocument></PubmedBookArticle>"
        for n in reversed(request.query["id"].split(","))
        if n != "300"
    )
    return f"<PubmedArticleSet>{''.join(books)}</PubmedArticleSet>"


@pytest.mark.parametrize(("key", "rate"), [("", 3), ("abc", 10)])
def test_pubmed_keeps_the_rate_and_the_ranking(serve, monkeypatch, waits, key, rate):
    monkeypatch.setenv("LINGO_MINE_KEY", key)
    server = serve(pubmed)
    found = search("pubmed", server, 250)
    assert titles(found) == TITLES[:250]
    assert len(waits) == len(server.requests) == 3
    assert all(1 / rate <= wait < 1.2 / rate for wait in waits)
    sent = {(r.method, r.query["tool"], r.query.get("api_key", "")) for r in server.requests}
    assert sent == {("POST", "lingo-clustering", key)}
    assert "disclaimer" in found.notes[-1]


def test_pubmed_limits_and_errors(serve):
    server = serve(pubmed)
    notes = " ".join(search("pubmed", server, 20_000).notes)
    assert all(part in notes for part in ("9,998 of 50,000", "PMID 300", "at most 9,999"))
    with pytest.raises(SourceError, match="Search Backend failed"):
        search("pubmed", server, query="broken")


@pytest.mark.parametrize("ids", [[], ["1"]])
def test_pubmed_tells_what_it_did_not_search_for(serve, ids):
    found = {
        "count": len(ids),
        "idlist": ids,
        "querytranslation": "red[All Fields]",
        "warninglist": {"quotedphrasesnotfound": ['"red acne"'], "outputmessages": ["Hm."]},
        "errorlist": {"phrasesnotfound": ["zzq"], "fieldsnotfound": []},
    }
    server = serve(lambda r: {"esearchresult": found} if "term" in r.query else pubmed(r))
    assert search("pubmed", server).notes[1:-1] == (
        'mine: PubMed does not know the phrase "red acne".',
        "mine: PubMed does not know the term zzq.",
        "mine: it searched for: red[All Fields]",
    )


def openalex(request):
    if set(request.query["search"]) & set("?*"):
        return 400, {"error": "Invalid query parameters error."}, {}
    size, cursor = int(request.query["per_page"]), request.query.get("cursor")
    start = int(cursor.strip("*") or 0) if cursor else (int(request.query["page"]) - 1) * size
    if size > 100 or ("api_key" not in request.query if cursor else start + size > 10_000):
        return 400, {"error": "Pagination error"}, {}
    index = {"and": [1], "again": [0, 2]}
    works = [{"id": t, "title": t, "abstract_inverted_index": index} for t in TITLES[start:][:size]]
    return {"meta": {"count": len(TITLES), "next_cursor": str(start + size)}, "results": works}


@pytest.mark.parametrize(
    ("key", "limit", "count"), [("", 150, 150), ("", 20_000, 10_000), ("abc", 20_000, 10_250)]
)
def test_openalex_pages(serve, monkeypatch, key, limit, count):
    monkeypatch.setenv("LINGO_MINE_KEY", key)
    found = search("openalex", serve(openalex), limit)
    assert (titles(found), found[0].text) == (TITLES[:count], "again and again")
    assert ("need a key" in found.notes[-1]) == (count == 10_000)


@pytest.mark.parametrize(
    ("query", "sent", "noted"),
    [("Why? What is it?", "Why What is it", False), ("top*", "top", True)],
)
def test_openalex_gets_no_wildcards(serve, query, sent, noted):
    server = serve(openalex)
    found = search("openalex", server, 5, query)
    assert (len(found), found.query, server.requests[0].query["search"]) == (5, query, sent)
    assert ("no wildcards" in found.notes[-1]) == noted


def test_openalex_is_not_asked_for_everything(serve):
    server = serve(openalex)
    with pytest.raises(SourceError, match="needs a word"):
        search("openalex", server, query="*")
    assert not server.requests


def hang_up():
    raise ConnectionError


@pytest.mark.parametrize("drop", [hang_up, lambda: (200, "{", {"Content-Length": 99})])
@pytest.mark.parametrize(("kind", "answer"), [("openalex", openalex), ("pubmed", pubmed)])
def test_a_dropped_connection_is_tried_again(serve, drop, kind, answer):
    server = serve(lambda request: drop() if len(server.requests) < 3 else answer(request))
    assert titles(search(kind, server, 5)) == TITLES[:5]
    server.requests.clear()
    with pytest.raises(SourceError, match="no reply"):
        search(kind, server, 5, retries=1)
    assert len(server.requests) == 2


def test_a_closed_port_is_told_in_plain_words():
    with socket.socket() as closed, pytest.raises(SourceError, match=r"no reply: .*refused\S*$"):
        closed.bind(("127.0.0.1", 0))
        search("searxng", SimpleNamespace(url=f"http://127.0.0.1:{closed.getsockname()[1]}"))


@pytest.mark.parametrize("scheme", ["http://", ""])
def test_a_proxy_is_used_unless_the_host_is_exempt(serve, monkeypatch, scheme):
    proxy, server = serve(searxng), serve(searxng)
    monkeypatch.setenv("http_proxy", proxy.url.replace("http://", f"{scheme}ann:p%40ss@"))
    search("searxng", server, 5)
    monkeypatch.setenv("no_proxy", "example.org")
    search("searxng", server, 5)
    [direct], [proxied] = server.requests, proxy.requests
    assert "Proxy-Authorization" not in direct.headers
    assert proxied.headers["Proxy-Authorization"] == "Basic YW5uOnBAc3M="
    assert proxied.headers["Host"] in server.url


def test_a_busy_service_is_tried_again(serve, waits):
    replies = iter([(429, "", {"Retry-After": 3}), (503, "", {"Retry-After": "soon"})])
    server = serve(lambda request: next(replies, None) or searxng(request))
    assert len(search("searxng", server, 5)) == 5
    assert [wait for wait in waits if wait] == [3, 2]


@pytest.mark.parametrize("wait", ["7200", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_a_long_wait_fails_at_once(serve, wait):
    server = serve(lambda request: (429, {"message": "Budget spent"}, {"Retry-After": wait}))
    with pytest.raises(SourceError, match=r"Budget spent\. Try again in"):
        search("openalex", server)
    assert len(server.requests) == 1


def test_earlier_pages_survive_a_failure(serve):
    server = serve(lambda r: openalex(r) if r.query["page"] == "1" else (502, "", {}))
    found = search("openalex", server, 500)
    assert (len(found), len(server.requests)) == (100, 4)
    assert "partial" in found.notes[1] and "HTTP 502" in found.notes[1]


@pytest.mark.parametrize("kind", ["opensearch", "solr", "searxng", "pubmed", "openalex"])
@pytest.mark.parametrize(
    "reply", ["<html>Log in</html>", {"other": 1}, [], (200, "{", {"Content-Length": 99})]
)
def test_a_reply_from_something_else(serve, kind, reply):
    with pytest.raises(SourceError, match=r"mine at http://127\.0\.0\.1"):
        search(kind, serve(lambda request: reply))


def test_credentials_stay_out_of_messages_and_redirects(serve, monkeypatch):
    monkeypatch.setenv("LINGO_MINE_KEY", "s3cret/key")
    monkeypatch.setenv("LINGO_MINE_USER", "ann")
    monkeypatch.setenv("LINGO_MINE_PASSWORD", "hunter2")
    echo = serve(lambda r: (401, {"error": f"{r.query} {r.headers['Authorization']}"}, {}))
    with pytest.raises(SourceError, match=r"'\*\*\*'.* Basic \*\*\*. Check LINGO_MINE_KEY"):
        search("openalex", echo)
    with pytest.raises(SourceError, match="points to"):
        search("openalex", serve(lambda request: (302, "", {"Location": echo.url})))
    assert len(echo.requests) == 1


def test_a_key_stays_out_of_the_log(serve, monkeypatch, caplog):
    monkeypatch.setenv("LINGO_MINE_KEY", "s3cret/key")
    with caplog.at_level(logging.DEBUG):
        search("openalex", serve(openalex))
    assert "127.0.0.1" in caplog.text and "s3cret" not in caplog.text


def test_a_slow_or_huge_reply(serve, monkeypatch):
    with pytest.raises(SourceError, match=r"over 0\.05 seconds"):
        search("solr", serve(lambda request: time.sleep(0.3) or {}), timeout=0.05)
    monkeypatch.setattr(service, "MAX_REPLY_BYTES", 100)
    with pytest.raises(SourceError, match="a reply is over"):
        search("searxng", serve(searxng))


def test_only_a_search_imports_the_http_client(examples):
    command = [sys.executable, "-X", "importtime", "-m", "lingo", "cluster"]
    done = subprocess.run([*command, examples / "search-en.json"], capture_output=True, check=True)
    assert b"lingo.io.parts" in done.stderr and b"urllib3" not in done.stderr


def test_mistakes_are_caught_before_any_request(serve):
    server = serve(solr)
    for url, message in [
        (None, "needs an address"),
        (server.url.replace("http", "ftp"), "must be like http"),
        (server.url.replace("//", "//ann:hunter2@"), "Keep credentials out"),
    ]:
        with pytest.raises(SourceError, match=message):
            lingo.search("solr", "paper", settings={"sources.solr.url": url})
    with pytest.raises(SourceError, match="Did you mean 'solr'"):
        lingo.search("solar", "paper")
    with pytest.raises(SourceError, match="query is empty"):
        search("solr", server, query=" ")
    assert not server.requests


@pytest.mark.parametrize("kind", Host().parts("sources"))
def test_each_source_passes_the_check_for_sources(serve, kind):
    services = {"opensearch": elasticsearch} | {
        answer.__name__: answer for answer in (elasticsearch, solr, searxng, pubmed, openalex)
    }
    check_source(kind, "paper", {"url": serve(services[kind]).url})
