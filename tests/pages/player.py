"""Someone at /play, who knows no rules and taps what the page offers."""

import re

from playwright.sync_api import expect

from tests.support.browser import DEVICE

IDLE = ".felt[aria-busy=false]"
# In the order of preference. Each game's moves need only some of them.
OFFERS = [
    f"{IDLE} #onward",
    f"{IDLE}.my-turn .target[role=button]",
    f"{IDLE}.my-turn:has(.hand [aria-pressed]) .choices .primary",
    f"{IDLE}.my-turn .hand .usable",
    f"{IDLE}.my-turn .choices .primary:last-child",
]
_MOST_TAPS = 300
_ASKED = f"{IDLE}.my-turn, {IDLE} .result"
FILL_THE_STORAGE = """() => {
  delete localStorage["schiri:pad:answers"]; // or the pad would make room by dropping them
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size); } catch {}
  }
}"""
BLOCK_THE_STORAGE = """
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
  }
"""


class Player:
    # The page tells a double tap by its times. The test sets them, so a slow machine cannot.
    SCRIPT = """
        addEventListener("click", (tap) => {
          const time = (window.lastTap?.timeStamp ?? 0) + (tap.msLater ?? 1000);
          window.lastTap = Object.defineProperty(tap, "timeStamp", { value: time });
        }, true);
        addEventListener("keydown", (press) => {
          const time = (window.lastPress?.timeStamp ?? 0) + (window.msBetweenKeys ?? 1000);
          window.lastPress = Object.defineProperty(press, "timeStamp", { value: time });
        }, true);
    """

    def __init__(self, page):
        self.page = page
        page.on("dialog", lambda question: question.accept())
        self.prompt = page.locator(".prompt [role=status]")
        self.cards = page.locator(".hand button")
        self.alert = page.get_by_role("alert").filter(has_text=re.compile("."))
        self.roster = page.locator(".roster li")
        self.result = page.locator(".result.final")

    def set_up(self, game, *others, name="Ada", **choices):
        """`choices` are for the fields under "Options and clock", by name."""
        page = self.page
        page.locator(f"[name=game][value={game}]").check()
        page.get_by_label("Your name").fill(name)
        page.get_by_label("Players").select_option(str(len(others) + 1))
        for number, other in enumerate(others, 2):
            page.get_by_label(f"Player {number}").select_option(other)
        self.press(page.get_by_text("Options and clock"))
        for option, value in ({"pace": "instant"} | choices).items():
            field = page.locator(f"[name={option}]")
            if value is True:
                field.check()
            elif isinstance(value, int):
                field.fill(str(value))
            else:
                field.select_option(value)
        self.tap("Deal")
        return self

    def wait_until_asked(self):
        expect(self.page.locator(_ASKED).first).to_be_visible()

    def is_asked(self):
        return self.page.locator(_ASKED).count() and not self.result.count()

    def tap_something(self):
        offers = (self.page.locator(offer) for offer in OFFERS)
        if offer := next((offer for offer in offers if offer.count()), None):
            self.press(offer.first)

    def play_to_the_end(self):
        for _ in range(_MOST_TAPS):
            self.wait_until_asked()
            if self.result.count():
                return
            self.tap_something()
        raise AssertionError("The taps lead nowhere")

    def hand(self):
        self.wait_until_asked()
        return self.cards.evaluate_all("cards => cards.map((card) => card.id.slice(5))")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, target):
        if DEVICE.settings.get("has_touch"):
            target.tap()
        else:
            target.click()

    def tap(self, name):
        self.press(self.button(name))

    def follow(self, name):
        self.press(self.page.get_by_role("link", name=name, exact=True))

    def tap_twice(self, name, then_appears):
        """The second tap lands on the same spot, once another control has come up."""
        self.tap(name)
        # It is sent to that control, wherever the fonts of this machine have put it.
        self.page.locator(IDLE).locator(then_appears).evaluate(
            """(control) => {
              const { clientX, clientY } = lastTap;
              const tap = new MouseEvent("click", { clientX, clientY, detail: 1 });
              control.dispatchEvent(Object.assign(tap, { msLater: 200 }));
            }"""
        )
        expect(self.page.locator(IDLE)).to_be_visible()

    def set_hidden(self, is_hidden):
        """As when another tab comes to the front, which a test cannot bring about."""
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def stop_the_clock(self):
        """From now on the page's time passes only by `let_pass`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self.page.reload()

    def let_pass(self, seconds):
        """In small steps, so that what one timer leads to can set the next."""
        for _ in range(4 * seconds):
            self.page.clock.run_for(250)

    def field(self, name):
        return self.page.locator(f'[data-field="{name}"]')
