import contextlib

from tests.support.browser import DEVICE


@contextlib.contextmanager
def visitors(browser, faults):
    """Opens URLs as new visitors. No page may throw, break its policy or miss a file."""
    opened = []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def note_missing_file(response):
        if response.status >= 400 and response.request.resource_type != "fetch":
            faults.append(response.url)

    def open_page(url, width=1200, locale="en-GB", script="", height=844):
        viewport = {"width": width, "height": height}
        opened.append(browser.new_context(viewport=viewport, locale=locale, **DEVICE.settings))
        visitor = opened[-1].new_page()
        visitor.on("pageerror", lambda error: faults.append(error))
        visitor.on("console", note_violation)
        visitor.on("response", note_missing_file)
        visitor.add_init_script(script)
        visitor.goto(url)
        return visitor

    yield open_page
    for context in opened:
        context.close()
    assert faults == [], faults
