import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

import lingo


@pytest.fixture
def read(tmp_path):
    """Save content under a name and read it back; keywords are settings, with __ for the dot."""

    def save_and_read(name, content, format=None, **settings):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        settings = {key.replace("__", "."): value for key, value in settings.items()}
        return lingo.read(path, format=format, settings=settings)

    return save_and_read


@pytest.fixture
def serve(monkeypatch):
    """Start a loopback server. Its function returns content, or (status, content, headers)."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    servers = []

    def start(answer):
        requests = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                url = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                is_json = self.headers.get("Content-Type") == "application/json"
                request = SimpleNamespace(
                    method=self.command,
                    path=url.path,
                    query=dict(parse_qsl(url.query) + parse_qsl("" if is_json else body)),
                    body=json.loads(body) if is_json else None,
                    headers=self.headers,
                )
                requests.append(request)
                reply = answer(request)
                status, content, headers = reply if isinstance(reply, tuple) else (200, reply, {})
                data = (content if isinstance(content, str) else json.dumps(content)).encode()
                self.send_response(status)
                for name, value in {"Content-Length": len(data), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(data)

            do_POST = do_DELETE = do_GET

            def log_message(self, *arguments):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.handle_error = lambda *arguments: None  # a client may hang up
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}", requests=requests)

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
