"""Time the library by stage and size, and the command line: python benchmarks/clustering.py

Each input runs in a process of its own, so that its peak memory is its own. Files named on the
command line are timed in place of the made-up inputs.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from made_up import made_up_rows, made_up_titles

STAGES = [
    "reading",
    "finding words",
    "finding phrases",
    "finding concepts",
    "grouping",
    "labelling",
]
SIZES = [100, 1_000, 10_000, 100_000, 1_000_000]
POLISH = Path(__file__).parents[1] / "examples" / "search-pl.json"


def inputs(folder):
    titles = made_up_titles(max(SIZES))
    texts = {f"{size:,} titles": titles[:size] for size in SIZES}
    long = " ".join(row["text"] for row in made_up_rows(40_000))[:5_000_000]
    texts["one 5 MB text + 100"] = [long, *titles[:100]]
    texts["a word 1M times + 100"] = ["spam " * 1_000_000, *titles[:100]]
    for name, lines in texts.items():
        path = folder / f"{name}.txt"
        path.write_text("\n".join(lines))
        yield path


def measure(path):
    """A first call on these documents, in a process that has already clustered others."""
    import lingo

    documents = lingo.read(path)
    for _ in range(3):
        lingo.cluster([f"warm up {n % 7} {n}" for n in range(50)], language="en")
    marks = []
    lingo.cluster(
        documents,
        language="en",
        progress=lambda stage, _: marks.append((stage, time.perf_counter())),
    )
    stages = dict.fromkeys(STAGES, 0.0)
    for (stage, start), (_, end) in pairwise(marks):
        stages[stage] += end - start
    peak = next(
        line for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line
    )
    print(json.dumps([*stages.values(), sum(stages.values()), int(peak.split()[1]) / 1024]))


def cold(*arguments, runs=1):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, check=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main(folder, files):
    print(f"{'ms':24}", *(f"{n.split()[-1]:>9}" for n in [*STAGES, "total", "MB", "CLI"]))
    for path in map(Path, files) if files else inputs(folder):
        *times, peak = json.loads(
            subprocess.check_output([sys.executable, __file__, "--one", path])
        )
        shell = cold("-m", "lingo", "cluster", path, "-l", "en", "-f", "json")
        cells = [*(t * 1000 for t in times), peak, shell * 1000]
        print(f"{path.stem:24}", *(f"{cell:9.1f}" for cell in cells), flush=True)

    results = json.loads(POLISH.read_text(encoding="utf-8"))
    hundred = [results[n % len(results)] | {"title": f"Wynik {n}"} for n in range(100)]
    (folder / "polish.json").write_text(json.dumps(hundred))
    ours = cold("-m", "lingo", "cluster", folder / "polish.json", runs=9)
    imports = cold("-c", "import numpy, scipy.sparse, scipy.linalg", runs=9)
    print(
        f"\n100 Polish results from a cold start: {ours:.2f} s, {ours / imports:.1f}x the imports"
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        measure(sys.argv[2])
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch), sys.argv[1:])
