"""The output formats that ship with Lingo."""

import json
from functools import partial
from typing import BinaryIO

from lingo import Result, hookimpl
from lingo.io.parts import Writer
from lingo.io.table import BOM, BREAKDOWN_HEADER, CsvTable, result_table
from lingo_plugins.lazy import lazy

CSV = "text/csv; charset=utf-8"
HTML = "text/html; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@hookimpl
def lingo_writers() -> dict[str, Writer]:
    own = partial(lazy, __name__)
    return {
        "tree": Writer(own("tree.write"), (".txt",), phrases=own("phrases.as_tree")),
        "full-tree": Writer(own("tree.write_whole"), ()),
        "summary": Writer(_write_summary, (".md",), "text/markdown; charset=utf-8"),
        "json": Writer(_write_json, (".json",), "application/json", phrases=own("phrases.as_json")),
        "jsonl": Writer(
            own("assigned.result_as_lines"),
            (".jsonl", ".ndjson"),
            "application/jsonl",
            assigned=own("assigned.as_lines"),
        ),
        "csv": Writer(
            _write_csv,
            (".csv",),
            CSV,
            file_prefix=BOM,
            assigned=own("assigned.as_csv"),
            phrases=own("phrases.as_csv"),
        ),
        "breakdown": Writer(_write_breakdowns, (), CSV, file_prefix=BOM),
        "xlsx": Writer(
            own("workbook.write"),
            (".xlsx",),
            XLSX,
            binary=True,
            phrases=own("workbook.write_phrases"),
        ),
        "html": Writer(
            own("report.write"), (".html", ".htm"), HTML, phrases=own("phrases.as_html")
        ),
        "ris": Writer(own("ris.write"), (".ris",), "application/x-research-info-systems"),
    }


def _write_summary(result: Result, stream: BinaryIO) -> None:
    stream.write(result.summary().encode())


def _write_json(result: Result, stream: BinaryIO) -> None:
    # A lone surrogate has no UTF-8 form, and its backslash escape is the one that JSON uses.
    text = json.dumps(result.to_dict(), ensure_ascii=False)
    stream.write(f"{text}\n".encode(errors="backslashreplace"))


def _write_csv(result: Result, stream: BinaryIO) -> None:
    columns, header, rows, _ = result_table(result)
    table = CsvTable(stream)
    table.add_rows([header])
    table.add_rows([*map(record.get, columns), *added] for record, added in rows)


def _write_breakdowns(result: Result, stream: BinaryIO) -> None:
    table = CsvTable(stream)
    table.add_rows([BREAKDOWN_HEADER])
    for breakdown in result.breakdowns:
        table.add_rows(breakdown.records())
