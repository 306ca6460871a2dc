"""Slow, failed and late replies, and double clicks."""

import pytest

from ..browser import chromium_only
from .test_workbench import TICKETS


@chromium_only
@pytest.mark.parametrize("gap", [0, 150, 400])
def test_a_double_click_deletes_once(office, page, gap):
    office.select("Refund")
    box = office.button("Delete").bounding_box()
    # With their own times, so that a busy machine cannot turn them into two clicks.
    mouse, start = page.context.new_cdp_session(page), page.evaluate("Date.now()")
    click = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
    for time in [start, start + gap]:
        for kind in ["mousePressed", "mouseReleased"]:
            mouse.send("Input.dispatchMouseEvent", click | {"type": kind, "timestamp": time / 1000})
        page.wait_for_timeout(gap)
    assert office.labels() == {"Printer", "Password"}


@chromium_only
def test_a_second_download_waits_for_the_first(office, page):
    names = []
    page.on("download", lambda download: names.append(download.suggested_filename))
    office.menu("downloads")
    office.hold()
    office.press("Excel")
    office.press("CSV")
    with page.expect_download(lambda download: download.suggested_filename.endswith("csv")):
        office.release()
    assert names == ["office-topics.xlsx", "office-topics.csv"]


def test_ticks_hold_while_late_replies_come(bench, page, expect):
    bench.open("tickets.csv", TICKETS.encode())
    bench.menu("options")
    bench.hold()
    for name in ["remark", "2024", "ticket"]:
        page.locator("#text-fields").get_by_label(name).check()
        bench.release(holding=True)
    page.evaluate("network.holding = false; network.held.pop()?.()")
    bench.settle()
    expect(page.locator("#text-fields :checked")).to_have_count(4)
    bench.select(min(bench.labels()))
    expect(page.locator(".documents li").first).to_contain_text("900719925474099")


def test_a_stale_reply_is_never_shown(jaguar, page):
    before = jaguar.sizes()
    jaguar.hold()
    jaguar.delete()
    jaguar.wait_for_reply()
    page.get_by_role("slider").fill("1")
    jaguar.release(holding=True)
    jaguar.wait_for_reply()
    assert jaguar.rows.count() == len(before)
    jaguar.press("Undo")
    jaguar.press("Undo")
    jaguar.release()
    assert jaguar.sizes() == before


def test_a_reply_for_an_earlier_file_does_not_replace_a_later_one(bench, page, expect):
    bench.hold()
    bench.choose({"first.txt": b"red wine\nred wine glass\n"})
    bench.wait_for_reply()
    page.evaluate("network.holding = false")
    bench.choose({"second.csv": TICKETS.encode()})
    expect(page.locator("h1")).to_have_text("second.csv")
    bench.release()
    page.get_by_role("slider").fill("0.25")
    bench.settle()
    expect(page.locator("h1")).to_have_text("second.csv")


@pytest.mark.parametrize(
    ("status", "body"),
    [(500, "<html>"), (503, '{"message": "Busy"}'), (200, '{"stage": "Reading"}\n{"view": {"cl')],
)
def test_after_a_failure_the_result_stays_and_retry_goes_on(jaguar, page, expect, status, body):
    before = jaguar.sizes()
    jaguar.fail_next(status, body)
    jaguar.delete()
    expect(jaguar.button("Retry")).to_be_visible()
    assert jaguar.sizes() == before
    jaguar.press("Retry")
    assert len(jaguar.sizes()) == len(before) - 1
    expect(page.get_by_role("alert")).to_be_hidden()


def test_with_no_server_the_page_says_so(jaguar, page, expect):
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()) }")
    page.get_by_role("slider").fill("1")
    expect(page.get_by_role("alert")).to_contain_text("Lingo does not answer")
    jaguar.press("Give up")
    expect(page.get_by_role("slider")).to_have_value("0")


def test_the_files_are_sent_again_only_if_the_server_lacks_them(jaguar, page):
    count = len(jaguar.sizes())
    jaguar.delete()
    jaguar.settle()
    jaguar.fail_next(409)
    jaguar.press("Undo")
    assert len(jaguar.sizes()) == count
    whole, edit, refused, again = page.evaluate("network.sizes")
    assert max(edit, refused) < min(whole, again) / 3


def test_a_run_shows_its_stage(bench, page, expect):
    page.evaluate("""() => {
        const start = (body) => body.enqueue(new TextEncoder().encode('{"stage": "Naming"}\\n'));
        network.faults.push({ body: new ReadableStream({ start }) });
    }""")
    bench.choose({"tickets.csv": TICKETS.encode()})
    expect(page.locator("#status")).to_have_text("Naming…")


def test_cancel_keeps_the_result_and_frees_the_only_worker(jaguar, page, engine):
    before = jaguar.sizes()
    engine.release.clear()
    page.get_by_label("Search terms").fill("wait")
    page.keyboard.press("Enter")
    try:
        assert engine.arrived.acquire(timeout=30)
        jaguar.press("Cancel")
        assert jaguar.sizes() == before
        jaguar.delete()
        assert len(jaguar.sizes()) == len(before) - 1
    finally:
        engine.release.set()
        engine.release.clear()
