"""Time reading each format against clustering the same rows: python benchmarks/reading.py [ROWS]"""

import csv
import gzip
import json
import shutil
import sys
import tempfile
import time
import zipfile
from collections import deque
from collections.abc import Callable
from pathlib import Path

import xlsxwriter
from made_up import made_up_rows

import lingo
from lingo.io.reading import stream
from lingo.io.writing import render

TEMPLATES = {
    "lines.txt": ("", "{title} {text}\n", ""),
    "papers.ris": ("", "TY  - JOUR\nID  - {id}\nTI  - {title}\nAB  - {text}\nER  - \n", ""),
    "papers.bib": ("", "@misc{{k{id},\n title = {{{title}}},\n abstract = {{{text}}}\n}}\n", ""),
    "mail.mbox": ("", "From - Mon Jan  1 10:00:00 2024\nSubject: {title}\n\n{text}\n\n", ""),
    "chat.txt": ("", "20/05/2024, 21:05 - Person: {text}\n", ""),
    "talk.srt": ("", "{id}\n00:00:01,000 --> 00:00:02,000\nP{id}: {text}\n\n", ""),
    "carrot2.xml": (
        "<searchresult>",
        "<document id='{id}'><title>{title}</title><snippet>{text}</snippet></document>\n",
        "</searchresult>",
    ),
}


def save(rows: list[dict[str, str]], folder: Path) -> None:
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    with (folder / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows(table)
    (folder / "rows.csv.gz").write_bytes(gzip.compress((folder / "rows.csv").read_bytes(), 1))
    (folder / "rows.json").write_text(json.dumps(rows, indent=1))
    (folder / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    with xlsxwriter.Workbook(folder / "rows.xlsx") as book:
        sheet = book.add_worksheet()
        for y, cells in enumerate(table):
            sheet.write_row(y, 0, cells)
    for name, (start, each, end) in TEMPLATES.items():
        (folder / name).write_text(start + "".join(each.format(**row) for row in rows) + end)


def save_documents(rows: list[dict[str, str]], folder: Path) -> None:
    """A Word file for each hundred rows."""
    folder.mkdir()
    for start in range(0, len(rows), 100):
        body = "".join(f"<p><r><t>{row['text']}</t></r></p>" for row in rows[start : start + 100])
        with zipfile.ZipFile(folder / f"{start}.docx", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("word/document.xml", f"<document><body>{body}</body></document>")


def timed(name: str, count: int, work: Callable[..., object], *arguments: object) -> object:
    start = time.perf_counter()
    value = work(*arguments)
    seconds = time.perf_counter() - start
    print(f"{name:22} {seconds:6.2f} s {count / seconds:12,.0f} rows/s", flush=True)
    return value


def main(count: int) -> None:
    clusterer = lingo.Clusterer(settings={"language": "en"})
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        save(rows := made_up_rows(count), folder)
        for path in sorted(folder.iterdir()):
            assert len(timed(f"read {path.name}", count, lingo.read, path)) == count
        save_documents(rows, words := folder / "documents")
        for path in words, Path(shutil.make_archive(str(words), "zip", words)):
            timed(f"read {path.name}", count, lingo.read, path)
        for file in ("lines.txt", "rows.csv", "rows.jsonl"):
            documents = stream([folder / file], clusterer.host, clusterer.profile)
            timed(f"stream {file}", count, deque, documents, 0)
        result = timed("cluster", count, clusterer.cluster, lingo.read(folder / "rows.csv"))
    for format in ("csv", "xlsx"):
        timed(f"write {format}", count, render, result, format, clusterer.host)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000)
