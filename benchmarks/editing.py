"""How long the workbench's server takes over an edit on 20,000 documents."""

import http.client
import json
import re
import statistics
import subprocess
import sys
import time

from made_up import made_up_rows

DOCUMENTS, REPEATS, TARGET_MS = 20_000, 5, 300


def edits_on(view, texts, number):
    """One edit of each kind, on clusters that no other repeat has used."""
    first, second = view["clusters"][2 * number : 2 * number + 2]
    some = first["documents"][::2]
    return {
        "rename": {"op": "rename", "cluster": first["ref"], "label": f"Mine {number}"},
        "merge": {"op": "merge", "clusters": [first["ref"], second["ref"]]},
        "split": {"op": "split", "cluster": first["ref"]},
        "split a subcluster": {"op": "split", "cluster": first["subclusters"][0]["ref"]},
        "delete": {"op": "delete", "cluster": first["ref"]},
        "move": {"op": "move", "documents": some, "to": second["ref"]},
        "create from documents": {"op": "create", "label": f"New {number}", "documents": some},
        "create from a phrase": {"op": "create", "label": texts["titles"][number].split()[0]},
    }


def measure(port):
    content = "\n".join(map(json.dumps, made_up_rows(DOCUMENTS))).encode()
    link = http.client.HTTPConnection("127.0.0.1", port)

    def show(content=b"", **work):
        link.request("POST", "/workbench/show", json.dumps(work).encode() + b"\n" + content)
        return json.loads(link.getresponse().read().splitlines()[-1])

    opened = show(content, files=[{"name": "tickets.jsonl", "size": len(content)}])
    held = {"files": [], "digest": opened["digest"], "texts_key": opened["texts_key"]}
    times = {}
    for number in range(REPEATS):
        for name, edit in edits_on(opened["view"], opened["texts"], number).items():
            start = time.perf_counter()
            skipped = show(**held, edits=[edit])["skipped"]
            times.setdefault(name, []).append((time.perf_counter() - start) * 1000)
            assert not skipped, skipped
            start = time.perf_counter()
            show(**held)
            times.setdefault("undo", []).append((time.perf_counter() - start) * 1000)
    return times


def main():
    command = [sys.executable, "-m", "lingo", "serve", "--port=0", "--workers=1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            times = measure(int(re.search(r"127\.0\.0\.1:(\d+)", server.stderr.readline())[1]))
        finally:
            server.terminate()
    print(f"{'ms':24}{'median':>8}{'worst':>8}   (target: under {TARGET_MS})")
    for name, taken in times.items():
        print(f"{name:24}{statistics.median(taken):8.0f}{max(taken):8.0f}")


if __name__ == "__main__":
    main()
