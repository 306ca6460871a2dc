import pytest

import lingo
from lingo.report.report import render_report

HOSTILE = "</script><img src=x onerror='window.hacked=1'>"


@pytest.fixture
def report(page, tmp_path):
    rows = [{"text": f"refund {n}", "via": HOSTILE, "day": "2024-01-05"} for n in range(20)]
    rows += [{"text": f"refund {n}", "via": "", "day": "2024-06-05"} for n in range(20, 22)]
    rows += [{"text": f"printer {n}", "via": "chat", "day": "2024-09-05"} for n in range(15)]

    def open_file(*fields, **options):
        result = lingo.cluster(rows)
        for field in fields:
            result = result.by(field, **options)
        (tmp_path / "report.html").write_text(render_report(result), encoding="utf-8")
        page.goto((tmp_path / "report.html").as_uri())
        return page

    return open_file


def test_without_a_breakdown_there_is_no_panel(report, expect):
    page = report()
    expect(page.locator(".tree li")).to_have_count(2)
    expect(page.locator(".breakdown")).to_be_hidden()


def test_a_cell_a_heading_and_a_finding_lead_to_their_documents(report, expect):
    page = report("via")
    documents, refund = page.locator(".documents li"), page.locator(".heat tbody tr").first
    expect(refund.locator("td")).to_have_text(["22", "91%▲", "–▼", "9%"])
    refund.get_by_text("9%").click()
    expect(documents).to_have_text(["refund 20", "refund 21"])
    expect(page.locator(".heat [aria-current]")).to_have_text("9%")
    page.locator(".heat thead").get_by_text("chat").click()
    expect(documents).to_have_count(15)
    page.locator(".finding", has_text=HOSTILE).get_by_text("Refund").click()
    expect(documents).to_have_count(20)
    refund.get_by_text("Refund").click()
    expect(documents).to_have_count(22)
    assert page.locator("img").count() == 0


def test_trend_lines_lead_to_documents(report, expect):
    page = report("via", "day")
    page.locator(".tree [data-trend=rising]").click()
    expect(page.locator(".documents h2")).to_have_text("Printer")
    page.get_by_role("button", name="By day").click()
    expect(page.locator(".finding")).to_contain_text(["RisingPrinter0.0% → 88.2%", "FallingRefund"])
    page.locator("[data-subset='day: 2024-06']").click()
    expect(page.locator(".documents li")).to_have_count(2)


def test_many_periods_share_columns(report, expect):
    page = report("day", period="day")
    assert 40 < page.locator(".heat th[scope=col]").count() <= 60
    page.locator("[data-subset='day: 2024-01-05 to 2024-01-09']").click()
    expect(page.locator(".documents li")).to_have_count(20)
