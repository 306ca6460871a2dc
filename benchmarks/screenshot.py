"""Retake the README's picture of the workbench: python benchmarks/screenshot.py

Needs playwright, and chromium on the PATH.
"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright
from service import running

ROOT = Path(__file__).parents[1]


def main():
    with running() as (port, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 760}, device_scale_factor=1.5)
        page.goto(f"http://127.0.0.1:{port}")
        page.locator("#file").set_input_files(ROOT / "examples/search-en.json")
        page.get_by_role("treeitem").first.wait_for()
        page.get_by_text("Options").click()
        page.locator("#query").fill("jaguar")
        page.keyboard.press("Enter")
        page.keyboard.press("Escape")
        page.locator("#view[aria-busy=false]").wait_for()
        page.get_by_role("treeitem").first.click()
        page.mouse.move(0, 0)
        page.screenshot(path=ROOT / "docs/workbench.png", animations="disabled")


if __name__ == "__main__":
    main()
