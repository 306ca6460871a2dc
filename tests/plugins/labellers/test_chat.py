import json
import os
import threading
import time
import warnings
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

import lingo
from lingo.io import service
from lingo.pipeline.labelling import MOST_CLUSTERS, relabelled
from lingo.profile import dump_profile
from lingo.server.offer import Offer
from lingo.server.portable import portable
from lingo.testing import check_labeller

KEY = "sk-not-a-real-key"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers, asked))
        status, body = self.server.answer(len(self.server.requests))
        if status:
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


def says(content, end="stop"):
    return 200, json.dumps({"choices": [{"message": {"content": content}, "finish_reason": end}]})


def refuses(status, reason):
    return status, json.dumps({"error": {"message": reason}})


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    slept = []
    clock = SimpleNamespace(sleep=slept.append, monotonic=time.monotonic)
    monkeypatch.setattr(service, "time", clock)
    return slept


@pytest.fixture
def chat(monkeypatch):
    monkeypatch.setenv("LINGO_LABELLER_KEY", KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.answer = [], lambda number: says(f'Name: "Theme {number}".')
        server.address = f"127.0.0.1:{server.server_port}"
        server.settings = {"name": "openai", "url": f"http://{server.address}/v1", "model": "m"}
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def texts(planted):
    return planted(100, 5)[0]


def labels(result):
    return [cluster.label for cluster in result.clusters]


def test_only_the_largest_clusters_cost_a_request(chat, long_tailed):
    origin = long_tailed.prepared.under(lingo.Clusterer({"labeller": chat.settings}))
    *_, small, largest = relabelled(long_tailed.clusters, origin, lambda *progress: None)
    assert len(chat.requests) == MOST_CLUSTERS
    assert (small.label, largest.label) == ("Topchx", f"Theme {MOST_CLUSTERS}")


def test_only_the_labels_change(chat, texts):
    plain, worded = lingo.cluster(texts), lingo.cluster(texts, profile={"labeller": chat.settings})
    assert labels(worded) == [f"Theme {n + 1}" for n in range(len(plain.clusters))]
    for old, new in zip(plain.clusters, worded.clusters, strict=True):
        assert old.to_dict() | {"label": new.label} == new.to_dict()
    path, headers, asked = chat.requests[0]
    assert (path, asked["model"], asked["temperature"]) == ("/v1/chat/completions", "m", 0)
    assert (headers["Authorization"], headers["api-key"]) == (f"Bearer {KEY}", None)
    first, second = plain.clusters[:2]
    for told in first.phrases[0], texts[first.documents[0]], second.label:
        assert told in asked["messages"][-1]["content"]
    check_labeller("openai", chat.settings)


@pytest.mark.parametrize(
    "answer",
    [
        refuses(401, f"Wrong key {KEY}"),
        says("Printer faults and", "length"),
        says("Printer", "content_filter"),
        says("Thinking Process:\n\n1. Look at the documents", "length"),
        says("**Thinking Process:**\n\n1. Look at the documents"),
        says("<think>\nPrinters"),
        (500, ""),
        (307, ""),
        (None, ""),
        (200, "<html>"),
        (200, "[]"),
        (200, '{"choices": []}'),
        *map(says, [None, 7, "", "...", KEY, "word " * 20, "x" * 500, "<b>Theme</b>", "=1+1"]),
        says("See https://example.org"),
    ],
    ids=lambda answer: str(answer)[:70],
)
def test_on_any_failure_the_phrases_stay(chat, texts, answer):
    chat.answer = lambda number: answer
    with pytest.warns(lingo.LingoWarning, match="labeller failed") as told:
        result = lingo.cluster(texts, profile={"labeller": chat.settings})
    assert result == lingo.cluster(texts)
    [message] = [str(warning.message) for warning in told]
    assert KEY not in message and "127.0.0.1" not in message
    assert {request[0] for request in chat.requests} == {"/v1/chat/completions"}


@pytest.mark.parametrize("refused", ["max_tokens", "temperature"])
def test_a_reasoning_model_is_asked_in_its_own_terms(chat, texts, refused):
    chat.answer = lambda number: (
        refuses(400, refused) if refused in chat.requests[-1][2] else says(f"Theme {number}")
    )
    found = labels(lingo.cluster(texts, profile={"labeller": chat.settings}))
    assert found == [f"Theme {n + 2}" for n in range(len(found))]
    assert chat.requests[-1][2]["max_completion_tokens"] > 1000


@pytest.mark.parametrize(
    ("cut", "first"), [("Thinking Process:", 1), (None, 1), ("", 2), ("<think>", 2)]
)
def test_a_model_that_thinks_gets_room(chat, texts, cut, first):
    def answer(number):
        cramped = number >= first and chat.requests[-1][2]["max_tokens"] < 1000
        return says(cut, "length") if cramped else says(f"Theme {number}")

    chat.answer = answer
    found = labels(lingo.cluster(texts, profile={"labeller": chat.settings}))
    assert all(label.startswith("Theme") for label in found)
    assert len(chat.requests) == len(found) + 1


def test_a_model_that_rambles_gets_no_room(chat, texts):
    chat.answer = lambda number: says(f"Theme {number}", "length" if number == 2 else "stop")
    with pytest.warns(lingo.LingoWarning, match="cut short"):
        lingo.cluster(texts, profile={"labeller": chat.settings})
    assert all(asked["max_tokens"] < 100 for *_, asked in chat.requests)


def test_one_refused_question_changes_no_other(chat, texts):
    chat.answer = lambda number: refuses(400, "Filtered") if number < 3 else says(f"Theme {number}")
    with pytest.warns(lingo.LingoWarning, match="Filtered"):
        lingo.cluster(texts, profile={"labeller": chat.settings})
    assert chat.requests[-1][2]["temperature"] == 0


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (refuses(400, "Unsupported parameter: n."), "400 (Unsupported parameter: n)"),
        (refuses(404, f"No {KEY} at http://inner/v1 or /v1?code=7"), "(No *** at *** or ***)"),
        (refuses(502, "Neither LocalHost:81 nor 10.0.0.7\x1b"), "(Neither *** nor ***)"),
        (refuses(401, f"Wrong key {KEY[:8]}..."), "HTTP 401. Check LINGO_LABELLER_KEY"),
        (refuses(400, f"{KEY[:8]}.. at /tok_9 or gpu.corp.lan:80"), "(*** at *** or ***)"),
        ((422, '{"detail": "No such model"}'), "(No such model)"),
        (says(None, "length"), "cut short"),
    ],
)
def test_the_reason_is_told_without_key_or_address(chat, texts, answer, told):
    chat.answer = lambda number: answer
    settings = chat.settings | {"url": f"http://localhost:{chat.server_port}"}
    with pytest.warns(lingo.LingoWarning) as caught:
        lingo.cluster(texts, profile={"labeller": settings})
    assert told in str(caught[0].message)


@pytest.mark.parametrize(
    "thoughts", ["<think>\nPrinters.\n</think>\n", "Printers.</think>", "[THINK]So[/THINK]"]
)
def test_the_label_follows_the_thoughts(chat, texts, thoughts):
    chat.answer = lambda number: says(f"{thoughts}Name: Theme {number}")
    assert labels(lingo.cluster(texts, profile={"labeller": chat.settings}))[0] == "Theme 1"


def test_a_rate_limit_gets_a_pause_and_is_named(chat, texts, waits):
    chat.answer = lambda number: (429, "")
    with pytest.warns(lingo.LingoWarning, match="rate limit"):
        lingo.cluster(texts, profile={"labeller": chat.settings})
    assert sum(waits) >= len(chat.requests) / 2


@pytest.mark.parametrize("end", ["", "/", "/chat/completions"])
def test_azure_gets_its_query_and_its_header(chat, texts, end):
    place, query = "/openai/deployments/d", "?api-version=2024-10-21"
    url = f"http://{chat.address}{place}{end}{query}"
    lingo.cluster(texts, profile={"labeller": chat.settings | {"url": url}})
    path, headers, _ = chat.requests[0]
    assert path == f"{place}/chat/completions{query}"
    assert (headers["Authorization"], headers["api-key"]) == (None, KEY)


@pytest.mark.parametrize("start", ["", "http://me:secret@", "http://["])
def test_a_malformed_address_is_named_as_such(chat, texts, start):
    with pytest.warns(lingo.LingoWarning, match="labeller.url must be"):
        lingo.cluster(texts, profile={"labeller": chat.settings | {"url": start + chat.address}})


def test_a_silent_server_is_soon_given_up(chat, texts):
    over = threading.Event()
    chat.answer = lambda number: (over.wait(30) and None, "")
    with pytest.warns(lingo.LingoWarning, match="labeller.timeout"):
        result = lingo.cluster(texts, profile={"labeller": chat.settings | {"timeout": 0.05}})
    over.set()
    assert len(chat.requests) <= 3 < len(result.clusters)


def test_labels_are_plain_distinct_and_not_banned(chat, texts):
    replies = ["**Pets\x1b\u202e**\nBecause of dogs", "pets", "Spam", "C#", ".NET tools"]
    chat.answer = lambda number: says(replies[number - 1])
    profile = {"labeller": chat.settings, "dictionary.banned_labels.exact": ["spam"]}
    with pytest.warns(lingo.LingoWarning, match="repeats"):
        result = lingo.cluster(texts, profile=profile)
    assert labels(result) == ["Pets", *labels(lingo.cluster(texts))[1:3], "C#", ".NET tools"]


def test_it_is_off_without_both_name_and_address(chat, texts):
    with pytest.warns(lingo.LingoWarning, match="labeller.url"):
        assert lingo.cluster(texts, profile={"labeller.name": "openai"}) == lingo.cluster(texts)
    with warnings.catch_warnings(action="ignore"):
        lingo.cluster(texts, profile={"labeller.url": chat.settings["url"]})
    assert not chat.requests


def test_the_address_stays_on_this_machine(chat, texts, tmp_path):
    clusterer = lingo.Clusterer({"labeller": chat.settings})
    result = clusterer.cluster(texts)
    result.topics().save(tmp_path / "topics.json")
    shared = [(tmp_path / "topics.json").read_text(), dump_profile(portable(clusterer.profile))]
    for text in *shared, json.dumps(result.to_dict()), result._repr_html_():
        assert chat.address not in text and KEY not in text


def test_neither_a_topics_file_nor_a_request_turns_it_on(chat, texts, tmp_path):
    lingo.cluster(texts).topics().save(file := tmp_path / "topics.json")
    data = json.loads(file.read_text())
    data["profile"]["labeller"] = chat.settings
    file.write_text(json.dumps(data))
    lingo.Topics.load(file).compare([*texts, "violin bow", "violin case"], discover=True)
    assert not chat.requests
    with pytest.raises(lingo.LingoError, match="cannot set 'labeller"):
        Offer({"default": lingo.Clusterer()}).clusterer("default", {"labeller": chat.settings})


@pytest.mark.skipif(not os.environ.get("LINGO_TEST_CHAT"), reason="see .ci/models.sh")
@pytest.mark.filterwarnings("ignore:.*(repeats another|no short, plain label|cut short)")
@pytest.mark.filterwarnings("error:.*(HTTP|JSON|no chat message)")
def test_a_real_server(jaguars):
    settings = {"name": "openai", "url": os.environ["LINGO_TEST_CHAT"], "timeout": 300}
    settings["model"] = "HuggingFaceTB/SmolLM2-135M-Instruct"
    plain = lingo.cluster(jaguars, query="jaguar")
    worded = lingo.cluster(jaguars, query="jaguar", profile={"labeller": settings})
    print(labels(plain), labels(worded))
    assert labels(worded) != labels(plain)
    assert [c.documents for c in worded.clusters] == [c.documents for c in plain.clusters]
