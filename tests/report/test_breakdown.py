import pytest

import lingo
from lingo.report.report import render_report

from ..browser import chromium_only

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
        if fields:
            page.get_by_role("button", name=f"By {fields[0]}").click()
        return page

    return open_file


def test_without_a_breakdown_there_is_no_panel(report, expect):
    page = report()
    expect(page.locator(".tree li")).to_have_count(2)
    expect(page.locator(".tabs button")).to_have_text(["Summary", "Map"])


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
    expect(page.locator(".breakdown aside")).to_contain_text("share of the 20 documents before")
    page.locator("[data-subset='day: 2024-06']").click()
    expect(page.locator(".documents li")).to_have_count(2)


def test_many_periods_share_columns(report, expect):
    page = report("day", period="day")
    expect(page.locator(".heat th[scope=col]").last).to_be_in_viewport()
    assert 40 < page.locator(".heat th[scope=col]").count() <= 60
    page.locator("[data-subset='day: 2024-01-05 to 2024-01-09']").click()
    expect(page.locator(".documents li")).to_have_count(20)


def test_a_cell_under_a_filter_lists_its_own_documents_or_none(report, expect):
    page = report("via")
    page.get_by_role("searchbox").fill("printer")
    expect(page.locator(".caveat")).to_contain_text("Not filtered")
    page.locator(".heat tbody tr").first.get_by_text("9%").click()
    expect(page.locator(".documents h2")).to_have_text("Refund")
    expect(page.locator(".documents")).to_contain_text("None match.")


def test_a_document_shows_the_fields_that_are_compared(report, expect):
    page = report("via", "day")
    page.get_by_role("treeitem", name="Printer").click()
    expect(page.locator(".fields").first).to_have_text("via chatday 2024-09-05")


def test_the_table_is_a_few_keys_away_and_a_cleared_chip_keeps_the_focus(report, expect):
    page = report("via")
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".heat :focus")).to_have_count(1)
    page.locator(".filter .chips button").press("Enter")
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_on_a_phone_a_finding_brings_its_documents_into_view(report, page, expect):
    page.set_viewport_size({"width": 390, "height": 720})
    report("via").locator(".finding button").first.click()
    expect(page.locator(".documents li").first).to_be_in_viewport()


@chromium_only
def test_paper_gets_every_breakdown(report, expect):
    page = report("via", "day")
    page.emulate_media(media="print")
    expect(page.locator(".heat:visible")).to_have_count(2)
