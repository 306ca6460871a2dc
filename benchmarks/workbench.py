"""Time edits and filters in the browser, from the key to the redrawn page.

    python benchmarks/workbench.py [FILE]

Exits with status 1 if a median is over the target. Needs playwright, and chromium on the PATH.
"""

import json
import shutil
import statistics
import sys
from pathlib import Path

from made_up import made_up_rows
from playwright.sync_api import sync_playwright
from service import running

DOCUMENTS, ROUNDS, TARGET_MS = 20_000, 5, 200
# The last key of each is the one that is timed.
STEPS = {
    "rename": "r x {round} Enter",
    "move": "m Enter",
    "merge": "g Enter",
    "split": "s",
    "delete": "Delete",
    "undo": "Control+z",
    "filter": "/ Control+a {letter}",
}
STOPWATCH = """() => {
    const view = document.getElementById("view");
    window.drawn = new Promise((resolve) => {
        addEventListener("keydown", ({ timeStamp }) => {
            const painted = () => setTimeout(() => resolve(performance.now() - timeStamp));
            const check = () => view.ariaBusy === "false" && requestAnimationFrame(painted);
            new MutationObserver(check).observe(view, { attributeFilter: ["aria-busy"] });
        }, { capture: true, once: true });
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


def made_up_file():
    """With a rating and a date, so that each edit also redoes two breakdowns."""
    rows = (
        row | {"rating": n % 5 + 1, "created": f"2024-{n % 12 + 1:02}-{n % 28 + 1:02}"}
        for n, row in enumerate(made_up_rows(DOCUMENTS))
    )
    content = "\n".join(map(json.dumps, rows)).encode()
    return {"name": "rows.jsonl", "mimeType": "text/plain", "buffer": content}


def main():
    file = Path(sys.argv[1]) if sys.argv[1:] else made_up_file()
    with running() as (port, _), sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://127.0.0.1:{port}")
        page.locator("#file").set_input_files(file)
        page.get_by_role("treeitem").first.wait_for(timeout=300_000)
        medians = []
        for name, keys in STEPS.items():
            rounds = (keys.format(round=n, letter="bdmst"[n]) for n in range(ROUNDS))
            times = [milliseconds(page, each) for each in rounds]
            medians.append(statistics.median(times))
            print(f"{name:8}median {medians[-1]:5.0f} ms, slowest {max(times):5.0f} ms")
    sys.exit(max(medians) > TARGET_MS)


if __name__ == "__main__":
    main()
