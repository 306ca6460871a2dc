"""What duplicates add to a run on 100,000 rows: python benchmarks/duplicates.py"""

import time

from made_up import made_up_rows

import lingo
from lingo.duplicates.matching import find_works

ROWS = 100_000


def citations(rows):
    """A quarter repeat a work in other letters, every second of them without its DOI."""
    works = [
        {**row, "year": "2020", "doi": f"10.1000/{row['id']}", "authors": f"Name{row['id']}, A."}
        for row in rows[: len(rows) * 3 // 4]
    ]
    repeats = [
        work | {"title": f"{work['title'].title()}.", "doi": work["doi"] if number % 2 else ""}
        for number, work in enumerate(works[::3])
    ]
    return works + repeats


def timed(function, *arguments, **options):
    start = time.process_time()
    value = function(*arguments, **options)
    return value, time.process_time() - start


tickets = made_up_rows(ROWS)
for name, rows in ("tickets", tickets), ("citations", citations(tickets)):
    plain, run = timed(lingo.cluster, rows, settings={"text.join_duplicates": False})
    works, finding = timed(find_works, plain.documents)
    _, whole = timed(lingo.cluster, rows)
    print(
        f"{name}: {run:.1f} s without, {whole:.1f} s with; finding {len(works.firsts()):,} "
        f"duplicates takes {finding:.2f} s, or {finding / run:.1%}"
    )
