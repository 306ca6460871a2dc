"""What --by adds to a run: python benchmarks/breakdown.py [ROWS]"""

import csv
import io
import json
import random
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import TypeVar

import xlsxwriter
from made_up import made_up_rows

import lingo
from lingo.report.breakdowns import breakdown_data
from lingo_plugins.writers.breakdown_sheet import add_breakdown

T = TypeVar("T")


def columns(chance: random.Random) -> dict[str, object]:
    moment = datetime(2022, 1, 1) + timedelta(seconds=chance.randrange(3 * 365 * 86_400))
    return {
        "channel": chance.choice(["email", "chat", "phone"]),
        "rating": chance.randint(1, 5),
        "amount": round(chance.expovariate(0.001), 2),
        "customer": f"customer {chance.randrange(50_000)}",
        "tags": "; ".join(f"tag {chance.randrange(200)}" for _ in range(3)),
        "iso_date": f"{moment:%Y-%m-%dT%H:%M:%S}+01:00",
        "worded_date": f"{moment:%d %b %Y %H:%M}",
    }


def timed(work: Callable[..., T], *arguments: object, **options: object) -> tuple[T, float]:
    start = time.process_time()
    return work(*arguments, **options), time.process_time() - start


def main(count: int, folder: Path) -> None:
    chance = random.Random(0)
    rows = [row | columns(chance) for row in made_up_rows(count)]
    with (folder / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    result, run = timed(lambda: lingo.cluster(lingo.read(folder / "rows.csv")))
    print(
        f"{count:,} rows, read and clustered: {run:.1f} s of CPU, {len(result.clusters)} clusters"
    )
    print("What a breakdown adds to that, with its part of each format:")
    # Writing the documents costs the same with and without it, and would drown the difference.
    for field in columns(chance):
        carrying, sorting = timed(result.by, field)
        [breakdown], counting = timed(getattr, carrying, "breakdowns")
        extra = {name: timed(part, breakdown)[1] for name, part in PARTS.items()}
        shares = (f"{name} {(sorting + counting + own) / run:5.1%}" for name, own in extra.items())
        print(f"  {field:12} {sorting + counting:5.2f} s  ", *shares, sep="  ")


def sheet(breakdown: lingo.Breakdown) -> None:
    with xlsxwriter.Workbook(io.BytesIO(), {"in_memory": True}) as book:
        add_breakdown(book, breakdown)


PARTS: dict[str, Callable[[lingo.Breakdown], object]] = {
    "tree": str,
    "json": lambda breakdown: json.dumps(breakdown.to_dict()),
    "xlsx": sheet,
    "html": lambda breakdown: json.dumps(breakdown_data(breakdown)),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if sys.argv[1:] else 100_000, Path(scratch))
