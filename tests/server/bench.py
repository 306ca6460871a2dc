"""The workbench in a browser, as its tests drive it."""

import csv
import io
import re

import pytest

# Between the page and the real server: holds replies until they are let go, or fails requests.
NETWORK = """
const send = window.fetch;
window.network = { holding: false, held: [], faults: [], sizes: [] };
window.fetch = async (path, options) => {
    network.sizes.push(new Blob([options.body]).size);
    const fault = network.faults.shift();
    if (fault) return new Response(fault.body, fault);
    if (!network.holding) return send(path, options);
    const reply = await send(path, { ...options, signal: null });  // too late to stop
    await new Promise((resolve) => network.held.push(resolve));
    return reply;
};
"""
UNFINISHED = (".part", ".crdownload")
THINGS = {
    "printer": ["jam", "toner", "cable", "driver", "noise"],
    "refund": ["form", "delay", "policy", "amount"],
    "password": ["reset", "length", "hint"],
}
LINES = "".join(f"{thing} {word}\n" for thing, words in THINGS.items() for word in words).encode()
SIZES = {"Printer": 5, "Refund": 4, "Password": 3}


class Bench:
    def __init__(self, page, expect, url):
        self.page, self.expect = page, expect
        page.add_init_script(NETWORK)
        page.goto(url)
        self.rows = page.locator("[aria-level='1']:not([data-other])")
        self.chosen = page.get_by_role("treeitem", selected=True)

    def settle(self):
        self.expect(self.page.locator("#view")).to_have_attribute("aria-busy", "false")

    def choose(self, files):
        chosen = [
            {"name": name, "mimeType": "text/plain", "buffer": content}
            for name, content in files.items()
        ]
        self.page.locator("#file").set_input_files(chosen)

    def open(self, name, content):
        self.choose({name: content})
        self.settle()

    def sizes(self):
        self.settle()
        labels, sizes = (
            self.rows.locator(part).all_text_contents() for part in (".label", ".size")
        )
        return {label: int(re.match(r"\d+", n)[0]) for label, n in zip(labels, sizes, strict=True)}

    def labels(self):
        return set(self.sizes())

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        """By keyboard: two quick clicks on one spot would count as one."""
        self.button(name).press("Enter")

    def menu(self, name):
        """Opens the one with this id."""
        self.settle()
        if not self.page.locator(f"#{name}[open]").count():
            self.page.locator(f"#{name} > summary").click()

    def row(self, label):
        return self.page.get_by_role("treeitem").filter(
            has=self.page.get_by_text(label, exact=True)
        )

    def select(self, label):
        self.settle()
        self.page.locator(".brand").first.click()  # closes any menu
        self.row(label).first.click()

    def answer(self, command, typed=None, **choices):
        """Presses a button, and fills in its dialog; `choices` go by the captions of its menus."""
        self.press(command)
        dialog = self.page.get_by_role("dialog")
        if typed:
            self.page.keyboard.type(typed)
        for caption, choice in choices.items():
            dialog.locator("label", has_text=re.compile(f"^{caption}")).select_option(choice)
        dialog.locator(".primary").press("Enter")
        self.settle()

    def rename(self, label, name):
        self.select(label)
        self.answer("Rename", name)

    def delete(self):
        """The first topic, without waiting for the reply."""
        self.rows.first.click()
        self.press("Delete")

    def tick(self, text):
        self.page.locator(".documents li", has_text=text).get_by_role("checkbox").check()

    def edits(self):
        """The oldest first."""
        return self.page.locator("#edit-list bdi").all_text_contents()[::-1]

    def reload(self):
        self.stored()
        self.page.reload()
        self.expect(self.page.locator("#tools")).to_be_visible()
        self.settle()

    def stored(self):
        """The number of files in the browser, once the page's writes are done."""
        return self.page.evaluate("""() => new Promise((done) => {
            indexedDB.open("lingo").onsuccess = ({ target }) => {
                const request = target.result.transaction("files").objectStore("files").count();
                request.onsuccess = () => done(request.result);
            };
        })""")

    def download(self, name):
        """From the browser's folder, since Firefox tells no driver of a download."""
        folder = self.page.context.browser.downloads
        before = set(folder.iterdir())
        self.menu("downloads")
        self.press(name)
        for _ in range(1500):
            self.page.wait_for_timeout(20)
            new = [*set(folder.iterdir()) - before]
            if len(new) == 1 and new[0].suffix not in UNFINISHED and new[0].stat().st_size:
                return new[0]
        raise TimeoutError(f"No download came for {name}.")

    def table(self):
        return list(csv.DictReader(io.StringIO(self.download("CSV").read_text("utf-8-sig"))))

    def hold(self):
        self.page.evaluate("network.holding = true")

    def wait_for_reply(self):
        while not self.page.evaluate("network.held.length"):
            self.page.wait_for_timeout(20)

    def release(self, *, holding=False):
        self.wait_for_reply()
        self.page.evaluate("on => { network.holding = on; network.held.pop()() }", holding)

    def fail_next(self, status, body=""):
        self.page.evaluate("fault => network.faults.push(fault)", {"status": status, "body": body})


@pytest.fixture
def bench(page, expect, service):
    return Bench(page, expect, service.url)


@pytest.fixture
def office(bench):
    bench.open("office.txt", LINES)
    assert bench.sizes() == SIZES
    return bench


@pytest.fixture
def jaguar(bench, examples):
    """The bench with the example file open."""
    bench.open("search-en.json", (examples / "search-en.json").read_bytes())
    return bench
