import http.client
import json
import re
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest

import lingo

from ..browser import browser, expect, page  # noqa: F401
from ..plugins.embedders.test_embedders import weights  # noqa: F401
from .bench import bench, jaguar, office  # noqa: F401

EXAMPLES = Path(__file__).parents[2] / "examples"
NO_HITS = {
    "hits": {"hits": [], "total": {"value": 0}},
    "response": {"docs": [], "numFound": 0},
    "esearchresult": {"count": "0", "idlist": []},
    "meta": {"count": 0},
    "results": [],
}


@pytest.fixture(scope="session")
def examples():
    return EXAMPLES


@pytest.fixture(scope="session")
def jaguars():
    documents = lingo.read(EXAMPLES / "search-en.json")
    return [{"title": d.title, "text": d.text, "url": d.url} for d in documents]


class Service:
    def __init__(self, url, pid):
        self.url, self.pid = url, pid
        self.port = urlsplit(url).port

    def send(self, path, body=None, headers=None):
        """GET, or POST if there is a body; a dict is sent as JSON."""
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as link:
            link.request("GET" if body is None else "POST", path, data, headers or {})
            reply = link.getresponse()
            content = reply.read()
        is_json = reply.headers["content-type"] == "application/json"
        parsed = json.loads(content) if is_json else None
        return SimpleNamespace(
            status=reply.status, headers=reply.headers, body=content, json=parsed
        )


@contextmanager
def running(*options):
    command = [sys.executable, "-m", "lingo", "serve", "--port=0", *map(str, options)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            greeting = process.stderr.readline()
            assert "http://127.0.0.1:" in greeting
            yield Service(re.search(r"http://\S+", greeting)[0], process.pid)
        finally:
            process.terminate()
        assert "Traceback" not in process.stderr.read()


@pytest.fixture
def start_service():
    with ExitStack() as stack:
        yield lambda *options: stack.enter_context(running(*options))


@pytest.fixture(scope="session")
def engine(jaguars):
    """A SearXNG that fails on the query "fail", and keeps "wait" until `release` is set.

    Under /none it is every kind of source, and finds nothing.
    """
    arrived, release = threading.Semaphore(0), threading.Event()
    results = [{"title": d["title"], "content": d["text"], "url": d["url"]} for d in jaguars]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/none"):
                self.rfile.read(int(self.headers.get("content-length", 0)))
                self.answer(200, NO_HITS)
                return
            asked = parse_qs(urlsplit(self.path).query)
            if asked["q"] == ["wait"] and asked["pageno"] == ["1"]:
                arrived.release()
                release.wait(60)
            self.answer(403 if asked["q"] == ["fail"] else 200, {"results": results})

        do_POST = do_GET

        def answer(self, status, content):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # some tests end a worker in the middle of a search
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        yield SimpleNamespace(url=url, arrived=arrived, release=release)
        server.shutdown()


@pytest.fixture(scope="session")
def server_profile(engine, tmp_path_factory):
    folder = tmp_path_factory.mktemp("private")
    (folder / "banned.txt").write_text("Toner\n")
    profile = {
        "dictionary": {"banned_labels": {"exact": [{"file": "banned.txt"}]}},
        "sources": {
            "web": {
                "kind": "searxng",
                "url": engine.url,
                "parameters": {"key": "s3cret"},
                "fields": {"title": "title"},
            }
        },
        "service": {"max_body_mb": 1, "max_documents": 1000, "allowed_hosts": ["lingo.test"]},
    }
    (folder / "server.yaml").write_text(json.dumps(profile))
    return folder / "server.yaml"


@pytest.fixture(scope="session")
def service(server_profile):
    with running("--profile", server_profile, "--template", "classic", "--workers", 1) as started:
        yield started
