"""Correcting a result."""

import pytest

from ..core.test_restraint import subjects
from .bench import LINES, SIZES

HOSTILE = "=1+1</script><img src=x onerror='window.hacked=1'>"
DRAG_EVENT = """(node, type) =>
    node.dispatchEvent(new DragEvent(type, { bubbles: true, dataTransfer: new DataTransfer() }))"""


def test_every_edit_by_mouse(office, page, expect):
    def answer(verb):
        page.get_by_role("dialog").get_by_role("button", name=verb).click()
        page.wait_for_timeout(500)  # the next dialog has its button on the same spot

    office.select("Refund")
    colour = office.chosen.evaluate("row => row.style.getPropertyValue('--hue')")
    office.button("Rename").click()
    page.get_by_label("Name", exact=True).fill("Money")
    answer("Rename")
    expect(office.chosen).to_have_text("Money4")
    office.tick("refund form")
    office.button("Move").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option("Password")
    answer("Move")
    assert office.sizes() == {"Printer": 5, "Money": 3, "Password": 4}
    expect(office.chosen).to_have_css("--hue", colour)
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
    for keys in ["Home F2 I n k Enter", "End g Enter", "Home s", "End m Enter", "Home Delete"]:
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


def test_delete_takes_a_ticked_document_out_and_leaves_its_topic(office, page):
    office.select("Refund")
    office.tick("refund form")
    page.keyboard.press("Delete")
    assert office.sizes() == SIZES | {"Refund": 3}


def test_documents_and_topics_are_dragged_onto_a_topic(office, page, browser):
    def drag(source, target):
        if browser.browser_type.name == "chromium":
            source.drag_to(target, source_position={"x": 3, "y": 3})
        else:  # Firefox lets no driver start a drag
            source.dispatch_event("mousedown")
            source.evaluate(DRAG_EVENT, "dragstart")
            target.evaluate(DRAG_EVENT, "drop")

    office.select("Refund")
    drag(page.locator(".documents li").first, office.row("Password"))
    assert office.sizes() == {"Printer": 5, "Refund": 3, "Password": 4}
    drag(office.row("Refund"), office.row("Printer"))
    assert office.sizes() == {"Printer": 8, "Password": 4}


def test_a_new_topic_takes_a_phrase_or_only_what_has_the_filtered_word(office, page, expect):
    office.rename("Refund", "Hints")
    page.keyboard.press("n")
    page.keyboard.type("toner")
    page.keyboard.press("Enter")
    expect(office.chosen).to_have_text("toner1")
    page.get_by_label("Filter documents").fill("hint")
    office.select("All matches")
    office.answer("New topic", "Odd")
    expect(office.chosen).to_have_text("Odd1")


def test_a_typed_label_stays_text_everywhere(office, page, expect, tmp_path):
    office.rename("Printer", HOSTILE)
    expect(page.locator(".documents h2")).to_have_text(HOSTILE)
    assert office.table()[0]["cluster"] == f"'{HOSTILE}"
    (tmp_path / "report.html").write_bytes(office.download("Report").read_bytes())
    assert page.evaluate("window.hacked || document.querySelector('img')") is None
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".card h3").first).to_have_text(HOSTILE)


def test_a_refused_name_is_taken_back_and_can_be_corrected(office, page, expect):
    office.rename("Printer", "other topics")
    expect(page.get_by_role("dialog")).to_contain_text("choose another")
    expect(page.get_by_label("Name", exact=True)).to_have_value("other topics")
    assert not office.edits()


def test_any_edit_in_the_list_can_be_undone(office):
    office.rename("Printer", "Ink")
    office.answer("Merge", Into="Refund")
    office.rename("Password", "Keys")
    office.menu("edits")
    office.press(f"Undo: {office.edits()[1]}")
    assert office.sizes() == {"Ink": 5, "Refund": 4, "Keys": 3}


def test_an_edit_that_cannot_be_made_is_named_and_kept(bench, page, expect):
    rows = "".join(f"{line},tea\n" for line in LINES.decode().splitlines())
    bench.open("a.csv", f"text,drink\n{rows}".encode())
    bench.rename("Printer", "Ink")
    page.keyboard.press("n")
    page.keyboard.type("hint")
    page.keyboard.press("Enter")
    bench.menu("options")
    page.locator("#text-fields").get_by_label("text").uncheck()
    page.locator("#text-fields").get_by_label("drink").check()
    expect(page.locator("#skipped li")).to_contain_text(["Made “hint”"])
    assert bench.sizes()["Ink"] == 5
    page.locator("#text-fields").get_by_label("text").check()
    assert {"Ink", "hint"} < bench.labels()


def test_one_phrase_of_a_label_can_be_banned(bench, expect):
    def phrases():
        return {phrase for label in bench.labels() for phrase in label.split(", ")}

    bench.open("fields.txt", "\n".join(subjects(0, common=10)).encode())
    label = min(bench.labels())
    first, second, third = label.split(", ")
    bench.select(label)
    bench.answer("Ban label", Label=second)
    assert phrases() & {first, second, third} == {first, third}
    expect(bench.chosen).to_contain_text(first)
    bench.press("Undo")
    bench.select(label)
    bench.answer("Ban label")
    assert phrases() and not phrases() & {first, second, third}


@pytest.mark.parametrize("together", [True, False])
def test_saved_topics_sort_new_documents(office, expect, together):
    office.rename("Printer", "Ink")
    topics = {"topics.json": office.download("Topics").read_bytes()}
    if not together:
        office.choose(topics)
        office.settle()
    later = b"printer jam\nprinter cable\nviolin bow\nviolin case\nviolin lesson\n"
    office.choose({"later.txt": later} | (topics if together else {}))
    assert office.sizes() == {"Ink": 2, "Violin": 3, "Refund": 0, "Password": 0}
    expect(office.rows.locator(".comparison")).to_contain_text(["new", "42% → 40%"])
    office.press("Close topics.json")
    assert office.labels() == {"Printer", "Violin"}


def test_a_phone_can_edit(office, page, expect):
    page.set_viewport_size({"width": 390, "height": 720})
    office.select("Refund")
    office.tick("refund form")
    expect(office.button("Move")).to_be_in_viewport(ratio=1)
    office.button("Move").click()
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    page.get_by_role("dialog").get_by_role("button", name="Move").click()
    assert office.sizes()["Printer"] == 6
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
