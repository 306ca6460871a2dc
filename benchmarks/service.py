"""Measure `lingo serve` on loopback: python benchmarks/service.py [--requests N]

Prints what HTTP adds to a call, how a second worker scales, and how the service stands a mix of
good and bad requests. Exits with status 1 if a target is missed. Needs psutil.
"""

import argparse
import json
import os
import platform
import random
import re
import socket
import statistics
import subprocess
import sys
import time
import timeit
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import psutil
from threadpoolctl import threadpool_limits

import lingo

EXAMPLES = Path(__file__).parents[1] / "examples"
OVERHEAD_SECONDS, ROUNDS, ROUND_SECONDS, CONNECTIONS = 6, 5, 1.5, 4
MAX_BODY_MB, MAX_DOCUMENTS = 0.2, 500
READINGS = 5
NOISE_MB = 2  # what allocators give and take between two readings


def snippets(count, seed):
    """Distinct search results, each made from parts of three neighbouring examples."""
    examples = list(lingo.read(EXAMPLES / "search-en.json"))
    chance = random.Random(seed)

    def part(text):
        words = text.split()
        start = chance.randrange(len(words) // 3 + 1)
        return " ".join(words[start : start + chance.randint(6, 14)])

    made = []
    for _ in range(count):
        start = chance.randrange(len(examples) - 2)
        first, second, third = chance.sample(examples[start : start + 3], 3)
        made.append(
            {"title": part(first.title), "text": f"{part(second.text)}. {part(third.text)}"}
        )
    return made


def post(body, path="/api/cluster", headers=""):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    head = (
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body


@contextmanager
def connect(port):
    """A function that sends a request on one keep-alive connection; it returns status and body."""
    with socket.create_connection(("127.0.0.1", port)) as link, link.makefile("rb") as replies:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

        def send(request):
            link.sendall(request)
            status, length = int(replies.readline().split()[1]), 0
            while (line := replies.readline()) != b"\r\n":
                length = int(line[15:]) if line.startswith(b"content-length:") else length
            return status, replies.read(length)

        yield send


@contextmanager
def running(*options):
    command = [sys.executable, "-m", "lingo", "serve", "--port=0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        greeting = next(line for line in process.stderr if line.startswith("Lingo is at"))
        port = int(re.search(r":(\d+)", greeting)[1])
        log = Thread(target=sys.stderr.writelines, args=[process.stderr])
        log.start()
        try:
            yield port, psutil.Process(process.pid)
        finally:
            process.terminate()
            log.join()


def on_connections(work):
    with ThreadPoolExecutor(CONNECTIONS) as threads:
        return list(threads.map(work, range(CONNECTIONS)))


def overhead(port, body):
    """Calls in process and over HTTP, in turn, so that both meet the same machine."""
    clusterer, request = lingo.Clusterer(), post(body)
    clusterer.cluster(body["documents"])
    threadpool_limits(1)  # as in a worker, or spare threads would flatter the difference

    def call():
        return clusterer.cluster(body["documents"], query=body["query"]).to_dict()

    def milliseconds(work):
        return statistics.median(timeit.repeat(work, "gc.enable()", repeat=3, number=1)) * 1000

    pairs = []
    with connect(port) as send:
        assert json.loads(send(request)[1]) == call()
        end = time.perf_counter() + OVERHEAD_SECONDS
        while time.perf_counter() < end:
            pairs.append((milliseconds(call), milliseconds(lambda: send(request))))
    direct, served = map(statistics.median, zip(*pairs, strict=True))
    added = statistics.median(served - direct for direct, served in pairs)
    print(f"100 snippets: {direct:.2f} ms in process, {served:.2f} ms over HTTP")
    return verdict(f"HTTP adds {added:.2f} ms", "under 2 ms", added < 2)


def throughput(port, request):
    def work(_):
        done = 0
        with connect(port) as send:
            while time.perf_counter() < start + ROUND_SECONDS:
                status, reply = send(request)
                assert status == 200, reply
                done += 1
        return done

    start = time.perf_counter()
    return sum(on_connections(work)) / (time.perf_counter() - start)


def scaling(one, two, server, body):
    request = post(body)
    throughput(two, request)  # loads the second worker's languages
    processes = {
        "load generator": [psutil.Process()],
        "HTTP": [server],
        "workers": server.children(),
    }
    spent, rates = Counter(), []

    def cpu():
        ours = {name: sum(sum(p.cpu_times()[:2]) for p in ps) for name, ps in processes.items()}
        machine = psutil.cpu_times()
        return ours | {"other programs": machine.user + machine.system - sum(ours.values())}

    for _ in range(ROUNDS):
        single = throughput(one, request)
        spent.subtract(cpu())
        rates.append((single, throughput(two, request)))
        spent.update(cpu())
    single, double = map(statistics.median, zip(*rates, strict=True))
    cores = ", ".join(f"{name} {s / (ROUNDS * ROUND_SECONDS):.2f}" for name, s in spent.items())
    print(f"Requests a second: {single:.0f} with one worker, {double:.0f} with two")
    print(f"Cores in use with two workers: {cores}")
    return verdict(f"two serve {double / single:.2f}x one", "1.7x", double / single >= 1.7)


def opened(documents):
    """The body with which the workbench sends a file."""
    content = json.dumps(documents)
    listed = json.dumps({"files": [{"name": "a.json", "size": len(content)}]})
    return f"{listed}\n{content}".encode()


def mixed_request(chance, pool):
    """A request, about as often bad as good, and the statuses that it may get."""
    documents = chance.sample(pool, chance.randint(0, 20))
    good = {"documents": documents, "query": "jaguar"}
    damaged = bytearray(json.dumps(good).encode())
    damaged[chance.randrange(len(damaged))] = chance.randrange(256)
    settings = {"clusters.granularity": chance.uniform(0.1, 10)}
    carrot2 = {"documents": documents, "parameters": {"desiredClusterCount": chance.randint(2, 99)}}
    return chance.choice(
        [
            lambda: (post(good), {200}),
            lambda: (post(good | {"settings": settings}), {200}),
            lambda: (post(carrot2, "/service/cluster?template=lingo"), {200}),
            lambda: (post(opened(documents or pool[:1]), "/workbench/download?format=html"), {200}),
            lambda: (b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n", {200}),
            lambda: (post(bytes(damaged)), {200, 400}),
            lambda: (post(chance.randbytes(200)), {400}),
            lambda: (post(b'{"documents": [{"text": ' + b"[" * 50_000), {400}),
            lambda: (post(good | {"language": f"x{chance.random()}"}), {400}),
            lambda: (post(good | {"settings": {"clusters.depth": chance.random()}}), {400}),
            lambda: (post(carrot2, f"/service/cluster?template={chance.random()}"), {400}),
            lambda: (post(good, f"/{chance.random()}"), {404}),
            lambda: (post(good, headers="Origin: https://example.org\r\n"), {403}),
            lambda: (post({"documents": ["a"] * (MAX_DOCUMENTS + 1)}), {413}),
            lambda: (post(b" " * int(MAX_BODY_MB * 1e6 + 1)), {413}),
        ]
    )()


def endurance(port, server, count):
    pool, statuses, unexpected, memory = snippets(300, 1), Counter(), 0, []

    def work(connection):
        chance = random.Random(f"{len(memory)} {connection}")
        with connect(port) as send:
            requests = (
                mixed_request(chance, pool) for _ in range(count // READINGS // CONNECTIONS)
            )
            return [(send(request)[0], allowed) for request, allowed in requests]

    workers = server.children()
    for _ in range(2 * READINGS):  # the first half only fills caches and allocators' pools
        replies = [reply for share in on_connections(work) for reply in share]
        statuses.update(status for status, _ in replies)
        unexpected += sum(status not in allowed for status, allowed in replies)
        memory.append(sum(p.memory_info().rss for p in [server, *workers]) / 1e6)
    print(f"{statuses.total():,} mixed requests, by status: {dict(sorted(statuses.items()))}")
    print(f"Memory of all processes, MB: {', '.join(f'{mb:.1f}' for mb in memory)}")
    failed = sum(times for status, times in statuses.items() if status >= 500)
    growth = memory[-1] - memory[READINGS - 1]
    return verdict(
        f"{failed} were 5xx, {unexpected} unexpected, memory {growth:+.1f} MB in the last half",
        f"none, and within {NOISE_MB} MB",
        not unexpected and growth <= NOISE_MB,
    )


def verdict(figure, target, met):
    print(f"  => {figure} (target: {target}): {'met' if met else 'MISSED'}\n", flush=True)
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--requests", type=int, default=10_000, help="mixed requests, after as many to warm up"
    )
    count = parser.parse_args().requests
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    body = {"documents": snippets(100, 0), "query": "jaguar"}
    limits = [
        f"--set=service.max_body_mb={MAX_BODY_MB}",
        f"--set=service.max_documents={MAX_DOCUMENTS}",
    ]
    with running("--workers=1") as (one, _), running("--workers=2", *limits) as (two, server):
        met = [overhead(one, body), scaling(one, two, server, body), endurance(two, server, count)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
