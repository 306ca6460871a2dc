"""No edit is lost: not to a setting, Cancel, a reload, another file or another tab."""

import random

import pytest

from .bench import LINES, SIZES, Bench


@pytest.mark.parametrize("seed", range(3))
def test_the_page_agrees_with_a_model_through_random_work(bench, page, planted, seed):
    """The model is a stack: after each edit, the name that each touched document must have."""
    chance, texts, stack = random.Random(seed), planted(90, 5, seed)[0], [{}]
    bench.open("a.yaml", b"clusters: {overlap: false}")
    bench.open("a.txt", "\n".join(texts).encode())
    slider = page.get_by_role("slider")

    def slide():
        slider.fill(chance.choice([v for v in ["-3", "0", "3"] if v != slider.input_value()]))

    def give(documents, name):
        stack.append(stack[-1] | dict.fromkeys(documents, name))

    acts = ["rename", "slide", "move", "merge", "delete", "undo", "cancel", "reload"]
    homes = [row["cluster"] for row in bench.table()]
    for step, act in enumerate(["rename", "rename", *chance.sample(acts * 2, 16)]):
        label = chance.choice(sorted(bench.labels()))
        members = [at for at, home in enumerate(homes) if home == label]
        named = sorted({*stack[-1].values()} - {label, "Other topics"})
        bench.select(label)
        if act == "rename":
            bench.answer("Rename", f"Name {step}")
            give(members, f"Name {step}")
        elif act == "move" and named:
            position = int(page.locator(".documents li").first.get_attribute("data-position"))
            bench.tick(texts[position])
            bench.answer("Move", To=named[0])
            give([position], named[0])
        elif act == "merge" and named:
            bench.answer("Merge", Into=named[0])
            give(members, named[0])
        elif act == "delete" and len(bench.labels()) > 1:
            bench.press("Delete")
            give(members, "Other topics")
        elif act == "undo" and len(stack) > 1:
            bench.menu("edits")
            page.locator("#edit-list button").first.press("Enter")
            stack.pop()
        elif act == "slide":
            slide()
        elif act == "cancel":
            bench.hold()
            slide()
            bench.wait_for_reply()
            bench.press("Cancel")
            bench.release()
        elif act == "reload":
            bench.reload()
        homes, wanted = [row["cluster"] for row in bench.table()], stack[-1]
        assert len(bench.edits()) == len(stack) - 1
        touched = {at: home for at, home in enumerate(homes) if at in wanted or "Name" in home}
        assert touched == wanted, (step, act)


def test_two_tabs_lose_nothing(office, page, expect, service):
    office.stored()
    second = Bench(page.context.new_page(), expect, service.url)
    second.press("office.txt")
    second.rename("Refund", "Money")
    expect(office.row("Money")).to_be_visible()
    page.bring_to_front()
    office.rename("Printer", "Ink")
    second.page.bring_to_front()
    second.page.get_by_role("slider").fill("0.25")
    second.rename("Password", "Keys")
    expect(office.row("Keys")).to_be_visible()
    page.bring_to_front()
    office.press("Undo")  # its own last step, not the other tab's
    for tab in [office, second]:
        tab.reload()
        assert tab.labels() == {"Printer", "Money", "Keys"}


def test_an_edit_made_during_a_run_outlasts_cancel(office, page, expect):
    office.select("Refund")
    office.hold()
    page.get_by_role("slider").fill("1")
    office.press("Delete")
    office.wait_for_reply()
    page.evaluate("network.holding = false")
    office.press("Cancel")
    assert office.labels() == {"Printer", "Password"}
    expect(page.get_by_role("slider")).to_have_value("0")


def test_edits_stay_while_a_topics_file_is_opened_and_closed(office):
    topics = office.download("Topics").read_bytes()
    office.rename("Refund", "Money")
    office.open("topics.json", topics)
    assert office.sizes()["Money"] == 4
    office.press("Close topics.json")
    assert office.labels() == {"Printer", "Money", "Password"}


@pytest.mark.parametrize("way", ["profile", "control"])
def test_other_rows_start_new_work_with_the_same_settings(bench, page, expect, way):
    bench.open("a.csv", b"text\n" + LINES)
    bench.rename("Refund", "Money")
    bench.menu("options")
    page.locator("#language").select_option("de")
    if way == "profile":
        bench.open("p.yaml", b"input: {header_row: 0}")
    else:
        page.get_by_label("Header row").press("0")
        page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("Your edits are under Recent")
    assert "Money" not in bench.labels()
    assert way == "profile" or page.locator("#language").input_value() == "de"
    page.evaluate("history.back()")
    expect(bench.row("Money")).to_have_text("Money4")


def test_a_group_that_was_looked_inside_is_found_as_it_was_left(jaguar, page, expect):
    whole = jaguar.sizes()
    label = max(whole, key=whole.get)
    jaguar.select(label)
    jaguar.press("Look inside")
    expect(page.locator(".figures li").first).to_have_text(f"{whole[label]} documents")
    page.get_by_role("slider").fill("1")
    jaguar.rename(min(jaguar.labels()), "Mine")
    inner = jaguar.sizes()
    jaguar.reload()
    page.evaluate("history.back()")
    expect(page.locator("#trail")).to_be_empty()
    assert jaguar.sizes() == whole
    jaguar.press("Look inside")
    assert jaguar.sizes() == inner
    expect(page.get_by_role("slider")).to_have_value("1")


def test_recent_work_is_listed_until_it_is_cleared(office, page, expect, service):
    office.rename("Refund", "Money")
    office.open("other.txt", b"red wine\nred wine glass\n")
    office.stored()
    later = Bench(page.context.new_page(), expect, service.url)
    expect(later.page.locator("#welcome li").nth(1)).to_contain_text("office.txt1 edit")
    later.press("office.txt")
    assert later.sizes()["Money"] == 4
    later.menu("recent")
    later.press("Clear all work")
    later.press("Clear")
    for tab in [page, later.page]:
        expect(tab.locator("#welcome")).to_be_visible()
    assert later.stored() == 0


def test_work_that_the_release_stored_opens_with_its_edits(bench, page):
    edits = [
        {"op": "rename", "cluster": {"label": "Refund", "sample": [5, 6]}, "label": "Money"},
        {"op": "move", "documents": [0], "to": {"label": "Money", "sample": [5, 6]}},
    ]
    work = {"settings": {}, "bans": [], "query": None, "by": None, "date_order": None}
    place = {"id": "1", "name": "old.txt", "files": ["2"], "notes": [], "trail": [], "within": None}
    place |= {"past": [], "future": [], "work": work | {"edits": edits}}
    store = """([place, text]) => { indexedDB.open("lingo").onsuccess = ({ target }) => {
        const writing = target.result.transaction(["places", "files"], "readwrite");
        const file = { id: "2", name: "old.txt", role: "data", content: new Blob([text]) };
        writing.objectStore("files").put(file, "2");
        writing.objectStore("places").put({ place, sight: {}, time: 1 }, "1");
    } }"""
    page.evaluate(store, [place, LINES.decode()])
    bench.stored()
    page.reload()
    bench.press("old.txt")
    assert bench.sizes() == {"Printer": 4, "Money": 5, "Password": SIZES["Password"]}
