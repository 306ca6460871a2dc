"""Retake the README's picture of the workbench: python benchmarks/screenshot.py [FILE [PNG]]

Needs playwright, and chromium on the PATH.
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright
from service import running

ROOT = Path(__file__).parents[1]


def main(file=ROOT / "examples/search-en.json", picture=ROOT / "docs/workbench.png"):
    with running() as (port, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 700}, device_scale_factor=1.5)
        page.goto(f"http://127.0.0.1:{port}")
        page.locator("#file").set_input_files(file)
        page.get_by_role("treeitem").first.click()
        page.mouse.move(0, 0)
        page.screenshot(path=picture, animations="disabled")


if __name__ == "__main__":
    main(*sys.argv[1:])
