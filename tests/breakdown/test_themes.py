from dataclasses import replace

import pytest

from lingo.report.report import render_report


def rows(text, count, day, via="mail"):
    return [{"text": f"{text} {n}", "day": day, "via": via} for n in range(count)]


@pytest.fixture(scope="module")
def result(arranged):
    theme = {
        "Printer": rows("printer", 20, "2024-02-01", "chat"),
        "Scanner": rows("scanner", 10, "2024-01-01") + rows("scanner", 10, "2024-02-01"),
    }
    return arranged({"Printer, Scanner": theme, "Refund": rows("refund", 30, "2024-01-01")})


def labels(found):
    return [row.label for row in found]


def test_findings_name_topics_and_never_their_theme(result):
    by_day, by_via = result.breakdown("day", period="month"), result.breakdown("via")
    assert (labels(by_day.rising), labels(by_day.falling)) == (["Printer"], ["Refund"])
    assert labels(by_via.typical_of("chat")) == ["Printer"]
    theme, _ = by_day.rows
    assert (theme.counts, theme.marks, theme.trend) == ([10, 30], [0, 0], None)
    assert labels(theme.topics) == ["Printer", "Scanner"]
    assert by_day.to_dict()["rows"][0]["topics"][0]["trend"] == "rising"
    assert [(r.cluster, r.is_theme, r.theme) for r in by_day.records()][:4:2] == [
        ("Printer, Scanner", True, None),
        ("Printer", False, "Printer, Scanner"),
    ]


def test_findings_tell_namesakes_apart(arranged):
    late, lost = rows("late", 20, "2024-02-01", "chat"), rows("lost", 40, "2024-01-01")
    result = arranged({"Parcel": {"Late": late, "Lost": lost}, "Late": late}).by("via")
    [by_via] = result.breakdowns
    assert [row.name for row in by_via.typical_of("chat")] == ["Late (in Parcel)", "Late"]
    assert [row.name for row in by_via.typical_of("mail")] == ["Lost"]
    assert "Late (in Parcel)  20 of 20" in repr(by_via)
    assert "Late (in Parcel)" in render_report(result)


@pytest.mark.parametrize("field", ["day", "via"])
def test_themes_alone_give_no_finding(result, field):
    bare = replace(result.clusters[0], documents=list(range(70)), subclusters=[])
    assert "No topic" in repr(replace(result, clusters=[bare]).breakdown(field))


def test_tiny_topics_take_no_power_and_one_line(arranged):
    plan = {
        f"T{n}": rows("a", 1, "2024-01-01") + rows("b", 1, "2024-02-01", "chat") for n in range(300)
    }
    result = arranged(plan | {"Printer": rows("printer", 8, "2024-02-01", "chat")})
    by_day, by_via = result.breakdown("day", period="month"), result.breakdown("via")
    assert labels(by_via.typical_of("chat")) == labels(by_day.rising) == ["Printer"]
    for breakdown in by_day, by_via:
        assert len(breakdown.rows) == 301
        assert "… 281 smaller topics" in repr(breakdown).splitlines()
