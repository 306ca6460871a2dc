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


class Bench:
    def __init__(self, page, expect):
        self.page, self.expect = page, expect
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

    def select(self, label):
        self.settle()
        self.rows.filter(has=self.page.get_by_text(label, exact=True)).click()

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path()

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
    page.add_init_script(NETWORK)
    page.goto(service.url)
    return Bench(page, expect)


@pytest.fixture
def jaguar(bench, examples):
    """The bench with the example file open."""
    bench.open("search-en.json", (examples / "search-en.json").read_bytes())
    return bench
