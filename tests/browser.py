"""Fixtures for the tests that drive Chromium and Firefox."""

import os
import shutil

import pytest

PROGRAMS = {"chromium": ["chromium", "chromium-browser"], "firefox": ["firefox-esr", "firefox"]}
STOCK_FIREFOX = {
    "channel": "moz-firefox",
    "firefox_user_prefs": {"browser.download.alwaysOpenPanel": False},  # it would take the focus
}
chromium_only = pytest.mark.parametrize("browser", ["chromium"], indirect=True)


# Not for the whole session: Playwright keeps an event loop running in this thread.
@pytest.fixture(scope="module", params=PROGRAMS)
def browser(request, tmp_path_factory):
    name = request.param
    if not (path := next(filter(None, map(shutil.which, PROGRAMS[name])), None)):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"no {name} on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        options = STOCK_FIREFOX if name == "firefox" else {}
        launch, downloads = getattr(playwright, name).launch, tmp_path_factory.mktemp("downloads")
        with launch(executable_path=path, downloads_path=downloads, **options) as launched:
            launched.downloads = downloads
            yield launched


@pytest.fixture
def page(browser):
    """A tab in which no script may fail and the page's own policy may block nothing."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        tab = context.new_page()
        tab.on("pageerror", lambda fault: faults.append(fault))
        tab.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        yield tab
    assert not faults


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect
