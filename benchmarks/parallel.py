"""Time saved topics and executors: python benchmarks/parallel.py"""

import subprocess
import sys
import tempfile
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from distributed import Client
from made_up import made_up_rows, made_up_titles

import lingo

# The peak of the process itself; getrusage would report that of the parent it was forked from.
ASSIGN = """
import atexit, runpy
atexit.register(lambda: print(*[n.split()[1] for n in open('/proc/self/status') if 'VmHWM' in n]))
runpy.run_module('lingo', run_name='__main__')
"""


def seconds(work):
    def once():
        start = time.perf_counter()
        deque(work(), maxlen=0)
        return time.perf_counter() - start

    return min(once(), once())


def from_the_shell(topics, titles, folder):
    topics.save(folder / "topics.json")
    for count in len(titles) // 5, len(titles):
        (folder / "new.txt").write_text("\n".join(titles[:count]))
        command = [
            sys.executable,
            "-c",
            ASSIGN,
            "assign",
            "topics.json",
            "new.txt",
            "-o",
            "out.csv",
        ]
        start = time.perf_counter()
        peak = int(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout)
        rate = count / (time.perf_counter() - start)
        print(f"lingo assign, {count:,} titles: {rate:,.0f} a second, {peak / 1024:.0f} MB")


def main():
    clusterer, titles = lingo.Clusterer({"language": "en"}), made_up_titles(1_000_000)
    topics, rows = clusterer.cluster(titles[:20_000]).topics(), made_up_rows(100_000)
    with tempfile.TemporaryDirectory() as folder:
        from_the_shell(topics, titles, Path(folder))
    lists = [rows[start : start + 100] for start in range(0, len(rows), 100)]
    jobs = {
        "1,000 lists of 100": lambda on: clusterer.cluster_many(lists, executor=on),
        "assigning 1,000,000": lambda on: topics.stream(titles, executor=on),
    }
    dask = Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with ProcessPoolExecutor(2) as pool, dask:
        for name, job in jobs.items():
            alone = seconds(lambda job=job: job(None))
            print(f"{name}: {alone:.1f} s alone", end="")
            for kind, executor in (
                ("two processes", pool),
                ("two Dask workers", dask.get_executor()),
            ):
                print(f"; {kind} {alone / seconds(lambda j=job, e=executor: j(e)):.2f}x", end="")
            print(flush=True)


if __name__ == "__main__":
    main()
