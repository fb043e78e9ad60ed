"""Someone at /play, who knows no rules and taps what the page offers."""

from playwright.sync_api import expect

IDLE = ".felt[aria-busy=false]"
# In the order of preference. Each game's moves need only some of them.
_OFFERS = [
    ".result #onward",
    ".my-turn .target[role=button]",
    ".my-turn:has(.hand [aria-pressed]) .choices .primary",
    ".my-turn .hand .usable",
    ".my-turn .choices .primary >> nth=-1",
]
_ASKED = f"{IDLE}.my-turn, {IDLE} .result"


class Player:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator(".prompt [role=status]")
        self.cards = page.locator(".hand button")
        self.result = page.locator(".result:has(#new)")

    def set_up(self, game, *others, name="Ada", **choices):
        """`choices` are for the fields under "Variants and clock", by name."""
        page = self.page
        page.locator(f"[name=game][value={game}]").check()
        page.get_by_label("Your name").fill(name)
        page.get_by_label("Players").select_option(str(len(others) + 1))
        for number, other in enumerate(others, 2):
            page.get_by_label(f"Player {number}").select_option(other)
        page.get_by_text("Variants and clock").click()
        for option, value in ({"pace": "instant"} | choices).items():
            field = page.locator(f"[name={option}]")
            if value is True:
                field.check()
            elif isinstance(value, int):
                field.fill(str(value))
            else:
                field.select_option(value)
        page.get_by_role("button", name="Deal").click()
        return self

    def wait_until_asked(self):
        expect(self.page.locator(_ASKED).first).to_be_visible()

    def is_asked(self):
        return self.page.locator(_ASKED).count() and not self.result.count()

    def tap_something(self):
        offers = (self.page.locator(offer) for offer in _OFFERS)
        if offer := next((offer for offer in offers if offer.count()), None):
            offer.first.click()

    def play_to_the_end(self):
        while self.wait_until_asked() or not self.result.count():
            self.tap_something()

    def hand(self):
        self.wait_until_asked()
        return self.cards.evaluate_all("cards => cards.map((card) => card.id.slice(5))")

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def field(self, name):
        return self.page.locator(f'[data-field="{name}"]')
