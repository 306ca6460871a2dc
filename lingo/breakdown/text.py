"""A breakdown for a terminal. What stands out comes last, where it stays on the screen."""

from collections.abc import Iterator, Sequence

from lingo.breakdown.rows import Row, leaders, mean, movers, with_topics
from lingo.breakdown.split import Partition
from lingo.util.columns import aligned
from lingo.util.folding import folded, tail_line
from lingo.util.terminal import printable

SIGNS = {1: "▲", -1: "▼", 0: " "}
TRENDS = {"rising": "▲ rising", "falling": "▼ falling"}
BARS = "▁▂▃▄▅▆▇█"
COLUMNS, LEADERS, MOVERS, POINTS, LABEL, VALUE = 8, 6, 12, 48, 36, 16

Named = tuple[str, Row | None]
"""A line of the table; that of a folded tail has no row."""


def lines(
    split: Partition, clusters: Sequence[Row], other: Sequence[Row], whole: bool
) -> Iterator[str]:
    if not split.count:
        yield f"By {printable(split.field)}: no documents"
    else:
        rows = [*_named(clusters, whole), *_named(other, whole)]
        yield from (_over_time if split.period else _by_value)(split, rows, with_topics(clusters))


def _named(rows: Sequence[Row], whole: bool, level: int = 0) -> Iterator[Named]:
    shown, tail = folded(rows, lambda row: row.size, level, whole)
    margin = "  " * level
    for row in shown:
        yield margin + _cut(row.label, LABEL) + "  theme" * row.is_theme, row
        yield from _named(row.topics, whole, level + 1)
    if tail:
        yield margin + tail_line(len(tail), any(row.is_theme for row in tail)), None


def _by_value(split: Partition, rows: Sequence[Named], topics: Sequence[Row]) -> Iterator[str]:
    columns = range(len(split.values))
    shown = [x for x in columns if split.kind == "numbers" or not COLUMNS <= x < split.proper]
    totals = list(map(len, split.members))

    def line(label: str, size: int, average: float | None, cells: Iterator[str]) -> list[str]:
        means = [] if split.numbers is None else [figure(average)]
        return [label, f"{size:,}", *means, *cells]

    def cell(count: int, size: int, mark: int = 0) -> str:
        return f"{count:,} {count / max(size, 1):4.0%}{SIGNS[mark]}"

    heads = ["", "documents", *([] if split.numbers is None else ["mean"])]
    whole = None if split.numbers is None else mean(split.numbers)
    table = [
        [*heads, *(f"{_cut(split.values[x], VALUE)} " for x in shown)],
        line("All documents", split.count, whole, (cell(totals[x], split.count) for x in shown)),
        *(
            line(name, r.size, r.mean, (cell(r.counts[x], r.size, r.marks[x]) for x in shown))
            if r
            else [name, *[""] * (len(heads) + len(shown) - 1)]
            for name, r in rows
        ),
    ]
    yield f"By {printable(split.field)} (▲ ▼: above or below all documents by more than chance)"
    yield ""
    yield from aligned(table, numbers_from=1)
    if hidden := len(columns) - len(shown):
        yield f"Values not shown: {hidden}. The other formats have them."
    typical = {x: found for x in columns if (found := leaders(topics, split, x))}
    if not typical:
        yield from ("", "No topic has more of a value than chance explains.")
    for x, found in typical.items():
        yield ""
        name = f"{printable(split.field)} {_cut(split.values[x], 2 * LABEL)}"
        yield f"Typical of {name} ({totals[x]:,} documents, {totals[x] / split.count:.0%} of all)"
        figures = [(r, [f"{r.counts[x]:,} of {r.size:,}", f"{r.shares[x]:.0%}"]) for r in found]
        yield from _findings(figures, LEADERS)


def _over_time(split: Partition, rows: Sequence[Named], topics: Sequence[Row]) -> Iterator[str]:
    totals = list(map(len, split.members))
    periods, rest = totals[: split.proper], range(split.proper, len(totals))
    span = f"{split.values[0]} to {split.values[split.proper - 1]}"
    yield f"By {printable(split.field)}: each cluster's share by {split.period}, {span}"
    yield ""
    table = [
        ["", "", "", "documents", "earlier half", "later half", *split.values[split.proper :]],
        [
            *("All documents", _spark(periods, [1] * len(periods)), "", f"{split.count:,}", "", ""),
            *(f"{totals[x]:,}" for x in rest),
        ],
    ]
    for name, row in rows:
        if not row:
            table.append([name, *[""] * (len(table[0]) - 1)])
            continue
        line = _spark(row.counts[: split.proper], periods), TRENDS.get(row.trend or "", "")
        figures = f"{row.size:,}", *_halves(row), *(f"{row.counts[x]:,}" for x in rest)
        table.append([name, *line, *figures])
    yield from aligned(table, numbers_from=3)
    moving = {trend: found for trend in TRENDS if (found := movers(topics, trend))}
    if not moving:
        yield from ("", "No topic rises or falls by more than chance.")
    for trend, found in moving.items():
        yield from ("", trend.capitalize())
        yield from _findings([(row, [" → ".join(_halves(row))]) for row in found], MOVERS)


def _findings(found: Sequence[tuple[Row, list[str]]], most: int) -> Iterator[str]:
    table = [[f"   {_cut(row.name, 2 * LABEL)}", *figures] for row, figures in found[:most]]
    yield from aligned(table, numbers_from=1)
    if len(found) > most:
        yield f"   and {len(found) - most} more"


def _spark(counts: Sequence[int], totals: Sequence[int]) -> str:
    """A bar for each share, from zero to the greatest; a dot where there are no documents."""
    step = -(-len(counts) // POINTS)
    parts = [slice(start, start + step) for start in range(0, len(counts), step)]
    shares = [sum(counts[p]) / total if (total := sum(totals[p])) else None for p in parts]
    top = max(share or 0 for share in shares) or 1
    return "".join("·" if share is None else BARS[round(7 * share / top)] for share in shares)


def _halves(row: Row) -> list[str]:
    return ["" if share is None else f"{share:5.1%}" for share in (row.earlier, row.later)]


def figure(number: float | None) -> str:
    if number is None:
        return ""
    return f"{number:.2g}" if 0 < abs(number) < 0.1 else f"{number:,.2f}"


def _cut(text: str, width: int) -> str:
    text = printable(text)
    return text if len(text) <= width else f"{text[: width - 1]}…"
