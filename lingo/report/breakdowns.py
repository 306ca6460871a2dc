"""A breakdown as the data that static/breakdown.js shows."""

from typing import Any

from lingo.breakdown.rows import Row, with_topics
from lingo.breakdown.table import Breakdown
from lingo.util.terminal import printable

LONGEST_VALUE = 200


def breakdown_data(breakdown: Breakdown) -> dict[str, Any]:
    """Rows follow the clusters, with topics after their theme. `findings` give number and name."""
    every = with_topics(breakdown.rows)
    numbers = {id(row): number for number, row in enumerate(every)}

    def finding(name: str, column: int | None, rows: list[Row]) -> dict[str, Any]:
        named = [(numbers[id(row)], printable(row.name)) for row in rows]
        return {"name": name, "column": column, "rows": named}

    values = [printable(value[:LONGEST_VALUE]) for value in breakdown.values]
    if breakdown.period:
        findings = [finding("Rising", None, breakdown.rising)]
        findings += [finding("Falling", None, breakdown.falling)]
    else:
        findings = [finding(values[x], x, rows) for x, rows in breakdown.typical.items()]
    keys = ("size", "counts", "marks", "mean", "trend", "earlier", "later")
    return {
        "field": printable(breakdown.field),
        "period": breakdown.period,
        "values": values,
        "proper": breakdown.split.proper,
        "members": [members.tolist() for members in breakdown.split.members],
        "mean": breakdown.mean,
        "rows": [{key: getattr(row, key) for key in keys} for row in every],
        "findings": [found for found in findings if found["rows"]],
        "notes": list(map(printable, breakdown.notes)),
    }
