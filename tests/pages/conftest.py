import pytest
from playwright.sync_api import expect

from tests.support import nginx, servers
from tests.support.browser import chromium

# Only a failure waits this long. A busy machine must not cause one.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """The service behind a path prefix, where a page that forgets the prefix fails."""
    folder = tmp_path_factory.mktemp("site")
    with (
        servers.schiri(folder, SCHIRI_TRUSTED_PROXIES="1") as server,
        nginx.in_front_of(server, folder) as proxy,
    ):
        yield proxy


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a URL as a new visitor. No page may throw, break its policy or miss a file."""
    faults = []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def note_missing_file(response):
        if response.status >= 400 and response.request.resource_type != "fetch":
            faults.append(response.url)

    def open_page(url, width=1200, locale="en-GB", script=""):
        visitor = browser.new_page(
            viewport={"width": width, "height": 844},
            locale=locale,
            reduced_motion="reduce",
            permissions=["clipboard-read", "clipboard-write"],
        )
        visitor.on("pageerror", faults.append)
        visitor.on("console", note_violation)
        visitor.on("response", note_missing_file)
        visitor.add_init_script(script)
        visitor.goto(url)
        return visitor

    yield open_page
    for context in browser.contexts:
        context.close()
    assert faults == []
