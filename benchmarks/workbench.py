"""Time edits in the browser, from the key to the redrawn page: python benchmarks/workbench.py

Exits with status 1 if the median of any edit is over the target. Needs playwright, and chromium
on the PATH.
"""

import json
import shutil
import statistics
import sys

from made_up import made_up_rows
from playwright.sync_api import sync_playwright
from service import running

DOCUMENTS, ROUNDS, TARGET_MS = 20_000, 5, 300
# The last key of each is the one that is timed.
EDITS = {
    "rename": "r x {round} Enter",
    "move": "m Enter",
    "merge": "g Enter",
    "split": "s",
    "delete": "Delete",
    "undo": "Control+z",
}
STOPWATCH = """() => {
    const view = document.getElementById("view");
    addEventListener("keydown", (event) => { window.pressed = event.timeStamp; }, true);
    window.drawn = new Promise((resolve) => {
        const painted = () => setTimeout(() => resolve(performance.now() - pressed));
        const check = () => view.ariaBusy === "false" && requestAnimationFrame(painted);
        new MutationObserver(check).observe(view, { attributeFilter: ["aria-busy"] });
    });
}"""


def milliseconds(page, keys):
    *first, last = keys.split()
    page.get_by_role("treeitem").nth(5).click()
    for key in first:
        page.keyboard.press(key)
    page.evaluate(STOPWATCH)
    page.keyboard.press(last)
    return page.evaluate("drawn")


def main():
    content = "\n".join(map(json.dumps, made_up_rows(DOCUMENTS))).encode()
    with running() as (port, _), sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://127.0.0.1:{port}")
        file = {"name": "rows.jsonl", "mimeType": "text/plain", "buffer": content}
        page.locator("#file").set_input_files(file)
        page.get_by_role("treeitem").first.wait_for(timeout=300_000)
        medians = []
        for name, keys in EDITS.items():
            times = [milliseconds(page, keys.format(round=n)) for n in range(ROUNDS)]
            medians.append(statistics.median(times))
            print(f"{name:8}median {medians[-1]:5.0f} ms, slowest {max(times):5.0f} ms")
    sys.exit(max(medians) > TARGET_MS)


if __name__ == "__main__":
    main()
