"""Breakdowns as the data that static/breakdown.js shows."""

from typing import Any

from lingo.breakdown.rows import Row, with_topics
from lingo.breakdown.table import Breakdown
from lingo.pipeline.findings import Findings
from lingo.report.texts import LONGEST_VALUE
from lingo.summary.reading import Reading
from lingo.util.terminal import printable


def breakdowns_data(result: Findings, reading: Reading) -> list[dict[str, Any]]:
    every = enumerate(with_topics(result.clusters) if result.splits else [])
    subjects = {number for number, cluster in every if not reading.is_verdict(cluster)}
    return [_data(breakdown, subjects) for breakdown in result.breakdowns]


def _data(breakdown: Breakdown, subjects: set[int]) -> dict[str, Any]:
    """Rows follow the clusters, with topics after their theme. `findings` give number and name."""
    every = with_topics(breakdown.rows)
    numbers = {id(row): number for number, row in enumerate(every)}

    def finding(name: str, column: int | None, rows: list[Row]) -> dict[str, Any]:
        named = [(numbers[id(row)], printable(row.name)) for row in rows]
        return {"name": name, "column": column, "rows": [n for n in named if n[0] in subjects]}

    values = [printable(value[:LONGEST_VALUE]) for value in breakdown.values]
    if breakdown.period:
        findings = [finding("Rising", None, breakdown.rising)]
        findings += [finding("Falling", None, breakdown.falling)]
    else:
        findings = [finding(values[x], x, rows) for x, rows in breakdown.typical.items()]
    return {
        "field": printable(breakdown.field),
        "period": breakdown.period,
        "later_from": breakdown.later_from,
        "values": values,
        "proper": breakdown.split.proper,
        "members": [members.tolist() for members in breakdown.split.members],
        "mean": breakdown.mean,
        "rows": list(map(_row, every)),
        "findings": [found for found in findings if found["rows"]],
        "notes": list(map(printable, breakdown.notes)),
    }


def _row(row: Row) -> dict[str, Any]:
    shown = {"size": row.size, "counts": row.counts, "mean": row.mean}
    shown |= {"marks": row.marks} if any(row.marks) else {}
    halves = {"trend": row.trend, "earlier": row.earlier, "later": row.later}
    return shown | halves if row.trend else shown
