import json
import pickle
from dataclasses import replace

import pytest

import lingo


@pytest.fixture(scope="module")
def result():
    """Refunds come by phone, get one star and grow; printers fade; passwords do none of it."""
    rows = []
    for month in range(1, 7):
        for text, count in [("refund", 6 * month), ("printer", 42 - 6 * month), ("password", 20)]:
            for n in range(count):
                refund = text == "refund"
                channel = "phone" if refund or (text == "password" and n % 2) else "email"
                day = f"2024-{2 * month:02}-15" if n else ""
                rows.append(
                    {"text": text, "channel": channel, "stars": 1 if refund else 5, "day": day}
                )
    return lingo.cluster([*rows, {"text": ""}])


def rows_of(breakdown):
    return {row.label: row for row in breakdown.rows}


def test_counts_shares_and_marks(result):
    found = result.breakdown("channel")
    assert (found.values, found.totals) == (["email", "phone", "(no value)"], [186, 186, 1])
    refund, password = rows_of(found)["Refund"], rows_of(found)["Password"]
    assert (refund.counts, refund.shares, refund.marks) == ([0, 126, 0], [0, 1, 0], [-1, 1, 0])
    assert refund.shares_of_values == [0, 126 / 186, 0]
    assert password.marks == [0, 0, 0]
    assert (found.rows[-1].label, found.rows[-1].counts) == ("Other topics", [0, 0, 1])
    assert found.typical_of("phone") == [refund]
    with pytest.raises(lingo.LingoError, match="Did you mean 'phone'"):
        found.typical_of("fone")


def test_means(result):
    found = result.breakdown("stars")
    means = {row.label: row.mean for row in found.rows}
    assert means == {"Refund": 1, "Printer": 5, "Password": 5, "Other topics": None}
    assert found.mean == pytest.approx((126 + 5 * 246) / 372)
    assert "Typical of stars 1 (126 documents, 34% of all)\n   Refund  126 of 126" in str(found)


def test_trends(result):
    found = result.breakdown("day")
    assert (found.period, found.values[:2]) == ("month", ["2024-02", "2024-03"])
    assert (found.totals[:2], found.totals[-1]) == ([59, 0], 19)
    assert [row.label for row in found.rising] == ["Refund"]
    assert [row.label for row in found.falling] == ["Printer"]
    assert rows_of(found)["Password"].trend == "steady"
    assert (found.rising[0].earlier, found.rising[0].later) == (33 / 177, 87 / 177)
    assert "▂·▃·▄·▆·▇·█  ▲ rising" in str(found)
    assert result.breakdown("day", period="year").rising == []


def test_a_result_carries_breakdowns_that_follow_its_clusters(result):
    carrying = result.by("channel").by("day")
    assert "breakdowns" not in result.to_dict()
    data = json.loads(json.dumps(pickle.loads(pickle.dumps(carrying)).to_dict(), allow_nan=False))
    assert data["breakdowns"] == [result.breakdown(name).to_dict() for name in ("channel", "day")]
    empty = lingo.Cluster("Empty", [], 0, [])
    for breakdown in replace(carrying, clusters=[empty]).breakdowns:
        assert [row.size for row in breakdown.rows] == [0, 373]
        assert "Empty" in str(breakdown)


def test_a_frame_has_a_row_for_each_cell(result):
    frame = result.breakdown("channel").to_frame().set_index(["cluster", "value"])
    assert len(frame) == 12
    assert frame.loc[("Refund", "phone"), "documents"] == 126


def test_no_documents_and_no_fields():
    assert str(lingo.cluster([]).breakdown("x")) == "By x: no documents"
    with pytest.raises(lingo.LingoError, match="texts alone"):
        lingo.cluster(["a text"]).breakdown("x")


def test_values_cannot_steer_a_terminal():
    result = lingo.cluster([{"text": "cat", "x\x1b": "a\x1b[2J\nb"}])
    assert "a [2J b" in (text := str(result.breakdown("x\x1b")))
    assert "\x1b" not in text


@pytest.mark.parametrize(("works", "mark", "trend"), [(2, 0, "steady"), (20, 1, "rising")])
def test_copies_of_a_work_are_counted_but_are_no_evidence(works, mark, trend):
    rows = [
        {"title": f"{text} study {n % works}", "doi": f"10.1000/{text}{n % works}", "year": year}
        for text, year in [("malaria", 2020), ("asthma", 2021)]
        for n in range(20)
    ]
    asthma = lingo.Cluster("Asthma", list(range(20, 40)), 1, [1.0] * 20)
    row = replace(lingo.cluster(rows), clusters=[asthma]).breakdown("year").rows[0]
    assert (row.counts[1], row.marks[1], row.trend) == (20, mark, trend)
