"""Correcting a result, and keeping the work."""

import json

import pytest

from ..core.test_restraint import subjects

THINGS = {
    "printer": ["jam", "toner", "cable", "driver", "noise"],
    "refund": ["form", "delay", "policy", "amount"],
    "password": ["reset", "length", "hint"],
}
LINES = "".join(f"{thing} {word}\n" for thing, words in THINGS.items() for word in words).encode()
SIZES = {"Printer": 5, "Refund": 4, "Password": 3}
HOSTILE = "=1+1</script><img src=x onerror='window.hacked=1'>"


@pytest.fixture
def office(bench):
    bench.open("office.txt", LINES)
    assert bench.sizes() == SIZES
    return bench


def rename(bench, label):
    bench.press("Rename")
    bench.page.keyboard.type(label)
    bench.page.keyboard.press("Enter")
    bench.settle()


def test_every_edit_by_mouse(office, page, expect):
    def answer(verb):
        page.get_by_role("dialog").get_by_role("button", name=verb).click()
        page.wait_for_timeout(500)  # the next dialog has its button on the same spot

    office.select("Refund")
    office.button("Rename").click()
    page.get_by_label("Label", exact=True).fill("Money")
    answer("Rename")
    expect(office.chosen).to_have_text("Money4")
    page.locator(".documents li", has_text="refund form").get_by_role("checkbox").check()
    office.button("Move them").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option("Password")
    answer("Move")
    assert office.sizes() == {"Printer": 5, "Money": 3, "Password": 4}
    expect(page.locator("#ticked")).to_be_hidden()
    office.button("Merge").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option("Printer")
    answer("Merge")
    expect(office.chosen).to_have_text("Printer8")
    office.button("Split").click()
    assert sorted(office.sizes().values()) == [3, 4, 5]
    office.select("Password")
    office.button("Delete").click()
    expect(page.locator("[data-other]")).to_have_text("Other topics4")


def test_edits_by_keyboard_and_undo_and_redo(office, page, expect):
    page.keyboard.press("/")
    page.keyboard.press("Tab")
    steps = [SIZES]
    for keys in ["F2 I n k Enter", "End g Enter", "Home s", "End m Enter", "Home Delete"]:
        for key in keys.split():
            page.keyboard.press(key)
        steps.append(office.sizes())
        assert steps[-1] != steps[-2]
        expect(office.chosen).to_be_focused()
    assert steps[2] == {"Ink": 8, "Refund": 4}
    for keys, expected in [("Control+z", steps[-2::-1]), ("Control+Shift+z", steps[1:])]:
        for sizes in expected:
            page.keyboard.press(keys)
            assert office.sizes() == sizes
    expect(office.button("Redo")).to_be_disabled()


def test_a_new_topic_from_a_phrase_or_the_filter(office, page, expect):
    office.press("New topic")
    page.keyboard.type("toner")
    page.keyboard.press("Enter")
    expect(office.chosen).to_have_text("toner1")
    page.get_by_label("Filter documents").fill("password h")
    office.press("New topic")
    page.keyboard.type("Odd")
    page.keyboard.press("Enter")
    expect(office.chosen).to_have_text("Odd2")


def test_a_typed_label_stays_text_everywhere(office, page, expect, tmp_path):
    rename(office, HOSTILE)
    expect(page.locator("h2")).to_have_text(HOSTILE)
    assert office.table()[0]["cluster"] == f"'{HOSTILE}"
    (tmp_path / "report.html").write_bytes(office.download("Report").read_bytes())
    assert page.evaluate("window.hacked || document.querySelector('img')") is None
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator("h2")).to_have_text(HOSTILE)


def test_an_edit_that_fails_is_taken_back(office, page, expect):
    office.press("New topic")
    page.keyboard.type("violin")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("violin")
    expect(office.button("Undo")).to_be_disabled()


def test_edits_outlast_settings_or_the_page_says_so(bench, page, expect):
    rows = "".join(f"{line},tea\n" for line in LINES.decode().splitlines())
    bench.open("a.csv", f"text,drink\n{rows}".encode())
    rename(bench, "Ink")
    bench.press("New topic")
    page.keyboard.type("hint")
    page.keyboard.press("Enter")
    page.get_by_role("slider").fill("0.25")
    assert {"Ink", "hint"} < bench.labels()
    expect(page.locator("#skipped")).to_be_hidden()
    page.locator("#text-summary").click()
    page.get_by_label("text", exact=True).uncheck()
    page.get_by_label("drink", exact=True).check()
    expect(page.locator("#skipped")).to_contain_text("hint")
    bench.press("Drop")
    expect(page.locator("#skipped")).to_be_hidden()


def test_one_phrase_of_a_label_can_be_banned(bench, expect):
    def phrases():
        return {phrase for label in bench.labels() for phrase in label.split(", ")}

    bench.open("fields.txt", "\n".join(subjects(0, common=10)).encode())
    label = min(bench.labels())
    first, second, third = label.split(", ")
    bench.select(label)
    bench.press(f"Ban {second}")
    assert phrases() & {first, second, third} == {first, third}
    expect(bench.chosen).to_contain_text(first)
    bench.press("Undo")
    bench.select(label)
    bench.press("Ban this label")
    assert phrases() and not phrases() & {first, second, third}


def test_saved_topics_sort_new_documents(office, page, expect):
    rename(office, "Ink")
    topics = json.loads(office.download("Save topics").read_bytes())
    topics = json.dumps(dict(reversed(topics.items())), indent=40).encode()  # in any layout
    later = b"printer jam\nprinter cable\nviolin bow\nviolin case\nviolin lesson\n"
    office.choose({"topics.json": topics, "later.txt": later})
    assert office.sizes() == {"Ink": 2, "Violin": 3, "Refund": 0, "Password": 0}
    expect(office.rows.locator(".comparison")).to_contain_text(["new", "42% → 40%"])
    office.press("Close topics.json")
    assert office.labels() == {"Printer", "Violin"}


def test_the_filtered_documents_are_clustered_again_and_back_goes_up(jaguar, page, expect):
    rename(jaguar, "Mine")
    whole = jaguar.sizes()
    page.get_by_label("Filter documents").fill("the")
    count = jaguar.sizes()["Mine"]
    assert 2 < count < whole["Mine"]
    jaguar.press("Cluster these again")
    expect(page.locator(".figures li").first).to_have_text(f"{count} documents")
    page.locator("#url-field").select_option("")
    jaguar.settle()
    page.reload()
    expect(page.locator(".figures li").first).to_have_text(f"{count} documents")
    page.go_back()
    expect(page.get_by_label("Filter documents")).to_have_value("the")
    page.go_forward()
    jaguar.press("search-en.json")
    jaguar.settle()
    page.get_by_label("Filter documents").fill("")
    assert jaguar.sizes() == whole


def test_work_is_kept_until_it_is_cleared(office, page, expect, service):
    office.select("Refund")
    rename(office, "Money")
    office.open("other.txt", b"red wine\nred wine glass\n")
    page.go_back()
    expect(office.chosen).to_have_text("Money4")
    page.goto("about:blank")
    page.go_back()
    expect(office.chosen).to_have_text("Money4")
    office.press("Undo")
    expect(office.chosen).to_have_text("Refund4")
    office.press("Clear work")
    office.press("Clear")
    expect(page.locator("#welcome")).to_be_visible()
    page.reload()
    office.settle()
    expect(page.locator("#welcome")).to_be_visible()
    expect(office.button("Clear work")).to_be_hidden()


def test_a_phone_can_edit(office, page, expect):
    page.set_viewport_size({"width": 390, "height": 720})
    office.select("Refund")
    page.get_by_role("checkbox", name="Tick document").first.check()
    expect(office.button("Move them")).to_be_in_viewport(ratio=1)
    office.button("Move them").click()
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    office.page.get_by_role("dialog").get_by_role("button", name="Move").click()
    assert office.sizes()["Printer"] == 6
    assert page.evaluate("document.documentElement.scrollWidth") == 390
