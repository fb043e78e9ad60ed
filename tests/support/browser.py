"""The machine's own Chromium, driven by Playwright."""

import contextlib
import os

from playwright.sync_api import sync_playwright

from tests.support.programs import require


@contextlib.contextmanager
def chromium():
    program = require(
        os.environ.get("CHROMIUM", "chromium"),
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()
