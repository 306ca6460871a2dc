import gzip
import http.client
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from .work import body

SMALL = {"documents": ["printer jam", "printer offline"]}


@pytest.fixture
def occupy(engine):
    """Starts a job that lasts until `engine.release` is set, and returns its future reply."""

    def start(service):
        search = {"source": "web", "query": "wait", "limit": 5}
        reply = threads.submit(service.send, "/workbench/fetch", search)
        assert engine.arrived.acquire(timeout=60)
        return reply

    engine.release.clear()
    with ThreadPoolExecutor() as threads:
        yield start
        engine.release.set()


def first_line(service, request):
    with socket.create_connection(("127.0.0.1", service.port), timeout=60) as link:
        link.sendall(b"POST /api/cluster HTTP/1.1\r\nHost: localhost\r\n" + request)
        return link.recv(12)


def test_too_much_is_refused_without_waiting_for_it(service):
    assert first_line(service, b"Content-Length: 1000001\r\n\r\n") == b"HTTP/1.1 413"
    assert service.send("/api/cluster", iter([b" " * 600_000] * 2)).status == 413
    for files, limit in [
        ({"a.txt.gz": gzip.compress(b"a" * 3_000_000)}, "max_body_mb"),
        ({f"{n}.txt.gz": gzip.compress(b"red wine " * 60_000) for n in range(3)}, "max_body_mb"),
        ({f"{n}.txt": b"red wine\n" * 600 for n in range(2)}, "max_documents"),
    ]:
        reply = service.send("/workbench/download?format=csv", body(files))
        assert reply.status == 413
        assert f"service.{limit}" in reply.json["message"]
    for path in ["/api/cluster", "/service/cluster"]:
        reply = service.send(path, {"documents": [{"text": "red wine"}] * 1001})
        assert reply.status == 413
        assert "service.max_documents" in reply.json["message"]


def test_two_workers_work_at_once_and_a_full_service_says_so(
    start_service, server_profile, engine, occupy
):
    service = start_service("-p", server_profile, "--workers=2", "--set=service.max_requests=2")
    first = occupy(service)
    assert service.send("/api/cluster", SMALL).status == 200
    second = occupy(service)
    refused = service.send("/api/cluster", SMALL)
    assert (refused.status, refused.headers["retry-after"]) == (503, "1")
    assert service.send("/health").json == {"status": "ok"}
    engine.release.set()
    assert first.result().status == second.result().status == 200
    assert service.send("/api/cluster", SMALL).status == 200


def test_a_worker_that_dies_is_replaced(start_service, server_profile, occupy):
    service = start_service("-p", server_profile, "--workers=1")
    reply = occupy(service)
    psutil.Process(service.pid).children()[0].kill()
    assert reply.result().status == 500
    assert service.send("/api/cluster", SMALL).status == 200


def test_a_slow_job_or_upload_is_stopped(start_service, server_profile, occupy):
    service = start_service("-p", server_profile, "--workers=1", "--set=service.max_seconds=3")
    reply = occupy(service)
    [worker] = psutil.Process(service.pid).children()
    assert first_line(service, b"Content-Length: 9\r\n\r\n{") == b"HTTP/1.1 408"
    assert "service.max_seconds" in reply.result().json["message"]
    assert not worker.is_running()
    assert service.send("/api/cluster", b"?").status == 400


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_the_server(start_service, how):
    service = start_service("--workers=1")
    service.send("/api/cluster", SMALL)
    server = psutil.Process(service.pid)
    [worker] = server.children()
    server.send_signal(how)
    assert not psutil.wait_procs([worker], timeout=30)[1]


def test_a_port_in_use_is_a_plain_error(service):
    command = [sys.executable, "-m", "lingo", "serve", f"--port={service.port}"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 2
    assert ended.stderr.startswith("Error: Cannot listen on 127.0.0.1")


def test_a_caller_who_leaves_frees_the_worker(start_service, server_profile, engine):
    service = start_service("-p", server_profile, "--workers=1")
    engine.release.clear()
    with closing(http.client.HTTPConnection("127.0.0.1", service.port)) as link:
        link.request("POST", "/workbench/fetch", '{"source": "web", "query": "wait", "limit": 5}')
        assert engine.arrived.acquire(timeout=60)
        [busy] = psutil.Process(service.pid).children()
    assert service.send("/api/cluster", SMALL).status == 200
    assert not busy.is_running()
    engine.release.set()
