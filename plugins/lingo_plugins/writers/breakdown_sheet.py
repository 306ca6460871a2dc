"""A breakdown as a sheet: a chart, the shares that it draws, and the counts."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from typing import Any

from lingo import Breakdown
from lingo.io.table import OTHER
from lingo.util.terminal import printable
from lingo_plugins.writers.sheet_text import write_text

TOP = 26  # the row of the table's headings, under the chart
BARS, LINES, STACKED = 15, 6, 14
LOW, MIDDLE, HIGH = (214, 96, 44), (226, 222, 214), (52, 112, 184)
LONGEST_NAME = 250
MARKS = {0: ("", {}), 1: ('" ▲"', {"bg_color": "#F9C4A4"}), -1: ('" ▼"', {"bg_color": "#CFE2F5"})}


def add_breakdown(book: Any, breakdown: Breakdown) -> None:
    sheet = book.add_worksheet(_free_name(book, breakdown.field))
    # The largest topics first, since the chart has room for few; it draws no theme.
    every = [row for top in breakdown.rows for row in (top, *top.topics)]
    rows = sorted(every, key=lambda row: (row.is_theme, row.label == OTHER, -row.size))
    facts = {"documents": ("size", "#,##0")}
    if breakdown.period:
        facts |= {"trend": ("trend", "@"), "earlier half": ("earlier", "0.0%")}
        facts |= {"later half": ("later", "0.0%")}
    elif breakdown.mean is not None:
        facts |= {"mean": ("mean", "#,##0.00")}
    left = 1 + len(facts)

    @cache
    def style(
        code: str = "General", mark: int = 0, bold: bool = False, align: str = "right"
    ) -> Any:
        sign, look = MARKS[mark]
        return book.add_format({"num_format": code + sign, "bold": bold, "align": align, **look})

    caption = style(bold=True, align="left")

    def table(top: int, title: str, write_cell: Callable[[int, int, Any], object]) -> None:
        headings = [title, *facts, *breakdown.values]
        for x, heading in enumerate(headings):
            write_text(sheet, top, x, _name(heading), style(bold=True) if x else caption)
        for y, row in enumerate(rows, top + 1):
            write_text(sheet, y, 0, _name(row.name) + " (theme)" * row.is_theme)
            for x, (name, code) in enumerate(facts.values(), 1):
                sheet.write(y, x, getattr(row, name), style(code))
            for column in range(len(breakdown.values)):
                write_cell(y, column, row)

    def write_share(y: int, column: int, row: Any) -> None:
        if breakdown.totals[column]:  # a period without documents is a gap in the line
            shares = row.shares_of_values if breakdown.period else row.shares
            sheet.write_number(y, left + column, shares[column], style("0.0%", row.marks[column]))

    whole = f"each {breakdown.period}'s documents" if breakdown.period else "each cluster"
    write_text(sheet, 0, 0, _name(f"By {breakdown.field}: share of {whole}"), caption)
    write_text(sheet, 1, 0, "▲ ▼: more or less than chance explains")
    table(TOP, "share", write_share)
    below = TOP + len(rows) + 2
    table(
        below,
        "count",
        lambda y, x, row: sheet.write_number(y, left + x, row.counts[x], style("#,##0")),
    )
    last = below + len(rows) + 1
    write_text(sheet, last, 0, "All documents", caption)
    sheet.write_row(last, left, breakdown.totals, style("#,##0", bold=True))
    sheet.set_column(0, 0, 36)
    sheet.set_column(1, left + len(breakdown.values), 13)
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    if breakdown.values and (drawn := [row for row in rows if not row.is_theme]):
        chart = (_lines if breakdown.period else _bars)(book, sheet.name, breakdown, drawn, left)
        chart.set_title({"name": [sheet.name, 0, 0], "name_font": {"size": 12}})
        chart.set_size({"width": 900, "height": 20 * (TOP - 3)})
        sheet.insert_chart(2, 0, chart)


def _bars(book: Any, sheet: str, breakdown: Breakdown, rows: Sequence[Any], left: int) -> Any:
    chart = book.add_chart({"type": "bar", "subtype": "stacked"})
    first, last = TOP + 1, TOP + min(len(rows), BARS)
    for x in range(left, left + min(len(breakdown.values), STACKED)):
        names, shares = [sheet, first, 0, last, 0], [sheet, first, x, last, x]
        series = {"name": [sheet, TOP, x], "categories": names, "values": shares, "gap": 40}
        if breakdown.kind == "numbers":
            series["fill"] = {"color": _shade(x - left, breakdown.split.proper)}
        chart.add_series(series)
    chart.set_y_axis({"reverse": True})
    # The shares of a list's items may add up to more.
    overlap = any(sum(row.counts) > row.size for row in rows)
    chart.set_x_axis({"num_format": "0%", "min": 0, "max": None if overlap else 1})
    return chart


def _lines(book: Any, sheet: str, breakdown: Breakdown, rows: Sequence[Any], left: int) -> Any:
    """Those that rise or fall most, and then the largest."""
    chart = book.add_chart({"type": "line"})
    moving = [*breakdown.rising[: LINES // 2], *breakdown.falling[: LINES // 2]]
    right = left + len(breakdown.periods) - 1
    for y, _ in sorted(enumerate(rows, TOP + 1), key=lambda item: item[1] not in moving)[:LINES]:
        periods, shares = [sheet, TOP, left, TOP, right], [sheet, y, left, y, right]
        marker = {"type": "circle", "size": 4}
        series = {"name": [sheet, y, 0], "categories": periods, "values": shares, "marker": marker}
        chart.add_series(series)
    chart.set_y_axis({"num_format": "0%", "min": 0})
    chart.show_blanks_as("span")
    return chart


def _shade(place: int, steps: int) -> str:
    """A colour that runs from the lowest number to the highest; grey for what is no number."""
    if place >= steps:
        return "#808080"
    part = 2 * place / max(steps - 1, 1) - 1
    pairs = zip(MIDDLE, HIGH if part > 0 else LOW, strict=True)
    return "#" + bytes(round(start + abs(part) * (end - start)) for start, end in pairs).hex()


def _name(text: str) -> str:
    return printable(text[:LONGEST_NAME]).replace("\ufffe", "").replace("\uffff", "")


def _free_name(book: Any, field: str) -> str:
    """A sheet's name has at most 31 characters, few kinds of them, and is unlike the others."""
    words = re.findall(r"\w+", re.sub("[\U00010000-\U0010ffff]", "", field))
    name = " ".join(["By", *words])[:26].strip()
    taken = {sheet.name.lower() for sheet in book.worksheets()}
    names = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(name for name in names if name.lower() not in taken)
